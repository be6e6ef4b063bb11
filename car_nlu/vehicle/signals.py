"""Commands as COVESA VSS 6.0 paths and as Android Automotive VHAL properties, as their entries declare them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple

from car_nlu.catalog.cabin import places_of
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import MEASURE_KEYS, STOP, TEXT_KEYS, Command, Mapped, Signal, Verdict
from car_nlu.catalog.target import ENDS
from car_nlu.files import read_packaged
from car_nlu.vehicle.profile import VhalSetup
from car_nlu.vehicle.signal_values import Entry, signal_value

_NOT_MAPPABLE = Mapped(not_mappable=True)


class _Placed(NamedTuple):
    signal: Signal
    place: str
    conditional: bool
    entry: Entry


@cache
def _tables() -> dict[str, Any]:
    tables: dict[str, Any] = read_packaged(__package__, "areas.yaml")
    return tables


def with_signals(commands: Sequence[Command], catalog: Catalog, vhal: Mapping[str, VhalSetup]) -> tuple[Command, ...]:
    """All of one utterance together, since two may set the same signal, or name an area's seats between them."""
    by_vss = [_mapped(command, _placed(command, "vss", catalog, vhal)) for command in commands]
    placed = [_placed(command, "vhal", catalog, vhal) for command in commands]
    # A command that is allowed now cannot lean on one that still awaits a yes.
    beside = {
        verdict: [
            one
            for command, some in zip(commands, placed, strict=True)
            if command.verdict in (verdict, Verdict.ALLOW)
            for one in some
        ]
        for verdict in Verdict
    }
    by_vhal = [
        _mapped(command, _in_the_cars_areas(command, one, beside[command.verdict], catalog, vhal))
        for command, one in zip(commands, placed, strict=True)
    ]
    by_vss, by_vhal = (
        _combine(commands, by_vss, "vss", catalog),
        _each_move_once(commands, _combine(commands, by_vhal, "vhal", catalog)),
    )
    return tuple(replace(one, vss=vss, vhal=hal) for one, vss, hal in zip(commands, by_vss, by_vhal, strict=True))


def _each_move_once(commands: Sequence[Command], mapped: list[Mapped]) -> list[Mapped]:
    """主副驾高两度 moves an area that joins those seats by two degrees, not four."""
    moved_for: dict[Signal, set[str]] = {}
    result = []
    for command, one in zip(commands, mapped, strict=True):
        deltas = [signal for signal in (*one.signals, *one.conditional) if signal.delta and command.seats]
        again = [signal for signal in deltas if signal in moved_for and moved_for[signal].isdisjoint(command.seats)]
        for signal in deltas:
            moved_for.setdefault(signal, set()).update(command.seats)
        signals, conditional = (tuple(s for s in some if s not in again) for some in (one.signals, one.conditional))
        result.append(replace(one, signals=signals, conditional=conditional))
    return result


def _entries(command: Command, standard: str, catalog: Catalog) -> list[Entry]:
    entries = catalog.targets[command.target].signals[standard]
    return [entry for entry in entries if command.choice in entry.get("option", [None])]


def _placed(command: Command, standard: str, catalog: Catalog, vhal: Mapping[str, VhalSetup]) -> list[_Placed]:
    """A signal for each of its places, as if every seat had an area of its own."""
    if command.action == STOP and command.zone == "speaker" and not command.seats:
        command = replace(command, zone=None)
    if any(getattr(command, key) for key in (*TEXT_KEYS, *MEASURE_KEYS)) or (
        command.zone == "speaker" and not command.seats
    ):
        return []
    target, places = catalog.targets[command.target], list(command.seats or places_of(command, catalog) or [])
    zone = command.zone or ("speaker" if command.seats and command.action != STOP else "none")
    placed = []
    for entry in _entries(command, standard, catalog):
        value = signal_value(command, target, entry, vhal.get(entry["name"], VhalSetup()).highest)
        if value is None or zone not in entry.get("zones", [zone]):
            continue
        (signal, conditional), areas = value, _tables()["areas"].get(entry.get("area"), 0)
        if standard == "vhal":
            signal = replace(
                signal,
                property_id=entry["id"],
                area_id=None if isinstance(areas, dict) else areas,
            )
        if "{" in signal.name or isinstance(areas, dict) or "at" in entry:
            wanted = places if target.zones else entry.get("at", [])  # One that the car has once may have an area too.
            at = {place: _at(signal, place, areas, catalog) for place in wanted if place in entry.get("at", places)}
            found = {place: one for place, one in at.items() if one}
        elif "zones" in entry or command.zone is None or set(places) == set(target.places):
            found = dict.fromkeys(places or [""], signal)
        else:
            continue
        placed += [_Placed(one, place, conditional, entry) for place, one in found.items()]
    return placed


