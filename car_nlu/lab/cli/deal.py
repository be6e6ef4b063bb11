"""Deal rows out to several people, a file each. Some go to three of them, so that `merge` can measure agreement."""

import argparse
import re
from contextlib import closing

from car_nlu.errors import DataError
from car_nlu.lab.annotation.team import deal
from car_nlu.lab.cli.file_options import add_input, add_output, percentage
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.choosing import read_each, write_any
from car_nlu.lab.piles import Piles
from car_nlu.lab.writing import replacing

_NAME = re.compile(r"\w[\w -]*")
_SUFFIXES = {"jsonl": ".jsonl", "csv": ".csv", "xlsx": ".xlsx", "doccano": ".jsonl", "label-studio": ".json"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    add_output(parser, "FOLDER")
    parser.add_argument("--people", nargs="+", required=True, metavar="NAME", help="each names a file")
    parser.add_argument("--overlap", type=percentage, default=20, metavar="PERCENT", help="default: %(default)s")
    parser.add_argument("--to", choices=_SUFFIXES, default="jsonl", help="the files' format (default: %(default)s)")


def run(arguments: argparse.Namespace) -> int:
    people = arguments.people
    if len({name.casefold() for name in people if _NAME.fullmatch(name)}) < len(people):
        raise DataError("--people takes different names, of letters, digits, spaces and hyphens")
    suffixes = [_SUFFIXES[arguments.to], *[".config.xml"] * (arguments.to == "label-studio")]
    files, sizes = [name + suffix for name in people for suffix in suffixes], {}
    with (
        replacing(arguments.output, [arguments.file], force=arguments.force, holding=files) as draft,
        closing(Piles[Row]()) as hands,
    ):
        rows = read_each(arguments.file, arguments.format, arguments.project)
        for name, row in deal(rows, people, arguments.overlap):
            hands.add(name, row)
        for name in people:
            sizes[name] = write_any(draft / (name + suffixes[0]), hands[name], [arguments.file], name=arguments.to)
            if not sizes[name]:
                raise DataError(f"{arguments.file} has too few rows to give {name} one")
    print(f"{arguments.output}:", ", ".join(f"{name} {size}" for name, size in sizes.items()))
    return 0
