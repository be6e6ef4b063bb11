"""Label Studio's JSON tasks, and the labelling config that goes with them."""

import html
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from car_nlu.catalog.command import DIRECTIONS
from car_nlu.lab.audio.lists import audio_of
from car_nlu.lab.corpus.rows import Row, read_offsets, text_of
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.records import read_records
from car_nlu.lab.formats.spans import CLAUSE, labelled_spans, row_from_spans, stated_intents
from car_nlu.lab.formats.tables import Record
from car_nlu.text.clauses import ZONE_SLOTS

_AROUND = "around_html"
_OURS = ("text", "suggested", _AROUND)
_CHOICE_KEYS = ("intents", "label", "choice", "choices")


def looks_like_label_studio(record: Record) -> bool:
    return (isinstance(record.get("data"), dict) and "text" not in record) or _is_minimal(record)


def read_label_studio(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    """Its JSON and JSON-MIN exports. A task with no annotation has its last prediction, marked as a suggestion."""
    return faults.each(read_records(path, faults), lambda task: _minimal_row(task) if _is_minimal(task) else _row(task))


def read_annotations(path: Path, faults: Faults) -> Iterator[tuple[str, tuple[str, Row]]]:
    """Each annotation of a JSON export as a row of its own, after who made it. A ground truth stands alone."""
    for place, rows in faults.each(read_records(path, faults), _by_annotator):
        yield from ((place, pair) for pair in rows)


def _by_annotator(task: Record) -> list[tuple[str, Row]]:
    if _is_minimal(task):
        return [(str(task.get("annotator", "")), _minimal_row(task))]
    users = [(one.get("completed_by", ""), one) for one in _standing(task)]
    named = [(user.get("email") if isinstance(user, dict) else user and f"user {user}", one) for user, one in users]
    return [(who or "", _row(task | {"annotations": [one]})) for who, one in named] or [("", _row(task))]


def _standing(task: Record) -> list[Record]:
    done = [one for one in task.get("annotations") or task.get("completions") or () if not one.get("was_cancelled")]
    return [one for one in done if one.get("ground_truth")] or done


def write_label_studio(path: Path, rows: Iterable[Row], config: Path, source: Path) -> None:
    """The config has the schema's labels, and any other that the rows have. Paths of audio start at `source`."""
    controls = _schema_labels()
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        file.write("[")
        for number, row in enumerate(rows, 1):
            results = list(_results(row))
            for result in results:
                value = result["value"]
                controls[result["from_name"]] |= dict.fromkeys(value.get("labels") or value["choices"])
            kind = "predictions" if row.is_suggestion else "annotations"
            task: Record = {"id": number, "data": row.extra | {"text": row.text, _AROUND: _around(row, source)}}
            made = {"result": results} | ({"model_version": "car-nlu"} if row.is_suggestion else {})
            task |= {kind: [made]} if results else {}
            file.write(("\n" if number == 1 else ",\n") + json.dumps(task, ensure_ascii=False))
        file.write("\n]\n")
    view = ElementTree.Element("View")
    ElementTree.SubElement(view, "HyperText", name=_AROUND, value=f"${_AROUND}", inline="true")
    ElementTree.SubElement(view, "Text", name="text", value="$text", granularity="symbol")
    for name, labels in controls.items():
        tag, attributes = (
            ("Choice", {"choice": "multiple", "showInline": "true"}) if name == "intents" else ("Label", {})
        )
        if tag == "Label":  # There are hundreds, and the text must stay in sight.
            ElementTree.SubElement(view, "Filter", name=f"find_{name}", toName=name, minlength="1", placeholder=name)
        box = ElementTree.SubElement(view, "View", style="max-height: 10em; overflow-y: auto; margin-bottom: 1em")
        control = ElementTree.SubElement(box, f"{tag}s", attributes, name=name, toName="text")
        control.extend([ElementTree.Element(tag, value=label) for label in labels])
    ElementTree.indent(view)
    ElementTree.ElementTree(view).write(config, encoding="utf-8")


def _around(row: Row, source: Path) -> str:
    """The turns before it and a player for its recording, as HTML."""
    turns = previous if isinstance(previous := row.extra.get("previous") or [], list) else [previous]
    texts = (turn.get("text", "") if isinstance(turn, dict) else turn for turn in turns)
    parts = [f"<p>↑ {html.escape(str(text))}</p>" for text in texts]
    with suppress(ValueError):
        if audio := audio_of(row.extra, source):
            parts.append(f'<audio controls src="/data/local-files/?d={quote(str(audio).lstrip("/"))}"></audio>')
    return "".join(parts) or "<p></p>"


def _schema_labels() -> dict[str, dict[str, None]]:
    schema = default_schema()
    heads = schema.labels.clause_heads
    values = dict.fromkeys(ZONE_SLOTS, heads["zone"]) | {"direction": ["", *DIRECTIONS]}
    values["mode"] = [option for option in heads["mode"] if option not in DIRECTIONS]
    slots = [f"{name}={value}" if value else name for name in schema.labels.slots for value in values.get(name, [""])]
    slots.sort(key=lambda label: ("=" in label, not label.startswith("location")))
    clauses = [f"{name}.{action}" for name, target in schema.catalog.targets.items() for action in target.intents]
    clauses += [*schema.outside, *(f"it.{action}" for action in schema.follow_ups)]
    clauses += [f"{name}.{action}" for name in schema.with_functions for action in schema.generic]
    lists = {"slots": slots, "clauses": [CLAUSE + label for label in clauses], "intents": heads["intent"]}
    return {name: dict.fromkeys(labels) for name, labels in lists.items()}


def _results(row: Row) -> Iterator[Record]:
    for number, (start, end, label) in enumerate(labelled_spans(row)):
        value = {"start": start, "end": end, "text": row.text[start:end], "labels": [label]}
        control = "clauses" if label.startswith(CLAUSE) else "slots"
        yield {"id": f"s{number}", "from_name": control, "to_name": "text", "type": "labels", "value": value}
    if intents := stated_intents(row):
        value = {"choices": intents}
        yield {"id": "intents", "from_name": "intents", "to_name": "text", "type": "choices", "value": value}


def _row(task: Record) -> Row:
    data = task.get("data", task)
    text, extra = text_of(data), {key: value for key, value in data.items() if key not in _OURS}
    if not (done := _standing(task)):
        predicted = [one["result"] for one in task.get("predictions") or () if isinstance(one, dict)]
        return (
            _labelled(text, _values(predicted[-1]), extra | {"suggested": True})
            if predicted
            else _labelled(text, [], extra)
        )
    first, *others = (_labelled(text, _values(one["result"]), extra) for one in done)
    if any(other != first for other in others):
        raise ValueError(
            f"its {len(others) + 1} annotations disagree; mark one as the ground truth, or use `car-nlu merge`"
        )
    return first


def _values(results: list[Record]) -> list[Record]:
    values = [result["value"] for result in results if "value" in result]
    for value in values:
        if "taxonomy" in value or not any("choices" in one or "labels" in one for one in values):
            raise ValueError(f"its annotation has {', '.join(value)}, and only choices and labels are read")
    return values


def _is_minimal(record: Record) -> bool:
    """JSON-MIN has each control's values beside the task's own fields."""
    return "data" not in record and ("annotation_id" in record or any(map(_spans_in, record.values())))


def _spans_in(value: object) -> list[Record]:
    return [one for one in value if isinstance(one, dict) and "labels" in one] if isinstance(value, list) else []


def _minimal_row(record: Record) -> Row:
    values, extra = [], {}
    for key, value in record.items():
        if isinstance(value, str) and key in _CHOICE_KEYS:
            values.append({"choices": [value]})
        elif found := [value] if isinstance(value, dict) and "choices" in value else _spans_in(value):
            values += found
        elif key not in (*_OURS, "annotation_id"):
            extra[key] = value
    if record.get("annotation_id") and not values:
        raise ValueError("it is annotated, but no field is plainly its labels; export it as JSON, not JSON-MIN")
    return _labelled(text_of(record), values, extra)


def _labelled(text: str, values: list[Record], extra: Record) -> Row:
    intents, spans = [], []
    for value in values:
        intents += value.get("choices", [])
        for label in value.get("labels", []):
            start, end = read_offsets(value["start"], value["end"])
            if value.get("text", text[start:end]) != text[start:end]:
                raise ValueError(f'"{label}" says "{value["text"]}", but its offsets hold "{text[start:end]}"')
            spans.append((start, end, label))
    return row_from_spans(text, intents, spans, extra)
