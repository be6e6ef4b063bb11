"""Read the sentence markup that dataset/cads/markup.md defines."""

import re

from car_nlu.commands.resolver import resolve
from car_nlu.corpus.rows import Row
from car_nlu.corpus.schema import Schema
from car_nlu.errors import DataError
from car_nlu.language.clauses import (
    NO_INTENT,
    OTHER,
    PREVIOUS,
    ZONE_SLOTS,
    Clause,
    Domain,
    Mood,
    Reason,
    Relation,
    Slot,
)

CLAUSE_BREAK = " ; "
SLOT = re.compile(r"\[(?P<mark>\w):(?P<text>[^\[\]=]+)(?:=(?P<value>[\w+]+))?\]")

_LABEL = re.compile(r"(?P<relation>[+~!-]?)(?P<target>\w+)(?:\.(?P<action>\w+))?(?:/(?P<mood>\w+))?")
_RELATIONS = {
    "": Relation.NEW,
    "+": Relation.CONTINUES,
    "~": Relation.CORRECTS,
    "!": Relation.CANCELS,
    "-": Relation.EXCEPTS,
}
_SAME_ACTION = {"on": "open", "off": "close", "open": "on", "close": "off"}
_ANY_DEVICE = "seat_heat"
"""The target whose actions a device outside the catalog borrows."""
_STILL_ASKED = (None, Reason.MERGED, Reason.OUT_OF_RANGE)


def read_markup(line: str, schema: Schema) -> Row:
    text, clauses = "", []
    for source in line.split(CLAUSE_BREAK):
        clause = _read_clause(source.strip(), len(text), schema)
        clauses.append(clause)
        text += clause.text
    intents = {clause.intent for clause in resolve(clauses, schema.catalog).clauses if clause.reason in _STILL_ASKED}
    intents |= {schema.refines[intent] for intent in intents if intent in schema.refines}
    return Row(text, tuple(sorted(intents)), tuple(clauses))


def _read_clause(source: str, start: int, schema: Schema) -> Clause:
    head, _, body = source.partition(" ")
    label = _LABEL.fullmatch(head)
    if not label or not body:
        raise DataError(f'"{source}" is not a label, a space and a text')
    text, slots, position = "", [], 0
    for match in SLOT.finditer(body):
        text += body[position : match.start()]
        slots.append(_read_slot(match, start + len(text), schema))
        text += match["text"]
        position = match.end()
    text += body[position:]
    if re.search(r"[\[\]]", text):
        raise DataError(f'"{body}" has a slot that is not of the form [mark:text] or [mark:text=value]')
    intent, target, domain = _read_meaning(label["target"], label["action"], schema)
    mood = label["mood"] or (Mood.CHAT if domain is Domain.CHAT else Mood.REQUEST)
    if mood not in list(Mood):
        raise DataError(f'unknown mood "{mood}"')
    relation = _RELATIONS[label["relation"]]
    return Clause(start, start + len(text), text, intent, target, relation, Mood(mood), domain, tuple(slots))


def _read_meaning(name: str, action: str | None, schema: Schema) -> tuple[str, str, Domain]:
    if name in schema.outside and action is None:
        return NO_INTENT, OTHER, schema.outside[name]
    if name == "it" and action in schema.follow_ups:
        return schema.follow_ups[action], PREVIOUS, Domain.VEHICLE
    target = schema.catalog.targets.get(_ANY_DEVICE if name == Domain.VEHICLE else name)
    if target is None:
        raise DataError(f'unknown target "{name}"')
    intent = target.intents.get(action or "") or target.intents.get(_SAME_ACTION.get(action or "", ""))
    if intent is None:
        raise DataError(f'"{name}" has no action "{action}"')
    return intent, OTHER if name == Domain.VEHICLE else name, target.domain


def _read_slot(match: re.Match[str], start: int, schema: Schema) -> Slot:
    name = schema.marks.get(match["mark"])
    if name is None:
        raise DataError(f'unknown slot mark in "{match[0]}"')
    values = schema.labels.clause_heads.get("zone" if name in ZONE_SLOTS else name)
    if match["value"] not in values if values else match["value"]:
        raise DataError(f'"{match[0]}" takes {"one of the values " + ", ".join(values) if values else "no value"}')
    return Slot(name, start, start + len(match["text"]), match["text"], match["value"])
