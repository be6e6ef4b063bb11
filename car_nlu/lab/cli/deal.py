"""Deal rows out to several people, a file each. Some go to three of them, so that `merge` can measure agreement."""

import argparse
import re

from car_nlu.errors import DataError
from car_nlu.lab.annotation.team import deal
from car_nlu.lab.cli.file_options import add_input, add_output, percentage
from car_nlu.lab.formats.choosing import read_all, write_any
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
    hands = deal(read_all(arguments.file, arguments.format, arguments.project), people, arguments.overlap)
    for name in (name for name, rows in hands.items() if not rows):
        raise DataError(f"{arguments.file} has too few rows to give {name} one")
    suffixes = [_SUFFIXES[arguments.to], *[".config.xml"] * (arguments.to == "label-studio")]
    files = [name + suffix for name in people for suffix in suffixes]
    with replacing(arguments.output, [arguments.file], force=arguments.force, holding=files) as draft:
        for name, rows in hands.items():
            write_any(draft / (name + suffixes[0]), rows, [arguments.file], name=arguments.to)
    print(f"{arguments.output}:", ", ".join(f"{name} {len(rows)}" for name, rows in hands.items()))
    return 0
