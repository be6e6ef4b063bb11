"""Frames, as other schemas label a text: for each request an intent and named values, with no offsets."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.text.clauses import NO_INTENT, OTHER, Clause, Domain, Implied, Slot
from car_nlu.text.normalising import check_text

_AT_A_BREAK = 0.5
"""A clause that ends at a known break gains this much, where one that holds a value gains 1."""
_SAID_FIRST = 2**-10
"""And this much more for each clause after it, so that a shared value goes to the first."""


class Frame(NamedTuple):
    intent: str
    values: tuple[tuple[str, str], ...]
    """Each after its name."""


def frame_of(clause: Clause) -> Frame:
    spans = ((slot.name, slot.text) for slot in clause.slots)
    return Frame(clause.intent, (*spans, *((one.name, one.value) for one in clause.implied)))


def own_clauses(row: Row) -> Sequence[Clause]:
    """For a schema of the user's own. A labelled row that has none is one clause, unless it has several intents."""
    if row.clauses or row.intents is None:
        return row.clauses
    added = set(map(default_schema().refines.get, row.intents))  # Where one of its intents has a name of ours.
    intent, *more = [name for name in row.intents if name not in added] or [NO_INTENT]
    whole = Clause(0, len(row.text), row.text, intent, OTHER, domain=Domain.OTHER, slots=tuple(row.slots))
    return [] if more else [whole]


def clauses_of(text: str, frames: Sequence[Frame], breaks: Collection[int] = ()) -> list[Clause]:
    """A clause for each frame, in order. A value is a slot where its clause has it free, and is otherwise implied.

    `breaks` are offsets where a clause is known to end. Raises ValueError.
    """
    check_text(text)
    if len(frames) > len(text):
        raise ValueError(f"{len(text)} characters cannot hold {len(frames)} requests")
    frames = frames or [Frame(NO_INTENT, ())]
    spans = pairwise(_edges(text, frames, breaks))
    return [_clause(text, frame, *span) for frame, span in zip(frames, spans, strict=True)]


def _edges(text: str, frames: Sequence[Frame], breaks: Collection[int]) -> list[int]:
    """Those which leave the most values in their own clauses. Of equals, the earliest."""
    best = {0: (0.0, [0])}
    for left, frame in zip(reversed(range(len(frames))), frames, strict=True):
        places = [_places(text, value) for _, value in frame.values]
        ends = range(min(best) + 1, len(text) - left + 1) if left else [len(text)]
        worth = 1 + left * _SAID_FIRST
        best = {end: _extended(best, end, places, worth, _AT_A_BREAK * (end in breaks)) for end in ends}
    return best[len(text)][1]


def _extended(
    best: dict[int, tuple[float, list[int]]], end: int, places: list[list[range]], worth: float, bonus: float
) -> tuple[float, list[int]]:
    latest = [max((one.start for one in found if one.stop <= end), default=-1) for found in places]
    scores = {start: best[start][0] + worth * sum(start <= at for at in latest) for start in best if start < end}
    start = max(scores, key=scores.__getitem__)
    return scores[start] + bonus, [*best[start][1], end]


def _places(text: str, value: str) -> list[range]:
    size, value = len(value), value.lower()
    return [range(at, at + size) for at in range(len(text)) if size and text[at : at + size].lower() == value]


def _clause(text: str, frame: Frame, start: int, end: int) -> Clause:
    """The longest value is placed first."""
    slots, implied, free = [], [], set(range(start, end))
    for name, value in sorted(frame.values, key=lambda pair: (-len(pair[1]), pair[0])):
        if place := next(filter(free.issuperset, _places(text, value)), None):
            slots.append(Slot(name, place.start, place.stop, text[place.start : place.stop]))
            free.difference_update(place)
        else:
            implied.append(Implied(name, value))
    clause = Clause(start, end, text[start:end], frame.intent, OTHER, domain=Domain.OTHER)
    return replace(clause, slots=tuple(sorted(slots, key=lambda slot: slot.start)), implied=tuple(sorted(implied)))
