"""The catalog: the targets, zones and modes that exist, and the words that name them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from car_nlu.language.clauses import Domain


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

    def action_for(self, intent: str) -> str | None:
        return next((action for action, asked in self.intents.items() if asked == intent), None)

    def is_called(self, spoken: str) -> bool:
        """Whether `spoken` is made of this target's words alone, with a name among them."""
        reached = {(0, False)}  # How far the words cover it, and whether one of them was a name.
        for end in range(1, len(spoken) + 1):
            for start, named in list(reached):
                word = spoken[start:end]
                if word in self.names:
                    reached.add((end, True))
                elif word in self.parts:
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

    def read_mode(self, spoken: str) -> str | None:
        """The mode that `spoken` names, with or without a neutral word after it."""
        stems = [spoken, *(spoken.removesuffix(word) for word in self.neutral)]
        return next((self.mode_words[stem] for stem in stems if stem in self.mode_words), None)


@cache
def default_catalog() -> Catalog:
    source = yaml.safe_load(files(__package__).joinpath("catalog.yaml").read_text(encoding="utf-8"))
    neutral = frozenset(source["neutral"].split())
    return Catalog(
        targets={
            name: _target(name, source["kinds"].get(entry.get("kind"), {}) | entry, neutral)
            for name, entry in source["targets"].items()
        },
        seats=source["seats"],
        modes={target: list(modes) for target, modes in source["modes"].items()},
        neutral=neutral,
        hedges=tuple(source["hedges"].split()),
        zone_words=_by_word(source["zones"]),
        mode_words={word: mode for modes in source["modes"].values() for word, mode in _by_word(modes).items()},
        near_words=_by_word(source["near"]),
        extent_words=_by_word(source["extents"]),
        unit_words=_by_word(source["units"]),
    )


def _target(name: str, entry: Mapping[str, Any], neutral: frozenset[str]) -> Target:
    ranges = {"percent": (0, 100, 1), **entry.get("ranges", {})}
    return Target(
        name=name,
        domain=Domain(entry.get("domain", Domain.VEHICLE)),
        intents=entry["actions"],
        units={unit: Range(*ranges[unit]) for unit in entry.get("units", ())},
        zones=tuple(entry.get("zones", ())),
        names=frozenset(entry.get("names", "").split()),
        parts=neutral.union(entry.get("parts", "").split()),
        scale=tuple(entry.get("scale", "").split()),
        eased_by=tuple(entry.get("eased_by", ())),
    )


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {word: value for value, words in table.items() for word in words.split()}
