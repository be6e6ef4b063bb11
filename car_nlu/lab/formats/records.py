"""Files with one record a row, whatever its keys: JSON Lines, arrays, recordings, tables and plain text."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from car_nlu.errors import DataError
from car_nlu.files import read_lines
from car_nlu.lab.formats import tables
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns, keys_of, names_audio, plainly
from car_nlu.lab.formats.json_values import is_array, read_items, read_json
from car_nlu.lab.formats.tables import Record
from car_nlu.lab.formats.tokens import looks_like_tokens
from car_nlu.service.recording import LINE_START, is_recording

_JSON_LINE = re.compile(r"\{|\[\s*(\{|$)")
_SAMPLE_LINES, _SAMPLE_BYTES = 1000, 1 << 16

_log = logging.getLogger(__name__)


def read_records(path: Path, faults: Faults, columns: Columns = ()) -> Iterator[tuple[str, Record]]:
    """Each row after its place, with its keys in lower case. Lines that start with `#` are comments."""
    if path.suffix.lower() in (".numbers", ".ods", ".et"):
        raise DataError(f"{path}: this kind of workbook cannot be read; save it as xlsx or CSV")
    if names_audio(path.name):
        raise DataError(f"{path} is a recording; `car-nlu annotate` makes rows of what is heard in it")
    if is_table(path, columns):
        yield from tables.read_table(path, faults, columns)
        return
    if is_array(path):
        yield from faults.each(read_items(path), partial(as_record, columns=columns))
        return
    recording = is_recorded(path)
    lines = (one for one in (_whole_lines(path) if recording else read_lines(path)) if not one[1].startswith("#"))
    holds_json = recording or _holds_json(path)
    yield from faults.each(lines, lambda line: read_object(line, columns) if holds_json else {"text": line})


def is_table(path: Path, columns: Columns = ()) -> bool:
    if (suffix := path.suffix.lower()) != ".txt":
        return suffix in (*tables.SUFFIXES, ".xls")
    return not (is_recorded(path) or looks_like_tokens(path)) and tables.has_header(path, columns)


def _holds_json(path: Path) -> bool:
    lines = islice(read_lines(path), _SAMPLE_LINES)
    return path.suffix.lower() in (".json", ".jsonl") or any(_JSON_LINE.match(line) for _, line in lines)


def read_object(line: str, columns: Columns = ()) -> Record:
    try:
        return as_record(read_json(line), columns)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON ({error.msg}, column {error.colno}); write one object a line") from None


def as_record(value: object, columns: Columns = ()) -> Record:
    if not isinstance(value, dict):
        raise ValueError("not a JSON object; each row must be one")
    return {key: value[theirs] for key, theirs in _our_keys(tuple(value), columns)}


@lru_cache(maxsize=64)
def _our_keys(keys: tuple[str, ...], columns: Columns) -> list[tuple[str, str]]:
    """Each before the file's own."""
    ours = {key.strip().lower(): key for key in keys}
    theirs, renamed = dict(columns), dict[str, str]()
    for alias, key in zip(ours, keys_of(list(ours), columns), strict=True):  # MAC-SLU's text is `query`.
        named = alias != "label" and key in ("text", "intents", "markup") and key not in (*ours, *renamed)
        renamed[key if named or plainly(alias) in theirs or alias in theirs.values() else alias] = ours[alias]
    return list(renamed.items())


def write_json_lines(path: Path, records: Iterable[Any], *, escaped: bool = False) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        file.writelines(json.dumps(record, ensure_ascii=escaped) + "\n" for record in records)


def is_recorded(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(_SAMPLE_BYTES)
    return bool(start.strip()) and is_recording(start)


def _whole_lines(path: Path) -> Iterator[tuple[str, str]]:
    """A torn line is cut short or holds zeros. Any other fault in a line is someone's edit, and is reported."""
    with path.open("rb") as file:
        torn = {f"{path}:{number}" for number, line in enumerate(file, 1) if _is_torn(line.rstrip(b"\n"))}
    for place, line in read_lines(path, "utf-8-sig" if torn else None):
        if place in torn:
            _log.warning("%s: this line was torn while it was being recorded, and is left out", place)
        else:
            yield place, line


def _is_torn(line: bytes) -> bool:
    cut_short = line[: len(LINE_START)] == LINE_START[: len(line)] and not line.rstrip().endswith(b"]}")
    if not (line and (cut_short or b"\0" in line)):
        return False
    try:
        read_json(line.decode(errors="replace"))
    except ValueError:
        return True
    return False
