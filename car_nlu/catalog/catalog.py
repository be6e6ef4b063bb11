"""The catalog: every function that a car has, read from the entries in `domains/`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voluptuous import Invalid, Required

from car_nlu.catalog.entry import check_references, make_target
from car_nlu.catalog.target import Target
from car_nlu.catalog.words import words
from car_nlu.files import read_packaged
from car_nlu.text.clauses import Domain
from car_nlu.validation import checking, record, table, under, word

DOMAINS = Path(__file__).parent.parent / "domains"
_FILE = record(
    {
        Required("domain", msg="it needs a `domain`"): word(list(Domain), "domain"),
        "functions": table(lambda entry: entry),
    }
)


class ExtraName(NamedTuple):
    """A word that the models were not trained on, with one that they read in its place."""

    word: str
    stand_in: str
    slot: str
    value: str | None = None
    of: Target | None = None
    """The maker's function that it is a name or an option of. A model that reads marks needs no stand-in for those."""
    needs_its_name: bool = False
    """It is an option that another function has too, or too short to stand alone."""


@dataclass(frozen=True)
class Catalog:
    """The default one, or that of one car as one speaker sees it."""

    targets: dict[str, Target]
    seats: dict[str, list[str]]
    """Those that each zone covers."""
    rows: int = 3
    extra_names: tuple[ExtraName, ...] = ()
    right_hand_drive: bool = False
    speaker: str | None = None
    """The seat of whoever is speaking, when that is known."""

    def option_words(self) -> list[tuple[str, str]]:
        """Each word, with its option, of every function that the car has."""
        return [
            (word, option)
            for target in self.targets.values()
            for option, listed in target.options.items()
            if target.equipped and option not in target.lacked_options
            for word in listed
        ]

    def hotwords(self) -> list[str]:
        """The words for what this car has, for a recogniser to favour. One character is too short to help."""
        targets = [target for target in self.targets.values() if target.equipped]
        places = {place for target in targets for place in target.places}
        listed = {word for target in targets for word in (target.called, *target.names)}
        listed |= {word for word, _ in self.option_words()}
        listed |= {
            word
            for word, zone in words().zones.items()
            if zone not in ("other", "rest") and (zone not in self.seats or places.intersection(self.seats[zone]))
        }
        return sorted(word for word in listed if len(word) > 1)


def read_option(spoken: str, target: Target) -> str | None:
    """The target's option that `spoken` names, with or without a neutral word after it."""
    for stem in (spoken, *(spoken.removesuffix(end) for end in words().neutral if spoken.endswith(end))):
        if option := next((option for option, listed in target.options.items() if stem in listed), None):
            return option
    return None


@cache
def core_functions() -> frozenset[str]:
    """core.yaml explains them."""
    return frozenset(read_packaged(__package__, "core.yaml")["core"])


@cache
def default_catalog() -> Catalog:
    catalog, files = Catalog({}, words().seats), dict[str, Path]()
    for path in sorted(DOMAINS.glob("*.yaml")):
        with checking(path, "utf-8") as content:
            source = _FILE(content)
            for name, entry in source.get("functions", {}).items():
                with under("functions", name):
                    if files.setdefault(name, path) != path:
                        raise Invalid(f"{files[name].name} has it too")
                    catalog.targets[name] = make_target(name, entry, Domain(source["domain"]))
    for name, target in catalog.targets.items():
        try:
            check_references(target, catalog.targets)
        except Invalid:
            with checking(files[name], "utf-8"), under("functions", name):
                raise
    return catalog
