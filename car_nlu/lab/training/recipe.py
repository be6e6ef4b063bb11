"""From rows to a calibrated checkpoint."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain, islice
from pathlib import Path

import torch
from torch import Tensor, nn

from car_nlu.bundles.bert_files import BertFiles, read_tokens
from car_nlu.bundles.checkpoint import KEPT
from car_nlu.bundles.config import Config, HpifConfig
from car_nlu.bundles.labels import Labels, Vocabulary
from car_nlu.bundles.manifest import Manifest, read_manifest
from car_nlu.inference.model import Model
from car_nlu.inference.torch_backend import TorchBackend
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.variation import varier
from car_nlu.lab.training.batching import collate, encode, plan_batches
from car_nlu.lab.training.calibration import calibrate
from car_nlu.lab.training.export import trained_weights, write_checkpoint
from car_nlu.lab.training.loop import Job, fit, uses_bfloat16
from car_nlu.lab.training.mixing import LEAST_TO_CALIBRATE
from car_nlu.lab.training.processes import Processes
from car_nlu.lab.training.pruning import pruned_weights
from car_nlu.lab.training.settings import Settings
from car_nlu.lab.training.starting import load_into, start_hpif, start_sdjn, trained_tensors
from car_nlu.lab.training.teacher import Teacher

CHECKPOINT = "checkpoint"
_TO_PRUNE_BY = 500
_PULLED_BACK = 0.3
"""The adapters end this share of the way back to their start, to forget less (Wortsman et al. 2022)."""


@dataclass(frozen=True)
class Recipe:
    config: Config
    settings: Settings
    labels: Labels
    bert: BertFiles
    start: Path | None = None
    """A checkpoint to go on from. `labels` must begin with its own."""
    teacher: Path | None = None
    """A checkpoint with the same labels, to distil. A pruned model with no `start` is cut from it."""


def train(recipe: Recipe, rows: Iterable[Row], dev_rows: Sequence[Row], run: Path, processes: Processes) -> Path:
    """Train in the folder `run`, and return the checkpoint's folder. It may read `rows` several times."""
    job, tokens = make_job(recipe, rows, processes.device)
    vocabulary = Vocabulary(tokens)
    varied = varier().vary(rows, random.Random(recipe.settings.seed)) if recipe.teacher else ()
    fit(job, [encode(row, recipe.labels, vocabulary) for row in chain(rows, varied)], run, processes)
    if recipe.start and isinstance(recipe.config, HpifConfig):
        adapters = {name: one for name, one in trained_tensors(recipe.start).items() if name.startswith("bert.")}
        load_into(job.model, recipe.labels, adapters, recipe.labels, _PULLED_BACK)
    if processes.leads:
        finish(recipe, job, tokens, dev_rows, run / CHECKPOINT, processes.device)
    return run / CHECKPOINT


def make_job(recipe: Recipe, rows: Iterable[Row], device: torch.device) -> tuple[Job, list[str]]:
    """The model before its first step, and its vocabulary."""
    torch.manual_seed(recipe.settings.seed)
    config, labels, bert, start = recipe.config, recipe.labels, recipe.bert, recipe.start
    origin = [folder and read_manifest(folder, "checkpoint").version for folder in (start, recipe.teacher)]
    model: nn.Module
    if isinstance(config, HpifConfig):
        tokens = read_tokens(bert.vocabulary)
        teacher = Teacher(recipe.teacher, bert, labels, tokens, device) if recipe.teacher else None
        trained = trained_tensors(start) if start else _inherited(recipe, teacher, rows, tokens, device)
        model = start_hpif(config, labels, bert, uses_bfloat16(config, device), trained)
        origin += [str(mask.nonzero().sum()) for name, mask in trained.items() if name.endswith(KEPT)]
    else:
        model, tokens = start_sdjn(config, labels, bert, rows, start)
        teacher = Teacher(recipe.teacher, bert, labels, tokens, device) if recipe.teacher else None
        trained = trained_tensors(start) if start else {}
    load_into(model, labels, trained, read_manifest(start, "checkpoint").labels if start else labels)
    return Job(model, config, labels, recipe.settings, teacher, str(origin)), tokens


def _inherited(
    recipe: Recipe, teacher: Teacher | None, rows: Iterable[Row], tokens: list[str], device: torch.device
) -> dict[str, Tensor]:
    """What a pruned Auto-HPIF starts with: its teacher's weights, cut down to what a sample of the rows needs."""
    if not (recipe.teacher and teacher and isinstance(recipe.config, HpifConfig) and recipe.config.kept_heads):
        return {}
    rng, sample, vocabulary = random.Random(recipe.settings.seed), list(islice(rows, _TO_PRUNE_BY)), Vocabulary(tokens)
    examples = [encode(row, recipe.labels, vocabulary) for row in chain(sample, varier().vary(sample, rng))]
    batches = [collate(batch, recipe.labels, device) for batch in plan_batches(examples, Settings.batch_tokens, rng)]
    return pruned_weights(recipe.teacher, teacher, recipe.config, batches)


def finish(
    recipe: Recipe, job: Job, tokens: list[str], dev_rows: Sequence[Row], folder: Path, device: torch.device
) -> None:
    """Write the checkpoint, and then once more with its confidence calibrated, if there are rows enough."""
    settings, weights = recipe.settings, trained_weights(job.model)
    manifest = Manifest(job.config.name, job.labels, settings.threshold, asdict(job.config), settings.media_threshold)
    dev_rows = [row for row in dev_rows if row.clauses]
    write_checkpoint(folder, weights, tokens, manifest)
    if len(dev_rows) >= LEAST_TO_CALIBRATE:
        model = Model(TorchBackend(folder, lambda: recipe.bert, device))
        write_checkpoint(folder, weights, tokens, replace(manifest, calibration=calibrate(model, dev_rows)))
