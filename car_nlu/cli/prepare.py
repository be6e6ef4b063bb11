"""Make an int8 bundle of a checkpoint, by default of the shipped Auto-HPIF and BERT, and print its folder."""

import argparse
from pathlib import Path

from car_nlu.cli.options import add_bert
from car_nlu.errors import ModelError
from car_nlu.runtime.bert_files import find_bert
from car_nlu.runtime.checkpoint import PRUNED, SHIPPED
from car_nlu.runtime.loading import default_bundle

_ALONE = {"whole": SHIPPED["hpif"], "pruned": PRUNED}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", type=Path, metavar="FOLDER", help="default: the cache, where `serve` looks")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--checkpoint", type=Path, metavar="FOLDER", help="from `train` (default: the shipped one)")
    source.add_argument("--only", choices=_ALONE, help="one of the two shipped sizes, to save memory")
    parser.add_argument(
        "--early", type=Path, metavar="FOLDER", help="from `train --prune`; it reads before --checkpoint"
    )
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu", help="cuda adds float16 weights for a GPU")
    add_bert(parser)


def run(arguments: argparse.Namespace) -> int:
    from car_nlu.runtime.prepare import prepare  # The other subcommands never need onnx or the quantiser.

    chosen = arguments.checkpoint or _ALONE.get(arguments.only)
    if chosen and not arguments.output:
        raise ModelError(
            f"--{'only' if arguments.only else 'checkpoint'} needs --output: the cache holds the default bundle alone"
        )
    if arguments.early and not arguments.checkpoint:
        raise ModelError("--early needs --checkpoint, the model that it was pruned from")
    checkpoint, early = (chosen, arguments.early) if chosen else (SHIPPED["hpif"], PRUNED)
    bundle = arguments.output or default_bundle()
    prepare(checkpoint, bundle, lambda: find_bert(arguments.bert), early=early, cuda=arguments.device == "cuda")
    print(bundle)
    return 0
