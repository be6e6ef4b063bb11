"""Label Studio's JSON tasks, and the labelling config that goes with them."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from car_nlu.corpus.rows import Row, read_offsets, text_of
from car_nlu.corpus.schema import default_schema
from car_nlu.errors import DataError
from car_nlu.files import open_text
from car_nlu.formats.faults import Faults
from car_nlu.formats.spans import CLAUSE, labelled_spans, row_from_spans, stated_intents
from car_nlu.formats.tables import Record
from car_nlu.language.clauses import ZONE_SLOTS


def read_label_studio(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    """Each task's last annotation that was not cancelled. Failing that, its prediction, marked as a suggestion."""
    import ijson

    number = 0
    with open_text(path) as file:
        try:
            for number, task in enumerate(ijson.items(_AsBytes(file), "item", use_float=True), 1):
                place, row = f"{path}: task {number}", None
                with faults.at(place):
                    row = _row(task)
                if row:
                    yield place, row
        except (ijson.JSONError, UnicodeError) as error:
            raise DataError(f"{path}: after task {number}: not JSON ({str(error).splitlines()[0]})") from None


def write_label_studio(path: Path, rows: Iterable[Row], config: Path) -> None:
    """The config has the schema's labels, and any other that the rows have."""
    controls = _schema_labels()
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        file.write("[")
        for number, row in enumerate(rows, 1):
            results = list(_results(row))
            for result in results:
                value = result["value"]
                controls[result["from_name"]] |= dict.fromkeys(value.get("labels") or value["choices"])
            kind = "predictions" if row.is_suggestion else "annotations"
            task = {"id": number, "data": row.extra | {"text": row.text}} | (
                {kind: [{"result": results}]} if results else {}
            )
            file.write(("\n" if number == 1 else ",\n") + json.dumps(task, ensure_ascii=False))
        file.write("\n]\n")
    view = ElementTree.Element("View")
    ElementTree.SubElement(view, "Text", name="text", value="$text", granularity="symbol")
    for name, labels in controls.items():
        tag, attributes = (
            ("Choice", {"choice": "multiple", "showInline": "true"}) if name == "intents" else ("Label", {})
        )
        control = ElementTree.SubElement(view, f"{tag}s", attributes, name=name, toName="text")
        control.extend([ElementTree.Element(tag, value=label) for label in labels])
    ElementTree.indent(view)
    ElementTree.ElementTree(view).write(config, encoding="utf-8")


class _AsBytes:
    """ijson reads UTF-8 bytes."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        return str(self._file.read(size // 4)).encode()


def _schema_labels() -> dict[str, dict[str, None]]:
    schema = default_schema()
    heads = schema.labels.clause_heads
    values = dict.fromkeys(ZONE_SLOTS, heads["zone"]) | {"mode": heads["mode"]}
    slots = [f"{name}={value}" if value else name for name in schema.labels.slots for value in values.get(name, [""])]
    clauses = [f"{name}.{action}" for name, target in schema.catalog.targets.items() for action in target.intents]
    clauses += [*schema.outside, *(f"it.{action}" for action in schema.follow_ups)]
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
    text, extra = text_of(data), {key: value for key, value in data.items() if key != "text"}
    done = [one for one in task.get("annotations") or () if not one.get("was_cancelled")]
    predicted = [one for one in task.get("predictions") or () if isinstance(one, dict)]
    extra.pop("suggested", None)
    if predicted and not done:
        extra["suggested"] = True
    intents, spans = [], []
    for result in (done or predicted or [{"result": []}])[-1]["result"]:
        value = result.get("value", {})
        intents += value.get("choices", [])
        for label in value.get("labels", []):
            start, end = read_offsets(value["start"], value["end"])
            if value.get("text", text[start:end]) != text[start:end]:
                raise ValueError(f'"{label}" says "{value["text"]}", but its offsets hold "{text[start:end]}"')
            spans.append((start, end, label))
    return row_from_spans(text, intents, spans, extra)
