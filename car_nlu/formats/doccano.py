"""doccano's JSON Lines. Its offsets count UTF-16 units, so an emoji shifts them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from car_nlu.corpus.rows import Row, read_offsets, text_of
from car_nlu.formats.faults import Faults
from car_nlu.formats.records import read_records, write_json_lines
from car_nlu.formats.spans import labelled_spans, row_from_spans, stated_intents
from car_nlu.formats.tables import Record

_THEIRS = ("text", "cats", "entities", "label", "relations")


def looks_like_doccano(record: Record) -> bool:
    labels = record.get("label")
    has_spans = isinstance(labels, list) and not any(isinstance(label, str) for label in labels)
    return "cats" in record or "entities" in record or (has_spans and "intents" not in record)


def read_doccano(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    """Sequence labelling, intent and slot, or with relations, which are left out."""
    for place, record in read_records(path, faults):
        row = None
        with faults.at(place):
            row = _row(record)
        if row:
            yield place, row


def write_doccano(path: Path, rows: Iterable[Row]) -> None:
    """For an "intent detection and slot filling" project that allows overlapping spans."""

    def record(row: Row) -> Record:
        entities = [
            [_units(row.text[:start]), _units(row.text[:end]), label] for start, end, label in labelled_spans(row)
        ]
        return row.extra | {"text": row.text, "cats": stated_intents(row), "entities": entities}

    write_json_lines(path, map(record, rows))


def _row(record: Record) -> Row:
    text, labels = text_of(record), record.get("label") or []
    index_at = {_units(text[:index]): index for index in range(len(text[:1000]) + 1)}
    spans = []
    for span in [*(record.get("entities") or ()), *(label for label in labels if not isinstance(label, str))]:
        start, end, label = (
            (span["start_offset"], span["end_offset"], span["label"]) if isinstance(span, dict) else span
        )
        start, end = read_offsets(start, end)
        if start not in index_at or end not in index_at:
            raise ValueError(f'"{label}" is at {start}-{end}: past the {_units(text)} UTF-16 units, or inside an emoji')
        spans.append((index_at[start], index_at[end], label))
    intents = [*(record.get("cats") or ()), *(label for label in labels if isinstance(label, str))]
    return row_from_spans(text, intents, spans, {key: value for key, value in record.items() if key not in _THEIRS})


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
