"""The value that a command gives one signal. A move never goes against the request, wherever the signal stands."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from car_nlu.catalog.command import Command, Signal
from car_nlu.catalog.target import Range, Target

Entry = Mapping[str, Any]
"""One of an entry's `vss` or `vhal`."""

_GAP = 10
"""How far 一点 moves a window, in percent."""


class Value(NamedTuple):
    signal: Signal
    conditional: bool = False
    """It applies only if the present value is already within its limits."""


class _Change(NamedTuple):
    """An amount in the target's first unit: a value to reach, or with `delta` a move."""

    amount: float
    delta: bool = False


def signal_value(command: Command, target: Target, entry: Entry, fully_open: int | None) -> Value | None:
    """`fully_open` is the car's own top of a position."""
    name, span = entry["name"], entry.get("span")
    scale = fully_open / max(map(abs, span)) if fully_open and isinstance(span, tuple) else 1
    if command.action in entry.get("values", ()) and command.percent is None and command.extent is None:
        value = entry["values"][command.action]
        return Value(Signal(name, round(value * scale) if scale != 1 and type(value) is int else value))
    if "steps" in entry and command.action in ("up", "down"):
        return Value(
            _delta(name, (command.level or 1) * (1 if command.action == "up" else -1), *entry["steps"]),
            conditional=True,
        )
    if command.direction in entry.get("moves", ()) and command.direction and isinstance(span, tuple):
        return _moved(command, target, entry, entry["moves"][command.direction], span)
    limits = next(iter(target.units.values()), Range(0, 100, 1))
    if next(iter(target.units), None) == "percent" and "level" in target.units:  # Its steps are its levels.
        levels = target.units["level"].highest
        limits = Range(0, 100, 100 / levels)
        command = (
            replace(command, level=None, percent=round(100 * command.level / levels)) if command.level else command
        )
    change = _change(command, limits)
    if "levels" in entry and change and command.action == "set":
        values = entry["levels"]
        return Value(Signal(name, values[max(math.ceil(change.amount / limits.highest * len(values)), 1) - 1]))
    from_zero = "celsius" not in target.units  # Zero degrees is not off.
    if span is None or change is None or (command.action == "off" and not from_zero):
        return None
    nothing, most = (0, limits.highest) if span == "own" else (span[0] * scale, span[1] * scale)

    def convert(amount: float, origin: float = nothing) -> float:
        value = amount if span == "own" else amount * (most - nothing) / limits.highest
        if not entry.get("whole", True):
            return round(float(origin + value), 6)
        size = max(math.floor(abs(value) + 0.5), amount != 0)  # A little never rounds to nothing.
        return int(origin + math.copysign(size, value))

    shared = "beyond" in entry
    beyond = (-most if span == "own" else entry["beyond"] * scale) if shared else nothing
    if change.delta:
        starts = shared and command.action == "up"  # More cooling takes over from heating.
        least = limits.lowest if starts or not (from_zero and ("off" in target.intents or entry.get("rests"))) else 0
        return Value(
            _delta(name, convert(change.amount, 0), entry.get("least", convert(least)), most), shared and not starts
        )
    if (command.action == "close" and change.amount) or (command.action == "off" and shared):
        # No further than this: it must not open a shut window, or stop the heating to stop the cooling.
        return Value(_delta(name, 0, convert(change.amount), beyond))
    return Value(Signal(name, max(convert(change.amount), entry.get("least", -math.inf))))


def _moved(command: Command, target: Target, entry: Entry, sign: int, span: tuple[int, int]) -> Value:
    """A mover's levels divide the span evenly."""
    share = (
        (command.level or 1) / next(iter(target.units.values())).highest
        if command.percent is None
        else command.percent / 100
    )
    size = abs(span[1] - span[0]) * (1 if command.extent else share)
    move = sign * max(round(size), 1)
    return Value(_delta(entry["name"], move if entry.get("whole", True) else float(move), *span))


def _delta(name: str, move: float, *ends: float) -> Signal:
    return Signal(name, move, True, float(min(ends)), float(max(ends)))


def _change(command: Command, limits: Range) -> _Change | None:
    lowest, highest, step = limits

    def on_a_step(amount: float) -> float:
        return min(max(lowest + math.floor((amount - lowest) / step + 0.5) * step, lowest), highest)

    if command.action in ("open", "close"):
        return _opening(command)
    number = command.celsius if command.level is None else command.level
    share = None if command.percent is None else command.percent * highest / 100
    if command.action in ("up", "down"):
        move = next(amount for amount in (number, share, max(step, 1)) if amount is not None)
        return _Change(move if command.action == "up" else -move, delta=True)
    if command.action == "set" and not command.extent:
        return _Change(number if number is not None else max(share or 0, lowest))
    amounts = {"off": 0, "min": lowest, "max": highest} | dict.fromkeys(
        ("on", "mid"), on_a_step((lowest + highest) / 2)
    )
    amount = amounts.get(command.extent or command.action)
    return None if amount is None else _Change(amount)


def _opening(command: Command) -> _Change:
    """In percent open."""
    opens = command.action == "open"
    amount = _GAP if command.extent else 100 if command.percent is None else command.percent
    if command.relative or (command.extent and not opens):
        return _Change(amount if opens else -amount, delta=True)
    return _Change(amount if opens else 100 - amount)
