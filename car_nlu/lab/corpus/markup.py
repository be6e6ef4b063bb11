"""Read and write the sentence markup that dataset/cads/markup.md defines."""

import re
from dataclasses import replace
from functools import lru_cache

from car_nlu.catalog.catalog import core_functions, read_option
from car_nlu.catalog.command import DIRECTIONS
from car_nlu.catalog.words import words
from car_nlu.errors import DataError
from car_nlu.lab.corpus.rows import Row, intents_of
from car_nlu.lab.corpus.schema import Schema, default_schema
from car_nlu.text.clauses import NO_INTENT, OTHER, PREVIOUS, ZONE_SLOTS, Clause, Domain, Implied, Mood, Relation, Slot
from car_nlu.text.normalising import normalise

CLAUSE_BREAK = " ; "
SLOT = re.compile(r"\[(?P<mark>[\w.]+):(?P<text>[^\[\]=]+)(?:=(?P<value>[\w+]+))?\]")

IMPLIED_VALUE = re.compile(r"\[([\w.]+):=([^\[\]]*)\]")
_LABEL = re.compile(
    r"(?P<relation>[+~!-]?)(?P<target>\w+)(?:\.(?P<action>\w+)|:(?P<intent>\w+))?(?:@(?P<domain>\w+))?(?:/(?P<mood>\w+))?"
)
_RELATIONS = {
    "": Relation.NEW,
    "+": Relation.CONTINUES,
    "~": Relation.CORRECTS,
    "!": Relation.CANCELS,
    "-": Relation.EXCEPTS,
}
_UNWRITABLE = re.compile(rf"[\[\]]|{CLAUSE_BREAK}")
_MOST_LABELS = 4096
_SAME_ACTION = {"on": "open", "off": "close", "open": "on", "close": "off"}


def read_markup(line: str, schema: Schema, *, open_labels: bool = False) -> Row:
    """With `open_labels`, a target, an intent or a slot may be one that the schema lacks."""
    clauses: list[Clause] = []
    for source in line.split(CLAUSE_BREAK):
        clauses.append(_read_clause(source.strip(), clauses[-1].end if clauses else 0, schema, open_labels))
    return Row("".join(clause.text for clause in clauses), intents_of(clauses, schema), tuple(clauses))


def markup_of(row: Row) -> str | None:
    """Of a row that may have no clauses."""
    return write_markup(row, default_schema()) if row.clauses else None


def write_markup(row: Row, schema: Schema) -> str | None:
    """None when the row holds what the markup cannot, such as a bracket, or a space at a clause's end."""
    parts = []
    try:
        for clause in row.clauses:
            body = clause.text
            if body != body.rstrip() or _UNWRITABLE.search(f" {body} "):
                return None
            for slot in reversed(clause.slots):
                if "=" in slot.text:
                    return None
                marked = slot.text.join(_brackets(slot.name, slot.value, schema))
                body = body[: slot.start - clause.start] + marked + body[slot.end - clause.start :]
            for one in clause.implied:
                if _UNWRITABLE.search(one.value):
                    return None
                body += f"[{one.name}:={one.value}]"
            parts.append(f"{write_label(clause, schema)} {body}")
    except DataError:
        return None
    return CLAUSE_BREAK.join(parts)


@lru_cache(maxsize=_MOST_LABELS)
def _brackets(name: str, value: str | None, schema: Schema) -> tuple[str, str]:
    """What goes around a slot's text. Raises DataError if that would not be read back."""
    mark = next((mark for mark, its_name in schema.marks.items() if its_name == name), name)
    opening, closing = f"[{mark}:", f"={value}]" if value else "]"
    if _read_clause(f"{OTHER} {opening}_{closing}", 0, schema, open_labels=True).slots[0].name != name:
        raise DataError(f'"{name}" is the mark of another slot')
    return opening, closing


@lru_cache(maxsize=_MOST_LABELS)
def read_label(head: str, schema: Schema, open_labels: bool) -> Clause:
    """A clause with the label's meaning and no text."""
    label = _LABEL.fullmatch(head.lower())
    if not label:
        raise DataError(f'"{head}" is not a label such as window.open')
    intent, target, domain = _read_meaning(label, schema, open_labels)
    mood = label["mood"] or (Mood.CHAT if domain is Domain.CHAT else Mood.REQUEST)
    for name, word, kind in (("mood", mood, Mood), ("domain", label["domain"] or domain, Domain)):
        if word not in list(kind):
            raise DataError(f'unknown {name} "{word}"')
    relation = _RELATIONS[label["relation"]]
    return Clause(0, 0, "", intent, target, relation, Mood(mood), Domain(label["domain"] or domain))