def _mapped(command: Command, placed: list[_Placed]) -> Mapped:
    if not placed:
        return _NOT_MAPPABLE
    left_out = tuple(seat for seat in command.seats if seat not in {one.place for one in placed})
    signals, conditional = (
        tuple(dict.fromkeys(one.signal for one in placed if one.conditional is kind)) for kind in (False, True)
    )
    return Mapped(signals, bool(left_out), left_out, conditional)


def _at(signal: Signal, place: str, areas: int | dict[str, int], catalog: Catalog) -> Signal | None:
    """None where the standard has no such area."""
    if place in ENDS:
        key, name = place, signal.name.replace("{end}", place.title())
    else:
        row, left = catalog.seats["all"].index(place) // 2 + 1, place in catalog.seats["left"]
        station = "Driver" if left != catalog.right_hand_drive else "Passenger"
        key = f"{row} {'left' if left else 'right'}"
        name = (
            signal.name.replace("{row}", f"Row{row}").replace("{station}", station).replace("{side}", f"{station}Side")
        )
    if (area := areas.get(key) if isinstance(areas, dict) else areas) is None:
        return None
    return replace(signal, name=name, area_id=area if signal.property_id else None)


def _in_the_cars_areas(
    command: Command, placed: list[_Placed], everything: list[_Placed], catalog: Catalog, vhal: Mapping[str, VhalSetup]
) -> list[_Placed]:
    """An area that joins seats is used only if the utterance asks the same for them all.

    With no zone spoken, a matter of comfort goes to whichever area holds its seats. So does any stop.
    """
    target, result = catalog.targets[command.target], []
    may_spread = command.action == STOP or not (command.zone or target.moves or target.risks)
    for one in placed:
        signal, theirs, table = one.signal, vhal.get(one.signal.name, VhalSetup()).areas, one.entry.get("area")
        if not signal.area_id:
            result.append(one)
            continue
        same = [other.signal for other in everything if replace(other.signal, area_id=signal.area_id) == signal]
        asked, bits = reduce(or_, (other.area_id or 0 for other in same)), signal.area_id
        centres = _tables()["centres"] if table == "seat" else {}
        bits |= sum(centre for centre, sides in centres.items() if sides & bits and sides & asked == sides)
        if one.entry.get("ties") and not theirs:
            areas = [_with_centre(asked)] if asked.bit_count() > 1 else []
        else:
            usual = [signal.area_id, *([_tables()["usual_centre"]] if centres else [])]
            areas = [area for area in theirs or usual if area & bits]
        unasked = 0 if may_spread else _served(command, one, catalog) & ~asked
        result += [one._replace(signal=replace(signal, area_id=area)) for area in areas if not area & unasked]
    return result


def _with_centre(seats: int) -> int:
    centre: int = _tables()["usual_centre"]
    sides = _tables()["centres"][centre]
    return seats | centre if seats & sides == sides else seats


def _served(command: Command, placed: _Placed, catalog: Catalog) -> int:
    """The area ids of all the places where the car has the command's target."""
    areas = _tables()["areas"][placed.entry["area"]]
    places = places_of(replace(command, zone="all"), catalog) or []
    signals = (_at(placed.signal, place, areas, catalog) for place in places)
    return reduce(or_, (signal.area_id or 0 for signal in signals if signal), 0)


def _combine(commands: Sequence[Command], mapped: list[Mapped], standard: str, catalog: Catalog) -> list[Mapped]:
    """Flags for one signal are OR'ed. Words cannot be, so VSS cannot say both."""
    flagged = [any(entry.get("flags") for entry in _entries(command, standard, catalog)) for command in commands]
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
