"""Train a model on a corpus. The same command goes on from where a stopped run was last saved."""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from car_nlu.bundles.bert_files import find_bert
from car_nlu.bundles.config import CONFIGS, Config, HpifConfig
from car_nlu.bundles.labels import Labels
from car_nlu.bundles.manifest import SHIPPED, Manifest, read_manifest
from car_nlu.cli.options import add_model_options, positive
from car_nlu.errors import DataError, ModelError
from car_nlu.inference.loading import MODELS, needing_torch
from car_nlu.lab.cli.file_options import add_project
from car_nlu.lab.corpus.new_labels import Label, begins_with, extended, labels_in, with_none_of
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.evaluation.evaluating import Evaluation, cases_of
from car_nlu.lab.evaluation.playing import play
from car_nlu.lab.evaluation.scores import Scores
from car_nlu.lab.training.mixing import BUILT_IN_ROWS, ROWS_TO_PRUNE, Corpus
from car_nlu.lab.training.settings import DEFAULTS, FINE_TUNING, Settings
from car_nlu.pipeline.parser import Parser
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.reading import Thresholds
from car_nlu.text.situation import Situation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", type=Path, metavar="CORPUS", help="a file of rows, or a folder with train and, to score, dev")
    add("output", type=Path, metavar="RUN", help="a folder for the run's state and its checkpoint")
    add("--model", choices=MODELS, help="default: hpif, or that of --fine-tune")
    add("--fine-tune", metavar="CHECKPOINT", help="fine-tune this one, or `shipped` (default: train from scratch)")
    add(
        "--built-in",
        type=int,
        metavar="N",
        help=f"rows to mix in (default: {BUILT_IN_ROWS} with --fine-tune, up to {ROWS_TO_PRUNE} with --prune, or 0)",
    )
    add("--own-schema", action="store_true", help="learn the rows' labels alone; such a model makes no commands")
    add("--teacher", type=Path, metavar="CHECKPOINT", help="distil this model too")
    add("--prune", action="store_true", help="cut the teacher's BERT down to the shipped size, and train that")
    add("--seed", type=int, default=Settings.seed, help="default: %(default)s")
    add("--epochs", type=positive, help="default: 1 for hpif; 4 for sdjn, or 2 with --fine-tune")
    add("--batch-tokens", type=positive, metavar="N", help="characters in a step; a GPU wants thousands")
    add("--learning-rate", type=float, metavar="RATE", help="at its peak")
    add("--device", choices=("cpu", "cuda"), default="cpu", help="default: %(default)s")
    add_project(parser)
    add_model_options(parser, "bert")


def run(arguments: argparse.Namespace) -> int:
    with needing_torch("training"):
        from car_nlu.inference.torch_backend import TorchBackend, find_device
        from car_nlu.lab.training.course import Course, train
        from car_nlu.lab.training.processes import joining

    start = arguments.fine_tune and (
        SHIPPED[arguments.model or "hpif"] if arguments.fine_tune == "shipped" else Path(arguments.fine_tune)
    )
    before = read_manifest(start, "checkpoint") if start else None
    config, settings = _config(arguments, before), _settings(arguments, before)
    labels, device = _labels(arguments, before), find_device(arguments.device)
    ours = not labels.are_own
    built_in = BUILT_IN_ROWS * bool(start and ours) if arguments.built_in is None else max(arguments.built_in, 0)
    if (arguments.own_schema and ours) or (built_in and not ours):
        raise ModelError("a schema of your own takes no built-in rows, and no checkpoint that has the built-in labels")
    corpus = Corpus(arguments.corpus, built_in, settings.seed, arguments.project)
    new = corpus.new_labels(labels)
    if arguments.prune and arguments.built_in is None and ours:
        corpus.top_up(ROWS_TO_PRUNE)
    labels = extended(labels, new, corpus.implied)
    if not ours:
        if not (labels.intents and labels.slots):
            raise DataError(f"{arguments.corpus}: a schema of your own needs at least one intent and one slot")
        print(f"{len(labels.intents)} intents, {len(labels.slots)} slots, {len(labels.implied)} implied values")
    elif new:
        print("new labels:", ", ".join(f"{kind} {name} ({count} rows)" for (kind, name), count in new.items()))
    sys.stdout.flush()
    bert = find_bert(arguments.bert)
    course = Course(config if ours else replace(config, marks=False), settings, labels, bert, start, arguments.teacher)
    knows_the_built_in_rows = start or arguments.teacher or built_in
    with joining(device) as processes:
        to_calibrate = [] if not ours else corpus.to_calibrate() if knows_the_built_in_rows else corpus.dev
        checkpoint = train(course, corpus, to_calibrate, arguments.output, processes)
    if processes.leads:
        print(f"checkpoint: {checkpoint}", flush=True)
    if processes.leads and (corpus.dev or new):
        backend = TorchBackend(checkpoint, lambda: bert, device)
        _report(Parser.of(backend), backend.manifest.thresholds, corpus, new if ours else ())
    return 0