def write_label(clause: Clause, schema: Schema) -> str:
    return _label(clause.intent, clause.target, clause.relation, clause.mood, clause.domain, schema)


@lru_cache(maxsize=_MOST_LABELS)
def _label(intent: str, target: str, relation: Relation, mood: Mood, domain: Domain, schema: Schema) -> str:
    outside = next((key for key, one in schema.outside.items() if one is domain), OTHER)
    name = {PREVIOUS: "it", OTHER: outside}.get(target, target)
    actions = {} if target == OTHER and name in schema.catalog.targets else _actions(name, schema)
    action = next((action for action, its_intent in actions.items() if its_intent == intent), None)
    label = name + (f".{action}" if action else "" if (intent, target) == (NO_INTENT, OTHER) else f":{intent}")
    plain = read_label(label, schema, open_labels=True)
    mark = next(mark for mark, one in _RELATIONS.items() if one is relation)
    return mark + label + f"@{domain}" * (plain.domain is not domain) + f"/{mood}" * (plain.mood is not mood)


def read_value(name: str, spoken: str, value: str | None, schema: Schema, open_labels: bool) -> str | None:
    """A zone's or a mode's value. With `open_labels`, the catalog's stands for one that is left out."""
    if name == "direction" and value in DIRECTIONS:
        return value
    values = schema.labels.clause_heads.get("zone" if name in ZONE_SLOTS else name if name == "mode" else "")
    if open_labels and values and value is None:
        word = normalise(spoken).text
        options = {read_option(word, target) for target in schema.catalog.targets.values()} - {None}
        return words().zones.get(word) if name != "mode" else options.pop() if len(options) == 1 else None
    if value not in values if values else value:
        raise DataError(f'{name} "{spoken}" takes {"one of the values " + ", ".join(values) if values else "no value"}')
    return value


def _read_clause(source: str, start: int, schema: Schema, open_labels: bool) -> Clause:
    head, _, body = source.partition(" ")
    implied = tuple(Implied(name.lower(), value) for name, value in IMPLIED_VALUE.findall(body))
    if not (body := IMPLIED_VALUE.sub("", body).rstrip() if implied else body):
        raise DataError(f'"{source}" is not a label, a space and a text')
    text, slots, position = "", [], 0
    for match in SLOT.finditer(body):
        text += body[position : match.start()]
        name = schema.marks.get(match["mark"], match["mark"].lower() if open_labels and match["mark"][1:] else None)
        if name is None:
            raise DataError(f'unknown slot mark in "{match[0]}"')
        at, value = start + len(text), read_value(name, match["text"], match["value"], schema, open_labels)
        slots.append(Slot(name, at, at + len(match["text"]), match["text"], value))
        text += match["text"]
        position = match.end()
    text += body[position:]
    if re.search(r"[\[\]]", text):
        raise DataError(f'"{body}" has a slot that is not of the form [mark:text] or [mark:text=value]')
    meaning = read_label(head, schema, open_labels)
    return replace(meaning, start=start, end=start + len(text), text=text, slots=tuple(slots), implied=implied)


def _actions(name: str, schema: Schema) -> dict[str, str]:
    if name == "it":
        return schema.follow_ups
    if name in schema.catalog.targets:
        return schema.catalog.targets[name].intents
    return schema.generic if name in schema.with_functions or name not in schema.outside else {}


def _read_meaning(label: re.Match[str], schema: Schema, open_labels: bool) -> tuple[str, str, Domain]:
    name, action, known = label["target"], label["action"], schema.catalog.targets.get(label["target"])
    if not (known or name == "it" or name in schema.outside or (open_labels and (action or label["intent"]))):
        raise DataError(f'unknown target "{name}"')
    outside = name in schema.outside and not (known and (action or label["intent"] in known.intents.values()))
    target = PREVIOUS if name == "it" else OTHER if outside else name
    domain = known.domain if known else schema.outside.get(name, Domain.VEHICLE)
    if label["intent"] and (open_labels or label["intent"] in schema.labels.intents):
        return label["intent"], target, domain
    if target == OTHER and not (action or label["intent"]):
        return NO_INTENT, target, domain
    actions = _actions(name, schema)
    if known and open_labels and name not in core_functions() and action not in actions:
        actions = schema.generic | actions
    intent = actions.get(action or "") or actions.get(_SAME_ACTION.get(action or "", ""))
    if intent is None:
        raise DataError(
            f'"{name}" has no action "{action or label["intent"] or ""}"; it has {", ".join(actions) or "none"}'
        )
    return intent, target, domain
