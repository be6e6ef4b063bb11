"""JSON from users' files, no deeper than can be handled: one value, or the items of an array."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from car_nlu.errors import DataError
from car_nlu.files import DEEPEST, open_text

_TOO_DEEP = f"JSON is nested at most {DEEPEST} levels deep"


def read_json(text: str) -> Any:
    """Raises ValueError."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    level = [value] if text.count("[") + text.count("{") > DEEPEST else []
    for _ in range(DEEPEST):
        containers = (one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list))
        level = [item for container in containers for item in container]
        if not level:
            return value
    raise ValueError(_TOO_DEEP)


def is_array(path: Path) -> bool:
    if path.suffix.lower() != ".json":
        return False
    with open_text(path) as file:
        return file.read(1000).lstrip().startswith("[")


def read_items(path: Path) -> Iterator[tuple[str, Any]]:
    """One at a time, each after its place."""
    import ijson

    number, depth, item = 0, 0, ijson.ObjectBuilder()
    with open_text(path) as file:
        try:
            for event, value in ijson.basic_parse(_AsBytes(file), use_float=True):
                before, depth = depth, depth + event.startswith("start_") - event.startswith("end_")
                if depth > DEEPEST:
                    raise DataError(f"{path}: item {number + 1}: {_TOO_DEEP}")
                if before and depth:
                    item.event(event, value)
                if before and depth == 1:
                    yield f"{path}: item {(number := number + 1)}", item.value
                    item = ijson.ObjectBuilder()
        except (ijson.JSONError, UnicodeError) as error:
            raise DataError(f"{path}: after item {number}: not JSON ({str(error).splitlines()[0]})") from None


class _AsBytes:
    """ijson reads UTF-8 bytes."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        return self._file.read(size // 4).encode()
