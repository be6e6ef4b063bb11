"""List the frequent requests that make no command, and the frequent words that the corpus lacks."""

import argparse
from collections import Counter

from car_nlu.cli.options import add_model_or_server, positive
from car_nlu.cli.output import print_json
from car_nlu.lab.annotation.mining import mine
from car_nlu.lab.cli.file_options import add_input
from car_nlu.lab.cli.parsing import parse_all
from car_nlu.lab.formats.choosing import read_any
from car_nlu.lab.formats.faults import Faults
from car_nlu.text.normalising import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, skip_bad=True)
    parser.add_argument("--top", type=positive, default=20, metavar="N", help="of each (default: %(default)s)")
    parser.add_argument("--least", type=positive, default=2, metavar="N", help="times said (default: %(default)s)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    faults = Faults(skip=arguments.skip_bad)
    texts = Counter[str]()
    for _, row in read_any(arguments.file, faults, arguments.format, arguments.project):
        texts[row.text] += row.count
    faults.check()
    tallies = mine(zip(parse_all(arguments, texts), texts.values(), strict=True))
    requests, words = (tally.top(arguments.top, arguments.least) for tally in tallies)
    if arguments.json:
        lists = {"requests": requests, "words": words}
        print_json(
            {
                key: [dict(zip(("name", "count", "example"), one, strict=True)) for one in top]
                for key, top in lists.items()
            }
        )
        return 0
    for title, top in (
        (f"Requests that made no command, in {texts.total()} utterances", requests),
        ("New words", words),
    ):
        print(title, *(printable(f"{count:6}  {name}  ({example})") for name, count, example in top), sep="\n")
    return 0
