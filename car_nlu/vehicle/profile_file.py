"""Read a profile's file. What it leaves out stays as in the catalog and the default profile."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from voluptuous import All, Invalid, Length, Required

from car_nlu.catalog.cabin import driven_from_the_right
from car_nlu.catalog.catalog import Catalog, default_catalog
from car_nlu.catalog.command import Command, Verdict
from car_nlu.catalog.patterns import read_pattern
from car_nlu.catalog.target import Pattern, Risk
from car_nlu.catalog.words import words
from car_nlu.errors import DataError
from car_nlu.text.situation import Gear, Seat
from car_nlu.validation import Gathering, checking, listing, number, record, table, text, under, word
from car_nlu.vehicle.equipment import equipped
from car_nlu.vehicle.extending import extended
from car_nlu.vehicle.phrases import read_phrase
from car_nlu.vehicle.policy import Rule
from car_nlu.vehicle.profile import Profile, VhalSetup

SHIPPED = {path.stem: path for path in sorted(Path(__file__).with_name("profiles").glob("*.yaml"))}

_MOST_BYTES, _MOST_BASES = 1 << 18, 8
_INCOMPLETE = "a rule needs `commands` and a `verdict`"
_ID = number(1, 2**31 - 1, whole=True)
_CONDITIONS = {
    Required("verdict", msg=_INCOMPLETE): word(list(Verdict), "verdict"),
    "speakers": All(
        listing(word([*dict.fromkeys([*Seat, *words().seats])], "seat")),
        Length(min=1, msg="it names no seat; leave it out for a rule that holds for anyone"),
    ),
    "above": number(0, 1000),
    "up_to": number(0, 1000),
    "gears": All(listing(word(list(Gear), "gear")), Length(min=1, msg="it names no gear; leave it out for any")),
    "confirmed_by": word([Seat.DRIVER], "seat"),
}
_RULE = record(
    {Required("commands", msg=_INCOMPLETE): All(listing(text), Length(min=1, msg=_INCOMPLETE))} | _CONDITIONS
)
_ENTRIES = table(lambda entry: entry)
_PROFILE = record(
    {
        "drive": word(("left", "right")),
        "rows": number(1, 3, whole=True),
        # These are checked entry by entry, against the catalog.
        **dict.fromkeys(("targets", "modes", "devices", "shared_climate"), _ENTRIES),
        **dict.fromkeys(("lacks", "extend", "has"), object),
        **dict.fromkeys(("safety", "phrases"), listing(lambda entry: entry)),
        "context_seconds": number(0.001, 3600),
        "vhal": table(record({"areas": listing(_ID), "highest": _ID})),
    }
)


def read_profile(source: str | PathLike[str] | None) -> Profile:
    """From a file, or by a shipped profile's name. Raises DataError with the line and the cause."""
    if source is None:
        return default_profile()
    if not (path := locate_profile(Path(), source)).is_file():
        raise DataError(_no_such_profile(source))
    return _read(path, default_profile().context_seconds)[0]


def locate_profile(folder: Path, source: str | PathLike[str]) -> Path:
    """A file, from `folder` if its path is relative; failing that, the shipped profile of that name."""
    path = folder / Path(source).expanduser()
    return path if path.is_file() else SHIPPED.get(str(source), path)


@cache
def default_profile() -> Profile:
    return _read(SHIPPED["default"], 0, "utf-8")[0]


def _no_such_profile(source: object) -> str:
    return f"there is no profile {source}; name a YAML file, or one of {', '.join(SHIPPED)}"


def _read(
    path: Path, context_seconds: float, encoding: str | None = None, extending: tuple[Path, ...] = ()
) -> tuple[Profile, dict[str, Any]]:
    """The profile, and its content with that of its bases. A base is checked alone first, so its faults name it."""
    if path.stat().st_size > _MOST_BYTES:
        raise DataError(f"{path}: a profile has at most {_MOST_BYTES} bytes")
    with checking(path, encoding) as content:
        if content is None:
            raise Invalid("the profile is empty; leave it out to have the default")
        content, version, theirs = _ENTRIES(content), "", dict[str, Any]()
        if "extend" in content:
            with under("extend"):
                chain = (*extending, path.resolve())
                base, theirs = _read(_base_of(path, text(content.pop("extend")), chain), context_seconds, None, chain)
                version = base.version
        content = extended(theirs, content)
        version = hashlib.sha256(path.read_bytes() + version.encode()).hexdigest()[:12]
        return _profile(content, context_seconds, version), content


