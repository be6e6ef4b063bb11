"""Generate the corpus's splits from its sources."""

import random
import re
from collections.abc import Iterator

from car_nlu.corpus.grammar import Grammar, read_rules
from car_nlu.corpus.lexicons import SPLITS, read_lexicons
from car_nlu.corpus.markup import CLAUSE_BREAK, SLOT, read_markup
from car_nlu.corpus.rows import Row
from car_nlu.corpus.schema import Schema
from car_nlu.language.clauses import NAME_SLOTS

_LONGEST_ROW = 100
_JOINT = re.compile(r" &(\S*) (\S+) ")
"""Between two requests the grammar writes ` &connective `; the connective opens the second one's text."""
_RENAMED = {"s": "title", "a": "artist"}
_SHARE_RENAMED = 0.6


def generate(schema: Schema, seed: int, train_rows: int, held_out_rows: int) -> Iterator[tuple[str, list[Row]]]:
    """Each split with its rows. No split has a sentence pattern or a name that another has."""
    rules, lexicons = read_rules(), read_lexicons(schema)
    taken: set[str] = set()
    for split in SPLITS:
        rng = random.Random(f"{seed} {split}")
        grammar = Grammar(rules, lexicons[split], rng)
        rows: list[Row] = []
        while len(rows) < (train_rows if split == "train" else held_out_rows):
            row = read_markup(_say(grammar, rng), schema)
            if len(row.text) <= _LONGEST_ROW and taken.isdisjoint(_marks(row)):
                rows.append(row)
        taken.update(mark for row in rows for mark in _marks(row))
        yield split, rows


def _say(grammar: Grammar, rng: random.Random) -> str:
    """One line of markup. Titles and singers are often swapped, so that a written sentence teaches its frame."""

    def rename(slot: re.Match[str]) -> str:
        if slot["mark"] in _RENAMED and rng.random() < _SHARE_RENAMED:
            return f"[{slot['mark']}:{grammar.expand(_RENAMED[slot['mark']])}]"
        return slot[0]

    return SLOT.sub(rename, _JOINT.sub(rf"{CLAUSE_BREAK}\2 \1", grammar.expand("row")))


def _marks(row: Row) -> list[str]:
    return [f"pattern {row.pattern}", *(f"name {slot.text}" for slot in row.slots if slot.name in NAME_SLOTS)]
