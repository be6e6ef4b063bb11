"""Our own rows, as JSON Lines or as a table with the columns `text`, `intents`, `slots` and `markup`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from car_nlu.lab.corpus.markup import markup_of, read_markup
from car_nlu.lab.corpus.rows import Row, check_intents, label_of, make_row, read_offsets, text_of, value_of
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.cells import from_table
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns
from car_nlu.lab.formats.json_values import read_json
from car_nlu.lab.formats.records import is_table, read_records, write_json_lines
from car_nlu.lab.formats.spans import stated_intents
from car_nlu.lab.formats.tables import Record
from car_nlu.text.clauses import Clause, Domain, Implied, Mood, Relation, Slot

_OURS = ("text", "label", "intents", "clauses", "slots", "markup")


def read_rows(path: Path, faults: Faults, columns: Columns = ()) -> Iterator[tuple[str, Row]]:
    return faults.each(read_records(path, faults, columns), partial(row_of, from_cells=is_table(path, columns)))


def row_of(record: Record, *, from_cells: bool = False) -> Row:
    """Keys that are not ours stay with the row."""
    extra = {key: value for key, value in (from_table(record) if from_cells else record).items() if key not in _OURS}
    intents = next((record[key] for key in ("intents", "label") if record.get(key) is not None), None)
    if isinstance(intents, str):
        intents = re.split(r"\s*[#+,，、;；]\s*", intents)
    if record.get("markup"):
        row = read_markup(record["markup"], default_schema(), open_labels=True)
        if record.get("text", row.text).strip() != row.text.strip():
            raise ValueError(f'the markup spells "{row.text}", but the text is "{record["text"]}"')
        row = make_row(row.text, row.intents, row.clauses, extra=extra)
        check_intents(row, intents)
        return row
    text = text_of(record)
    if record.get("clauses"):
        return make_row(text, intents, [_clause(clause, text) for clause in record["clauses"]], extra=extra)
    slots = record.get("slots")
    if slots is None and (unread := next((key for key, value in extra.items() if _holds_spans(value)), None)):
        raise ValueError(
            f'"{unread}" holds labelled spans in no form that is known; call it "slots", as docs/formats.md says'
        )
    if isinstance(slots, str) and from_cells:
        slots = read_json(slots) if slots.startswith("[") else _found_in(text, slots)
    return make_row(text, intents, slots=None if slots is None else [_slot(slot, text) for slot in slots], extra=extra)


def record_of(row: Row) -> Record:
    record: Record = {"text": row.text}
    if row.intents is not None:
        record |= {"label": default_schema().labels.cads_label(row.intents), "intents": row.intents}
    if row.clauses:
        record["clauses"] = [_clause_record(clause) for clause in row.clauses]
    elif row.loose_slots is not None:
        record["slots"] = [_slot_record(slot) for slot in row.loose_slots]
    return record | row.extra


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    write_json_lines(path, map(record_of, rows))


def cells_of(row: Row) -> Record:
    intents = "#".join(stated_intents(row))
    markup = markup_of(row)
    slots = None if markup or not row.has_slots else [_slot_record(slot) for slot in row.slots]
    return {"text": row.text, "intents": intents, "slots": slots, "markup": markup} | row.extra


def write_texts(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        # A line that began with # or { would be read back as a comment or as JSON.
        file.writelines(
            re.sub(r"^[#{\[]", lambda mark: chr(ord(mark[0]) + 0xFEE0), " ".join(row.text.splitlines())) + "\n"
            for row in rows
        )


def _holds_spans(value: object) -> bool:
    spans = [span for span in value if isinstance(span, dict)] if isinstance(value, list) else []
    return any("start" in span and {"label", "labels", "entity", "tag"} & set(span) for span in spans)


def _slot_record(slot: Slot) -> Record:
    return {key: value for key, value in vars(slot).items() if value is not None}


def _clause_record(clause: Clause) -> Record:
    fields = ("start", "end", "intent", "target", "relation", "mood", "domain")
    record = {name: getattr(clause, name) for name in fields} | {"slots": list(map(_slot_record, clause.slots))}
    return record | {"implied": list(map(vars, clause.implied))} if clause.implied else record


def _found_in(text: str, cell: str) -> list[Record]:
    """`device=冰箱; offset=五度`."""
    slots = []
    for pair in filter(None, re.split(r"\s*[;；\n]\s*", cell)):
        name, span = [*re.split(r"\s*[=:：]\s*", pair, maxsplit=1), ""][:2]
        if not span or text.count(span) != 1:
            raise ValueError(
                f'the slot "{pair}" must be name=words, with words that the text holds once; or use markup'
            )
        start = text.index(span)
        slots.append({"name": name, "start": start, "end": start + len(span)})
    return slots


def _slot(record: Record, text: str) -> Slot:
    start, end = read_offsets(record["start"], record["end"])
    name, value = _slot_label(record["name"], record.get("value"))
    return Slot(name, start, end, record.get("text", text[start:end]), value)


@lru_cache(maxsize=4096)
def _slot_label(name: str, value: object) -> tuple[str, str | None]:
    return label_of(name), value_of(label_of(name), value)


def _clause(record: Record, text: str) -> Clause:
    start, end = read_offsets(record["start"], record["end"])
    labels = _labels(record["intent"], record["target"], record["relation"], record["mood"], record["domain"])
    slots = tuple([_slot(slot, text) for slot in record["slots"]])
    implied = tuple([Implied(label_of(one["name"]), str(one["value"])) for one in record.get("implied") or ()])
    return Clause(start, end, text[start:end], *labels, slots, implied=implied)


@lru_cache(maxsize=4096)
def _labels(intent: str, target: str, *words: str) -> tuple[str, str, Relation, Mood, Domain]:
    kinds: tuple[Any, ...] = (Relation, Mood, Domain)
    for word, kind in zip(words, kinds, strict=True):
        if label_of(word) not in list(kind):
            raise ValueError(f'unknown {kind.__name__.lower()} "{word}"; the known ones are {", ".join(kind)}')
    relation, mood, domain = (kind(label_of(word)) for word, kind in zip(words, kinds, strict=True))
    return label_of(intent), label_of(target), relation, mood, domain
