"""A row as the labelled spans that annotation tools have: `device`, `location=driver`, and `clause:window.open`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from car_nlu.lab.corpus.markup import read_label, read_value, write_label
from car_nlu.lab.corpus.rows import Row, check_intents, covering, intents_of, label_of, make_row, value_of
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.text.clauses import NO_INTENT, Slot

CLAUSE = "clause:"
Labelled = tuple[int, int, str]


def labelled_spans(row: Row) -> list[Labelled]:
    spans = [(clause.start, clause.end, CLAUSE + write_label(clause, default_schema())) for clause in row.clauses]
    return spans + [(slot.start, slot.end, slot.name + (f"={slot.value}" if slot.value else "")) for slot in row.slots]


def stated_intents(row: Row) -> list[str]:
    """Nothing where it has none, or where they are not those of its clauses, which are then the ones that count."""
    if row.intents is None or (row.clauses and row.intents != intents_of(row.clauses, default_schema())):
        return []
    return list(row.intents) or [NO_INTENT]


def row_from_spans(text: str, intents: Sequence[str], spans: Iterable[Labelled], extra: dict[str, Any]) -> Row:
    """With no intents and no spans, no one has labelled it yet."""
    schema, clauses, slots = default_schema(), [], []
    for start, end, label in sorted(spans):
        if label.lower().startswith(CLAUSE):
            if not start < end <= len(text):
                raise ValueError(f"a clause is at {start}-{end}, but the text has {len(text)} characters")
            clauses.append(replace(read_label(label[len(CLAUSE) :], schema, open_labels=True), start=start, end=end))
        else:
            name, _, value = label_of(label).partition("=")
            slots.append(Slot(name, start, end, text[start:end], value_of(name, value)))
    if not clauses:
        return make_row(text, intents or None, slots=slots if slots or intents else None, extra=extra)
    if any(before.end > after.start for before, after in pairwise(clauses)):
        raise ValueError("two clauses overlap")
    slots = [replace(slot, value=read_value(slot.name, slot.text, slot.value, schema, True)) for slot in slots]
    clauses = covering(clauses, text)
    ends = [*(clause.end for clause in clauses[:-1]), float("inf")]
    whole = [
        replace(clause, slots=tuple(slot for slot in slots if clause.start <= slot.start < end))
        for clause, end in zip(clauses, ends, strict=True)
    ]
    row = make_row(text, None, whole, extra=extra)
    check_intents(row, intents or None)
    return row
