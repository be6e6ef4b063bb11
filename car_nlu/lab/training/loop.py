"""The training loop. A run that is stopped and started again ends with the same weights as one that was not."""

import hashlib
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from tqdm import tqdm

from car_nlu.bundles.config import Config, HpifConfig, SdjnConfig
from car_nlu.bundles.labels import Labels
from car_nlu.errors import ModelError
from car_nlu.lab.training.adversary import backward_twice
from car_nlu.lab.training.batching import Batch, Example, collate, plan_batches, random_batches
from car_nlu.lab.training.export import trained_weights
from car_nlu.lab.training.processes import Processes
from car_nlu.lab.training.settings import Settings
from car_nlu.networks.layers import WordEmbedding
from car_nlu.networks.losses import distillation_loss, joint_loss

STATE = "state.pt"
SAVE_EVERY = 200
"""Steps between saves of the state."""
_SNAPSHOTS = (0.8, 0.85, 0.9, 0.95, 1.0)
"""The shares of a run after which its weights are kept, to be averaged."""
_SHOW_EVERY = 20
"""Steps between readings of the loss, each of which waits for a GPU."""


@dataclass(frozen=True)
class Job:
    model: nn.Module
    config: Config
    labels: Labels
    settings: Settings
    teacher: Callable[[Batch], dict[str, Tensor]] | None = None
    origin: str = ""
    """What else the result depends on: the versions of the checkpoints that it starts and learns from."""
    keeps_snapshots: bool = False


def fit(
    job: Job,
    examples: Sequence[Example],
    run: Path,
    processes: Processes,
    go_on: Callable[[int], bool] | None = None,
) -> None:
    """Train `job.model` in the folder `run`, from the state there if it has one.

    `go_on` is called after each epoch, with the number done, and may stop the run.
    """
    settings, rng = job.settings, random.Random(job.settings.seed)
    plan, size = (random_batches, settings.batch_rows) if settings.batch_rows else (plan_batches, settings.batch_tokens)
    epochs = [processes.share(plan(examples, size, rng)) for _ in range(settings.epochs)]
    batches = [batch for epoch in epochs for batch in epoch]
    digest = _digest(job, examples, processes.count)

    for module in job.model.modules():
        if isinstance(module, WordEmbedding):
            ids = np.concatenate([example.ids for example in examples])
            module.favour_rare(torch.from_numpy(np.bincount(ids, minlength=module.num_embeddings)))
    trainer = _Trainer(job, processes)
    run.mkdir(parents=True, exist_ok=True)
    done = trainer.resume(run / STATE, digest)
    steps = range(done, len(batches))
    shown = tqdm(steps, "training", len(batches), initial=done, unit="step", mininterval=2, disable=not processes.leads)
    losses, kept = [], {max(round(share * len(batches)), 1) for share in _SNAPSHOTS}
    for step in shown:
        torch.manual_seed((settings.seed * 1_000_003 + step) * processes.count + processes.rank)  # As when resumed.
        losses.append(trainer.step(collate(batches[step], job.labels, processes.device), step, len(batches)))
        if len(losses) == _SHOW_EVERY:
            shown.set_postfix(loss=f"{torch.stack(losses).mean():.3f}", refresh=False)
            losses.clear()
        epoch, within = divmod(step + 1, len(epochs[0]))
        if go_on and not within and not go_on(epoch):
            return
        if processes.leads and job.keeps_snapshots and step + 1 in kept:
            save_file(trained_weights(job.model), run / f"snapshot-{step + 1:08}.safetensors")
        if processes.leads and ((step + 1) % SAVE_EVERY == 0 or step + 1 == len(batches)):
            trainer.save(run / STATE, digest, step + 1)


def snapshots_in(run: Path) -> list[Path]:
    return sorted(run.glob("snapshot-*.safetensors"))


def _digest(job: Job, examples: Sequence[Example], processes: int) -> str:
    digest = hashlib.sha256(repr((job.config, job.settings, job.labels, job.origin, processes)).encode())
    for example in examples:
        labelled = f"{example.intents}{example.implied or ''}".encode()
        digest.update(example.ids.tobytes() + labelled + example.classes.tobytes())
    return digest.hexdigest()


def uses_bfloat16(config: Config, device: torch.device) -> bool:
    """Where the hardware is fast at it. On a GPU only BERT is large enough to gain."""
    if device.type == "cuda":
        return isinstance(config, HpifConfig) and not config.vocabulary_size and torch.cuda.is_bf16_supported()
    return bool(torch.cpu._is_avx512_bf16_supported())


class _Trainer:
    def __init__(self, job: Job, processes: Processes) -> None:
        self.job, self.processes = job, processes
        self.model = job.model.to(processes.device)
        self.bfloat16 = uses_bfloat16(job.config, processes.device)
        self.forces = isinstance(job.config, SdjnConfig) and job.config.teacher_forcing
        self.weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        self.optimiser = torch.optim.AdamW(self.weights, weight_decay=job.settings.weight_decay, fused=True)

    def step(self, batch: Batch, step: int, steps: int) -> Tensor:
        settings = self.job.settings
        rising, falling = (step + 1) / (settings.warm_up * steps), 1 - (1 - settings.last_share) * step / steps
        for group in self.optimiser.param_groups:
            group["lr"] = settings.learning_rate * min(rising, falling)
        if not self.model.training:
            self.model.train()
        self.optimiser.zero_grad()
        if settings.perturbation:
            embeddings = self.model.get_submodule("bert.embeddings")
            loss = backward_twice(lambda: self._loss(batch), embeddings, settings.perturbation)
        else:
            (loss := self._loss(batch)).backward()
        self.processes.average_gradients(self.weights)
        torch.nn.utils.clip_grad_norm_(self.weights, 1.0)
        self.optimiser.step()
        return loss.detach()

    def _loss(self, batch: Batch) -> Tensor:
        with torch.autocast(self.processes.device.type, torch.bfloat16, enabled=self.bfloat16):
            outputs = self.model(batch.ids, batch.mask, **({"tags": batch.targets["slots"]} if self.forces else {}))
        loss = joint_loss(outputs, batch.targets, self.job.config)
        return loss + distillation_loss(outputs, self.job.teacher(batch), batch.mask) if self.job.teacher else loss

    def save(self, path: Path, digest: str, step: int) -> None:
        state = {"weights": trained_weights(self.model), "optimiser": self.optimiser.state_dict()}
        torch.save(state | {"digest": digest, "step": step}, draft := path.with_suffix(".draft"))
        draft.replace(path)

    def resume(self, path: Path, digest: str) -> int:
        """The number of steps already taken. The leading process's folder decides, so machines need not share one."""
        saved = self.processes.leads and path.exists()
        state = self.processes.from_the_leader(torch.load(path, "cpu", weights_only=True) if saved else None)
        if not self.processes.agree(digest):
            raise ModelError("the processes have different data or settings; give them all the same")
        if state is None:
            return 0
        if state["digest"] != digest:
            raise ModelError(
                f"{path.parent} holds a run with other data or settings; repeat those, or name a new folder"
            )
        self.model.load_state_dict(state["weights"], strict=False)
        self.optimiser.load_state_dict(state["optimiser"])
        return int(state["step"])
