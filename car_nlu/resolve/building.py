"""Turn one settled request into commands, or into the reason why there are none."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from car_nlu.catalog.cabin import places_of, seated
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import OPTION_KEYS, STOP, Command
from car_nlu.catalog.target import Risk, Target
from car_nlu.catalog.words import words
from car_nlu.resolve.amounts import with_amount
from car_nlu.resolve.measures import READERS, read_phone_number
from car_nlu.resolve.numerals import Amount, read_amount
from car_nlu.resolve.request import RefusedError, Request
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import Missing, Mood, Reason
from car_nlu.text.normalising import normalise

_MISSING = dict.fromkeys(OPTION_KEYS, Missing.MODE) | {
    "direction": Missing.DIRECTION,
    "contact": Missing.NAME,
    "name": Missing.NAME,
}


def build_commands(request: Request, catalog: Catalog) -> list[Command]:
    """One command for each zone and mode. Raises RefusedError if the catalog cannot express the request."""
    if not request.stops:
        return _asked_for(request, catalog)
    commands = [with_seats(command, catalog) for command in _stops(request, catalog)]
    with suppress(RefusedError):
        commands += _asked_for(request, catalog) if request.action != STOP else []
    return commands


def fault_of(request: Request, catalog: Catalog) -> RefusedError | None:
    """What would keep it from making a command."""
    if request.reason:
        return RefusedError(request.reason, request.why, request.missing)
    try:
        build_commands(request, catalog)
    except RefusedError as refusal:
        return refusal
    return None


def _asked_for(request: Request, catalog: Catalog) -> list[Command]:
    target, action = request.target, request.action
    assert target
    assert action
    is_a_lock = any(risk is Risk.RELEASES_A_LOCK for risk, _ in target.risks)
    if request.mood is Mood.COMPLAINT and (action in ("open", "tilt") or is_a_lock):
        raise RefusedError(Reason.UNSUPPORTED, "a complaint never opens or unlocks anything")
    command = with_amount(Command(target.name, action, confidence=request.clause.confidence), request, target)
    commands = _with_options(_with_keys(command, request, target), request, target)
    needs = target.needs.get(command.action, ())
    if needs and not any(getattr(commands[0], key) for key in needs):
        raise RefusedError(
            Reason.INCOMPLETE, f"it needs its {' or '.join(needs)}", _MISSING.get(needs[0], Missing.PLACE)
        )
    lies_in = {"all", *target.lies_in, *["speaker"] * target.own}  # 我的 is seldom a seat.
    harmless = "location" in target.ignored_by(action) or (not target.zones and lies_in >= set(request.zones))
    if harmless or not request.zones:
        return [with_seats(command, catalog) for command in commands]
    if any(zone not in target.zones for zone in request.zones):
        # A maker's function with no zones may be another of its kind.
        reason = Reason.NOT_EQUIPPED if target.own and not target.zones else Reason.UNSUPPORTED
        raise RefusedError(reason, f"{target.name} does not take the zone {' and '.join(request.zones)}")
    return [with_seats(replace(command, zone=zone), catalog) for zone in request.zones for command in commands]


def _stops(request: Request, catalog: Catalog) -> list[Command]:
    """With a zone that the car lacks, or that could not be read, it stops them all."""
    commands = []
    for target, zones in request.stops:
        whole = Command(target.name, STOP, confidence=request.clause.confidence)
        narrowed = [replace(whole, zone=zone) for zone in zones]
        readable = all(one.zone in target.zones and places_of(one, catalog) is not None for one in narrowed)
        commands += narrowed if narrowed and readable else [whole]
    return commands


def with_seats(command: Command, catalog: Catalog) -> Command:
    if (placed := seated(command, catalog)) is None:
        raise RefusedError(Reason.NOT_EQUIPPED, f"this car has no {command.target} at that seat")
    return placed


def _with_keys(command: Command, request: Request, target: Target) -> Command:
    """The speaker's own text, and a direction. A spoken value that no key takes refuses the request."""
    keys = target.keys.get(command.action, {})
    said = {*request.names, *(["mode"] if request.clause.named("mode") else [])}
    if spare := said.difference(keys.values(), target.ignored_by(command.action)):
        raise RefusedError(Reason.UNSUPPORTED, f"{target.name}.{command.action} has no key for the {min(spare)}")
    values: dict[str, Any] = {}
    for key, texts in ((key, request.names[slot]) for key, slot in keys.items() if slot in request.names):
        near = words().near.get(normalise(texts[-1]).text, texts[-1]) or None
        values[key] = {"via": texts, "near": near}.get(key, texts[-1])
    if "number" in values:
        values["number"] = _read(read_phone_number, normalise(values["number"]).text)
    for key in READERS.keys() & keys.keys():
        amounts = [spoken(slot) for slot in request.clause.named("offset")]
        if firm := [amount for amount in amounts if read_amount(amount) != Amount(extent="little")]:
            values[key] = _read(READERS[key], "".join(firm))
    if "direction" in keys and request.directions:
        if len(request.directions) > 1 or request.directions[0] not in target.directions:
            raise RefusedError(Reason.UNSUPPORTED, f"{target.name} does not move {' and '.join(request.directions)}")
        values["direction"] = request.directions[0]
    return replace(command, **values) if values else command


def _read(reader: Callable[[str], object], said: str) -> object:
    if (value := reader(said)) is None:
        raise RefusedError(Reason.UNSUPPORTED, f'"{said}" cannot be read as a number of that kind')
    return value


def _with_options(command: Command, request: Request, target: Target) -> list[Command]:
    """Each of several modes or items makes a command. Options and routes exclude each other."""
    key, options = target.option_key(command.action), list(dict.fromkeys(request.options))
    if not (key and options):
        return [command]
    if any(option not in target.options for option in options) or (options[1:] and key not in ("mode", "item")):
        raise RefusedError(Reason.UNSUPPORTED, f"{' and '.join(options)} is not one option of {target.name}")
    if target.lacked_options.intersection(options):
        raise RefusedError(Reason.NOT_EQUIPPED, f"the profile lacks {' or '.join(options)}")
    chosen: list[dict[str, Any]] = [{key: option} for option in options]
    return [replace(command, **one) for one in chosen]
