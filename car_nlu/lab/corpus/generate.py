"""Generate the corpus's splits from its sources."""

import random
import re
from collections.abc import Iterator
from itertools import count, islice

from car_nlu.lab.corpus.grammar import Grammar, read_rules
from car_nlu.lab.corpus.lexicons import SPLITS, read_lexicons
from car_nlu.lab.corpus.markup import CLAUSE_BREAK, SLOT, read_markup
from car_nlu.lab.corpus.noise import mishear
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import Schema
from car_nlu.text.clauses import NAME_SLOTS

BLOCK_ROWS = 5000
"""Each block of rows has a seed of its own, so a longer corpus starts with a shorter one."""

_LONGEST_ROW = 100
_JOINT = re.compile(r"(?:^| )&(\S*) (\S+) ")
"""Before a request the grammar writes `&connective `; the connective opens the request's text."""
_RENAMED = {"s": "title", "a": "artist", "v": "destination"}
_SHARE_RENAMED, _SHARE_MISHEARD = 0.5, 0.2


class Generator:
    def __init__(self, schema: Schema, seed: int) -> None:
        self._schema, self._seed = schema, seed
        self._rules, self._lexicons = read_rules(), read_lexicons(schema)

    def block(self, split: str, index: int) -> Iterator[Row]:
        rng = random.Random(f"{self._seed} {split} {index}")
        grammar = Grammar(self._rules, self._lexicons[split], rng)
        return islice(rows_from(grammar, f"row.{split}", self._schema, rng), BLOCK_ROWS)


def rows_from(grammar: Grammar, rule: str, schema: Schema, rng: random.Random) -> Iterator[Row]:
    """Without end. Names are often swapped, so that a written sentence teaches its frame."""

    def rename(slot: re.Match[str]) -> str:
        if slot["mark"] in _RENAMED and rng.random() < _SHARE_RENAMED:
            return f"[{slot['mark']}:{grammar.expand(_RENAMED[slot['mark']])}]"
        return slot[0]

    while True:
        line = SLOT.sub(rename, _JOINT.sub(rf"{CLAUSE_BREAK}\2 \1", grammar.expand(rule)).removeprefix(CLAUSE_BREAK))
        row = read_markup(mishear(line, schema, rng) if rng.random() < _SHARE_MISHEARD else line, schema)
        if len(row.text) <= _LONGEST_ROW:
            yield row


def generate(schema: Schema, seed: int, train_rows: int, held_out_rows: int) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each split with its rows, to be read in order. No split has a sentence pattern or a name that another has."""
    generator, taken = Generator(schema, seed), set[int]()

    def rows_of(split: str) -> Iterator[Row]:
        ours: set[int] = set()
        rows = (row for index in count() for row in generator.block(split, index) if taken.isdisjoint(_marks(row)))
        for row in islice(rows, train_rows if split == "train" else held_out_rows):
            ours.update(_marks(row))
            yield row
        taken.update(ours)

    return ((split, rows_of(split)) for split in SPLITS)


def _marks(row: Row) -> list[int]:
    return [hash(("pattern", row.pattern)), *(hash(slot.text) for slot in row.slots if slot.name in NAME_SLOTS)]
