"""The corpus's label schema, joined with the catalog's targets, zones and modes."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from car_nlu.bundles.labels import Labels
from car_nlu.catalog.catalog import Catalog, default_catalog
from car_nlu.catalog.command import DIRECTIONS
from car_nlu.catalog.words import words
from car_nlu.text.clauses import NO_INTENT, OTHER, PREVIOUS, Domain, Mood, Relation

SOURCES = files("car_nlu.cads")
"""dataset/cads, wherever it is installed."""
_WITH_FUNCTIONS = (Domain.VEHICLE, Domain.NAVIGATION, Domain.MUSIC)


@dataclass(frozen=True, eq=False)  # So that it can be a cache's key.
class Schema:
    catalog: Catalog
    labels: Labels
    refines: dict[str, str]
    """The paper's intent that an extra intent splits."""
    spellings: dict[str, str]
    marks: dict[str, str]
    """The slot that each mark of the markup stands for."""
    outside: dict[str, Domain]
    """The markup's labels for clauses outside the command table."""
    follow_ups: dict[str, str]
    """The intent of each action of the markup's `it`."""
    generic: dict[str, str]
    """The same for a function outside the table."""
    decisive: str
    """Characters that noise leaves alone."""
    connectives: list[str]

    @property
    def with_functions(self) -> list[str]:
        """The labels among `outside` that take the `generic` actions."""
        return [name for name, domain in self.outside.items() if domain in _WITH_FUNCTIONS]

    def every_label(self) -> list[tuple[str, str]]:
        """Each after its kind."""
        heads = self.labels.clause_heads | {"slot": self.labels.slots}
        return [(kind, name) for kind, names in heads.items() for name in names]


@cache
def default_schema() -> Schema:
    source = yaml.safe_load(SOURCES.joinpath("schema.yaml").read_text(encoding="utf-8"))
    catalog = default_catalog()
    intents, slots = source["intents"], source["slots"]["cads"] | source["slots"]["extra"]
    asked = [intent for target in catalog.targets.values() for intent in target.intents.values()]
    extra = [one for one in dict.fromkeys([*intents["extra"], *asked]) if one not in intents["cads"]]
    heads = {
        "start": ["no", "yes"],
        "intent": [NO_INTENT, *intents["cads"], *extra],
        "target": [OTHER, *catalog.targets, PREVIOUS],
        "relation": [relation.value for relation in Relation],
        "mood": [mood.value for mood in Mood],
        "domain": [domain.value for domain in Domain],
        "zone": list(dict.fromkeys([OTHER, *words().zones.values()])),
        "mode": list(dict.fromkeys([OTHER, *(option for _, option in catalog.option_words()), *DIRECTIONS])),
    }
    return Schema(
        catalog=catalog,
        labels=Labels(intents["cads"], extra, list(slots), heads),
        refines=intents["refines"],
        spellings=intents["spellings"],
        marks={mark: slot for slot, mark in slots.items()},
        outside={label: Domain(domain) for label, domain in source["outside"].items()},
        follow_ups=source["follow_ups"],
        generic=source["generic"],
        decisive=source["decisive"],
        connectives=source["connectives"],
    )
