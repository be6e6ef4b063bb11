"""Train a model on a corpus. The same command goes on from where a stopped run was last saved."""

import argparse
from dataclasses import replace
from pathlib import Path

from car_nlu.cli.options import add_bert, positive
from car_nlu.corpus.rows import read_rows
from car_nlu.corpus.schema import default_schema
from car_nlu.corpus.scores import score_rows
from car_nlu.errors import DataError
from car_nlu.models.config import CONFIGS
from car_nlu.runtime.bert_files import find_bert
from car_nlu.runtime.loading import DEVICES, MODELS, needing_torch
from car_nlu.runtime.model import Model
from car_nlu.training.settings import DEFAULTS, Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    epochs = ", ".join(f"{settings.epochs} for {model}" for model, settings in DEFAULTS.items())
    parser.add_argument(
        "corpus", type=Path, metavar="CORPUS", help="a folder with train.jsonl and, to score, dev.jsonl"
    )
    parser.add_argument("output", type=Path, metavar="RUN", help="a folder for the run's state and its checkpoint")
    parser.add_argument("--model", choices=MODELS, default="hpif", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=Settings.seed, help="default: %(default)s")
    parser.add_argument("--epochs", type=positive, help=f"default: {epochs}")
    parser.add_argument(
        "--batch-tokens", type=positive, metavar="N", help="characters in a step; a GPU wants thousands"
    )
    parser.add_argument("--teacher", type=Path, metavar="CHECKPOINT", help="distil this model too")
    parser.add_argument("--device", choices=DEVICES, default="cpu", help="default: %(default)s")
    add_bert(parser)


def run(arguments: argparse.Namespace) -> int:
    with needing_torch("training"):
        from car_nlu.runtime.torch_backend import TorchBackend, find_device
        from car_nlu.training.processes import joining
        from car_nlu.training.recipe import Recipe, train

    schema, device = default_schema(), find_device(arguments.device)
    train_file, dev_file = arguments.corpus / "train.jsonl", arguments.corpus / "dev.jsonl"
    if not train_file.is_file():
        raise DataError(f"there is no {train_file}; `car-nlu corpus {arguments.corpus}` writes one")
    rows = read_rows(train_file, schema.labels)
    dev_rows = read_rows(dev_file, schema.labels) if dev_file.exists() else []
    bert, config, defaults = find_bert(arguments.bert), CONFIGS[arguments.model](), DEFAULTS[arguments.model]
    settings = replace(defaults, seed=arguments.seed, epochs=arguments.epochs or defaults.epochs)
    settings = replace(settings, batch_tokens=arguments.batch_tokens or defaults.batch_tokens)
    recipe = Recipe(config, settings, schema.labels, bert, teacher=arguments.teacher)
    with joining(device) as processes:
        checkpoint = train(recipe, rows, dev_rows, arguments.output, processes)
    if not processes.leads:
        return 0
    print(f"checkpoint: {checkpoint}", flush=True)
    if dev_rows:
        model = Model(TorchBackend(checkpoint, lambda: bert, device))
        scores, labels = score_rows(dev_rows, model.parse, schema)
        print(f"dev: {scores}, CADS label {labels}")
    return 0
