"""Commands as COVESA VSS 6.0 paths and as Android Automotive VHAL properties, from the tables in signals.yaml."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple

from car_nlu.commands.cabin import places_of
from car_nlu.commands.catalog import ENDS, Catalog, Range, Target
from car_nlu.commands.command import Command, Mapped, Signal
from car_nlu.files import read_packaged
from car_nlu.vehicle.profile import VhalSetup

Entry = Mapping[str, Any]

_GAP = 10
"""How far 一点 moves a window, in percent."""
_NOT_MAPPABLE = Mapped(not_mappable=True)


class _Change(NamedTuple):
    """An amount in the target's first unit: a value to reach, or with `delta` a move."""

    amount: float
    delta: bool = False


@cache
def _tables() -> dict[str, Any]:
    tables: dict[str, Any] = read_packaged(__package__, "signals.yaml")
    return tables


def vhal_properties() -> list[str]:
    return list(_tables()["properties"])


def with_signals(
    commands: Sequence[Command], catalog: Catalog, vhal: Mapping[str, VhalSetup], spares: bool = False
) -> tuple[Command, ...]:
    """All of one utterance together, since two may set the same signal. `spares` is whether it left a seat out."""
    if spares:  # An area that joins seats would move that one too.
        vhal = {name: setup._replace(areas=_alone(setup.areas)) for name, setup in vhal.items()}
    by_vss, by_vhal = (
        _combine(commands, [_map(command, standard, catalog, vhal) for command in commands], standard)
        for standard in ("vss", "vhal")
    )
    by_vhal = _each_move_once(commands, by_vhal)
    return tuple(replace(one, vss=vss, vhal=hal) for one, vss, hal in zip(commands, by_vss, by_vhal, strict=True))


