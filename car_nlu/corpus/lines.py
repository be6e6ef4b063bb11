"""Read a user's text file as numbered lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from car_nlu.errors import DataError

_ENCODINGS = ["utf_8", "gb18030", "utf_16"]


def read_text(path: Path, data: bytes | None = None) -> str:
    """Decode the file, or `data` that came from it."""
    from charset_normalizer import from_bytes  # A daemon with no config file never needs it.

    decoded = from_bytes(path.read_bytes() if data is None else data, cp_isolation=_ENCODINGS, threshold=1e9).best()
    if decoded is None:
        raise DataError(f"{path}: not UTF-8, GBK or UTF-16 text; save it as UTF-8")
    return str(decoded).replace("\r\n", "\n").replace("\r", "\n")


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
