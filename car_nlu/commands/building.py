"""Turn one settled request into commands, or into the reason why there are none."""

import math
from dataclasses import replace
from typing import Any

from car_nlu.commands.cabin import places_of
from car_nlu.commands.catalog import Catalog, Target
from car_nlu.commands.command import Command
from car_nlu.commands.numerals import Amount
from car_nlu.commands.request import Request
from car_nlu.language.clauses import Domain, Missing, Mood, Reason
from car_nlu.language.situation import Seat
from car_nlu.language.text import normalise

_EXTENTS = {"most": "max", "least": "min"}


class RefusedError(Exception):
    def __init__(self, reason: Reason, missing: Missing | None = None) -> None:
        self.reason, self.missing = reason, missing


def build_commands(request: Request, catalog: Catalog) -> list[Command]:
    """One command for each zone and mode. Raises RefusedError if the catalog cannot express the request."""
    target, action = request.target, request.action
    assert target
    assert action
    command = Command(target.name, action, confidence=request.clause.confidence)
    if request.mood is Mood.COMPLAINT and (action in ("open", "tilt") or target.name.endswith("_lock")):
        raise RefusedError(Reason.UNSUPPORTED)
    command = _with_names(_with_amount(command, request, target), request, catalog)
    commands = _with_modes(command, request.modes, catalog)
    # On a trip, 前面 and 左边 are about the road.
    harmless = target.domain is Domain.NAVIGATION or (
        not target.zones and {"all", *target.lies_in} >= set(request.zones)
    )
    if harmless or not request.zones:
        return [with_seats(command, catalog) for command in commands]
    if any(zone not in target.zones for zone in request.zones):
        # A maker's device with no zones may be another of its kind.
        raise RefusedError(Reason.NOT_EQUIPPED if target.own and not target.zones else Reason.UNSUPPORTED)
    return [with_seats(replace(command, zone=zone), catalog) for zone in request.zones for command in commands]


def with_seats(command: Command, catalog: Catalog) -> Command:
    places = places_of(command, catalog)
    if places is None:
        raise RefusedError(Reason.NOT_EQUIPPED)
    return replace(command, seats=tuple(seat for seat in Seat if seat in places))


def _with_modes(command: Command, modes: list[str], catalog: Catalog) -> list[Command]:
    known = catalog.modes.get(command.target)
    if known is None or (command.target != "ac_mode" and command.action not in ("go", "view")):
        return [command]
    if any(mode not in known for mode in modes):
        raise RefusedError(Reason.UNSUPPORTED)
    if catalog.lacked_modes.intersection(modes):
        raise RefusedError(Reason.NOT_EQUIPPED)
    if command.action == "go":
        if not (modes or command.destination or command.via):
            raise RefusedError(Reason.INCOMPLETE, Missing.PLACE)
        return [replace(command, route=modes[0] if modes else None)]
    if not modes:
        raise RefusedError(Reason.INCOMPLETE, Missing.MODE)
    return [replace(command, mode=mode) for mode in dict.fromkeys(modes)]


def _with_names(command: Command, request: Request, catalog: Catalog) -> Command:
    name = {slot: texts[-1] for slot, texts in request.names.items()}.get
    match command.target, command.action:
        case "navigation", "go":
            return replace(command, destination=name("landmark"), via=request.names.get("via", ()))
        case "navigation", "search":
            if name("landmark") is None:
                raise RefusedError(Reason.INCOMPLETE, Missing.PLACE)
            near = name("near", "")
            return replace(
                command, query=name("landmark"), near=catalog.near_words.get(normalise(near).text, near) or None
            )
        case "music", "play":
            return replace(command, singer=name("singer"), song=name("song"), query=name("query"))
    return command


def _with_amount(command: Command, request: Request, target: Target) -> Command:
    amount = request.amount
    if command.action in ("open", "close") and target.units:
        return _with_position(command, request, target)
    if amount is None or amount.extent == "little":
        if command.action == "set":
            raise RefusedError(Reason.INCOMPLETE, Missing.AMOUNT)
        if amount and command.action in ("open", "close", "off"):
            raise RefusedError(Reason.UNSUPPORTED)  # It cannot move part of the way.
        return command
    if target.units and command.action in ("on", "set", "up", "down"):
        return _with_level(command, amount, target)
    whole = amount.extent in ("full", "max", "most") and command.action not in ("up", "down")
    one_step = amount.value == 1 and command.action in ("up", "down")
    if whole or one_step:
        return command
    raise RefusedError(Reason.UNSUPPORTED)


def _with_level(command: Command, amount: Amount, target: Target) -> Command:
    if amount.extent == "full":  # "All the way" goes the way of the verb.
        if command.action == "on":
            return command
        if command.action == "set":
            raise RefusedError(Reason.UNSURE)
        return replace(command, action="set", extent="max" if command.action == "up" else "min")
    if amount.extent:
        extent = _EXTENTS.get(amount.extent, amount.extent)
        if (command.action, extent) in (("up", "min"), ("down", "max")):
            raise RefusedError(Reason.UNSURE)
        return replace(command, action="set", extent=extent)
    action = "set" if command.action == "on" else command.action
    return replace(command, action=action, **_number(amount, target, move=action != "set"))


def _with_position(command: Command, request: Request, target: Target) -> Command:
    amount = request.amount or Amount(extent="little" if request.relative else "full")
    if amount.extent == "mid":
        amount = Amount(50, "percent")
    if amount.value is not None:
        number = _number(amount, target, move=request.relative)
        if number["percent"] == 0:  # Nobody says 关到零 for wide open.
            return replace(command, action="close")
        fully = number["percent"] == 100 and not request.relative
        return command if fully else replace(command, relative=request.relative, **number)
    if amount.extent == "little":
        return replace(command, extent="little", relative=request.relative)
    if amount.extent == "least" and command.action == "open":
        return replace(command, extent="little")
    return command


def _number(amount: Amount, target: Target, *, move: bool) -> dict[str, Any]:
    """The amount as a command's key, on the nearest step of the target's range."""
    assert amount.value is not None
    value = amount.value
    if not amount.unit and "percent" in target.units and 0 < value < 1:
        return _number(Amount(100 * value, "percent"), target, move=move)
    unit = amount.unit or next(iter(target.units))
    if (unit, amount) == ("percent", Amount(1)):  # All of it, a hundredth, or the start of 一半.
        raise RefusedError(Reason.UNSURE)
    if unit not in target.units:
        raise RefusedError(Reason.UNSUPPORTED)
    lowest, highest, step = target.units[unit]
    if move:
        lowest, highest = step / 2, highest - lowest
    if not lowest <= value <= highest:
        raise RefusedError(Reason.OUT_OF_RANGE)
    origin = 0 if move else lowest
    return {unit: round(origin + math.floor((value - origin) / step + 0.5) * step, 6)}