def _base_of(path: Path, named: str, chain: tuple[Path, ...]) -> Path:
    if not (base := locate_profile(path.parent, named)).is_file():
        raise Invalid(_no_such_profile(named))
    if base.resolve() in chain:
        raise Invalid(f"{named} leads back to this profile")
    if len(chain) > _MOST_BASES:
        raise Invalid(f"a profile builds on at most {_MOST_BASES} others")
    return base


def _profile(content: Mapping[str, Any], context_seconds: float, version: str) -> Profile:
    with Gathering() as faults:
        fields, catalog = dict[str, Any](), default_catalog()
        for key, value in content.items():
            with faults.under():
                fields |= _PROFILE({key: value})
        cabin = driven_from_the_right(catalog) if fields.get("drive") == "right" else catalog
        catalog = equipped(cabin, fields, faults)
        left_out = fields.get("devices", {}).keys() - catalog.targets.keys()  # What names one of them must wait.
        rules, vhal, phrases = [], {}, dict[str, tuple[Command, ...]]()
        for index, entry in enumerate(fields.get("safety", ())):
            with faults.under("safety", index):
                rules.append(_read_rule(f"the profile's safety rule {index + 1}", entry, catalog, left_out))
        for index, entry in enumerate(() if left_out else fields.get("phrases", ())):
            with faults.under("phrases", index):
                phrases |= read_phrase(entry, catalog, phrases)
        with faults.under("vhal"):
            vhal = {} if left_out else _vhal(fields.get("vhal", {}), catalog)
    seconds = fields.get("context_seconds", context_seconds)
    return Profile(catalog, (*rules, *_default_rules(catalog)), seconds, vhal, version, phrases)


def _read_rule(name: str, entry: object, catalog: Catalog, left_out: set[str]) -> Rule:
    fields = _RULE(entry)
    commands = [typed for typed in fields["commands"] if typed.replace(".", " ").split(" ")[0] not in left_out]
    with under("commands"):
        patterns = listing(lambda typed: read_pattern(typed, catalog.targets))(commands)
    return _rule(name, patterns, fields)


def _rule(name: str, patterns: tuple[Pattern, ...], fields: Mapping[str, Any]) -> Rule:
    above, up_to = fields.get("above"), fields.get("up_to")
    if above is not None and up_to is not None and above >= up_to:
        raise Invalid(f"no speed is above {above:g} and up to {up_to:g}", ["up_to"])
    speakers = frozenset(seat for zone in fields.get("speakers", ()) for seat in words().seats.get(zone, [zone]))
    gears = frozenset(fields.get("gears", ()))
    return Rule(name, patterns, Verdict(fields["verdict"]), speakers, above, up_to, "confirmed_by" in fields, gears)


def _default_rules(catalog: Catalog) -> list[Rule]:
    risks = [risk for target in catalog.targets.values() for risk in target.risks]
    return [
        replace(rule, commands=tuple(pattern for its, pattern in risks if its == risk))
        for risk, rule in _rule_of_each_risk().items()
    ]


@cache
def _rule_of_each_risk() -> dict[str, Rule]:
    with checking(Path(__file__).with_name("risks.yaml"), "utf-8") as content:
        rules = table(record(_CONDITIONS), word(list(Risk), "risk"))(content)
        return {risk: _rule(f"the default rule for {risk}", (), fields) for risk, fields in rules.items()}


def _vhal(setups: Mapping[str, Any], catalog: Catalog) -> dict[str, VhalSetup]:
    known = {
        signal["name"].lower(): signal["name"] for one in catalog.targets.values() for signal in one.signals["vhal"]
    }
    for name, setup in setups.items():
        with under(name):
            word(known, "key")(name)
            if "highest" in setup and not name.endswith("_pos"):
                raise Invalid("only a position has it", ["highest"])
            for index, area in enumerate(areas := setup.get("areas", ())):
                if shared := next((other for other in areas[:index] if other & area), None):
                    raise Invalid(f"{area:#x} and {shared:#x} share a seat", ["areas", index])
    return {known[name]: VhalSetup(**setup) for name, setup in setups.items()}
