"""Split rows about 8:1:1 into train, dev and test. With --sizes or --preset, compose multi-intent rows too."""

import argparse

from car_nlu.errors import DataError
from car_nlu.lab.cli.file_options import add_input, add_output
from car_nlu.lab.corpus.composing import PRESETS, compose, split_rows
from car_nlu.lab.corpus.lexicons import SPLITS
from car_nlu.lab.formats.choosing import read_all
from car_nlu.lab.formats.native import write_rows
from car_nlu.lab.writing import replacing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    add_output(parser, "FOLDER")
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--sizes", nargs="+", type=int, metavar="N", help="how many rows have one intent, two, three...")
    shape.add_argument("--preset", choices=PRESETS, help="cads is --sizes 5000 7450 650")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")


def run(arguments: argparse.Namespace) -> int:
    sizes = PRESETS.get(arguments.preset) or arguments.sizes
    if sizes and min(sizes) < 0:
        raise DataError("--sizes takes whole numbers from 0")
    rows = read_all(arguments.file, arguments.format, arguments.project)
    if waiting := sum(row.intents is None or row.is_suggestion for row in rows):
        raise DataError(f"{arguments.file}: {waiting} rows are unlabelled or unreviewed; `car-nlu review` settles them")
    splits = compose(rows, sizes, arguments.seed) if sizes else split_rows(rows, arguments.seed)
    names = [f"{split}.jsonl" for split in SPLITS]
    with replacing(arguments.output, [arguments.file], force=arguments.force, holding=names) as draft:
        draft.mkdir()
        for name, split in zip(names, splits.values(), strict=True):
            write_rows(draft / name, split)
    print(
        f"{arguments.output}:",
        ", ".join(f"{name} {len(split)}" for name, split in splits.items()),
        f"(from {len(rows)} rows)",
    )
    return 0
