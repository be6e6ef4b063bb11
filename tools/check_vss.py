"""Check every VSS signal that a car's commands can give against a VSS release's JSON: its path, type and range."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from car_nlu.catalog.cabin import places_of, seen_from
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command, Signal
from car_nlu.catalog.target import Target
from car_nlu.text.situation import Seat
from car_nlu.vehicle.profile import Profile
from car_nlu.vehicle.profile_file import read_profile
from car_nlu.vehicle.signals import with_signals

_WHOLE = {f"uint{bits}": (0, 2**bits - 1) for bits in (8, 16, 32)} | {
    f"int{bits}": (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) for bits in (8, 16, 32)
}
_TYPES = {"boolean": (bool,), "string": (str,), "float": (float,), "double": (float,)} | dict.fromkeys(_WHOLE, (int,))


def every_command(profile: Profile) -> Iterator[Command]:
    """Each target with each action, zone, mode and amount, from each seat, with its signals."""
    for seat in Seat:
        catalog = seen_from(profile.catalog, seat)
        for target in catalog.targets.values():
            zones = (None, *target.zones) if seat is Seat.DRIVER else (None, "speaker") if target.zones else ()
            for action, zone in product(target.intents, zones):
                for keys, amount in product(_choices(target, action), _amounts(target, action)):
                    yield from _placed(Command(target.name, action, zone, **keys, **amount), catalog, profile)


def _choices(target: Target, action: str) -> list[dict[str, Any]]:
    if key := target.option_key(action):
        return [{key: option} for option in target.options]
    return [{"direction": way} for way in target.directions if action == "move"] or [{}]


def _placed(command: Command, catalog: Catalog, profile: Profile) -> tuple[Command, ...]:
    places = places_of(command, catalog)
    if places is None:
        return ()
    return with_signals([replace(command, seats=tuple(s for s in Seat if s in places))], catalog, profile.vhal)


def _amounts(target: Target, action: str) -> Iterator[dict[str, Any]]:
    if action != "set" or not target.units:
        yield {}
    if action == "set" and target.units:
        yield from ({"extent": extent} for extent in ("min", "mid", "max"))
    for unit, (lowest, highest, step) in target.units.items():
        if action == "set":
            yield from ({unit: value} for value in (lowest, lowest + step, highest))
        elif action in ("up", "down", "move"):
            yield from ({unit: value} for value in (step, highest - lowest))
        elif action in ("open", "close"):
            amounts: list[dict[str, Any]] = [{"extent": "little"}, {unit: 1}, {unit: 99}]
            yield from (amount | {"relative": relative} for amount in amounts for relative in (False, True))


def fault_of(signal: Signal, tree: dict[str, Any]) -> str | None:
    node: dict[str, Any] = {"children": tree}
    for part in signal.name.split("."):
        if not (node := node.get("children", {}).get(part, {})):
            return "there is no such path"
    if node["type"] != "actuator" or "deprecation" in node:
        return f"it is a {'deprecated ' if 'deprecation' in node else ''}{node['type']}"
    if type(signal.value) not in _TYPES.get(node["datatype"], ()):
        return f"{signal.value!r} is no {node['datatype']}"
    if "allowed" in node and signal.value not in node["allowed"]:
        return f"{signal.value!r} is not allowed"
    lowest, highest = _WHOLE.get(node["datatype"], (-1e30, 1e30))
    lowest, highest = node.get("min", lowest), node.get("max", highest)
    for value in (signal.lowest, signal.highest) if signal.delta else (signal.value,):
        if not isinstance(value, str) and not lowest <= value <= highest:
            return f"{value} is not from {lowest} to {highest}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="such as vss_release_6.0.json")
    parser.add_argument("--profile", metavar="FILE")
    arguments = parser.parse_args()
    tree = json.loads(arguments.release.read_bytes())
    commands = list(every_command(read_profile(arguments.profile)))
    signals = [
        signal for command in commands if command.vss for signal in (*command.vss.signals, *command.vss.conditional)
    ]
    faults = sorted({f"{signal.name}: {fault}" for signal in signals if (fault := fault_of(signal, tree))})
    paths = len({signal.name for signal in signals})
    print(*faults, f"{len(commands)} commands, {len(signals)} signals, {paths} paths, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
