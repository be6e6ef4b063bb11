"""The PyTorch back end: float16 under CUDA graphs on a GPU, and float32 on a CPU."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from car_nlu.bundles.bert_files import BertFiles, read_tokens
from car_nlu.bundles.checkpoint import float_model
from car_nlu.bundles.config import CONFIGS
from car_nlu.bundles.known_names import read_names
from car_nlu.bundles.labels import Vocabulary
from car_nlu.bundles.manifest import whole_folder
from car_nlu.errors import ModelError
from car_nlu.inference.backend import Scores
from car_nlu.networks.build import build_model
from car_nlu.networks.hpif import AutoHpif
from car_nlu.text.normalising import LONGEST_READING

BUCKETS = (16, 24, 40, 72, 136, LONGEST_READING + 2)
"""Tokens. An utterance is padded to the first that holds it."""
_WARM_UPS = 3


def find_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise ModelError(f"PyTorch {torch.__version__} finds no CUDA device")
    return torch.device(name)


class TorchBackend:
    def __init__(
        self,
        folder: Path,
        get_bert: Callable[[], BertFiles],
        device: torch.device,
        buckets: Sequence[int] = (),
        *,
        half: bool = True,
    ) -> None:
        """`folder` is a checkpoint, or a bundle that was prepared for CUDA. With no `buckets` it runs eagerly."""
        self.manifest, weights, vocabulary = float_model(folder, get_bert)
        self.tokens = read_tokens(vocabulary)
        self.vocabulary = Vocabulary(self.tokens)
        self.names, self.device = read_names(whole_folder(folder)), device.type
        config = dict(self.manifest.config)
        if "bert" in config:
            config["bert"] = config["bert"] | {"vocab_size": len(weights["bert.embeddings.word_embeddings.weight"])}
        self.model = build_model(CONFIGS[self.manifest.model](**config), self.manifest.labels)
        self.model.load_state_dict({name: torch.from_numpy(weights[name]) for name in self.model.state_dict()})
        if half and device.type == "cuda" and isinstance(self.model, AutoHpif):
            self.model.bert.half()
        self.model.eval().requires_grad_(False).to(device)
        labels = self.manifest.labels
        classes = [labels.intents, labels.tags, *labels.clause_heads.values(), labels.implied]
        self._outputs, self._edges = labels.outputs, np.cumsum([len(some) for some in classes if some])[:-1]
        self._lock = threading.Lock()  # A graph has one input and one output.
        self._buckets = [_Bucket(self._joined, tokens, device) for tokens in buckets]

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> dict[str, Tensor]:
        outputs: dict[str, Tensor] = self.model(ids, mask)
        return outputs

    def score(self, ids: list[int]) -> Scores:
        bucket = next((bucket for bucket in self._buckets if len(ids) <= bucket.tokens), None)
        with self._lock:
            joined = bucket.run(ids) if bucket else self._joined(torch.tensor([ids], device=self.device), None)
            scores = joined[: len(ids) - 2].cpu().numpy()
        if not np.isfinite(scores).all():
            raise ModelError("the scores overflowed")
        intents, *rest = np.split(scores, self._edges, axis=1)
        return dict(zip(self._outputs, (intents[0], *rest), strict=True))

    def score_early(self, ids: list[int]) -> None:
        """Only a bundle on the CPU has a pruned model."""

    def _joined(self, ids: Tensor, mask: Tensor | None) -> Tensor:  # -> [characters, all classes], for one copy back
        outputs = self.model(ids, mask)
        intents = outputs["intents"].expand(ids.shape[1] - 2, -1)
        return torch.cat([intents, *(outputs[name][0] for name in self._outputs[1:])], dim=1)


class _Bucket:
    """The model at one length. On a GPU its kernels are captured once, and a call replays them all in one launch."""

    def __init__(self, model: Callable[[Tensor, Tensor], Tensor], tokens: int, device: torch.device) -> None:
        self.tokens, self._ids = tokens, torch.ones(1, tokens, dtype=torch.long, device=device)
        self._eager = lambda: model(self._ids, self._ids != 0)
        self._graph = torch.cuda.CUDAGraph() if device.type == "cuda" else None
        if self._graph:
            side = torch.cuda.Stream()
            side.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(side):
                for _ in range(_WARM_UPS):
                    self._eager()
            torch.cuda.current_stream().wait_stream(side)
            with torch.cuda.graph(self._graph, capture_error_mode="thread_local"):  # Another model may be serving.
                self._output = self._eager()
            self._graph.replay()

    def run(self, ids: list[int]) -> Tensor:
        self._ids.copy_(torch.tensor([ids + [0] * (self.tokens - len(ids))]))
        if not self._graph:
            return self._eager()
        self._graph.replay()
        return self._output
