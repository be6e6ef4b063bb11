"""Choose and load a back end, preparing the default bundle on first use."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from car_nlu.errors import ModelError
from car_nlu.runtime.backend import Backend
from car_nlu.runtime.bert_files import find_bert, sha256
from car_nlu.runtime.checkpoint import SHIPPED
from car_nlu.runtime.manifest import FORMAT_VERSIONS, manifest_path
from car_nlu.runtime.onnx_backend import OnnxBackend

DEVICES = ("cpu", "cuda")

_log = logging.getLogger(__name__)


def default_bundle() -> Path:
    """Where the shipped checkpoint's bundle is kept. New weights get a new folder, so a stale one is never served."""
    cache = Path(os.environ.get("CAR_NLU_CACHE") or user_cache_path("car-nlu"))
    return cache / f"hpif-{FORMAT_VERSIONS['bundle']}-{sha256(manifest_path(SHIPPED, 'checkpoint'))[:12]}"


def load_cpu(bundle: Path | None, bert: Path | None, threads: int | None, offline: bool) -> Backend:
    if bundle is not None or offline:
        return OnnxBackend(bundle or default_bundle(), threads)
    bundle = default_bundle()
    try:
        return OnnxBackend(bundle, threads)
    except ModelError:
        from car_nlu.runtime.prepare import prepare  # Serving never needs onnx or the quantiser.

        _log.info("Preparing the model. This happens once.")
        prepare(SHIPPED, bundle, lambda: find_bert(bert))
    return OnnxBackend(bundle, threads)


def load_cuda(checkpoint: Path | None, bert: Path | None, offline: bool) -> Backend:
    with needing_torch("--device cuda"):
        from car_nlu.runtime.torch_backend import TorchBackend, find_device
    device = find_device("cuda")
    return TorchBackend(checkpoint or SHIPPED, find_bert(bert, offline=offline), device)


@contextmanager
def needing_torch(what: str) -> Iterator[None]:
    """Around imports that the plain install lacks."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModelError(f"{what} needs {error.name}; install the `train` extra: pip install '.[train]'") from error
