"""A trained model whose scores another learns from."""

from pathlib import Path

import torch
from torch import Tensor

from car_nlu.bundles.bert_files import BertFiles
from car_nlu.bundles.config import HpifConfig
from car_nlu.bundles.labels import Labels
from car_nlu.errors import ModelError
from car_nlu.inference.torch_backend import TorchBackend
from car_nlu.lab.training.batching import Batch
from car_nlu.lab.training.loop import uses_bfloat16
from car_nlu.networks.hpif import AutoHpif


class Teacher:
    def __init__(self, checkpoint: Path, bert: BertFiles, labels: Labels, tokens: list[str], device: torch.device):
        """`tokens` is the pupil's vocabulary. The teacher sees no character that the pupil cannot."""
        self._backend = TorchBackend(checkpoint, lambda: bert, device)
        if self._backend.manifest.labels != labels:
            raise ModelError(f"{checkpoint} has other labels than this corpus; train the teacher on it first")
        self.model = model = self._backend.model
        self._bfloat16 = isinstance(model, AutoHpif) and device.type == "cpu" and uses_bfloat16(HpifConfig(), device)
        if isinstance(model, AutoHpif) and self._bfloat16:
            model.bert.to(torch.bfloat16)
        theirs = {token: index for index, token in enumerate(self._backend.tokens)}
        self._ids = torch.tensor([theirs.get(token, theirs["[UNK]"]) for token in tokens], device=device)

    @torch.no_grad()
    def __call__(self, batch: Batch) -> dict[str, Tensor]:
        with torch.autocast(self._backend.device, torch.bfloat16, enabled=self._bfloat16):
            return self._backend.forward(self._ids[batch.ids], batch.mask)

    def encode(self, batch: Batch) -> Tensor:
        """An Auto-HPIF's encoding alone, which gradient can pass through."""
        assert isinstance(self.model, AutoHpif)
        with torch.autocast(self._backend.device, torch.bfloat16, enabled=self._bfloat16):
            return self.model.encode(self._ids[batch.ids], batch.mask)
