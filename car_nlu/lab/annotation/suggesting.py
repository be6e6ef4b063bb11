"""Label raw text with a model, and put first the rows that a person's time is best spent on."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise

from car_nlu.dialogue.tokens import timeless
from car_nlu.lab.corpus.rows import Row, covering, make_row
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import Clause, Mood, Reason
from car_nlu.text.normalising import normalise

_FLOOR = 0.05
"""Under both doubt and novelty, so that either still orders the rows where the other is zero."""


def suggest(rows: Iterable[Row], parse_all: Callable[[list[str]], Iterable[ParseResult]]) -> list[Row]:
    """One row for each distinct text and turn before it, with its `count`. Labelled rows stay so, and go last."""
    distinct: dict[tuple[str, str], Row] = {}
    labelled = []
    for row in rows:
        if (row.intents is not None or row.has_slots) and not row.is_suggestion:
            labelled.append(row)
        else:
            first = distinct.setdefault(
                (normalise(row.text).text, turn_before(row)), replace(row, extra=row.extra | {"count": 0})
            )
            first.extra["count"] += row.count
    results = parse_all([row.text for row in distinct.values()])
    return _least_sure_and_least_alike(list(map(_suggested, distinct.values(), results))) + labelled


def as_reviewed(row: Row) -> Row:
    return replace(
        row, extra={key: value for key, value in row.extra.items() if key not in ("suggested", "confidence")}
    )


def turn_before(row: Row) -> str:
    """What it follows. 关掉吧 is not one row after two different turns."""
    return f"{row.extra.get('previous') or ''}{timeless(str(row.extra.get('recorded_context') or ''))}"


def _suggested(row: Row, result: ParseResult) -> Row:
    confidence = min(map(_confidence, result.clauses))
    clauses = [replace(clause, confidence=1.0, reason=None, missing=None) for clause in result.clauses]
    extra = row.extra | {"suggested": True, "confidence": confidence}
    return make_row(row.text, None, covering(clauses, row.text), extra=extra)


def _confidence(clause: Clause) -> float:
    """A clause that the catalog disputes is an open question, however sure the model is."""
    disputed = clause.reason is Reason.UNSURE and clause.mood is Mood.REQUEST
    return min(clause.confidence, 0.5) if disputed else clause.confidence


def _least_sure_and_least_alike(rows: list[Row]) -> list[Row]:
    """Greedily, by doubt times the share of a row's character pairs that no earlier row has. That share only falls."""
    pairs = [set(pairwise(f"^{normalise(row.text).text}$")) for row in rows]
    seen: set[tuple[str, str]] = set()

    def worth(index: int) -> float:
        novelty = len(pairs[index] - seen) / len(pairs[index])
        return float(1 - rows[index].extra["confidence"] + _FLOOR) * (novelty + _FLOOR)

    waiting = sorted((-worth(index), index) for index in range(len(rows)))
    ordered = []
    while waiting:
        _, index = heapq.heappop(waiting)
        if waiting and (now := (-worth(index), index)) > waiting[0]:
            heapq.heappush(waiting, now)
        else:
            ordered.append(rows[index])
            seen |= pairs[index]
    return ordered
