"""The training loop. A run that is stopped and started again ends with the same weights as one that was not."""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from torch import nn
from tqdm import tqdm

from car_nlu.corpus.rows import Row
from car_nlu.errors import ModelError
from car_nlu.language.labels import Labels, Vocabulary
from car_nlu.models.config import Config, HpifConfig
from car_nlu.models.losses import joint_loss
from car_nlu.runtime.bert_files import BertFiles
from car_nlu.runtime.manifest import Manifest
from car_nlu.training.batching import Batch, collate, encode, plan_batches
from car_nlu.training.export import trained_weights, write_checkpoint
from car_nlu.training.settings import Settings
from car_nlu.training.starting import start_hpif, start_sdjn

STATE, CHECKPOINT = "state.pt", "checkpoint"
SAVE_EVERY = 200
"""Steps between saves of the state."""


def train(
    rows: Sequence[Row],
    labels: Labels,
    bert: BertFiles,
    run: Path,
    *,
    config: Config,
    settings: Settings,
    device: torch.device,
) -> Path:
    """Train in the folder `run`, going on from the state there if it has one. Returns the checkpoint's folder."""
    torch.manual_seed(settings.seed)
    bfloat16 = isinstance(config, HpifConfig) and _has_fast_bfloat16(device)
    model, tokens = (
        start_hpif(config, labels, bert, bfloat16)
        if isinstance(config, HpifConfig)
        else start_sdjn(config, labels, bert, rows)
    )
    vocabulary, rng = Vocabulary(tokens), random.Random(settings.seed)
    examples = [encode(row, labels, vocabulary) for row in rows]
    batches = [batch for _ in range(settings.epochs) for batch in plan_batches(examples, settings.batch_tokens, rng)]
    digest = hashlib.sha256(repr((config, settings, labels)).encode())
    for example in examples:
        digest.update(repr((example.ids, example.intents)).encode() + example.classes.tobytes())

    trainer = _Trainer(model, config, settings, device, bfloat16)
    run.mkdir(parents=True, exist_ok=True)
    done = trainer.resume(run / STATE, digest.hexdigest())
    with tqdm(
        desc="training", total=len(batches), initial=done, unit="step", mininterval=2, smoothing=0.02
    ) as progress:
        average = None
        for step in range(done, len(batches)):
            torch.manual_seed(settings.seed * 1_000_003 + step)  # So that a resumed run draws the same noise.
            loss = trainer.step(collate(batches[step], labels, device), step, len(batches))
            average = loss if average is None else 0.98 * average + 0.02 * loss
            progress.set_postfix(loss=f"{average:.3f}", refresh=False)
            progress.update()
            if (step + 1) % SAVE_EVERY == 0 or step + 1 == len(batches):
                trainer.save(run / STATE, digest.hexdigest(), step + 1)
    manifest = Manifest(config.name, labels, settings.threshold, asdict(config))
    write_checkpoint(run / CHECKPOINT, trained_weights(model), tokens, manifest)
    return run / CHECKPOINT


class _Trainer:
    def __init__(
        self, model: nn.Module, config: Config, settings: Settings, device: torch.device, bfloat16: bool
    ) -> None:
        self.config, self.settings, self.device, self.bfloat16 = config, settings, device, bfloat16
        self.model = model.to(device).train()
        self.weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        self.optimiser = torch.optim.AdamW(self.weights, weight_decay=settings.weight_decay, fused=True)

    def step(self, batch: Batch, step: int, steps: int) -> float:
        rising, falling = (step + 1) / (self.settings.warm_up * steps), 1 - step / steps
        for group in self.optimiser.param_groups:
            group["lr"] = self.settings.learning_rate * min(rising, falling)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bfloat16):
            outputs = self.model(batch.ids, batch.mask)
        loss = joint_loss(outputs, batch.targets, self.config)
        self.optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.weights, 1.0)
        self.optimiser.step()
        return loss.item()

    def save(self, path: Path, digest: str, step: int) -> None:
        state = {"weights": trained_weights(self.model), "optimiser": self.optimiser.state_dict()}
        torch.save(state | {"digest": digest, "step": step}, draft := path.with_suffix(".draft"))
        draft.replace(path)

    def resume(self, path: Path, digest: str) -> int:
        """The number of steps already taken."""
        if not path.exists():
            return 0
        state = torch.load(path, map_location="cpu", weights_only=True)
        if state["digest"] != digest:
            raise ModelError(
                f"{path.parent} holds a run with other data or settings; repeat those, or name a new folder"
            )
        self.model.load_state_dict(state["weights"], strict=False)
        self.optimiser.load_state_dict(state["optimiser"])
        return int(state["step"])


def _has_fast_bfloat16(device: torch.device) -> bool:
    return bool(torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported())
