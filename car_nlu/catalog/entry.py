"""An entry declares one function, ours or a maker's. This is its schema; docs/adding-a-function.md has the keys."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from voluptuous import All, Invalid, Length, Required, Schema

from car_nlu.catalog.command import (
    ACTIONS,
    DIRECTIONS,
    GET,
    ITEMS,
    MEASURE_KEYS,
    OPTION_KEYS,
    ROUTES,
    TEXT_KEYS,
    read_notation,
)
from car_nlu.catalog.patterns import read_pattern
from car_nlu.catalog.target import ENDS, Kind, Range, Risk, Target
from car_nlu.catalog.words import by_word, words
from car_nlu.text.clauses import OPEN_SLOTS, OTHER, PREVIOUS, Domain
from car_nlu.text.normalising import normalise
from car_nlu.validation import Check, checking, flag, listing, number, record, table, text, under, word

UNITS = {"celsius": (-100, 300), "level": (0, 1000), "percent": (0, 100)}
"""Each with the widest range that it can have."""
SEAT_ZONES = (
    "driver",
    "passenger",
    "front",
    "rear",
    "rear_left",
    "rear_right",
    "left",
    "right",
    "third_row",
    "third_left",
    "third_right",
    "all",
    "speaker",
)
_IDENTIFIER = re.compile(r"[a-z][a-z0-9_]*")
_LONGEST_NAME = 20
_INT32 = number(-(2**31), 2**31 - 1, whole=True)
_COMFORT, _EVERY_COMMAND = "comfort", "any"


def name(value: object) -> str:
    """A word as the models and the resolver see it."""
    if re.search(r"[^\x00-\x7f]\s+[^\x00-\x7f]", typed := text(value)):
        raise Invalid(f'"{typed}" holds a space; put commas between names')
    if not 1 <= len(spelling := normalise(typed).text) <= _LONGEST_NAME:
        raise Invalid(f'"{typed}" must have from 1 to {_LONGEST_NAME} characters')
    return spelling


def _expression(value: object) -> str:
    if re.search(r"\{[a-z_]+\}", text(value)):
        raise Invalid("it cannot use the guard's own words")
    try:
        return re.compile(text(value), re.X).pattern
    except re.error as error:
        raise Invalid(f"not a regular expression ({error})") from None


def _signal_value(value: object) -> bool | int | float | str:
    if (typed := text(value)).lower() in ("true", "false"):
        return typed.lower() == "true"
    if re.fullmatch(r"-?\d+|0x[\da-fA-F]+", typed):
        return int(_INT32(typed))
    return float(typed) if re.fullmatch(r"-?\d+\.\d+", typed) else typed


def _ends(value: object) -> tuple[int, ...]:
    if len(set(ends := listing(_INT32)(value))) != 2 or len(ends) != 2:
        raise Invalid("expected two different whole numbers")
    return tuple(ends)


def _signal(fields: Mapping[Any, Any]) -> Check:
    def consistent(signal: dict[str, Any]) -> dict[str, Any]:
        if "beyond" in signal and (signal["beyond"] == "own") != (signal.get("span", "own") == "own"):
            raise Invalid("it is `own` where the `span` is, and a number where that is numbers", ["beyond"])
        return signal

    return listing(Schema(All(record(fields), consistent)))


def _examples(value: object) -> tuple[tuple[str, tuple[str, ...]], ...]:
    examples = []
    for index, line in enumerate(value if isinstance(value, list) else [value]):
        with under(index):
            markup, stated, commands = text(line).partition(" => ")
            notations = () if commands == "-" else tuple(commands.split("; "))
            try:
                list(map(read_notation, notations if stated else [""]))
            except ValueError:
                raise Invalid('expected a line of markup, " => " and its commands') from None
            examples.append((markup, notations))
    return tuple(examples)


def _risk(value: object) -> dict[str, tuple[str, ...]]:
    if isinstance(value, dict):
        commands = All(listing(text), Length(min=1, msg=f"it names no action; write `{_EVERY_COMMAND}` for all"))
        return dict(All(table(commands, word(list(Risk), "risk")), Length(min=1, msg="it names no risk"))(value))
    word([_COMFORT], "risk")(value)
    return {}


_NAMES, _TARGETS, _ACTION = listing(name), listing(word()), word(ACTIONS, "action")
_ZONE_LIST = listing(word(SEAT_ZONES, "zone"))
_KEY = word((*OPTION_KEYS, *TEXT_KEYS, *MEASURE_KEYS, "direction"), "key")
_SLOTS = (*OPEN_SLOTS, "mode", "direction", "location", "offset")
_SLOT = word(_SLOTS, "slot")
_SIGNAL: dict[Any, Any] = {
    Required("name", msg="a signal needs a `name`"): text,
    "option": listing(word()),
    "at": listing(word([*words().seats["all"], *ENDS], "place")),
    "zones": listing(word([*SEAT_ZONES, "none"], "zone")),
    "values": table(_signal_value, _ACTION),
    "span": lambda value: value if value == "own" else _ends(value),
    "least": _INT32,
    "steps": _ends,
    "levels": listing(_signal_value),
    "moves": table(number(whole=True), word(DIRECTIONS, "direction")),
    "beyond": lambda value: value if value == "own" else _INT32(value),
    **dict.fromkeys(("rests", "whole", "flags"), flag),
}
_VHAL_SIGNAL = _SIGNAL | {
    Required("id", msg="a VHAL signal needs its property's `id`"): number(1, 2**31 - 1, whole=True),
    "area": word(("seat", "window", "door", "roof", "trunk", "hood", "mirrors"), "area"),
    "ties": flag,
}
FITTED = {"zones": _ZONE_LIST, "unspoken": _ZONE_LIST, "range": listing(text), "names": _NAMES}
"""The keys that a profile may change in a function of ours."""
_ENTRY = record(
    {
        "kind": word(list(Kind), "kind"),
        **FITTED,
        **dict.fromkeys(("hints", "parts", "not_after", "scale", "all_the_way"), _NAMES),
        "called": name,
        **dict.fromkeys(("ends", "climate"), flag),
        **dict.fromkeys(("spoken_zones", "lies_in"), _ZONE_LIST),
        "unit": listing(word(UNITS, "unit")),
        "options": table(_NAMES),
        "options_at_ends": listing(word()),
        "stand_ins": table(name),
        "directions": listing(word(DIRECTIONS, "direction")),
        "raised": word(("open", "closed")),
        "actions": listing(_ACTION),
        "intents": table(word(), _ACTION),
        "keys": table(table(_SLOT, _KEY), _ACTION),
        "needs": table(listing(_KEY), _ACTION),
        "ignores": listing(word([*_SLOTS, *(f"{action}.{slot}" for action in ACTIONS for slot in _SLOTS)], "slot")),
        "said": table(_expression, _ACTION),
        "verb_decides": flag,
        "verbs": table(_ACTION, word(("on", "off"))),
        "steps": table(_NAMES, _ACTION),
        "lead_ins": table(name, _ACTION),
        **dict.fromkeys(("complaints", "alone"), table(_NAMES)),
        **dict.fromkeys(("eased_by", "passes_to", "takes_over"), _TARGETS),
        "risk": _risk,
        "vss": _signal(_SIGNAL),
        "vhal": _signal(_VHAL_SIGNAL),
        "examples": _examples,
    }
)
_ONLY_FOR = {
    "raised": [Kind.LID],
    "directions": [Kind.MOVER],
    "all_the_way": [Kind.MOVER],
    "range": [Kind.LEVEL, Kind.MOVER],
    "unit": [Kind.LEVEL, Kind.MOVER, Kind.LID],
}


@cache
def kinds() -> dict[str, dict[str, Any]]:
    with checking(Path(__file__).with_name("kinds.yaml"), "utf-8") as content:
        return dict(table(_ENTRY)(content))


def make_target(key: str, source: object, domain: Domain = Domain.VEHICLE) -> Target:
    """Raises Invalid."""
    given = _ENTRY(source)
    _check_shape(key, given, domain)
    kind = Kind(given["kind"])
    entry = kinds()[kind] | given
    intents = kinds()[kind]["intents"] | given.get("intents", {})
    if unasked := next((action for action in entry.get("actions", ()) if action not in intents), None):
        raise Invalid(f'a {kind} has no action "{unasked}"; give its intent under `intents`', ["actions"])
    names, units = entry.get("names", ()), {unit: Range(0, 100, 1) for unit in entry.get("unit", ())}
    if first := next(iter(units), None):
        ranged = ranged_unit(units)
        if "range" not in entry and ranged != "percent":
            raise Invalid("a function with levels needs a `range`")
        with under("range"):
            units[ranged] = read_range(entry.get("range", ("0", "100")), ranged)
    beside = words().beside_a_level[first or ""] if kind is Kind.LEVEL and first else ()
    everywhere = ENDS if entry.get("ends") else tuple(words().seats["all"])
    target = Target(
        name=key,
        kind=kind,
        domain=domain,
        intents={action: intents[action] for action in entry.get("actions", intents)},
        names=frozenset((*names, *entry.get("hints", ()))),
        hints=frozenset(entry.get("hints", ())),
        parts=words().neutral.union(entry.get("parts", beside)),
        called=entry.get("called", names[0] if names else ""),
        zones=entry.get("spoken_zones", (*ENDS, "all") if entry.get("ends") else SEAT_ZONES) * ("zones" in entry),
        places=everywhere * ("zones" in entry),
        unspoken=entry.get("unspoken", ("speaker", "all")),
        units=units,
        lifts={"open": ("open", "close"), "closed": ("close", "open")}.get(entry.get("raised", ""), ()),
        verb_decides=entry.get("verb_decides", False),
        climate=entry.get("climate", False),
        verbs=entry.get("verbs", {"on": "on", "off": "off"}),
        complaints=by_word(entry.get("complaints", {})),
        alone=by_word(entry.get("alone", {})),
        steps=by_word(entry.get("steps", {})),
        signals={standard: entry.get(standard, ()) for standard in ("vss", "vhal")},
        **{field: entry.get(field, {}) for field in ("keys", "needs", "options", "stand_ins", "said", "lead_ins")},
        **{field: entry.get(field, ()) for field in ("ignores", "lies_in", "scale", "options_at_ends", "directions")},
        not_after=entry.get("not_after", ()),
        **{field: entry.get(field, ()) for field in ("eased_by", "passes_to", "takes_over", "examples", "all_the_way")},
    )
    if "zones" in entry:
        with under("zones"):
            target = replace(target, places=places_in(entry["zones"], target))
    _check_options(target)
    if "celsius" in units and any(one.get("span", "own") != "own" for some in target.signals.values() for one in some):
        raise Invalid("degrees are passed as they are, so a signal's `span` must be `own`", ["unit"])
    return _with_risks(target, entry.get("risk", {Risk.ASK_WHEN_MOVING: [_EVERY_COMMAND]}))


def _check_shape(key: str, entry: Mapping[str, Any], domain: Domain) -> None:
    if not _IDENTIFIER.fullmatch(key) or key in (OTHER, PREVIOUS):
        raise Invalid("a function's key is its target in commands, so use ASCII letters; Chinese goes under `names`")
    named = entry.get("names") or (entry.get("hints") and entry.get("called"))
    if "kind" not in entry or not (named or domain is not Domain.VEHICLE or GET in entry.get("actions", ())):
        raise Invalid(f"a function needs `names` and a `kind`, one of {', '.join(Kind)}")
    for field, allowed in _ONLY_FOR.items():
        if field in entry and entry["kind"] not in allowed:
            raise Invalid(f"only a function of the kind {' or '.join(allowed)} has it", [field])
    if entry["kind"] == Kind.LID and entry.get("unit", ("percent",)) != ("percent",):
        raise Invalid("a lid opens by `percent`, or not by degrees at all", ["unit"])
    for kind, field in ((Kind.MOVER, "directions"), (Kind.CHOICE, "options")):
        if entry["kind"] == kind and not entry.get(field):
            raise Invalid(f"a {kind} needs `{field}`")


def _check_options(target: Target) -> None:
    keys = {target.option_key(action) for action in target.intents} - {None}
    if target.options and not keys:
        raise Invalid("no action takes them; make it a `choice`, or give an action the key `option`", ["options"])
    for key, allowed in (("route", ROUTES), ("item", ITEMS)):
        if key in keys and not set(target.options) <= set(allowed):
            raise Invalid(f"a {key} is one of {', '.join(allowed)}", ["options"])
    for field in ("complaints", "alone"):
        if unknown := set(getattr(target, field).values()).difference(target.intents, target.options):
            raise Invalid(f'"{min(unknown)}" is none of its actions or options', [field])
    seen: dict[str, str] = {}
    for option, listed in target.options.items():
        if shared := next((one for one in listed if seen.setdefault(one, option) != option), None):
            raise Invalid(f'"{shared}" already means {seen[shared]}', ["options", option])


def _with_risks(target: Target, risks: Mapping[str, Collection[str]]) -> Target:
    found = []
    for risk, commands in risks.items():
        for index, command in enumerate(commands):
            with under("risk", str(risk), index):
                action, _, keys = command.partition(" ")
                notation = f"{target.name}{'' if action == _EVERY_COMMAND else '.' + action} {keys}"
                found.append((Risk(risk), read_pattern(notation.strip(), {target.name: target})))
    return replace(target, risks=tuple(found))


def check_references(target: Target, targets: Collection[str]) -> None:
    """Raises Invalid for a function that the entry names and that does not exist."""
    for field in ("eased_by", "passes_to", "takes_over"):
        with under(field):
            listing(word(targets, "function"))(list(getattr(target, field)))


def covered_by(zone: str, target: Target) -> set[str]:
    """The places that a zone means, on the left or the right alike."""
    if set(target.places) <= set(ENDS):
        return set(ENDS) if zone == "all" else {zone}
    return set(words().seats.get(zone, ()))


def places_in(zones: Collection[str], target: Target) -> tuple[str, ...]:
    """Those of the target's places that are in the zones. Raises Invalid."""
    if not zones:
        raise Invalid("it names no zone; put a function that the car does not have under `lacks`")
    for index, zone in enumerate(zones):
        if not covered_by(zone, target).intersection(target.places):
            raise Invalid(f'the car has no "{zone}"; see `rows`', [index])
    return tuple(place for place in target.places if any(place in covered_by(zone, target) for zone in zones))


def ranged_unit(units: Collection[str]) -> str:
    """The one that `range` is for. Beside another unit, a percentage is always from 0 to 100."""
    return next((unit for unit in units if unit != "percent"), "percent")


def read_range(typed: tuple[str, ...], unit: str) -> Range:
    """Raises Invalid."""
    if len(typed) not in (2, 3):
        raise Invalid("expected [lowest, highest] or [lowest, highest, step]")
    whole = unit != "celsius"
    lowest, highest = map(number(*UNITS[unit], whole=whole), typed[:2])
    step = number(0.01, 1000, whole=whole)(typed[2]) if typed[2:] else 1
    if lowest >= highest:
        raise Invalid(f"the lowest, {lowest:g}, is not below the highest, {highest:g}")
    if round((highest - lowest) / step, 6) % 1:
        raise Invalid(f"steps of {step:g} do not lead from {lowest:g} to {highest:g}")
    return Range(lowest, highest, step)
