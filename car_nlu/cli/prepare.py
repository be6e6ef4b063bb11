"""Make an int8 bundle of a checkpoint, by default of the shipped Auto-HPIF and BERT, and print its folder."""

import argparse
from pathlib import Path

from car_nlu.cli.options import add_bert
from car_nlu.errors import ModelError
from car_nlu.runtime.bert_files import find_bert
from car_nlu.runtime.checkpoint import SHIPPED
from car_nlu.runtime.loading import default_bundle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", type=Path, metavar="FOLDER", help="default: the cache, where `serve` looks")
    parser.add_argument("--checkpoint", type=Path, metavar="FOLDER", help="from `train` (default: the shipped one)")
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu", help="cuda adds float16 weights for a GPU")
    add_bert(parser)


def run(arguments: argparse.Namespace) -> int:
    from car_nlu.runtime.prepare import prepare  # The other subcommands never need onnx or the quantiser.

    if arguments.checkpoint and not arguments.output:
        raise ModelError("--checkpoint needs --output: the cache holds the shipped model alone")
    bundle = arguments.output or default_bundle()
    prepare(
        arguments.checkpoint or SHIPPED["hpif"],
        bundle,
        lambda: find_bert(arguments.bert),
        cuda=arguments.device == "cuda",
    )
    print(bundle)
    return 0
