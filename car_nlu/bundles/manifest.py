"""The manifest that makes a folder a checkpoint or a bundle: its format's version, its labels and its files' hashes."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_cache_path

from car_nlu.bundles.bert_files import VOCABULARY, sha256
from car_nlu.bundles.confidence import Calibration
from car_nlu.bundles.config import CONFIGS
from car_nlu.bundles.labels import Labels
from car_nlu.errors import Fallback, ModelError
from car_nlu.text.reading import Thresholds

Kind = Literal["checkpoint", "bundle"]
FORMAT_VERSIONS: dict[Kind, int] = {"checkpoint": 2, "bundle": 2}
GRAPH, TRAINED, MODEL, MATRICES = "graph.onnx", "weights.safetensors", "model.onnx", "matrices.bin"
EARLY_MODEL, EARLY_MATRICES = "early.onnx", "early-matrices.bin"
HALF = "float16.safetensors"
"""The whole model, in a bundle that was prepared for CUDA."""
NAMES = "names.txt.gz"
_WEIGHTS = Path(__file__).parent.parent / "weights"
SHIPPED = {"hpif": _WEIGHTS / "hpif", "sdjn": _WEIGHTS / "sdjn"}
PRUNED = _WEIGHTS / "hpif-pruned"
SDJN_BUNDLE = _WEIGHTS / "sdjn-bundle"
"""SDJN needs nothing from outside, so it ships already prepared."""
FILES: dict[Kind, tuple[str, ...]] = {
    "checkpoint": (GRAPH, TRAINED, VOCABULARY, NAMES),
    "bundle": (MODEL, MATRICES, VOCABULARY, NAMES, HALF, EARLY_MODEL, EARLY_MATRICES),
}
_SEAL = "manifest_sha256"
_KEYS = (
    *("format", "sha256", "model", "labels", "threshold", "config"),
    *("media_threshold", "calibration", "early", "origin", _SEAL),
)
_REMAKE = {"checkpoint": "`car-nlu train` makes one", "bundle": "`car-nlu prepare` makes one"}


@dataclass(frozen=True)
class Manifest:
    model: str
    labels: Labels
    threshold: float
    """A clause for the car itself or a call makes no command if it is less sure than this."""
    config: dict[str, Any]
    """The model's sizes and switches."""
    media_threshold: float | None = None
    """The same for navigation, the players, apps and the weather, where it differs."""
    calibration: Calibration = field(default_factory=Calibration)
    early: Calibration | None = field(default=None, compare=False)
    """That of the pruned model which reads first, in a bundle that has one."""
    origin: dict[str, Any] = field(default_factory=dict, compare=False)
    """From a recipe: its name and hash, the seed, the commits, and the data's hashes."""
    version: str = field(default="", compare=False)
    """The start of the manifest file's hash, which covers every file. Empty until it has been written."""

    @property
    def thresholds(self) -> Thresholds:
        return Thresholds(self.threshold, self.threshold if self.media_threshold is None else self.media_threshold)


def cache_folder() -> Path:
    """Ours alone, so whatever is left of a bundle there may be replaced."""
    return Path(os.environ.get("CAR_NLU_CACHE") or user_cache_path("car-nlu"))


def manifest_path(folder: Path, kind: Kind) -> Path:
    return folder / f"{kind}.json"