def _labels(arguments: argparse.Namespace, before: Manifest | None) -> Labels:
    """Before the corpus adds to them. A teacher cannot teach a label that the schema has gained since."""
    schema = default_schema()
    if arguments.teacher:
        labels = read_manifest(arguments.teacher, "checkpoint").labels
        if before and not begins_with(labels, before.labels):
            raise ModelError(f"{arguments.teacher} has other labels than {arguments.fine_tune}")
        return labels
    if before:
        return before.labels if before.labels.are_own else extended(before.labels, schema.every_label())
    return with_none_of(schema.labels) if arguments.own_schema else schema.labels


def _report(parser: Parser, thresholds: Thresholds, corpus: Corpus, new: Iterable[Label]) -> None:
    catalog = default_schema().catalog
    if corpus.dev:
        evaluation = Evaluation(Scores(catalog))
        evaluation.add_all(play(cases_of(corpus.dev, catalog), parser, evaluation.scores, Situation()))
        print("dev:", ", ".join(f"{name} {figure[0]:.1%}" for name, figure in evaluation.figures().items()))
    for label in new:
        rows, split = corpus.rows_with(label)
        found = sum(recalled(label, row, parser.parse(row.text), thresholds) for row in rows)
        advice = "" if 2 * found > len(rows) else "; it was not learnt, so add rows, or raise --epochs"
        print(f"recall of the {' '.join(label)}: {found} of {len(rows)} {split} rows{advice}")


def recalled(label: Label, row: Row, result: ParseResult, thresholds: Thresholds) -> bool:
    """A clause under its threshold does not count, since it makes no command."""
    if not row.clauses:
        return label in labels_in(Row(result.text, result.intents, result.clauses))
    return label in labels_in(Row(result.text, (), tuple(filter(thresholds.passed_by, result.clauses))))


def _config(arguments: argparse.Namespace, before: Manifest | None) -> Config:
    if before and arguments.model not in (None, before.model):
        raise ModelError(f"{arguments.fine_tune} is a {before.model}, and --model cannot change it")
    if arguments.prune:
        teacher = arguments.teacher and read_manifest(arguments.teacher, "checkpoint")
        if not teacher or teacher.model != "hpif" or teacher.config.get("kept_heads"):
            raise ModelError("--prune needs a --teacher that is an Auto-HPIF and is not pruned yet")
        if before or arguments.model == "sdjn":
            raise ModelError("--prune takes its model from the teacher, so not from --fine-tune or --model")
        return HpifConfig(**teacher.config).pruned()
    if before:
        return CONFIGS[before.model](**before.config)
    return CONFIGS[arguments.model or "hpif"](marks=True)


def _settings(arguments: argparse.Namespace, before: Manifest | None) -> Settings:
    if arguments.learning_rate is not None and not 0 < arguments.learning_rate < 1:
        raise DataError("--learning-rate must be between 0 and 1")
    settings = DEFAULTS[arguments.model or "hpif"]
    if before:
        vehicle, media = before.thresholds
        settings = replace(FINE_TUNING[before.model], threshold=vehicle, media_threshold=media)
    given = {name: getattr(arguments, name) for name in ("seed", "epochs", "batch_tokens", "learning_rate")}
    return replace(settings, **{name: value for name, value in given.items() if value is not None})
