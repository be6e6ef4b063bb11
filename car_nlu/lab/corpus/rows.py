"""A corpus row, with as much labelling as it has: none, intents, slots, or whole clauses."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from car_nlu.catalog.command import DIRECTIONS
from car_nlu.lab.corpus.schema import Schema, default_schema
from car_nlu.resolve.request import REST
from car_nlu.resolve.resolver import resolve
from car_nlu.text.clauses import (
    ASKING,
    NO_INTENT,
    OTHER,
    PREVIOUS,
    UNDOING_NOTHING,
    VALUED_SLOTS,
    Clause,
    Mood,
    Reason,
    Slot,
)
from car_nlu.text.normalising import check_text, normalise

_IMPLIED_NAME = re.compile(r"[\w.]+")
_UNSCOPED = (*ASKING, Mood.CHAT)
_UNDONE = (Reason.CORRECTED, Reason.CANCELLED, Reason.EXCEPTION)


@dataclass(frozen=True)
class Row:
    text: str
    intents: tuple[str, ...] | None = None
    """Those of the clauses that ask for something in the catalog, sorted. None when the row is not labelled."""
    clauses: tuple[Clause, ...] = ()
    loose_slots: tuple[Slot, ...] | None = None
    """The slots of a row that has no clauses. None when they are not labelled."""
    extra: dict[str, Any] = field(default_factory=dict, compare=False)
    """The fields of its file that are not ours."""

    @property
    def is_suggestion(self) -> bool:
        """Whether a model labelled it, and no one has reviewed it."""
        return str(self.extra.get("suggested") or "no").lower() not in ("no", "false", "0", "否")

    @property
    def count(self) -> int:
        """How often it was said."""
        return int(count) if (count := str(self.extra.get("count"))).isdecimal() else 1

    @property
    def has_slots(self) -> bool:
        return bool(self.clauses) or self.loose_slots is not None

    @property
    def slots(self) -> list[Slot]:
        return [*(slot for clause in self.clauses for slot in clause.slots), *(self.loose_slots or ())]

    @property
    def pattern(self) -> str:
        """The text with each slot replaced by its name."""
        text = self.text
        for slot in reversed(self.slots):
            text = f"{text[: slot.start]}<{slot.name}>{text[slot.end :]}"
        return text


def make_row(
    text: str,
    intents: Iterable[object] | None,
    clauses: Sequence[Clause] = (),
    slots: Iterable[Slot] | None = None,
    extra: dict[str, Any] | None = None,
) -> Row:
    """A row from a user's file. Raises ValueError if it does not hold together."""
    check_text(text)
    if not normalise(text).text:
        raise ValueError("the text has no words")
    if clauses and "".join(clause.text for clause in clauses) != text:
        raise ValueError("the clauses do not cover the text once, in order")
    for clause in clauses:
        _check_slots(clause.slots, text, clause.start, clause.end)
        for name in (one.name for one in clause.implied if not _IMPLIED_NAME.fullmatch(one.name)):
            raise ValueError(f'the name of an implied value has only letters, digits, _ and ., unlike "{name}"')
    loose = None if slots is None else tuple(sorted(slots, key=lambda slot: slot.start))
    _check_slots(loose or (), text, 0, len(text))
    schema = default_schema()
    if intents is not None:
        return Row(text, _as_ours(tuple(intents), schema), tuple(clauses), loose, extra or {})
    return Row(text, intents_of(clauses, schema) if clauses else None, tuple(clauses), loose, extra or {})


@lru_cache(maxsize=4096)
def _as_ours(intents: tuple[object, ...], schema: Schema) -> tuple[str, ...]:
    """Sorted, in our spelling, and with the paper's intent beside each that splits one."""
    names = {schema.spellings.get(name, name) for name in map(label_of, intents)} - {"", NO_INTENT}
    return tuple(sorted(names | {schema.refines[name] for name in names if name in schema.refines}))


def intents_of(clauses: Sequence[Clause], schema: Schema) -> tuple[str, ...]:
    """Those of the requests that stand. Outside the catalog, only an intent that the schema lacks counts."""
    settled = clauses if _are_plain(clauses) else resolve(clauses, schema.catalog).clauses
    intents = {
        clause.intent
        for clause in settled
        if clause.mood in ASKING and clause.reason not in _UNDONE
        if clause.target not in (OTHER, PREVIOUS) or clause.intent not in schema.labels.intents
    }
    return _as_ours(tuple(intents), schema)


def _are_plain(clauses: Sequence[Clause]) -> bool:
    """None can undo a request or change its mood, nor be a question that is answered. Resolving is slow."""
    for clause in clauses:
        if clause.relation not in UNDOING_NOTHING or clause.reason:
            return False
        if clause.mood not in _UNSCOPED and (clauses[1:] or (clause.mood is Mood.QUESTION and clause.target != OTHER)):
            return False
    return not any(slot.name == "excluded" or slot.value == REST for clause in clauses for slot in clause.slots)


def check_intents(row: Row, stated: Iterable[object] | None) -> None:
    """Where a file has both, its intents must be those of its clauses, or someone's fix to one would be lost."""
    if stated is not None and (intents := make_row(row.text, stated).intents) != row.intents:
        both = " and ".join("#".join(names or ()) or NO_INTENT for names in (intents, row.intents))
        raise ValueError(f"the intents and the clauses disagree ({both}); mend one, or empty the intents")


def covering(clauses: Sequence[Clause], text: str) -> list[Clause]:
    """The clauses stretched over the punctuation and the unmarked words between them."""
    starts = [0, *(clause.start for clause in clauses[1:])]
    spans = zip(clauses, starts, [*starts[1:], len(text)], strict=True)
    return [replace(clause, start=start, end=end, text=text[start:end]) for clause, start, end in spans]


def text_of(record: dict[str, Any]) -> str:
    text = record.get("text")
    if not isinstance(text, str):
        raise ValueError('the row needs "text", a string')
    return text


def label_of(name: object) -> str:
    if not isinstance(name, (str, int)):
        raise ValueError(f"{name!r} is not a label")
    return "_".join(str(name).lower().split())


def value_of(slot: str, value: object) -> str | None:
    """Only a zone, an option and a move's direction have one."""
    label = label_of(value) if value not in (None, "") and slot in (*VALUED_SLOTS, "direction") else None
    return label if slot in VALUED_SLOTS or label in DIRECTIONS else None


def read_offsets(start: object, end: object) -> tuple[int, int]:
    if type(start) is type(end) is int and min(start, end) >= 0:
        return start, end
    if not all(str(offset).removesuffix(".0").isdecimal() for offset in (start, end)):
        raise ValueError(f'"start" and "end" must be whole numbers, not {start!r} and {end!r}')
    return int(float(str(start))), int(float(str(end)))


def _check_slots(slots: Iterable[Slot], text: str, free: int, end: int) -> None:
    for slot in slots:
        if slot.end > len(text):
            raise ValueError(f'slot "{slot.name}" ends at {slot.end}, but the text has {len(text)} characters')
        if not free <= slot.start < slot.end <= end:
            raise ValueError(f'slot "{slot.name}" is at {slot.start}-{slot.end}, but there is room at {free}-{end}')
        if slot.text != (span := text[slot.start : slot.end]):
            raise ValueError(f'slot "{slot.name}" says "{slot.text}", but its offsets hold "{span}"')
        free = slot.end
