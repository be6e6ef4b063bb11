"""Drills: rows for what a model still gets wrong once it has learnt the corpus. dataset/cads/drills has their mix."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from car_nlu.lab.corpus.addresses import addresses
from car_nlu.lab.corpus.coverage import covering_lines
from car_nlu.lab.corpus.generate import rows_from
from car_nlu.lab.corpus.grammar import Grammar, read_rules
from car_nlu.lab.corpus.lexicons import kind_of, read_lexicons, written_sentences
from car_nlu.lab.corpus.markup import write_markup
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import Schema

WRITTEN = {
    "drilled": "drills/sentences",
    "trapped": "drills/traps",
    "near": "drills/near_misses",
    "talked": "drills/talk",
}
"""Each folder, by the name that the grammar has for its lines."""

_ADDRESSES = 30_000
_DESTINATION = re.compile(r"(?<=\[p:)[^\]]{3,}")
_STANDS_ALONE = re.compile(r"[^ ]+ \[o:.*|.*\[l:[^\]]*\]")
"""An amount at the start or a zone at the end would rightly be taken for a neighbour's."""


def drills(schema: Schema, seed: int, real: Iterable[Row], rule: str = "drill") -> Iterator[Row]:
    """Without end. With no `real` rows, the drills' own sentences stand in for them."""
    rng, lexicons, catalog = random.Random(f"{seed} {rule}s"), read_lexicons(schema)["train"], schema.catalog
    written = {name: [(one.place, one.markup) for one in written_sentences(at)] for name, at in WRITTEN.items()}
    covering = [(name, line) for name, target in catalog.targets.items() for line in covering_lines(target, catalog)]
    heard = [("a real row", line) for row in real if (line := write_markup(row, schema)) and "&" not in line]
    lexicons["address"] = addresses(_ADDRESSES, rng)
    for source, lines in (written | {"covering": covering, "real": heard or written["drilled"]}).items():
        lexicons |= _lists(source, lines, schema)
    grammar = Grammar(read_rules() | read_rules("drills/grammar"), lexicons, rng)
    trips = [line for line in lexicons["real.request"] + lexicons["written.request"] if _is_one_trip(line)]
    lexicons["trip"] = [
        _DESTINATION.sub(lambda _: grammar.expand("destination"), line) for line in rng.choices(trips, k=_ADDRESSES)
    ]
    return rows_from(grammar, rule, schema, rng)


def _lists(source: str, lines: Iterable[tuple[str, str]], schema: Schema) -> dict[str, list[str]]:
    """All the lines, and by their kind those that may have a neighbour."""
    lists = defaultdict(list)
    for place, line in lines:
        lists[source].append(line)
        if not _STANDS_ALONE.fullmatch(line):
            lists[f"{source}.{kind_of(place, line, schema)}"].append(line)
    return lists


def _is_one_trip(line: str) -> bool:
    return line.startswith("navigation.go ") and " ; " not in line and bool(_DESTINATION.search(line))
