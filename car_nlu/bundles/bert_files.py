"""Find bert-base-chinese, on the model hub or in a folder, and check that it is the one that we trained on."""

import hashlib
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from car_nlu.errors import ModelError

REPOSITORY = "google-bert/bert-base-chinese"
REVISION = "8f23c25b06e129b6c986331a13d8d025a92cf0ea"
WEIGHTS, VOCABULARY = "model.safetensors", "vocab.txt"
SHA256 = {
    VOCABULARY: "45bbac6b341c319adc98a532532882e91a9cefc0329aa57bac9ae761c27b291c",
    WEIGHTS: "3404a1ffd8da507042e8161013ba2a4fc49858b4e3f8fbf5ce5724f94883aec3",
}
_HUB_SECONDS = 20
_PAUSES = (1, 2, 4, 8)
"""Seconds before each further try, while the hub says that it is busy."""
_BUSY = (429, 500, 502, 503, 504)


@dataclass(frozen=True)
class BertFiles:
    weights: Path
    vocabulary: Path
    held: dict[str, NDArray[Any]] | None = field(default=None, compare=False)
    """The weights, where they have been read already."""

    def read_weights(self) -> dict[str, NDArray[Any]]:
        """By the names that the model has for them: the hub's file calls LayerNorm's `gamma` and `beta`."""
        if self.held:
            return dict(self.held)
        return {
            name.replace(".gamma", ".weight").replace(".beta", ".bias"): array
            for name, array in read_arrays(self.weights).items()
            if name.startswith(("bert.embeddings.", "bert.encoder."))
        }


def find_bert(folder: Path | None = None, *, offline: bool = False) -> BertFiles:
    """BERT from `folder`, or else from the hub's cache, downloading it unless `offline`."""
    paths = {name: _from_hub(name, offline) if folder is None else _checked(folder / name) for name in SHA256}
    return BertFiles(paths[WEIGHTS], paths[VOCABULARY])


def read_tokens(path: Path) -> list[str]:
    # Not splitlines(): the vocabulary holds U+2028.
    return path.read_text(encoding="utf-8").split("\n")


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    from safetensors.numpy import load_file  # Serving on a CPU never needs it.

    return load_file(path)


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def _checked(path: Path) -> Path:
    if not path.is_file():
        raise ModelError(f"{path} is missing; the folder must hold {WEIGHTS} and {VOCABULARY} of {REPOSITORY}")
    if (found := sha256(path)) != (expected := SHA256[path.name]):
        raise ModelError(f"{path} is not that of {REPOSITORY} (SHA-256 {found}, not {expected}); replace it")
    return path


def _from_hub(name: str, offline: bool) -> Path:
    import huggingface_hub as hub  # Slow to import, and serving never needs it.

    cached = hub.try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    if isinstance(cached, str):
        try:
            return _checked(Path(cached))
        except ModelError:
            if offline:
                raise
    if offline:
        raise ModelError(f"{REPOSITORY} is not on this machine; run `car-nlu prepare`, or give its folder with --bert")
    try:
        fetched = _download(name, again=isinstance(cached, str))
    except Exception as error:  # The hub's client raises those of whichever HTTP library its version uses.
        raise ModelError(
            f"cannot download {name} of {REPOSITORY} ({error}). Set HF_ENDPOINT to a mirror, "
            f"or run `car-nlu prepare --bert FOLDER` on a folder that holds {WEIGHTS} and {VOCABULARY}"
        ) from error
    return _checked(Path(fetched))


def _download(name: str, *, again: bool) -> str:
    import huggingface_hub as hub

    pauses = iter(_PAUSES)
    while True:
        try:
            # With no network this fails at once, where the download would retry for minutes.
            hub.get_hf_file_metadata(hub.hf_hub_url(REPOSITORY, name, revision=REVISION), timeout=_HUB_SECONDS)
            return hub.hf_hub_download(REPOSITORY, name, revision=REVISION, force_download=again)
        except Exception as error:
            statuses = (getattr(getattr(one, "response", None), "status_code", 0) for one in (error, error.__cause__))
            if not (set(statuses).intersection(_BUSY) and (pause := next(pauses, 0))):
                raise
            time.sleep(pause)
