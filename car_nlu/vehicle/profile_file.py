"""Read a profile's file. What it leaves out stays as in the catalog and the default profile."""

import hashlib
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path

import yaml

from car_nlu.commands.cabin import driven_from_the_right
from car_nlu.commands.catalog import Catalog, default_catalog
from car_nlu.commands.command import Verdict, read_notation
from car_nlu.errors import DataError
from car_nlu.files import read_yaml
from car_nlu.language.situation import Seat
from car_nlu.vehicle.entries import Entry, suggest
from car_nlu.vehicle.equipment import Equipment
from car_nlu.vehicle.policy import Pattern, Rule
from car_nlu.vehicle.profile import Profile, VhalSetup
from car_nlu.vehicle.signals import vhal_properties

SHIPPED = {path.stem: path for path in sorted(Path(__file__).with_name("profiles").glob("*.yaml"))}

_KEYS = ("drive", "rows", "lacks", "targets", "modes", "devices", "safety", "context_seconds", "vhal")
_MOST_BYTES = 1 << 18


def read_profile(source: str | PathLike[str] | None) -> Profile:
    """From a file, or by a shipped profile's name. Raises DataError with the line and the cause."""
    if source is None:
        return default_profile()
    if not (path := locate_profile(Path(), source)).is_file():
        raise DataError(f"there is no profile {source}; name a YAML file, or one of {', '.join(SHIPPED)}")
    if path.stat().st_size > _MOST_BYTES:
        raise DataError(f"{path}: a profile has at most {_MOST_BYTES} bytes")
    return _read(path, default_profile())


def locate_profile(folder: Path, source: str | PathLike[str]) -> Path:
    """A file, from `folder` if its path is relative; failing that, the shipped profile of that name."""
    path = folder / Path(source).expanduser()
    return path if path.is_file() else SHIPPED.get(str(source), path)


@cache
def default_profile() -> Profile:
    return _read(SHIPPED["default"], Profile(default_catalog(), (), 0), "utf-8")


def _read(path: Path, base: Profile, encoding: str | None = None) -> Profile:
    root = read_yaml(path, encoding)
    if not isinstance(root, yaml.Node):
        raise DataError(f"{path}:1: the profile is empty; leave it out to have the default")
    entries = Entry(path, root).mapping(_KEYS)
    catalog = base.catalog
    if "drive" in entries and entries["drive"].word(("left", "right")) == "right":
        catalog = driven_from_the_right(catalog)
    equipment = Equipment(catalog, entries)
    catalog = equipment.catalog
    rules = tuple(_rule(entry, catalog) for entry in entries["safety"].items()) if "safety" in entries else ()
    risky = Rule(tuple(map(Pattern, equipment.risky)), Verdict.CONFIRM, above=0)
    seconds = entries["context_seconds"].number(0.001, 3600) if "context_seconds" in entries else base.context_seconds
    return replace(
        base,
        catalog=catalog,
        rules=(*rules, *base.rules, risky),
        context_seconds=seconds,
        extra_names=tuple(equipment.extra_names),
        vhal=_vhal(entries["vhal"]) if "vhal" in entries else {},
        version=hashlib.sha256(path.read_bytes()).hexdigest()[:12],
    )


def _rule(entry: Entry, catalog: Catalog) -> Rule:
    fields = entry.mapping(("commands", "verdict", "speakers", "above", "up_to", "confirmed_by"))
    if "verdict" not in fields or "commands" not in fields or not fields["commands"].items():
        entry.refuse("a rule needs `commands` and a `verdict`")
    above, up_to = (fields[key].number(0, 1000) if key in fields else None for key in ("above", "up_to"))
    if above is not None and up_to is not None and above >= up_to:
        fields["up_to"].refuse(f"no speed is above {above:g} and up to {up_to:g}")
    zones = fields["speakers"].words([*dict.fromkeys([*Seat, *catalog.seats])], "seat") if "speakers" in fields else []
    if "speakers" in fields and not zones:
        fields["speakers"].refuse("it names no seat; leave it out for a rule that holds for anyone")
    return Rule(
        tuple(_pattern(item, catalog) for item in fields["commands"].items()),
        Verdict(fields["verdict"].word(list(Verdict), "verdict")),
        frozenset(seat for zone in zones for seat in catalog.seats.get(zone, [zone])),
        above,
        up_to,
        "confirmed_by" in fields and bool(fields["confirmed_by"].word([Seat.DRIVER], "seat")),
    )


def _pattern(entry: Entry, catalog: Catalog) -> Pattern:
    head, space, keys = entry.text().lower().partition(" ")
    name, _, action = head.partition(".")
    if name not in catalog.targets:
        entry.refuse(f'unknown target "{name}"; try {suggest(name, catalog.targets)}')
    target = catalog.targets[name]
    if action and action not in target.intents:
        entry.refuse(f'"{name}" has no action "{action}"; it has {", ".join(target.intents)}')
    try:
        pairs = dict(read_notation(f"{name}.any{space}{keys}")[1])
    except ValueError:
        entry.refuse(f'"{entry.text()}" is not of the form "target.action key=value"; put commas between commands')
    over = pairs.pop("over", None)
    if over is not None and not (
        over.isdecimal() and int(over) < 100 and "set" in target.intents and action in ("", "set")
    ):
        entry.refuse(f"over={over} must be a percentage from 0 to 99, on a target that has levels")
    allowed = {
        "zone": [zone for zone in target.zones if zone in catalog.seats],
        "mode": catalog.modes.get(name, []) if name != "navigation" else [],
        "extent": ["max"] if "set" in target.intents and action in ("", "set") else [],
    }
    for key, value in pairs.items():
        if value not in allowed.get(key, ()):
            choices = ", ".join(f"{key}={'|'.join(values)}" for key, values in allowed.items() if values)
            entry.refuse(f'a rule cannot narrow "{head}" by {key}={value}; it takes {choices or "no keys"}')
    return Pattern(
        name,
        action or None,
        pairs.get("zone"),
        pairs.get("mode"),
        "extent" in pairs,
        None if over is None else int(over),
    )


def _vhal(entry: Entry) -> dict[str, VhalSetup]:
    setups = {}
    for name, setup in entry.mapping([name.lower() for name in vhal_properties()]).items():
        fields = setup.mapping(("areas", "highest") if name.endswith("_pos") else ("areas",))
        areas: list[int] = []
        for item in fields["areas"].items() if "areas" in fields else ():
            area = int(item.number(1, 2**31 - 1, whole=True))
            if shared := next((other for other in areas if other & area), None):
                item.refuse(f"{area:#x} and {shared:#x} share a seat")
            areas.append(area)
        highest = int(fields["highest"].number(1, 2**31 - 1, whole=True)) if "highest" in fields else None
        setups[name.upper()] = VhalSetup(tuple(areas), highest)
    return setups
