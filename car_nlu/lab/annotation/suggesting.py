"""Label raw text with a model, and put first the rows that a person's time is best spent on."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

from car_nlu.dialogue.tokens import timeless
from car_nlu.lab.corpus.rows import Row, covering, make_row
from car_nlu.lab.piles import Piles
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import Clause, Mood, Reason
from car_nlu.text.normalising import normalise

_LABELLED = -1
"""The pile of the rows that need no suggestion. Each other row has a numbered one."""
_FLOOR = 0.05
"""Under both doubt and novelty, so that either still orders the rows where the other is zero."""


def suggest(rows: Iterable[Row], parse_all: Callable[[list[str]], Iterable[ParseResult]]) -> Iterator[Row]:
    """One row for each distinct text and turn before it, with its `count`. Labelled rows stay so, and go last."""
    with closing(Piles[Row]()) as said, closing(Piles[Row]()) as ready:
        for row in rows:
            if (row.intents is not None or row.has_slots) and not row.is_suggestion:
                ready.add(_LABELLED, row)
            else:
                said.add((normalise(row.text).text, turn_before(row)), row)
        texts, doubts = [repeats[0].text for repeats in said], list[float]()
        for row in map(_suggested, said, parse_all(texts)):
            ready.add(len(doubts), row)
            doubts.append(1 - row.extra["confidence"])
        for pile in [*_least_sure_and_least_alike(texts, doubts), _LABELLED]:
            yield from ready[pile]


def as_reviewed(row: Row) -> Row:
    return replace(
        row, extra={key: value for key, value in row.extra.items() if key not in ("suggested", "confidence")}
    )


def turn_before(row: Row) -> str:
    """What it follows. 关掉吧 is not one row after two different turns."""
    return f"{row.extra.get('previous') or ''}{timeless(str(row.extra.get('recorded_context') or ''))}"


def _suggested(repeats: list[Row], result: ParseResult) -> Row:
    row, confidence = repeats[0], min(map(_confidence, result.clauses))
    clauses = [replace(clause, confidence=1.0, reason=None, missing=None) for clause in result.clauses]
    extra = row.extra | {"count": sum(one.count for one in repeats), "suggested": True, "confidence": confidence}
    return make_row(row.text, None, covering(clauses, row.text), extra=extra)


def _confidence(clause: Clause) -> float:
    """A clause that the catalog disputes is an open question, however sure the model is."""
    disputed = clause.reason is Reason.UNSURE and clause.mood is Mood.REQUEST
    return min(clause.confidence, 0.5) if disputed else clause.confidence


def _least_sure_and_least_alike(texts: list[str], doubts: list[float]) -> Iterator[int]:
    """Greedily, by doubt times the share of a text's character pairs that no earlier one has. That share only falls."""
    bounded, seen = [f"^{normalise(text).text}$" for text in texts], set[tuple[str, str]]()

    def worth(index: int) -> float:
        pairs = set(pairwise(bounded[index]))
        return (doubts[index] + _FLOOR) * (len(pairs - seen) / len(pairs) + _FLOOR)

    waiting = sorted((-worth(index), index) for index in range(len(texts)))
    while waiting:
        _, index = heapq.heappop(waiting)
        if waiting and (now := (-worth(index), index)) > waiting[0]:
            heapq.heappush(waiting, now)
        else:
            yield index
            seen.update(pairwise(bounded[index]))
