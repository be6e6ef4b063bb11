"""Replay files: utterances with the commands that they should make."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from car_nlu.commands.command import read_notation
from car_nlu.corpus.rows import Row, text_of
from car_nlu.errors import DataError
from car_nlu.evaluation.expectations import KEYS, Expectations, read_expectations
from car_nlu.evaluation.situations import read_number, read_previous, read_situation
from car_nlu.formats.cells import from_table
from car_nlu.formats.faults import Faults
from car_nlu.formats.records import is_table, read_records
from car_nlu.language.situation import Situation
from car_nlu.language.text import check_text
from car_nlu.vehicle.profile_file import locate_profile

_INPUTS = ("accept", "seat", "speed", "previous", "seconds_later", "partial", "overheard", "names", "profile")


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
    row: Row | None = None
    """Its labels, for `evaluate`."""
    given: frozenset[str] = frozenset()
    """The keys that the row sets."""


def read_cases(path: Path) -> list[Case]:
    return list(each_case(path))


def each_case(path: Path) -> Iterator[Case]:
    """At the end, one bad row raises DataError, naming every bad row."""
    faults, from_cells, empty = Faults(), is_table(path), True
    for place, record in read_records(path, faults):
        case, empty = None, False
        with faults.at(place):
            case = case_of(place, from_table(record) if from_cells else record, path.parent)
        if case:
            yield case
    faults.check()
    if empty:
        raise DataError(f"{path}: the file has no utterances")


def case_of(place: str, record: dict[str, Any], folder: Path) -> Case:
    text, seconds = text_of(record), read_number(record, "seconds_later") or 0.0
    check_text(text)
    if not 0 <= seconds < 1e9:
        raise ValueError('"seconds_later" must be a number of seconds from 0')
    profile = str(locate_profile(folder, str(record["profile"]))) if record.get("profile") else None
    situation, previous = read_situation(record), read_previous(record)
    given = frozenset(key for key, value in record.items() if value not in (None, ""))
    return Case(
        place, text, _answers(record), situation, previous, seconds, profile, read_expectations(record), given=given
    )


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
