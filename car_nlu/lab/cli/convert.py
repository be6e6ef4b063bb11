"""Convert rows between formats, and say what the new format could not hold."""

import argparse
from collections.abc import Iterator

from car_nlu.errors import DataError
from car_nlu.lab.annotation.suggesting import as_reviewed
from car_nlu.lab.cli.file_options import add_input, add_output
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.choosing import FORMATS, output_format, read_any, write_any
from car_nlu.lab.formats.faults import Faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, skip_bad=True)
    add_output(parser)
    parser.add_argument("--to", choices=FORMATS, help="the output's format (default: by its name)")
    parser.add_argument("--words", action="store_true", help="for cads and seq: a token is a word, not a character")
    parser.add_argument("--reviewed", action="store_true", help="every row has been checked, so none is a suggestion")


def run(arguments: argparse.Namespace) -> int:
    name = output_format(arguments.output, arguments.to)
    if arguments.words and name not in ("cads", "seq"):
        raise DataError(f"--words is for cads and seq; {name} has no tokens")
    faults = Faults(skip=arguments.skip_bad)

    def rows() -> Iterator[Row]:
        for _, row in read_any(arguments.file, faults, arguments.format, arguments.project):
            yield as_reviewed(row) if arguments.reviewed else row
        faults.check()

    total = write_any(
        arguments.output, rows(), [arguments.file], name=name, words=arguments.words, force=arguments.force
    )
    print(f"{arguments.output}: {total} rows" + (f"; {faults.count} bad rows left out" if faults.count else ""))
    return 0
