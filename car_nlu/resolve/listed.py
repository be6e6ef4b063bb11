"""Words whose meaning an entry lists, because the contract fixes it and the models cannot tell it."""

from collections.abc import Sequence
from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import GET
from car_nlu.catalog.target import Target
from car_nlu.catalog.words import words
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import MOVE, SWITCH_OFF, UNDOING_NOTHING, Clause, Domain, Mood, Relation, Slot


def with_its_remedy(clause: Clause, catalog: Catalog) -> Clause:
    """The models take 不够冷 for 冷. This mends only a complaint about a function that lists some itself."""
    read = catalog.targets.get(clause.target)
    if clause.mood is Mood.COMPLAINT and read and read.complaints:
        for target in catalog.targets.values():
            if word := next((word for word in target.complaints if word in clause.text), None):
                return _asking_for(target, target.complaints[word], clause.surer(), word)
    return clause


def with_its_item(clause: Clause, catalog: Catalog, *, sure: bool) -> Clause:
    """A model wavers between the car's own item and the weather for 外面多少度, and tags the item all the same."""
    read, items = catalog.targets.get(clause.target), {slot.value for slot in clause.named("mode")}
    asks = clause.mood in (Mood.REQUEST, Mood.QUESTION) and clause.relation is Relation.NEW
    if not (items and asks and read and GET in read.intents) or clause.named("place", "time"):
        return clause
    for target in catalog.targets.values():
        if GET in target.intents and items <= set(target.options) and (target is not read or not sure):
            mended = replace(plainly(clause, target, target.intents[GET]), slots=tuple(clause.named("mode")))
            return mended.because(f"{target.name} has the item that it names")
    return clause


def with_its_play_mode(clause: Clause, catalog: Catalog) -> list[Clause]:
    """循环播放歌曲晴天 is two requests, and a model may read it as one whose first slot is the play mode's option."""
    if not (clause.domain is Domain.MUSIC and clause.slots[1:] and clause.slots[0].name == "mode"):
        return [clause]
    mode, *titles = clause.slots
    owners = (one for one in catalog.targets.values() if one.domain is clause.domain and mode.value in one.options)
    if (target := next(owners, None)) is None:
        return [clause]
    cut = mode.end - clause.start
    first = replace(clause, end=mode.end, text=clause.text[:cut], slots=(mode,))
    second = replace(clause, start=mode.end, text=clause.text[cut:], slots=tuple(titles), relation=Relation.CONTINUES)
    return [replace(first, target=target.name, intent=target.intents["set"]), second]


def owner_of_a_quality(clause: Clause, subject: Target | None, catalog: Catalog) -> Target | None:
    """A bare 亮度 is the screen's, but after 打开氛围灯 it is that light's."""
    said = "".join(map(spoken, clause.named("device")))
    if not subject or said not in words().qualities:
        return None
    related = (subject, *(catalog.targets[name] for name in subject.passes_to))
    return next((one for one in related if said in {*one.names, *one.parts} and one.action_for(clause.intent)), None)


def with_its_owner(clause: Clause, before: Clause, catalog: Catalog) -> Clause:
    """The same for the clause before it, unless that one ends or forbids something."""
    goes_on = before.mood is Mood.REQUEST and before.intent != SWITCH_OFF and clause.relation in UNDOING_NOTHING
    if not (goes_on and (owner := owner_of_a_quality(clause, catalog.targets.get(before.target), catalog))):
        return clause
    slots = tuple(slot for slot in clause.slots if slot.name != "device")
    owned = replace(clause, target=owner.name, slots=slots, relation=Relation.CONTINUES)
    return owned.because(f"the clause before is about {before.target}, which has that quality")


def moved_by_its_name(clause: Clause, catalog: Catalog) -> Clause:
    """For a clause that the model is unsure of. 座椅往后 is the seat's, though 座椅放倒 is the backrest's."""
    target, said = catalog.targets.get(clause.target), [spoken(slot) for slot in clause.named("device", "direction")]
    plain = target and len(said) == 2 and said[0] == target.called and words().directions.get(said[1])
    return clause.surer() if target and plain in target.directions and clause.intent == MOVE else clause


def said_alone(clause: Clause, forms: Sequence[str], catalog: Catalog) -> Clause:
    """For an utterance of one clause, of which the model is unsure: a bare 下一个 is the music's.

    `forms` are its normalised text, with and without the words around it that change nothing.
    """
    for target in catalog.targets.values():
        if said := next((form for form in forms if form in target.alone), None):
            plain = plainly(clause, target, clause.intent)
            return _asking_for(target, target.alone[said], plain, clause.text)
    return clause


def plainly(clause: Clause, target: Target, intent: str) -> Clause:
    """The clause as a sure request with no slots, whatever the model read."""
    plain = Clause(clause.start, clause.end, clause.text, intent, target.name, domain=target.domain)
    return replace(plain, guesses=clause.guesses, why=clause.why)


def _asking_for(target: Target, meant: str, clause: Clause, word: str) -> Clause:
    """`meant` is an action, or an option of the target's first action."""
    clause = clause.because(f'{target.name} lists "{word}" for {meant}')
    if meant not in target.options:
        return replace(clause, target=target.name, intent=target.intents[meant])
    start = clause.start + clause.text.index(word)
    slots = sorted(
        [*clause.named("location"), Slot("mode", start, start + len(word), word, meant)], key=lambda one: one.start
    )
    return replace(clause, target=target.name, intent=next(iter(target.intents.values())), slots=tuple(slots))
