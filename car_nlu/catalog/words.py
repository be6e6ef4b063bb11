"""The words that belong to no one function: zones, units, extents and directions. words.yaml explains each list."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from car_nlu.files import read_packaged


@dataclass(frozen=True)
class Words:
    """Each table leads from a word to what it means."""

    zones: dict[str, str]
    near: dict[str, str]
    extents: dict[str, str]
    units: dict[str, str]
    bearings: dict[str, str]
    directions: dict[str, str]
    opposites: dict[str, str]
    neutral: frozenset[str]
    hedges: tuple[str, ...]
    last: tuple[str, ...]
    leaving: tuple[str, ...]
    utmost: tuple[str, ...]
    calling: list[str]
    players: list[str]
    counting: list[str]
    qualities: list[str]
    name_endings: list[str]
    no_names: dict[str, list[str]]
    of_a_singer: tuple[str, ...]
    beside_a_level: dict[str, list[str]]
    beside_a_seat: list[str]
    seats: dict[str, list[str]]
    stand_ins: dict[str, str]
    trial: dict[str, str]


@cache
def words() -> Words:
    source: dict[str, Any] = read_packaged(__package__, "words.yaml")
    source |= {name: by_word(source[name]) for name in ("zones", "near", "extents", "units", "bearings", "directions")}
    source |= {name: tuple(source[name]) for name in ("hedges", "last", "leaving", "utmost", "of_a_singer")}
    source["opposites"] |= {other: one for one, other in source["opposites"].items()}
    source["neutral"] = frozenset(source["neutral"])
    return Words(**source)


def by_word(table: Mapping[str, Any]) -> dict[str, str]:
    return {word: value for value, listed in table.items() for word in listed}
