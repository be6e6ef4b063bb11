"""The manifest that makes a folder a checkpoint or a bundle: its format's version, its labels and its files' hashes."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from car_nlu.errors import ModelError
from car_nlu.language.labels import Labels
from car_nlu.runtime.bert_files import VOCABULARY, sha256

Kind = Literal["checkpoint", "bundle"]
FORMAT_VERSIONS: dict[Kind, int] = {"checkpoint": 1, "bundle": 1}
GRAPH, TRAINED, MODEL = "graph.onnx", "weights.safetensors", "model.onnx"
FILES: dict[Kind, tuple[str, ...]] = {"checkpoint": (GRAPH, TRAINED), "bundle": (MODEL, VOCABULARY)}
_REMAKE = {"checkpoint": "`car-nlu train` makes one", "bundle": "`car-nlu prepare` makes one"}


@dataclass(frozen=True)
class Manifest:
    model: str
    labels: Labels
    threshold: float
    """A clause less sure than this makes no command."""
    config: dict[str, Any]
    """The model's sizes and switches."""


def manifest_path(folder: Path, kind: Kind) -> Path:
    return folder / f"{kind}.json"


def read_manifest(folder: Path, kind: Kind) -> Manifest:
    """Read a folder's manifest and check every file against it."""
    path = manifest_path(folder, kind)
    if not path.is_file():
        raise ModelError(f"there is no {kind} in {folder}; {_REMAKE[kind]}")
    try:
        record = json.loads(path.read_text(encoding="utf-8"))
        if record["format"] > FORMAT_VERSIONS[kind]:
            raise ModelError(
                f"{path} has format {record['format']}, but this car-nlu reads up to {FORMAT_VERSIONS[kind]}; upgrade it"
            )
        for name, expected in record["sha256"].items():
            if not (folder / name).is_file() or sha256(folder / name) != expected:
                raise ModelError(f"{folder / name} is missing or damaged; {_REMAKE[kind]} anew")
        return Manifest(record["model"], Labels(**record["labels"]), record["threshold"], record["config"])
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ModelError(f"{path} is damaged ({error!r}); {_REMAKE[kind]} anew") from error


@contextmanager
def writing(folder: Path, kind: Kind, manifest: Manifest) -> Iterator[Path]:
    """Give a scratch folder to fill, which takes the place of `folder` only once it is whole and on the disk."""
    from filelock import FileLock  # Serving never writes.

    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft, old, lock = (folder.with_name(f".{folder.name}.{suffix}") for suffix in ("draft", "old", "lock"))
    with FileLock(lock):
        for leftover in (draft, old):
            shutil.rmtree(leftover, ignore_errors=True)
        draft.mkdir()
        try:
            _check_replaceable(folder, kind)
            yield draft
            hashes = {path.name: sha256(path) for path in sorted(draft.iterdir())}
            record = {"format": FORMAT_VERSIONS[kind], "sha256": hashes, **asdict(manifest)}
            manifest_path(draft, kind).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
            for path in draft.iterdir():
                with path.open("r+b") as file:
                    os.fsync(file.fileno())
            if folder.exists():
                folder.rename(old)
            draft.rename(folder)
        finally:
            for leftover in (draft, old):
                shutil.rmtree(leftover, ignore_errors=True)


def _check_replaceable(folder: Path, kind: Kind) -> None:
    """Only an empty folder, or one that holds nothing but an earlier `kind`, may be replaced."""
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if strangers := names - {manifest_path(folder, kind).name, *FILES[kind]}:
        raise ModelError(f"{folder} holds {min(strangers)}, which is no part of a {kind}; name a new or empty folder")
    if names and not manifest_path(folder, kind).exists():
        raise ModelError(f"{folder} is not a {kind} and is not empty; name a new or empty folder")
