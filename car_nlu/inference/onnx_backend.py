"""The CPU back end: a bundle in ONNX Runtime."""

import os
from pathlib import Path

import numpy as np
import onnxruntime

from car_nlu.bundles.bert_files import VOCABULARY, read_tokens
from car_nlu.bundles.known_names import read_names
from car_nlu.bundles.labels import Vocabulary
from car_nlu.bundles.manifest import EARLY_MODEL, MODEL, check_unchanged, read_manifest
from car_nlu.errors import Fallback, ModelError
from car_nlu.inference.backend import Scores

_DEFAULT_THREADS = {"hpif": 2, "sdjn": 1}
"""A head unit has other work for its cores, and SDJN is too small to gain from a second."""
SLOWER_FUSED = ["SkipLayerNormFusion"]
"""Its kernel takes twice as long as the two that it replaces."""


class OnnxBackend:
    device = "cpu"

    def __init__(self, bundle: Path, threads: int | None = None) -> None:
        self.manifest = read_manifest(bundle, "bundle")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or min(_DEFAULT_THREADS[self.manifest.model], os.cpu_count() or 1)
        options.log_severity_level = 3
        # Threads spin between the operators of one call, and sleep between calls.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            self.vocabulary = Vocabulary(read_tokens(bundle / VOCABULARY))
            self.names = read_names(bundle)
            files = (MODEL, EARLY_MODEL) if self.manifest.early else (MODEL,)
            self._sessions = {file: _open(bundle / file, options) for file in files}
        except Exception as error:  # ONNX Runtime's errors share no base class.
            raise ModelError(f"{bundle} cannot be loaded: {error}", Fallback.DAMAGED) from error
        check_unchanged(bundle, "bundle", self.manifest)

    def score(self, ids: list[int]) -> Scores:
        return self.run(MODEL, ids)

    def score_early(self, ids: list[int]) -> Scores | None:
        return self.run(EARLY_MODEL, ids) if self.manifest.early else None

    def run(self, file: str, ids: list[int]) -> Scores:
        names = self.manifest.labels.outputs
        outputs = self._sessions[file].run(names, {"ids": np.array([ids], dtype=np.int64)})
        return {name: output[0] for name, output in zip(names, outputs, strict=True)}


def _open(path: Path, options: onnxruntime.SessionOptions) -> onnxruntime.InferenceSession:
    providers = ["CPUExecutionProvider"]
    return onnxruntime.InferenceSession(path, options, providers=providers, disabled_optimizers=SLOWER_FUSED)
