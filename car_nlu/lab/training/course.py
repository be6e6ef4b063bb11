"""From rows to a calibrated checkpoint."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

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
from car_nlu.lab.training.choosing import choose_weights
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


@dataclass(frozen=True)
class Course:
    config: Config
    settings: Settings
    labels: Labels
    bert: BertFiles
    start: Path | None = None
    """A checkpoint to go on from. `labels` must begin with its own."""
    teacher: Path | None = None
    """A checkpoint with the same labels, to distil. A pruned model with no `start` is cut from it."""
    origin: dict[str, Any] = field(default_factory=dict)
    """For the manifest."""
    pulled_back: float = 0.3
    """The adapters end this share of the way back to `start`, to forget less (Wortsman et al. 2022)."""


def train(
    course: Course,
    rows: Iterable[Row],
    dev_rows: Sequence[Row],
    run: Path,
    processes: Processes,
    to_choose_by: Sequence[Row] = (),
) -> Path:
    """Train in the folder `run`, and return the checkpoint's folder. It may read `rows` several times.

    `dev_rows` calibrate it, and `to_choose_by` choose between its last weights and a mean.
    """
    job, tokens = make_job(course, rows, processes.device)
    job, vocabulary = replace(job, keeps_snapshots=bool(to_choose_by)), Vocabulary(tokens)
    marking = random.Random(course.settings.seed) if course.config.marks else None
    varied = varier().vary(rows, random.Random(course.settings.seed)) if course.teacher else ()
    fit(job, [encode(row, course.labels, vocabulary, marking) for row in chain(rows, varied)], run, processes)
    if to_choose_by and processes.leads:
        choose_weights(job, run, [encode(row, course.labels, vocabulary) for row in to_choose_by], processes.device)
    if course.start and isinstance(course.config, HpifConfig):
        adapters = {name: one for name, one in trained_tensors(course.start).items() if name.startswith("bert.")}
        load_into(job.model, course.labels, adapters, course.labels, course.pulled_back)
    if processes.leads:
        finish(course, job, tokens, dev_rows, run / CHECKPOINT, processes.device)
    return run / CHECKPOINT


def make_job(course: Course, rows: Iterable[Row], device: torch.device) -> tuple[Job, list[str]]:
    """The model before its first step, and its vocabulary."""
    torch.manual_seed(course.settings.seed)
    config, labels, bert, start = course.config, course.labels, course.bert, course.start
    origin = [folder and read_manifest(folder, "checkpoint").version for folder in (start, course.teacher)]
    model: nn.Module
    if isinstance(config, HpifConfig):
        tokens = read_tokens(bert.vocabulary)
        teacher = Teacher(course.teacher, bert, labels, tokens, device) if course.teacher else None
        trained = trained_tensors(start) if start else _inherited(course, teacher, rows, tokens, device)
        model = start_hpif(config, labels, bert, uses_bfloat16(config, device), trained)
        origin += [str(mask.nonzero().sum()) for name, mask in trained.items() if name.endswith(KEPT)]
    else:
        model, tokens = start_sdjn(config, labels, bert, rows, start)
        teacher = Teacher(course.teacher, bert, labels, tokens, device) if course.teacher else None
        trained = trained_tensors(start) if start else {}
    load_into(model, labels, trained, read_manifest(start, "checkpoint").labels if start else labels)
    return Job(model, config, labels, course.settings, teacher, str(origin)), tokens


def _inherited(
    course: Course, teacher: Teacher | None, rows: Iterable[Row], tokens: list[str], device: torch.device
) -> dict[str, Tensor]:
    """What a pruned Auto-HPIF starts with: its teacher's weights, cut down to what a sample of the rows needs."""
    if not (course.teacher and teacher and isinstance(course.config, HpifConfig) and course.config.kept_heads):
        return {}
    rng, sample, vocabulary = random.Random(course.settings.seed), list(islice(rows, _TO_PRUNE_BY)), Vocabulary(tokens)
    examples = [encode(row, course.labels, vocabulary) for row in chain(sample, varier().vary(sample, rng))]
    batches = [collate(batch, course.labels, device) for batch in plan_batches(examples, Settings.batch_tokens, rng)]
    return pruned_weights(course.teacher, teacher, course.config, batches)


def finish(
    course: Course, job: Job, tokens: list[str], dev_rows: Sequence[Row], folder: Path, device: torch.device
) -> None:
    """Write the checkpoint, and then once more with its confidence calibrated, if there are rows enough."""
    settings, weights = course.settings, trained_weights(job.model)
    manifest = Manifest(job.config.name, job.labels, settings.threshold, asdict(job.config), settings.media_threshold)
    manifest = replace(manifest, origin=course.origin)
    dev_rows = [row for row in dev_rows if row.clauses]
    write_checkpoint(folder, weights, tokens, manifest)
    if len(dev_rows) >= LEAST_TO_CALIBRATE:
        model = Model(TorchBackend(folder, lambda: course.bert, device))
        write_checkpoint(folder, weights, tokens, replace(manifest, calibration=calibrate(model, dev_rows)))
