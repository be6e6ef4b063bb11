"""Pre-annotate raw text with a model, least sure and least alike first, for `review`."""

import argparse
from collections.abc import Iterator
from functools import partial

from car_nlu.cli.options import add_model_or_server
from car_nlu.lab.annotation.suggesting import suggest
from car_nlu.lab.cli.file_options import add_input, add_output
from car_nlu.lab.cli.parsing import parse_all
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.choosing import FORMATS, read_any, write_any
from car_nlu.lab.formats.faults import Faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, skip_bad=True)
    add_output(parser)
    holds_suggestions = [name for name in FORMATS if name not in ("txt", "cads", "seq", "rasa")]
    parser.add_argument("--to", choices=holds_suggestions, help="the output's format (default: by its name)")
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    faults = Faults(skip=arguments.skip_bad)
    rows = [row for _, row in read_any(arguments.file, faults, arguments.format, arguments.project)]
    faults.check()
    suggested: list[Row] = []

    def output() -> Iterator[Row]:  # Not before the output's place has been checked.
        suggested.extend(suggest(rows, partial(parse_all, arguments)))
        yield from suggested

    total = write_any(arguments.output, output(), [arguments.file], name=arguments.to, force=arguments.force)
    print(f"{arguments.output}: {total} rows, of which {sum(row.is_suggestion for row in suggested)} are suggestions")
    print(f"{len(rows) - total} repeats are counted in the `count` of their first row")
    return 0
