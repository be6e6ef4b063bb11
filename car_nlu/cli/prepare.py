"""Make an int8 bundle of a checkpoint, by default of the shipped Auto-HPIF and BERT, and print its folder."""

import argparse
from pathlib import Path

from car_nlu.bundles.bert_files import find_bert
from car_nlu.bundles.manifest import PRUNED, SHIPPED
from car_nlu.cli.options import add_model_options
from car_nlu.errors import ModelError
from car_nlu.inference.loading import default_bundle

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
    add_model_options(parser, "bert")


def run(arguments: argparse.Namespace) -> int:
    from car_nlu.preparing.bundle import (  # The other subcommands never need onnx or the quantiser.
        prepare,
        prepare_shipped,
    )

    chosen = arguments.checkpoint or _ALONE.get(arguments.only)
    if chosen and not arguments.output:
        raise ModelError(
            f"--{'only' if arguments.only else 'checkpoint'} needs --output: the cache holds the default bundle alone"
        )
    if arguments.early and not arguments.checkpoint:
        raise ModelError("--early needs --checkpoint, the model that it was pruned from")
    bundle, cuda = arguments.output or default_bundle(), arguments.device == "cuda"
    if chosen:
        prepare(chosen, bundle, lambda: find_bert(arguments.bert), early=arguments.early, cuda=cuda)
    else:
        prepare_shipped(bundle, lambda: find_bert(arguments.bert), cuda=cuda)
    print(bundle)
    return 0
