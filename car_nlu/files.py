"""Read text files: a user's, with the line of each fault, and the package's own."""

import json
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from car_nlu.errors import DataError

_ENCODINGS = ["utf-8", "gb18030"]  # In this order, unless a byte order mark says otherwise.


def read_text(path: Path, data: bytes | None = None) -> str:
    """Decode the file, or `data` that came from it."""
    from bs4 import UnicodeDammit  # A daemon with no config file never needs it.

    decoded = UnicodeDammit(path.read_bytes() if data is None else data, user_encodings=_ENCODINGS)
    text = decoded.unicode_markup or ""
    if text and ("\0" in text or not (decoded.original_encoding or "").startswith(("utf", "gb"))):
        raise DataError(f"{path}: not UTF-8, GBK or UTF-16 text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path, data: bytes | None = None) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, stripped, after its place (`file:line`)."""
    for number, line in enumerate(read_text(path, data).split("\n"), 1):
        if line.strip():
            yield f"{path}:{number}", line.strip()


def read_object(place: str, line: str) -> dict[str, Any]:
    """One line of JSON Lines, with its keys in lower case."""
    try:
        value = json.loads(line)
    except json.JSONDecodeError as error:
        raise DataError(f"{place}: not JSON ({error.msg}, column {error.colno}); write one object a line") from None
    if not isinstance(value, dict):
        raise DataError(f"{place}: not a JSON object; write one object a line")
    return {key.strip().lower(): item for key, item in value.items()}


def read_yaml(path: Path) -> yaml.Node | None:
    """The file as nodes, which know their lines. None when it is empty."""
    try:
        root: yaml.Node | None = yaml.compose(read_text(path), yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{mark.line + 1}" if mark else path
        raise DataError(f"{place}: not YAML ({getattr(error, 'problem', error)})") from None
    return root


def read_packaged(package: str, name: str) -> Any:
    """One of the package's own YAML files."""
    text = files(package).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
