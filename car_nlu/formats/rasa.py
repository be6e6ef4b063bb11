"""Rasa's YAML training data. Several intents are joined with `+`."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import yaml

from car_nlu.corpus.rows import Row, label_of, make_row
from car_nlu.errors import DataError
from car_nlu.files import open_text
from car_nlu.formats.faults import Faults
from car_nlu.language.clauses import NO_INTENT, VALUED_SLOTS, Slot

_ENTITY = re.compile(
    r"\[(?P<text>[^\]]+)\](?:\((?P<name>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<object>\{[^}]*\})|(?P<list>\[\{[^\]]*\]))"
)
_GROUPED_ROWS = 5000
"""Rasa joins blocks of one intent, so the rows need be grouped only this many at a time."""


def read_rasa(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    for number, intent, example in _examples(path):
        place, row = f"{path}:{number}", None
        with faults.at(place):
            row = _row(example, intent)
        if row:
            yield place, row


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


def _examples(path: Path) -> Iterator[tuple[int, str, str]]:
    """From the parser's events, so that the file is never one tree in memory. Synonyms and the like are left out."""
    keys: list[str | None] = []  # The key that each open mapping is at; None between keys, and "-" for a list.
    intent, found = "", list[tuple[int, str]]()
    with open_text(path) as file:
        try:
            for event in yaml.parse(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
                if isinstance(event, yaml.CollectionStartEvent):
                    keys.append(None if isinstance(event, yaml.MappingStartEvent) else "-")
                    continue
                if isinstance(event, yaml.CollectionEndEvent):
                    keys.pop()
                    if keys == ["nlu", "-"]:
                        yield from ((number, intent, text) for number, text in found if intent)
                        intent, found = "", []
                elif not (isinstance(event, yaml.ScalarEvent) and keys):
                    continue
                elif keys[-1] is None:
                    keys[-1] = event.value.lower()
                    continue
                elif keys == ["nlu", "-", "intent"]:
                    intent = event.value
                elif keys[:3] == ["nlu", "-", "examples"] and keys[3:] in ([], ["-"], ["-", "text"]):
                    assert event.start_mark
                    first = event.start_mark.line + (2 if event.style in ("|", ">") else 1)
                    lines = enumerate(event.value.split("\n"), first)
                    found += [
                        (at, line.strip().removeprefix("-" * (not keys[3:])).strip())
                        for at, line in lines
                        if line.strip()
                    ]
                if keys and keys[-1] != "-":
                    keys[-1] = None
        except (yaml.YAMLError, UnicodeError) as error:
            mark = getattr(error, "problem_mark", None)
            raise DataError(
                f"{path}{f':{mark.line + 1}' if mark else ''}: not YAML ({getattr(error, 'problem', error)})"
            ) from None


def _row(example: str, intent: str) -> Row:
    text, slots, position = "", [], 0
    for match in _ENTITY.finditer(example):
        text += example[position : match.start()]
        if match["list"]:
            raise ValueError(f'"{match["text"]}" has several entities, and a span can have only one slot')
        entity = json.loads(match["object"]) if match["object"] else {"entity": match["name"], "value": match["value"]}
        name = label_of(entity["entity"])
        value = label_of(entity["value"]) if name in VALUED_SLOTS and entity.get("value") else None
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
