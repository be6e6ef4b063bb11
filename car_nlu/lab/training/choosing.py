"""Choose a run's weights on held-out rows: its last ones, or the mean of its last few (Izmailov et al. 2018)."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file

from car_nlu.lab.training.batching import Example, collate, plan_batches
from car_nlu.lab.training.loop import Job, snapshots_in, uses_bfloat16
from car_nlu.networks.losses import joint_loss

_log = logging.getLogger(__name__)


@torch.no_grad()
def choose_weights(job: Job, run: Path, examples: Sequence[Example], device: torch.device) -> None:
    """Leave in `job.model` those with the least loss."""
    snapshots = [load_file(path) for path in snapshots_in(run)]
    batches = [collate(one, job.labels, device) for one in plan_batches(examples, 2048, random.Random(0))]
    job.model.eval()

    def load_mean_of(last: int) -> None:
        means = {name: torch.stack([one[name] for one in snapshots[-last:]]).mean(0) for name in snapshots[-1]}
        job.model.load_state_dict(means, strict=False)

    def loss_with(last: int) -> float:
        load_mean_of(last)
        with torch.autocast(device.type, torch.bfloat16, enabled=uses_bfloat16(job.config, device)):
            loss = sum(float(joint_loss(job.model(one.ids, one.mask), one.targets, job.config)) for one in batches)
        _log.info("The mean of the last %d snapshots has a dev loss of %.4f", last, loss / len(batches))
        return loss

    load_mean_of(min(sorted({1, len(snapshots)}), key=loss_with))
