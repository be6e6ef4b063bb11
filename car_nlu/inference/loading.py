"""Choose and load a model, preparing the default bundle on first use."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from car_nlu.bundles.bert_files import find_bert, sha256
from car_nlu.bundles.manifest import (
    FORMAT_VERSIONS,
    HALF,
    PRUNED,
    SDJN_BUNDLE,
    SHIPPED,
    cache_folder,
    manifest_path,
    whole_folder,
)
from car_nlu.errors import Fallback, ModelError
from car_nlu.inference.backend import Backend
from car_nlu.inference.model import Model
from car_nlu.inference.onnx_backend import OnnxBackend

DEVICES = ("auto", "cpu", "cuda")
MODELS = tuple(SHIPPED)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Choice:
    """Which model to load. `Parser` explains the fields."""

    model: str | None = None
    bundle: Path | None = None
    device: str = "cpu"
    checkpoint: Path | None = None
    bert: Path | None = None
    threads: int | None = None

    def __post_init__(self) -> None:
        if self.model not in (None, *MODELS) or self.device not in DEVICES:
            raise ModelError(f"the model is {' or '.join(MODELS)}, and the device is {' or '.join(DEVICES)}")
        if self.checkpoint and (self.device == "cpu" or self.bundle):
            raise ModelError(
                "a checkpoint runs only on cuda, and in the place of a bundle; "
                "`car-nlu prepare --checkpoint FOLDER --output BUNDLE` makes a bundle of a checkpoint"
            )

    @property
    def folder(self) -> Path:
        return self.checkpoint or self.bundle or (SDJN_BUNDLE if self.model == "sdjn" else default_bundle())


def default_bundle() -> Path:
    """Where the shipped Auto-HPIF's bundle is kept. New weights get a new folder, so a stale one is never served."""
    weights = "".join(sha256(manifest_path(folder, "checkpoint"))[:6] for folder in (SHIPPED["hpif"], PRUNED))
    return cache_folder() / f"hpif-{FORMAT_VERSIONS['bundle']}-{weights}"


def load_model(choice: Choice, *, offline: bool) -> Model:
    """`offline` neither downloads nor prepares."""
    if choice.device == "cpu":
        return _model(_load_cpu(choice, offline), choice)
    spare = _load_spare(choice, offline)  # Now, since a call could not wait for it.
    try:
        backend = _load_cuda(choice, offline)
    except Exception as error:  # PyTorch raises RuntimeError for a GPU that is full or faulty.
        return _model(spare, choice, off_the_gpu=str(error).partition("\n")[0] or type(error).__name__)
    if backend.manifest != spare.manifest:
        raise ModelError(f"{choice.folder} was replaced while it was being loaded; try again", Fallback.LOADING)
    return _model(backend, choice, spare=spare)


def _model(backend: Backend, choice: Choice, **options: Any) -> Model:
    if choice.model not in (None, backend.manifest.model):
        raise ModelError(f"{choice.folder} holds {backend.manifest.model}, not {choice.model}")
    try:
        return Model(backend, **options)
    except (KeyError, TypeError, ValueError) as error:
        raise ModelError(f"the labels in {choice.folder} are damaged", Fallback.DAMAGED) from error


def load_fallback() -> Model:
    return load_model(Choice("sdjn"), offline=True)


def _load_cpu(choice: Choice, offline: bool) -> Backend:
    try:
        return OnnxBackend(whole_folder(choice.folder), choice.threads)
    except ModelError:
        if offline or choice.bundle or choice.model == "sdjn":
            raise
    try:  # Serving never prepares, and the car's install lacks what that needs.
        from filelock import FileLock

        from car_nlu.preparing.bundle import prepare_shipped
    except ModuleNotFoundError as error:
        raise ModelError(
            f"preparing needs {error.name}; give --bundle, or `pip install .`", Fallback.UNPREPARED
        ) from error
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / ".first-use.lock"):
            with suppress(ModelError):  # Another process may have prepared it while we waited.
                return OnnxBackend(whole_folder(choice.folder), choice.threads)
            _log.info("Preparing the model. This happens once.")
            prepare_shipped(choice.folder, lambda: find_bert(choice.bert))
    except (ModelError, OSError) as error:
        raise ModelError(str(error), Fallback.UNPREPARED) from error
    return OnnxBackend(choice.folder, choice.threads)


def _load_spare(choice: Choice, offline: bool) -> Backend:
    """The same model on the CPU: its bundle where it has one, and else its checkpoint in PyTorch."""
    unprepared = offline and not choice.bundle and not whole_folder(choice.folder).exists()
    if choice.checkpoint or (unprepared and choice.device == "cuda"):
        return _load_torch(choice.checkpoint or SHIPPED["hpif"], choice, offline, "cpu")
    return _load_cpu(choice, offline)


def _load_cuda(choice: Choice, offline: bool) -> Backend:
    """With no folder named, the cache's bundle if it was prepared for CUDA, and else the shipped checkpoint."""
    named = choice.checkpoint or choice.bundle or (choice.folder / HALF).exists()
    return _load_torch(choice.folder if named else SHIPPED[choice.model or "hpif"], choice, offline, "cuda")


def _load_torch(folder: Path, choice: Choice, offline: bool, device: str) -> Backend:
    with needing_torch("a GPU"):
        from car_nlu.inference.torch_backend import BUCKETS, TorchBackend, find_device
    buckets = BUCKETS if device == "cuda" else ()
    return TorchBackend(folder, lambda: find_bert(choice.bert, offline=offline), find_device(device), buckets)


@contextmanager
def needing_torch(what: str) -> Iterator[None]:
    """Around imports that the plain install lacks."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModelError(f"{what} needs {error.name}; install the `train` extra: pip install '.[train]'") from error
