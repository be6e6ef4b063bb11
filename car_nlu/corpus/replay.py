"""Replay files: utterances with the commands that they should make."""

import json
import logging
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from car_nlu.commands.command import read_notation
from car_nlu.corpus.lines import read_lines, read_object
from car_nlu.errors import DataError
from car_nlu.language.text import check_text

_RECORDED = b'{"recorded":'
"""How each line of the daemon's recording begins."""

_log = logging.getLogger(__name__)
_JSON_LINE = re.compile(r"\{|\[\s*(\{|$)")


@dataclass(frozen=True)
class Case:
    place: str
    """`file:line`"""
    text: str
    answers: tuple[tuple[str, ...], ...] = ()
    """Each right list of notations, the expected one first. Empty when the row expects nothing in particular."""


def read_cases(path: Path) -> list[Case]:
    """Read JSON Lines, or plain lines with one utterance each. One bad row refuses the file, naming every bad row."""
    data = path.read_bytes()
    if is_recording(data):
        data = b"\n".join(_unless_torn(line, f"{path}:{number}") for number, line in enumerate(data.split(b"\n"), 1))
    lines = [(place, line) for place, line in read_lines(path, data) if not line.startswith("#")]
    if not lines:
        raise DataError(f"{path}: the file has no utterances")
    if path.suffix.lower() in (".csv", ".tsv"):
        raise DataError(f"{path}: a table cannot be replayed; save the utterances one a line, in a .txt file")
    structured = path.suffix.lower() in (".json", ".jsonl") or any(_JSON_LINE.match(line) for _, line in lines)
    cases, faults = [], []
    for place, line in lines:
        try:
            cases.append(_case(place, read_object(place, line) if structured else {"text": line}))
        except DataError as error:
            faults.append(str(error))
        except ValueError as error:
            faults.append(f"{place}: {error}")
    if faults:
        raise DataError("\n".join(faults))
    return cases


def is_recording(start: bytes) -> bool:
    """Whether a file that starts so is the daemon's recording. A power cut may have torn even its first line."""
    lines = [line.strip(b"\0") for line in start.split(b"\n")]
    return any(line.startswith(_RECORDED) for line in lines) or all(map(_RECORDED.startswith, lines))


def _unless_torn(line: bytes, place: str) -> bytes:
    """A torn line is cut short or holds zeros. Any other fault in a line is someone's edit, and is reported."""
    cut_short = line[: len(_RECORDED)] == _RECORDED[: len(line)] and not line.rstrip().endswith(b"]}")
    if line and (cut_short or b"\0" in line) and not _is_json(line):
        _log.warning("%s: this line was torn while it was being recorded, and is left out", place)
        return b""
    return line


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line.decode())
    except ValueError:
        return False
    return True


def _case(place: str, record: dict[str, Any]) -> Case:
    text, expect, accept = record.get("text"), record.get("expect"), record.get("accept") or []
    if not isinstance(text, str):
        raise ValueError('the row needs "text", a string')
    check_text(text)
    if expect is None:
        # A misspelt key would otherwise pass every row unchecked.
        if lookalike := next(
            (key for key in record if key.startswith(("exp", "acc")) and record[key] is not None), None
        ):
            raise ValueError(f'the row has "{lookalike}" but no "expect"')
        return Case(place, text)
    if not isinstance(accept, list):
        raise ValueError('"accept" must be a list of lists of commands')
    return Case(place, text, (_answer("expect", expect), *(_answer("accept", answer) for answer in accept)))


def _answer(key: str, notations: object) -> tuple[str, ...]:
    if not isinstance(notations, list) or not all(isinstance(notation, str) for notation in notations):
        raise ValueError(f'"{key}" must be a list of {"lists of " if key == "accept" else ""}commands')
    for notation in notations:
        read_notation(notation)
    return tuple(notations)
