"""Generate the corpus's train, dev and test splits. The same seed gives the same files."""

import argparse
from pathlib import Path

from car_nlu.cli.options import positive
from car_nlu.corpus.generate import generate
from car_nlu.corpus.lexicons import SPLITS
from car_nlu.corpus.rows import write_rows
from car_nlu.corpus.schema import default_schema
from car_nlu.errors import DataError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", type=Path, metavar="FOLDER", help="where train.jsonl, dev.jsonl and test.jsonl go")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rows", type=positive, default=220_000, help="of train (default: %(default)s)")
    parser.add_argument(
        "--held-out", type=positive, default=3000, help="rows of dev and of test (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    paths = {split: arguments.output / f"{split}.jsonl" for split in SPLITS}
    for path in paths.values():
        if path.exists():
            raise DataError(f"{path} exists; remove it, or name another folder")
    arguments.output.mkdir(parents=True, exist_ok=True)
    schema = default_schema()
    for split, rows in generate(schema, arguments.seed, arguments.rows, arguments.held_out):
        write_rows(paths[split], rows, schema.labels)
        print(f"{paths[split]}: {arguments.rows if split == 'train' else arguments.held_out} rows")
    return 0
