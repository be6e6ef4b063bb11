"""Rasa's YAML training data. Several intents are joined with `+`."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import yaml

from car_nlu.files import read_yaml
from car_nlu.lab.corpus.rows import Row, label_of, make_row, value_of
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.json_values import read_json
from car_nlu.text.clauses import NO_INTENT, Slot

_ENTITY = re.compile(
    r"\[(?P<text>[^\]]+)\](?:\((?P<name>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<object>\{[^}]*\})|(?P<list>\[\{[^\]]*\]))"
)
_GROUPED_ROWS = 5000
"""Rasa joins blocks of one intent, so the rows need be grouped only this many at a time."""


def read_rasa(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    return faults.each(_examples(path), lambda example: _row(*example))


def write_rasa(path: Path, rows: Iterable[Row]) -> None:
    rows = iter(rows)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write('version: "3.1"\nnlu:\n')
        while batch := list(islice(rows, _GROUPED_ROWS)):
            groups = defaultdict(list)
            for row in batch:
                groups["+".join(row.intents or ()) or NO_INTENT].append(_example(row))
            for intent, examples in groups.items():
                file.write(f"- intent: {json.dumps(intent, ensure_ascii=False)}\n  examples: |\n")
                file.writelines(f"    - {example}\n" for example in examples)


def _examples(path: Path) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each with its intent, after its place. Synonyms and the like are left out, and so are comments, as in Rasa."""
    root = read_yaml(path)
    sections = root.value if isinstance(root, yaml.MappingNode) else []  # Files that were joined have an `nlu` each.
    for block in (_fields(item) for key, one in sections if str(key.value).lower() == "nlu" for item in _items(one)):
        if not isinstance(intent := block.get("intent"), yaml.ScalarNode):
            continue
        examples = block.get("examples")
        listed = [_fields(item).get("text", item) for item in _items(examples)]
        for node in (node for node in (*listed, examples) if isinstance(node, yaml.ScalarNode)):
            first = node.start_mark.line + (2 if node.style in ("|", ">") else 1)
            for number, line in enumerate(map(str.strip, node.value.split("\n")), first):
                if line and (listed or not line.startswith("#")):
                    yield f"{path}:{number}", (line if listed else line.removeprefix("-").strip(), intent.value)


def _fields(node: yaml.Node | None) -> dict[str, yaml.Node]:
    return {str(key.value).lower(): value for key, value in node.value} if isinstance(node, yaml.MappingNode) else {}


def _items(node: yaml.Node | None) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []


def _row(example: str, intent: str) -> Row:
    if not intent:
        raise ValueError("its block names no intent")
    text, slots, position = "", [], 0
    for match in _ENTITY.finditer(example):
        text += example[position : match.start()]
        if match["list"]:
            raise ValueError(f'"{match["text"]}" has several entities, and a span can have only one slot')
        entity = read_json(match["object"]) if match["object"] else {"entity": match["name"], "value": match["value"]}
        name = label_of(entity["entity"])
        value = value_of(name, entity.get("value"))
        slots.append(Slot(name, len(text), len(text) + len(match["text"]), match["text"], value))
        text, position = text + match["text"], match.end()
    return make_row(text + example[position:], intent.split("+"), slots=slots)


def _example(row: Row) -> str:
    """Rasa cannot escape a bracket or a line break, so those become their full-width forms and spaces."""
    text = "".join(character if character.isprintable() else " " for character in row.text)
    text = text.translate(str.maketrans("[]", "［］"))
    for slot in reversed(row.slots):
        entity = json.dumps({"entity": slot.name, "value": slot.value}) if slot.value else f"({slot.name})"
        text = f"{text[: slot.start]}[{text[slot.start : slot.end]}]{entity}{text[slot.end :]}"
    return text
