"""Parse many texts, as the options of a subcommand say."""

import argparse
from collections.abc import Collection, Iterator

from car_nlu.cli.options import parsing, rows_at_once
from car_nlu.lab.bulk import in_order, with_progress
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.situation import Situation


def parse_all(arguments: argparse.Namespace, texts: Collection[str]) -> Iterator[ParseResult]:
    with parsing(arguments, at_once := rows_at_once(arguments)) as parser:
        results = in_order(lambda text: parser.parse(text, Situation()), texts, at_once)
        yield from with_progress(results, "parsing", len(texts))
