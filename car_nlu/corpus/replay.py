"""Replay files: utterances with the commands that they should make."""

import difflib
import json
import logging
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from car_nlu.commands.command import read_notation
from car_nlu.corpus.expectations import KEYS, Expectations, read_expectations
from car_nlu.corpus.situations import read_number, read_previous, read_situation
from car_nlu.errors import DataError
from car_nlu.files import read_lines, read_object
from car_nlu.language.situation import Situation
from car_nlu.language.text import check_text
from car_nlu.vehicle.profile_file import locate_profile

_RECORDED = b'{"recorded":'
"""How each line of the daemon's recording begins."""

_INPUTS = ("accept", "seat", "speed", "previous", "seconds_later", "partial", "overheard", "names", "profile")
_log = logging.getLogger(__name__)
_JSON_LINE = re.compile(r"\{|\[\s*(\{|$)")


@dataclass(frozen=True)
class Case:
    place: str
    """`file:line`"""
    text: str
    answers: tuple[tuple[str, ...], ...] = ()
    """Each right list of notations, the expected one first. Empty when the row expects nothing in particular."""
    situation: Situation = field(default_factory=Situation)
    previous: tuple[tuple[str, Situation], ...] = ()
    """The turns before it, oldest first."""
    seconds_later: float = 0.0
    """How long after the last of them it is said."""
    profile: str | None = None
    expectations: Expectations = field(default_factory=dict)
    given: frozenset[str] = frozenset()
    """The keys that the row sets."""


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
            cases.append(_case(place, read_object(place, line) if structured else {"text": line}, path.parent))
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


def _case(place: str, record: dict[str, Any], folder: Path) -> Case:
    text, seconds = record.get("text"), read_number(record, "seconds_later") or 0.0
    if not isinstance(text, str):
        raise ValueError('the row needs "text", a string')
    check_text(text)
    if not 0 <= seconds < 1e9:
        raise ValueError('"seconds_later" must be a number of seconds from 0')
    profile = str(locate_profile(folder, str(record["profile"]))) if record.get("profile") else None
    situation, previous = read_situation(record), read_previous(record)
    given = frozenset(key for key, value in record.items() if value not in (None, ""))
    return Case(place, text, _answers(record), situation, previous, seconds, profile, read_expectations(record), given)


def _answers(record: dict[str, Any]) -> tuple[tuple[str, ...], ...]:
    expect, accept = record.get("expect"), record.get("accept") or []
    # A misspelt key would otherwise pass every row unchecked.
    strays = [key for key, value in record.items() if value is not None and key not in ("expect", *KEYS)]
    for key in (key for key in strays if key not in _INPUTS and (len(key) > 5 or key == "seats")):
        if near := difflib.get_close_matches(key, [*_INPUTS, *KEYS], 1, 0.85) or key.startswith("expect_") * KEYS:
            raise ValueError(f'the row has "{key}"; try {", ".join(near)}')
    if expect is None:
        if stray := next((key for key in strays if key.startswith(("exp", "acc"))), None):
            raise ValueError(f'the row has "{stray}" but no "expect"')
        return ()
    if not isinstance(accept, list):
        raise ValueError('"accept" must be a list of lists of commands')
    return (_answer("expect", expect), *(_answer("accept", answer) for answer in accept))


def _answer(key: str, notations: object) -> tuple[str, ...]:
    if not isinstance(notations, list) or not all(isinstance(notation, str) for notation in notations):
        raise ValueError(f'"{key}" must be a list of {"lists of " if key == "accept" else ""}commands')
    for notation in notations:
        read_notation(notation)
    return tuple(notations)
