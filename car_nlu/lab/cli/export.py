"""Write a model as float16 ONNX at fixed lengths, with golden vectors, for a runtime that has no Python."""

import argparse
from pathlib import Path

from car_nlu.bundles.bert_files import find_bert
from car_nlu.bundles.manifest import PRUNED, SHIPPED
from car_nlu.cli.options import add_model_options, positive
from car_nlu.errors import DataError
from car_nlu.inference.loading import needing_torch
from car_nlu.lab.cli.file_options import add_output
from car_nlu.lab.writing import replacing
from car_nlu.text.normalising import LONGEST_READING, MAX_CHARACTERS

_MODELS = SHIPPED | {"pruned": PRUNED}
_LENGTHS = (24, 72, MAX_CHARACTERS + 2)
_SHORTEST, _LONGEST = 8, LONGEST_READING + 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "FOLDER")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--model", type=str.lower, choices=_MODELS, help="one that ships (default: hpif)")
    source.add_argument("--checkpoint", type=Path, metavar="FOLDER", help="from `train`")
    parser.add_argument(
        "--lengths",
        type=positive,
        nargs="+",
        default=_LENGTHS,
        metavar="TOKENS",
        help=f"a graph for each; a text takes its characters and 2 (default: {' '.join(map(str, _LENGTHS))})",
    )
    add_model_options(parser, "bert")


def run(arguments: argparse.Namespace) -> int:
    checkpoint, lengths = arguments.checkpoint or _MODELS[arguments.model or "hpif"], sorted(set(arguments.lengths))
    if lengths[0] < _SHORTEST or lengths[-1] > _LONGEST:
        raise DataError(f"a length is from {_SHORTEST} to {_LONGEST} tokens")
    with needing_torch("exporting"):
        from car_nlu.lab.porting.folder import export, files_of
    with replacing(arguments.output, [checkpoint], force=arguments.force, holding=files_of(lengths)) as draft:
        draft.mkdir()
        export(checkpoint, lambda: find_bert(arguments.bert), lengths, draft)
    print(arguments.output)
    return 0
