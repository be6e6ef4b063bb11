"""The catalog: the targets, zones and modes that exist, and the words that name them."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from car_nlu.files import read_packaged
from car_nlu.language.clauses import Domain
from car_nlu.language.sounds import by_ear

ENDS = ("front", "rear")
STOP = "stop"
_LIFTS = ("raise_device_level", "lower_device_level")


class Range(NamedTuple):
    lowest: float
    highest: float
    step: float


@dataclass(frozen=True)
class Target:
    """Something that a command can address. catalog.yaml explains the fields."""

    name: str
    domain: Domain
    intents: dict[str, str]
    """The clause intent of each action."""
    units: dict[str, Range]
    zones: tuple[str, ...]
    names: frozenset[str]
    parts: frozenset[str]
    scale: tuple[str, ...]
    eased_by: tuple[str, ...]
    called: str
    places: tuple[str, ...]
    unspoken: tuple[str, ...]
    glass: tuple[str, ...]
    verbs: dict[str, str]
    directions: dict[str, str]
    """The action that each word asks for."""
    passes_to: tuple[str, ...]
    warms: bool
    lifts: tuple[str, ...]
    """The actions that 升起 and 降下 ask for, for a maker's device that has no levels."""
    said: dict[str, str]
    """The verbs that ask for each action, as a pattern."""
    verb_decides: bool
    lies_in: tuple[str, ...]
    equipped: bool = True
    own: bool = False
    """Whether it is a maker's device, which the models know only as `other`."""

    @property
    def moves(self) -> bool:
        """Whether it is a part that can catch a hand."""
        return "close" in self.intents

    def action_for(self, intent: str) -> str | None:
        actions = dict(zip(_LIFTS, self.lifts, strict=False)) | {asked: name for name, asked in self.intents.items()}
        return actions.get(intent)

    def is_called(self, spoken: str) -> bool:
        """Whether `spoken` is made of this target's words alone, with a name among them."""
        return _is_made_of(spoken, self.names, self.parts)

    def sounds_like(self, spoken: str) -> bool:
        """The same by ear, for a name that the recogniser misspelt (空条)."""
        return _is_made_of(by_ear(spoken), set(map(by_ear, self.names)), set(map(by_ear, self.parts)))


def _is_made_of(spoken: str, names: Set[str], parts: Set[str]) -> bool:
    reached = {(0, False)}  # How far the words cover it, and whether one of them was a name.
    for end in range(1, len(spoken) + 1):
        for start, named in list(reached):
            word = spoken[start:end]
            if word in names:
                reached.add((end, True))
            elif word in parts:
                reached.add((end, named))
    return (len(spoken), True) in reached


@dataclass(frozen=True)
class Catalog:
    targets: dict[str, Target]
    seats: dict[str, list[str]]
    modes: dict[str, list[str]]
    """The modes that each target takes."""
    neutral: frozenset[str]
    hedges: tuple[str, ...]
    zone_words: dict[str, str]
    mode_words: dict[str, str]
    near_words: dict[str, str]
    extent_words: dict[str, str]
    unit_words: dict[str, str]
    bearings: dict[str, str]
    stand_ins: dict[str, str]
    last_words: tuple[str, ...]
    leaving_words: tuple[str, ...]
    lacked_modes: frozenset[str] = frozenset()
    right_hand_drive: bool = False
    speaker: str | None = None
    """The seat of whoever is speaking, when that is known."""

    def read_mode(self, spoken: str) -> str | None:
        """The mode that `spoken` names, with or without a neutral word after it."""
        stems = [spoken, *(spoken.removesuffix(word) for word in self.neutral)]
        return next((self.mode_words[stem] for stem in stems if stem in self.mode_words), None)


@cache
def _source() -> dict[str, Any]:
    source: dict[str, Any] = read_packaged(__package__, "catalog.yaml")
    return source


@cache
def default_catalog() -> Catalog:
    source = _source()
    return Catalog(
        targets={name: make_target(name, entry) for name, entry in source["targets"].items()},
        seats=source["seats"],
        modes={target: list(modes) for target, modes in source["modes"].items()},
        neutral=frozenset(source["neutral"].split()),
        hedges=tuple(source["hedges"].split()),
        zone_words=_by_word(source["zones"]),
        mode_words={word: mode for modes in source["modes"].values() for word, mode in _by_word(modes).items()},
        near_words=_by_word(source["near"]),
        extent_words=_by_word(source["extents"]),
        unit_words=_by_word(source["units"]),
        bearings=_by_word(source["bearings"]),
        stand_ins=source["stand_ins"],
        last_words=tuple(source["last"].split()),
        leaving_words=tuple(source["leaving"].split()),
    )


def make_target(name: str, entry: Mapping[str, Any]) -> Target:
    """From an entry in the form of catalog.yaml's."""
    source = _source()
    entry = source["kinds"].get(entry.get("kind"), {}) | entry
    ranges = {"percent": (0, 100, 1), **entry.get("ranges", {})}
    names, zones = entry.get("names", "").split(), tuple(entry.get("zones", ()))
    lid = "close" in entry["actions"]
    return Target(
        name=name,
        domain=Domain(entry.get("domain", Domain.VEHICLE)),
        intents=entry["actions"],
        units={unit: Range(*ranges[unit]) for unit in entry.get("units", ())},
        zones=zones,
        names=frozenset(names),
        parts=frozenset(f"{source['neutral']} {entry.get('parts', '')}".split()),
        scale=tuple(entry.get("scale", "").split()),
        eased_by=tuple(entry.get("eased_by", ())),
        called=entry.get("called", names[0] if names else ""),
        places=tuple(entry.get("places", source["seats"]["all"] if zones else ())),
        unspoken=tuple(entry.get("unspoken", ["all"])),
        glass=tuple(entry.get("glass", ())),
        verbs=entry.get("verbs", {"on": "open", "off": "close"} if lid else {"on": "on", "off": "off"}),
        directions=_by_word(entry.get("directions", {})),
        passes_to=tuple(entry.get("passes_to", ())),
        lifts=tuple(entry.get("lifts", ())),
        said=entry.get("said", {}),
        verb_decides=entry.get("verb_decides", False),
        lies_in=tuple(entry.get("lies_in", ())),
        warms=entry.get("warms", False),
    )


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {word: value for value, words in table.items() for word in words.split()}
