"""A vehicle profile: the catalog as one car has it, with that car's policy. docs/profiles.md defines the file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from car_nlu.commands.catalog import Catalog
from car_nlu.vehicle.policy import Rule


class ExtraName(NamedTuple):
    """A word that the models were not trained on, with one that they read in its place."""

    word: str
    stand_in: str
    slot: str
    value: str | None = None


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
    extra_names: tuple[ExtraName, ...] = ()
    vhal: dict[str, VhalSetup] = field(default_factory=dict)
    version: str = ""
    """The start of its file's SHA-256."""

    def hotwords(self) -> list[str]:
        """The words for what this car has, for a recogniser to favour. One character is too short to help."""
        catalog = self.catalog
        targets = [target for target in catalog.targets.values() if target.equipped]
        places = {place for target in targets for place in target.places}
        words = {word for target in targets for word in (target.called, *target.names)}
        words |= {
            word
            for word, zone in catalog.zone_words.items()
            if zone not in ("other", "rest") and (zone not in catalog.seats or places.intersection(catalog.seats[zone]))
        }
        modes = {mode for target in targets for mode in catalog.modes.get(target.name, ())} - catalog.lacked_modes
        words |= {word for word, mode in catalog.mode_words.items() if mode in modes}
        return sorted(word for word in words if len(word) > 1)
