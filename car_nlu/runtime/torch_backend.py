"""The CUDA back end: a checkpoint in PyTorch, in float16 on a GPU and float32 on a CPU."""

from collections.abc import Callable
from pathlib import Path

import torch

from car_nlu.errors import ModelError
from car_nlu.language.labels import OUTPUTS, Vocabulary
from car_nlu.models.build import build_model
from car_nlu.models.config import CONFIGS
from car_nlu.models.hpif import AutoHpif
from car_nlu.runtime.backend import Scores
from car_nlu.runtime.bert_files import BertFiles, read_tokens
from car_nlu.runtime.checkpoint import whole_model
from car_nlu.runtime.manifest import read_manifest


def find_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise ModelError(f"PyTorch {torch.__version__} finds no CUDA device; use --device cpu")
    return torch.device(name)


class TorchBackend:
    def __init__(self, checkpoint: Path, get_bert: Callable[[], BertFiles], device: torch.device) -> None:
        self.manifest = read_manifest(checkpoint, "checkpoint")
        weights, vocabulary = whole_model(checkpoint, get_bert)
        self.tokens = read_tokens(vocabulary)
        self.vocabulary = Vocabulary(self.tokens)
        self.device = device.type
        self.model = build_model(CONFIGS[self.manifest.model](**self.manifest.config), self.manifest.labels)
        self.model.load_state_dict({name: torch.from_numpy(weights[name]) for name in self.model.state_dict()})
        self.model.eval().to(device)
        if device.type == "cuda" and isinstance(self.model, AutoHpif):
            self.model.bert.half()

    def forward(self, ids: torch.Tensor, mask: torch.Tensor | None = None) -> dict[str, torch.Tensor]:
        half = self.device == "cuda" and isinstance(self.model, AutoHpif)
        with torch.autocast(self.device, torch.float16, enabled=half):
            outputs: dict[str, torch.Tensor] = self.model(ids, mask)
        return outputs

    @torch.inference_mode()
    def score(self, ids: list[int]) -> Scores:
        outputs = self.forward(torch.tensor([ids], device=self.device))
        return {name: outputs[name][0].float().cpu().numpy() for name in OUTPUTS}
