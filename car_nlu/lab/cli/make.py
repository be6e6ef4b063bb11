"""Make both models from the sources, as a recipe says. The same command goes on from where it was stopped."""

import argparse
from pathlib import Path

from car_nlu.bundles.bert_files import find_bert
from car_nlu.cli.options import add_model_options
from car_nlu.inference.loading import needing_torch
from car_nlu.lab.corpus.mac_slu import find_mac_slu
from car_nlu.lab.recipes.file import read_recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("recipe", type=Path, metavar="RECIPE", help="such as recipes/shipped.yaml")
    add("work", type=Path, metavar="WORK", help="a folder for the stages")
    add("--weights", type=Path, metavar="FOLDER", help="where the models go (default: WORK/weights)")
    add("--mac-slu", type=Path, metavar="FOLDER", help="one that holds MAC-SLU's train_set.jsonl, in place of the hub")
    add("--device", choices=("cpu", "cuda"), default="cpu", help="default: %(default)s")
    add_model_options(parser, "bert")


def run(arguments: argparse.Namespace) -> int:
    recipe, weights = read_recipe(arguments.recipe), arguments.weights or arguments.work / "weights"
    mac_slu = find_mac_slu(arguments.mac_slu) if any(stage.real for stage in recipe.stages.values()) else None
    with needing_torch("training"):
        from car_nlu.inference.torch_backend import find_device
        from car_nlu.lab.recipes.stages import Making
        from car_nlu.lab.training.processes import Processes

    processes = Processes(find_device(arguments.device))
    Making(recipe, arguments.work, find_bert(arguments.bert), mac_slu, processes).run(weights)
    print(f"weights: {weights}")
    return 0