def _alone(areas: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(area if area.bit_count() == 1 else 0 for area in areas)


def _each_move_once(commands: Sequence[Command], mapped: list[Mapped]) -> list[Mapped]:
    """主副驾高两度 moves an area that joins those seats by two degrees, not four."""
    moved_for: dict[Signal, set[str]] = {}
    result = []
    for command, one in zip(commands, mapped, strict=True):
        again = [
            signal for signal in one.signals if signal in moved_for and moved_for[signal].isdisjoint(command.seats)
        ]
        for signal in one.signals:
            if signal.delta and command.seats:
                moved_for.setdefault(signal, set()).update(command.seats)
        result.append(replace(one, signals=tuple(signal for signal in one.signals if signal not in again)))
    return result


def _entries(command: Command, standard: str) -> list[Entry]:
    key = f"{command.target}.{command.mode}" if command.mode else command.target
    entries: list[Entry] = _tables()[standard].get(key, [])
    return entries


def _map(command: Command, standard: str, catalog: Catalog, vhal: Mapping[str, VhalSetup]) -> Mapped:
    if command.singer or command.song or command.query or (command.zone == "speaker" and not command.seats):
        return _NOT_MAPPABLE
    target, places = catalog.targets[command.target], list(command.seats or places_of(command, catalog) or [])
    zone = command.zone or ("speaker" if command.seats else "none")
    signals: list[Signal] = []
    reached: set[str] = set()
    for entry in _entries(command, standard):
        setup = vhal.get(entry["name"], VhalSetup())
        signal = _value(command, target, entry, setup)
        if signal is None or zone not in entry.get("zones", [zone]):
            continue
        areas = _tables()["areas"].get(entry.get("area"), 0)
        if standard == "vhal":
            signal = replace(signal, property_id=_tables()["properties"][signal.name])
        if "{" in signal.name or isinstance(areas, dict) or "at" in entry:
            found = {place: _at(signal, place, areas, catalog) for place in places if place in entry.get("at", places)}
        elif "zones" in entry or command.zone is None or set(places) == set(target.places):
            found = dict.fromkeys(places or [""], replace(signal, area_id=areas) if standard == "vhal" else signal)
        else:
            continue
        for place, placed in found.items():
            if joined := _in_the_cars_area(placed, setup):
                signals.append(joined)
                reached.add(place)
    if not signals:
        return _NOT_MAPPABLE
    left_out = tuple(seat for seat in command.seats if seat not in reached)
    return Mapped(tuple(dict.fromkeys(signals)), bool(left_out), left_out)


def _at(signal: Signal, place: str, areas: int | dict[str, int], catalog: Catalog) -> Signal:
    if place in ENDS:
        key, name = place, signal.name.format(end=place.title())
    else:
        row, left = catalog.seats["all"].index(place) // 2 + 1, place in catalog.seats["left"]
        station = "Driver" if left != catalog.right_hand_drive else "Passenger"
        key = f"{row} {'left' if left else 'right'}"
        name = signal.name.format(row=f"Row{row}", station=station, side=f"{station}Side")
    area = areas[key] if isinstance(areas, dict) else areas
    return replace(signal, name=name, area_id=area if signal.property_id else None)


def _in_the_cars_area(signal: Signal, setup: VhalSetup) -> Signal | None:
    if not (setup.areas and signal.area_id):
        return signal
    return next((replace(signal, area_id=area) for area in setup.areas if area & signal.area_id), None)


def _value(command: Command, target: Target, entry: Entry, setup: VhalSetup) -> Signal | None:
    name, span = entry["name"], entry.get("span")
    scale = setup.highest / span[1] if setup.highest and span else 1
    if command.action in entry.get("values", ()) and command.percent is None and command.extent is None:
        value = entry["values"][command.action]
        return Signal(name, round(value * scale) if scale != 1 else value)
    if "steps" in entry and command.action in ("up", "down"):
        return Signal(
            name, 1 if command.action == "up" else -1, True, float(entry["steps"][0]), float(entry["steps"][1])
        )
    limits = next(iter(target.units.values()), Range(0, 100, 1))
    change = _change(command, limits)
    if span is None or change is None:
        return None
    nothing, most = (0, limits.highest) if span == "own" else (span[0] * scale, span[1] * scale)

    def convert(amount: float, origin: float) -> float:
        value = amount * (most - nothing) / limits.highest
        if not entry.get("whole", True):
            return round(origin + value, 6)
        size = max(math.floor(abs(value) + 0.5), amount != 0)  # A little never rounds to nothing.
        return int(origin + math.copysign(size, value))

    if not change.delta:
        return Signal(name, convert(change.amount, nothing))
    ends = (0 if "off" in target.intents else limits.lowest, limits.highest)
    lowest, highest = sorted(float(convert(amount, nothing)) for amount in ends)
    return Signal(name, convert(change.amount, 0), True, lowest, highest)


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


def _combine(commands: Sequence[Command], mapped: list[Mapped], standard: str) -> list[Mapped]:
    """Flags for one signal are OR'ed. Words cannot be, so VSS cannot say both."""
    flagged = [any(entry.get("flags") for entry in _entries(command, standard)) for command in commands]
    values: dict[tuple[str, int | None], set[Any]] = {}
    for signal in (signal for one, flags in zip(mapped, flagged, strict=True) if flags for signal in one.signals):
        values.setdefault((signal.name, signal.area_id), set()).add(signal.value)

    def combined(one: Mapped) -> Mapped:
        together = [values[signal.name, signal.area_id] for signal in one.signals]
        if standard == "vss":
            return _NOT_MAPPABLE if any(len(words) > 1 for words in together) else one
        if any(reduce(or_, flags) not in _tables()["flags"] for flags in together):
            return _NOT_MAPPABLE
        pairs = zip(one.signals, together, strict=True)
        return replace(one, signals=tuple(replace(signal, value=reduce(or_, flags)) for signal, flags in pairs))

    return [combined(one) if flags else one for one, flags in zip(mapped, flagged, strict=True)]
