"""A vehicle profile: the catalog as one car has it, with that car's policy. docs/profiles.md defines the file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.vehicle.policy import Rule


class VhalSetup(NamedTuple):
    areas: tuple[int, ...] = ()
    """The car's area ids, where it joins several seats in one."""
    highest: int | None = None
    """The value of a position property when fully open."""


@dataclass(frozen=True)
class Profile:
    catalog: Catalog
    rules: tuple[Rule, ...]
    context_seconds: float
    vhal: dict[str, VhalSetup] = field(default_factory=dict)
    version: str = ""
    """The start of the SHA-256 of its file, and of those that it extends."""
    phrases: dict[str, tuple[Command, ...]] = field(default_factory=dict)
    """The commands of each sentence, which is in normalised form."""
