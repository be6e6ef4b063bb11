"""Words whose meaning an entry lists, because the contract fixes it and the models cannot tell it."""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.target import Target
from car_nlu.text.clauses import Clause, Mood, Slot
from car_nlu.text.normalising import normalise


def with_its_remedy(clause: Clause, catalog: Catalog) -> Clause:
    """The models take 不够冷 for 冷. This mends only a complaint about a function that lists some itself."""
    read = catalog.targets.get(clause.target)
    if clause.mood is Mood.COMPLAINT and read and read.complaints:
        for target in catalog.targets.values():
            if word := next((word for word in target.complaints if word in clause.text), None):
                return _asking_for(target, target.complaints[word], clause, word)
    return clause


def said_alone(clause: Clause, catalog: Catalog) -> Clause:
    """For an utterance of one clause, of which the model is unsure: a bare 下一个 is the music's."""
    said = normalise(clause.text).text
    for target in catalog.targets.values():
        if said in target.alone:
            plain = Clause(clause.start, clause.end, clause.text, clause.intent, target.name, domain=target.domain)
            return _asking_for(target, target.alone[said], plain, clause.text)
    return clause


def _asking_for(target: Target, meant: str, clause: Clause, word: str) -> Clause:
    """`meant` is an action, or an option of the target's first action."""
    if meant not in target.options:
        return replace(clause, target=target.name, intent=target.intents[meant])
    start = clause.start + clause.text.index(word)
    slots = sorted(
        [*clause.named("location"), Slot("mode", start, start + len(word), word, meant)], key=lambda one: one.start
    )
    return replace(clause, target=target.name, intent=next(iter(target.intents.values())), slots=tuple(slots))
