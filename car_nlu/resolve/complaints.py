"""The models take 不够冷 for 冷. Where an entry lists a complaint's words, those decide its remedy."""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.text.clauses import Clause, Mood, Slot


def with_its_remedy(clause: Clause, catalog: Catalog) -> Clause:
    """Only in what was read as a complaint about the climate: about a function that lists some itself."""
    read = catalog.targets.get(clause.target)
    if clause.mood is not Mood.COMPLAINT or not (read and read.complaints):
        return clause
    for target in catalog.targets.values():
        for word, remedy in target.complaints.items():
            if (at := clause.text.find(word)) < 0:
                continue
            slots, action = clause.slots, remedy
            if remedy in target.options:
                option = Slot("mode", clause.start + at, clause.start + at + len(word), word, remedy)
                slots, action = (*clause.named("location"), option), next(iter(target.intents))
            slots = tuple(sorted(slots, key=lambda slot: slot.start))
            return replace(clause, target=target.name, intent=target.intents[action], slots=slots)
    return clause
