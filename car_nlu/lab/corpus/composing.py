"""Compose multi-intent rows from single ones, and split them about 8:1:1."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from car_nlu.errors import DataError
from car_nlu.lab.corpus.lexicons import SPLITS
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.text.clauses import Slot
from car_nlu.text.normalising import MAX_CHARACTERS, normalise

PRESETS = {"cads": (5000, 7450, 650)}
"""The number of rows with one intent, with two, and with three."""

_TURNS = (0, 0, 0, 1, 0, 0, 0, 2, 0, 0)
"""The split of each of ten rows in turn."""
_TRIES = 200


def split_rows(rows: Iterable[Row], seed: int) -> dict[str, list[Row]]:
    """A row's split depends on its text and the seed alone, so none changes sides as the corpus grows."""
    splits: dict[str, list[Row]] = {split: [] for split in SPLITS}
    for row in rows:
        digest = hashlib.sha256(f"{seed} {normalise(row.text).text}".encode()).digest()
        splits[SPLITS[_TURNS[int.from_bytes(digest[:8], "big") % 10]]].append(row)
    return splits


def compose(rows: Iterable[Row], sizes: Sequence[int], seed: int) -> dict[str, list[Row]]:
    """`sizes` as in PRESETS. The rows are split first, so no part of a held-out row is in train."""
    refines = default_schema().refines
    single = {
        normalise(row.text).text: row
        for row in rows
        if len(row.clauses) <= 1 and len(set(row.intents or ()) - {refines.get(one) for one in row.intents or ()}) == 1
    }
    if len(single) < max(sizes[0], 1):
        raise DataError(f"{sizes[0]} distinct rows with one intent are asked for, and there are {len(single)}")
    splits, taken, rng = {}, set(single), random.Random(seed)
    pools = split_rows(single.values(), seed)
    shares = [
        [sum(_TURNS[turn % 10] == index for turn in range(size)) for size in sizes] for index in range(len(pools))
    ]
    short = sum(max(counts[0] - len(pool), 0) for counts, pool in zip(shares, pools.values(), strict=True))
    for counts, (split, pool) in zip(shares, pools.items(), strict=True):
        singles = min(counts[0] + short, len(pool))  # A split with too few single rows is made up for by the others.
        short -= max(singles - counts[0], 0)
        pool.sort(key=lambda row: (row.intents, rng.random()))
        splits[split] = _evenly(pool, singles)
        for parts, count in enumerate(counts[1:], 2):
            splits[split] += [_compose_one(first, pool, parts, taken, rng) for first in _evenly(pool, count, split)]
        rng.shuffle(splits[split])
    return splits


def _evenly(pool: list[Row], count: int, split: str = "a split") -> list[Row]:
    """From rows sorted by label, so that each label keeps its share."""
    if count and not pool:
        raise DataError(f"there are too few rows to compose any for {split}")
    return [pool[index * len(pool) // count] for index in range(count)]


def _compose_one(first: Row, pool: list[Row], parts: int, taken: set[str], rng: random.Random) -> Row:
    for attempt in range(_TRIES):
        chosen = [first if attempt < _TRIES // 2 else rng.choice(pool), *rng.choices(pool, k=parts - 1)]
        if len({row.intents for row in chosen}) < parts:
            continue
        rng.shuffle(chosen)
        row = _joined(chosen, ["", *rng.choices(default_schema().connectives, k=parts - 1)])
        if len(row.text) <= MAX_CHARACTERS and normalise(row.text).text not in taken:
            taken.add(normalise(row.text).text)
            return row
    raise DataError(f"there are too few rows, or too few intents, to compose so many distinct rows of {parts}")


def _joined(rows: list[Row], connectives: list[str]) -> Row:
    """It is labelled as deeply as all its parts are."""
    text, clauses, slots = "", [], list[Slot]()
    for row, connective in zip(rows, connectives, strict=True):
        start, shift = len(text), len(text) + len(connective)
        moved = tuple(replace(slot, start=slot.start + shift, end=slot.end + shift) for slot in row.slots)
        text += connective + row.text
        clauses += [replace(one, start=start, end=len(text), text=text[start:], slots=moved) for one in row.clauses]
        slots += moved
    intents = tuple(sorted({intent for row in rows for intent in row.intents or ()}))
    if len(clauses) == len(rows):
        return Row(text, intents, tuple(clauses))
    return Row(text, intents, (), tuple(slots) if all(row.has_slots for row in rows) else None)
