"""Put a request's spoken amount into its command, as the action and the target's range allow."""

import math
from dataclasses import replace
from typing import Any

from car_nlu.catalog.command import Command
from car_nlu.catalog.target import Target
from car_nlu.resolve.numerals import HEIGHTS, Amount
from car_nlu.resolve.outline import pattern
from car_nlu.resolve.request import RefusedError, Request
from car_nlu.text.clauses import Missing, Reason
from car_nlu.text.normalising import normalise


def with_amount(command: Command, request: Request, target: Target) -> Command:
    amount = request.amount
    if command.action in ("open", "close") and target.units:
        return _with_position(command, request, target)
    if amount is None or amount.extent == "little":
        if command.action == "set" and not target.option_key("set"):
            raise RefusedError(Reason.INCOMPLETE, "it needs an amount", Missing.AMOUNT)
        if amount and command.action in ("open", "close", "off"):
            raise RefusedError(Reason.UNSUPPORTED, f"{target.name} cannot {command.action} part of the way")
        return command
    if target.units and command.action == "move":
        return _with_distance(command, amount, target)
    if target.units and command.action in ("on", "set", "up", "down"):
        return _with_level(command, amount, target)
    whole = amount.extent in ("full", "max", "most") and command.action not in ("up", "down")
    one_step = amount.value == 1 and command.action in ("up", "down")
    if whole or one_step:
        return command
    raise RefusedError(Reason.UNSUPPORTED, f"{target.name}.{command.action} takes no such amount")


def _with_level(command: Command, amount: Amount, target: Target) -> Command:
    if amount.extent == "full":  # "All the way" goes the way of the verb.
        if command.action == "on":
            return command
        if command.action == "set":
            raise RefusedError(Reason.UNSURE, "nothing says which way all the way is")
        return replace(command, action="set", extent="max" if command.action == "up" else "min")
    if amount.extent:
        extent = HEIGHTS.get(amount.extent, amount.extent)
        if (command.action, extent) in (("up", "min"), ("down", "max")):
            raise RefusedError(Reason.UNSURE, f"{command.action} does not lead to {extent}")
        return replace(command, action="set", extent=extent)
    action = "set" if command.action == "on" else command.action
    return replace(command, action=action, **_number(amount, target, move=action != "set"))


def _with_distance(command: Command, amount: Amount, target: Target) -> Command:
    if amount.extent == "mid":
        raise RefusedError(Reason.UNSUPPORTED, "a move cannot end in the middle")
    return replace(command, extent="max") if amount.extent else replace(command, **_number(amount, target, move=True))


def _with_position(command: Command, request: Request, target: Target) -> Command:
    further = request.relative and not pattern("{once_more}").search(normalise(request.clause.text).text)
    amount = request.amount or Amount(extent="little" if further else "full")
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
        raise RefusedError(Reason.UNSURE, "a bare 1 may be all of it or a hundredth")
    if unit not in target.units:
        raise RefusedError(Reason.UNSUPPORTED, f"{target.name} takes no {unit}")
    lowest, highest, step = target.units[unit]
    if move:
        lowest, highest = step / 2, highest - lowest
    if not lowest <= value <= highest:
        raise RefusedError(Reason.OUT_OF_RANGE, f"{value:g} is not from {lowest:g} to {highest:g}")
    origin = 0 if move else lowest
    return {unit: round(origin + math.floor((value - origin) / step + 0.5) * step, 6)}
