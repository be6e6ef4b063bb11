"""doccano's JSON Lines and JSON. Its offsets count UTF-16 units, so an emoji shifts them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from car_nlu.lab.corpus.rows import Row, read_offsets, text_of
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.records import read_records, write_json_lines
from car_nlu.lab.formats.spans import labelled_spans, row_from_spans, stated_intents
from car_nlu.lab.formats.tables import Record

_THEIRS = ("text", "cats", "entities", "label", "relations")
_INTENT, _SUGGESTED, _FIELDS = "intent:", "suggested", "fields"


def looks_like_doccano(record: Record) -> bool:
    labels = record.get("label")
    has_spans = isinstance(labels, list) and not any(isinstance(label, str) for label in labels)
    exported = isinstance(labels, list) and "comments" in record
    return "cats" in record or "entities" in record or ((has_spans or exported) and "intents" not in record)


def read_doccano(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    """Sequence labelling, intent and slot, or with relations, which are left out."""
    return faults.each(read_records(path, faults), _row)


def write_doccano(path: Path, rows: Iterable[Row]) -> None:
    """For a sequence-labelling project, the only kind that can keep overlapping spans.

    doccano has no way to edit a row's other fields, so the intents of a row with no clauses, and the mark of a
    suggestion, are spans over the whole text.
    """

    def record(row: Row) -> Record:
        whole = [_INTENT + intent for intent in ([] if row.clauses else stated_intents(row))]
        spans = labelled_spans(row) + [(0, len(row.text), one) for one in whole + [_SUGGESTED] * row.is_suggestion]
        labels = [[_units(row.text[:start]), _units(row.text[:end]), label] for start, end, label in spans]
        # Its import fails unless every row has the same keys.
        fields = {key: value for key, value in row.extra.items() if key != _SUGGESTED}
        return {"text": row.text, "label": labels, _FIELDS: fields}

    write_json_lines(path, map(record, rows), escaped=True)  # doccano guesses the encoding, and can guess wrong.


def _row(record: Record) -> Row:
    text = text_of(record)
    labels, cats = ([one] if isinstance(one := record.get(key) or [], str) else one for key in ("label", "cats"))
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
    intents = [*cats, *(label for label in labels if isinstance(label, str))]
    intents += [label.removeprefix(_INTENT) for *_, label in spans if label.startswith(_INTENT)]
    # Its export gives every row every field, and a list of comments.
    extra = {key: value for key, value in record.items() if key not in _THEIRS and value not in (None, [])}
    extra |= extra.pop(_FIELDS) if isinstance(extra.get(_FIELDS), dict) else {}
    extra |= {label: True for *_, label in spans if label == _SUGGESTED}
    return row_from_spans(
        text, intents, [span for span in spans if not span[2].startswith(_INTENT) and span[2] != _SUGGESTED], extra
    )


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
