"""Corpus rows and their JSON Lines form."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from car_nlu.errors import DataError
from car_nlu.files import read_lines, read_object
from car_nlu.language.clauses import ZONE_SLOTS, Clause, Domain, Mood, Relation, Slot
from car_nlu.language.labels import Labels
from car_nlu.language.text import check_text, normalise


@dataclass(frozen=True)
class Row:
    """A labelled utterance."""

    text: str
    intents: tuple[str, ...]
    """The intents of the clauses that ask for something in the catalog, sorted."""
    clauses: tuple[Clause, ...]

    @property
    def slots(self) -> list[Slot]:
        return [slot for clause in self.clauses for slot in clause.slots]

    @property
    def pattern(self) -> str:
        """The text with each slot replaced by its name."""
        text = self.text
        for slot in reversed(self.slots):
            text = f"{text[: slot.start]}<{slot.name}>{text[slot.end :]}"
        return text


def write_rows(path: Path, rows: Iterable[Row], labels: Labels) -> None:
    with path.open("w", encoding="utf-8") as file:
        for row in rows:
            clauses = [_clause_record(clause) for clause in row.clauses]
            record = {"text": row.text, "label": labels.cads_label(row.intents), "intents": row.intents}
            print(json.dumps(record | {"clauses": clauses}, ensure_ascii=False), file=file)


def read_rows(path: Path, labels: Labels) -> list[Row]:
    rows = []
    for place, line in read_lines(path):
        record = read_object(place, line)
        try:
            rows.append(_row(record, labels))
        except KeyError as error:
            raise DataError(f"{place}: the field {error} is missing") from None
        except (TypeError, ValueError) as error:
            raise DataError(f"{place}: {error}") from None
    if not rows:
        raise DataError(f"{path}: the file has no rows")
    return rows


def _clause_record(clause: Clause) -> dict[str, Any]:
    fields = ("start", "end", "intent", "target", "relation", "mood", "domain")
    slots = [{key: value for key, value in vars(slot).items() if value is not None} for slot in clause.slots]
    return {name: getattr(clause, name) for name in fields} | {"slots": slots}


def _row(record: dict[str, Any], labels: Labels) -> Row:
    text = record["text"]
    if not isinstance(text, str):
        raise ValueError('"text" is not a string')
    check_text(text)
    clauses = tuple(_clause(clause, text, labels) for clause in record["clauses"])
    if not normalise(text).text:
        raise ValueError("the text has no words")
    if "".join(clause.text for clause in clauses) != text:
        raise ValueError("the clauses do not cover the text once, in order")
    return Row(text, tuple(sorted(_known("intent", intent, labels.intents) for intent in record["intents"])), clauses)


def _clause(record: dict[str, Any], text: str, labels: Labels) -> Clause:
    start, end = _offsets(record)
    intent, target, relation, mood, domain = (
        _known(head, record[head], labels.clause_heads[head])
        for head in ("intent", "target", "relation", "mood", "domain")
    )
    slots, free = [], start
    for slot in record["slots"]:
        name, (first, last) = _known("slot", slot["name"], labels.slots), _offsets(slot)
        span = text[first:last]
        if not free <= first < last <= min(end, len(text)):
            raise ValueError(f'slot "{name}" is at {first}-{last}, but its clause has room at {free}-{end}')
        if slot.get("text", span) != span:
            raise ValueError(f'slot "{name}" says "{slot["text"]}", but its offsets hold "{span}"')
        head = "zone" if name in ZONE_SLOTS else name
        value = _known(head, slot["value"], labels.clause_heads[head]) if head in ("zone", "mode") else None
        slots.append(Slot(name, first, last, span, value))
        free = last
    return Clause(
        start, end, text[start:end], intent, target, Relation(relation), Mood(mood), Domain(domain), tuple(slots)
    )


def _offsets(record: dict[str, Any]) -> tuple[int, int]:
    start, end = record["start"], record["end"]
    if not all(str(offset).removesuffix(".0").isdecimal() for offset in (start, end)):
        raise ValueError(f'"start" and "end" must be whole numbers, not {start!r} and {end!r}')
    return int(float(start)), int(float(end))


def _known(kind: str, label: str, known: list[str]) -> str:
    if (label := str(label).strip().lower()) not in known:
        raise ValueError(f'unknown {kind} "{label}"; the known ones are {", ".join(known)}')
    return label