def read_manifest(folder: Path, kind: Kind) -> Manifest:
    """Read a folder's manifest and check every file against it."""
    path = manifest_path(folder, kind)
    try:
        content = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise ModelError(f"there is no {kind} in {folder}; {_REMAKE[kind]}", Fallback.MISSING) from None
    except OSError as error:
        raise ModelError(f"cannot read {path}: {error.strerror}") from error
    try:
        record = json.loads(content)
        if record["format"] > FORMAT_VERSIONS[kind]:
            known = f"this car-nlu reads up to {FORMAT_VERSIONS[kind]}"
            raise ModelError(f"{path} has format {record['format']}, but {known}; upgrade it", Fallback.NEWER_FORMAT)
        if record["format"] < FORMAT_VERSIONS[kind]:
            raise ValueError(f"no release wrote format {record['format']}")
        _check_seal(record)
        for name, expected in record["sha256"].items():
            if sha256(folder / name) != expected:
                raise ModelError(f"{folder / name} is damaged; {_REMAKE[kind]} anew", Fallback.DAMAGED)
        if record["model"] not in CONFIGS:
            raise ValueError(f"unknown model {record['model']}")
        labels, threshold = Labels(**record["labels"]), float(record["threshold"])
        media = None if record["media_threshold"] is None else float(record["media_threshold"])
        calibration = Calibration(*map(float, record["calibration"]))
        early = Calibration(*map(float, record["early"])) if record.get("early") else None
        config, origin = record["config"], dict(record.get("origin", {}))
        return Manifest(
            record["model"], labels, threshold, config, media, calibration, early, origin, _version(content)
        )
    except (AttributeError, KeyError, OSError, RecursionError, TypeError, ValueError) as error:
        raise ModelError(f"{folder} is damaged ({error}); {_REMAKE[kind]} anew", Fallback.DAMAGED) from error


def _check_seal(record: dict[str, Any]) -> None:
    """The manifest's hash of its own content. One that 0.2.1 wrote has none, and can only be checked for sense."""
    if unknown := set(record).difference(_KEYS):
        raise ValueError(f"its manifest has the unknown key {min(unknown)!r}")
    if _SEAL in record:
        if record[_SEAL] != _digest({key: value for key, value in record.items() if key != _SEAL}):
            raise ValueError("its manifest does not match its own checksum")
    elif not all(record[key] >= 0.5 for key in ("threshold", "media_threshold") if record.get(key) is not None):
        raise ValueError("a threshold is under 0.5")


def _digest(record: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(record).encode()).hexdigest()


def whole_folder(folder: Path) -> Path:
    """`folder`, or where it stands aside if `writing` was cut off between its two renames."""
    old = _beside(folder.resolve(), "old")
    return old if not os.path.exists(folder) and os.path.exists(old) else folder  # noqa: PTH110 (never raises)


def check_unchanged(folder: Path, kind: Kind, manifest: Manifest) -> None:
    """Call after reading the files, lest they be those of a newer folder that took this one's place meanwhile."""
    with suppress(OSError):
        if _version(manifest_path(folder, kind).read_bytes()) == manifest.version:
            return
    raise ModelError(f"{folder} was replaced while it was being loaded; try again", Fallback.LOADING)


@contextmanager
def writing(folder: Path, kind: Kind, manifest: Manifest) -> Iterator[Path]:
    """Give a scratch folder to fill, which takes the place of `folder` only once it is whole and on the disk."""
    from filelock import FileLock  # Serving never writes.

    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft, old, lock = (_beside(folder, suffix) for suffix in ("draft", "old", "lock"))

    def tidy() -> None:
        if old.exists() and not folder.exists():  # A run ended between the two renames below.
            old.rename(folder)
        for leftover in (draft, old):
            shutil.rmtree(leftover, ignore_errors=True)

    with FileLock(lock):
        tidy()
        _check_replaceable(folder, kind)
        try:
            draft.mkdir()
            yield draft
            hashes = {path.name: sha256(path) for path in sorted(draft.iterdir())}
            record = {"format": FORMAT_VERSIONS[kind], "sha256": hashes, **asdict(manifest)}
            del record["version"]
            record[_SEAL] = _digest(record)
            manifest_path(draft, kind).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
            _flush(*draft.iterdir(), draft)
            if folder.exists():
                folder.rename(old)
            draft.rename(folder)
            _flush(folder.parent)
        finally:
            tidy()


def _beside(folder: Path, suffix: str) -> Path:
    return folder.parent / f".{folder.name}.{suffix}"


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _flush(*paths: Path) -> None:
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _check_replaceable(folder: Path, kind: Kind) -> None:
    """Only an empty folder, or one that holds nothing but an earlier `kind`, may be replaced."""
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if strangers := names - {manifest_path(folder, kind).name, *FILES[kind]}:
        raise ModelError(f"{folder} holds {min(strangers)}, which is no part of a {kind}; name a new or empty folder")
    if names and not manifest_path(folder, kind).exists() and folder.parent != cache_folder().resolve():
        raise ModelError(f"{folder} is not a {kind} and is not empty; name a new or empty folder")
