"""Generate the corpus's train, dev and test splits. The same seed gives the same files."""

import argparse

from car_nlu.cli.options import positive
from car_nlu.lab.cli.file_options import add_output
from car_nlu.lab.corpus.generate import generate
from car_nlu.lab.corpus.lexicons import SPLITS
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.native import write_rows
from car_nlu.lab.writing import replacing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "FOLDER")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rows", type=positive, default=220_000, help="of train (default: %(default)s)")
    parser.add_argument(
        "--held-out", type=positive, default=3000, help="rows of dev and of test (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    names = [f"{split}.jsonl" for split in SPLITS]
    with replacing(arguments.output, [], force=arguments.force, holding=names) as draft:
        draft.mkdir()
        for split, rows in generate(default_schema(), arguments.seed, arguments.rows, arguments.held_out):
            write_rows(draft / f"{split}.jsonl", rows)
    print(f"{arguments.output}: train {arguments.rows}, dev {arguments.held_out}, test {arguments.held_out}")
    return 0
