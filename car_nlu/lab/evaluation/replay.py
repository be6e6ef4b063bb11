"""Replay files: utterances with the commands that they should make."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from car_nlu import validation
from car_nlu.catalog.catalog import default_catalog
from car_nlu.catalog.command import read_notation
from car_nlu.errors import DataError
from car_nlu.files import read_packaged
from car_nlu.lab.audio.hearing import TEXT_ONLY, Hearing, Recording, as_heard, recording_in
from car_nlu.lab.corpus.rows import Row, text_of
from car_nlu.lab.evaluation.expectations import KEYS, Expectations, read_expectations
from car_nlu.lab.evaluation.situations import FIELDS, checked, read_previous, read_situation
from car_nlu.lab.formats.cells import from_table
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns, key_of, plainly
from car_nlu.lab.formats.records import is_table
from car_nlu.text.normalising import check_text
from car_nlu.text.situation import Situation
from car_nlu.vehicle.profile_file import locate_profile

_INPUTS = ("accept", *FIELDS, "previous", "conversation", "seconds_later", "names", "contacts", "profile")
_TIMED = validation.record({"seconds_later": validation.number(0, 1e9)}, open_ended=True)
_EXPECTS = re.compile("(?:(?<![a-z])expect|期望|预期|期待)(?!.*(?:说明|备注|描述|note|comment))")
_ACTUAL = re.compile("实际|实测|actual|got|found|observed")
_MAY_EXPECT = re.compile(
    "^exp(?!ort|eri|lan|ir)|^accep|answer|gold|truth|want|should|答案|正确|应[该当得有]|标准(?:结果|输出|指令)"
)
_PLACE = re.compile(r": item \d+$|:\d+$")
_STARTS_A_COMMAND = re.compile(r"\W*(\w+)\.[a-z_]+\b")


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
    conversation: str | None = None
    """It follows the last row that had the same."""
    cells: dict[str, Any] = field(default_factory=dict)
    """The row as its file has it."""
    recording: Recording | None = None
    """Its text is what was heard in this."""

    @property
    def id(self) -> str:
        return self.value("id")

    @property
    def title(self) -> str:
        """Its text, after its module and its id if it has them."""
        named = " ".join(filter(None, (self.value("module"), self.id)))
        return f"[{named}] {self.text}" if named else self.text

    def value(self, column: str) -> str:
        """Empty if it has none. `id` and `module` go by any of their names, and every case has a `file`."""
        key = _key_for(column, tuple(self.cells))
        if key is None:
            return _PLACE.sub("", self.place) if column == "file" else ""
        return "" if (value := self.cells[key]) is None else str(value)


@lru_cache(maxsize=256)
def _key_for(column: str, keys: tuple[str, ...]) -> str | None:
    names = read_packaged(__package__, "names.yaml").get(column, "").split() or [column]
    plain = {plainly(key): key for key in reversed(keys)}
    return next((plain[name] for name in map(plainly, map(key_of, names)) if name in plain), None)


def read_cases(path: Path) -> list[Case]:
    """Raises DataError, naming every bad row."""
    cases = list(each_case(path, faults := Faults()))
    faults.check()
    return cases


def each_case(path: Path, faults: Faults, columns: Columns = (), hearing: Hearing = TEXT_ONLY) -> Iterator[Case]:
    """The caller checks `faults` at the end."""
    from_cells, empty, earlier_faults = is_table(path, columns), True, faults.count

    def read(record: dict[str, Any]) -> Case:
        case = case_of(from_table(record) if from_cells else record, path.parent)
        for key in (key for key, value in record.items() if not case.answers and _holds_a_command(key, value)):
            raise ValueError(f'"{key}" holds commands, and would go unchecked; call it "expect"')
        return case

    for place, case in faults.each(hearing.records(path, faults, columns), read):
        empty = False
        yield replace(case, place=place)
    if empty and faults.count == earlier_faults:
        raise DataError(f"{path}: the file has no utterances")


def _holds_a_command(key: str, value: object) -> bool:
    if key in ("text", "markup", "previous", *KEYS) or _ACTUAL.search(key):
        return False
    first = value[0] if isinstance(value, list) and value else value
    if isinstance(first, dict):  # With a confidence it is a result of `--json`, and not an expectation.
        return "target" in first and "action" in first and "confidence" not in first
    start = _STARTS_A_COMMAND.match(str(value))
    return bool(start and start[1] in default_catalog().targets)


def case_of(record: dict[str, Any], folder: Path) -> Case:
    """It has no place yet."""
    recording, record = recording_in(record), as_heard(record)
    text, seconds = text_of(record), checked(_TIMED, record).get("seconds_later", 0.0)
    check_text(text)
    if recording and recording.said:
        check_text(recording.said)
    profile = str(locate_profile(folder, str(record["profile"]))) if record.get("profile") else None
    situation, previous = read_situation(record), read_previous(record)
    given = frozenset(key for key, value in record.items() if value not in (None, ""))
    case = Case("", text, _answers(record), situation, previous, seconds, profile, read_expectations(record))
    return replace(
        case,
        given=given,
        cells=record,
        recording=recording,
        conversation=validation.as_word(str(record["conversation"])) if "conversation" in given else None,
    )


def _answers(record: dict[str, Any]) -> tuple[tuple[str, ...], ...]:
    expect, accept = record.get("expect"), record.get("accept") or []
    # A misspelt key would otherwise pass every row unchecked.
    strays = [key for key, value in record.items() if value is not None and key not in ("expect", *KEYS)]
    for key in (key for key in strays if key not in _INPUTS and (len(key) > 5 or key == "seats")):
        if near := difflib.get_close_matches(key, [*_INPUTS, *KEYS], 1, 0.85) or key.startswith("expect_") * KEYS:
            raise ValueError(f'the row has "{key}"; try {", ".join(near)}')
    if stray := next(
        (key for key in strays if _EXPECTS.search(key) or (expect is None and _MAY_EXPECT.search(key))), None
    ):
        way_out = 'but no "expect"' if expect is None else "as well"
        raise ValueError(f'the row has "{stray}" {way_out}, and it would go unchecked; rename it')
    if expect is None:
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
