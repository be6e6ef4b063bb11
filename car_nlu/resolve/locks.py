"""打开门锁 unlocks, although 打开 switches everything else on. The models mix the two up, so the verb decides."""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.resolve.outline import pattern, with_slots
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import Clause, Slot

_DOUBT_LEFT = 1 / 3
"""Most of it was between the two actions, or between the lock and its door."""


def settled_by_its_verb(clause: Clause, catalog: Catalog) -> Clause:
    """Only where the lock is named, and one plain verb is all that is said of it."""
    target = catalog.targets.get(clause.target)
    if not (target and target.verb_decides and target.action_for(clause.intent)):
        return clause
    slots = (_without_its_verb(slot, clause) for slot in clause.slots)
    text = with_slots(clause := replace(clause, slots=tuple(filter(None, slots))))
    if pattern("{only_locking}").fullmatch(text):  # The guard will see to it that the action is the verb's.
        return clause.surer(_DOUBT_LEFT)
    plain = pattern("{on_a_lock}").search(text)
    verbs = pattern("{verb}+").findall(pattern("D的?锁").sub("D", pattern("{idiom}").sub("_", text)))
    named = pattern("{lock}").search("".join(map(spoken, clause.named("device"))) + text)
    if not (plain and named and len(verbs) == 1):
        return clause
    action = next(
        action for action, verbs in target.said.items() if pattern(verbs).search(plain["verb"] or plain["last"])
    )
    settled = replace(clause, intent=target.intents[action]).surer(_DOUBT_LEFT)
    return settled.because(f'on a lock, the verb "{plain["verb"] or plain["last"]}" decides')


def _without_its_verb(slot: Slot, clause: Clause) -> Slot | None:
    """A model may take all or half of the verb of 车门上锁 into the name, which would hide it from the guard."""
    if slot.name != "device":
        return slot
    locking, onward = pattern("{locking}"), clause.text[slot.start - clause.start :]
    verb = locking.search(slot.text) or locking.search(onward)
    if not verb or verb.start() >= len(slot.text):
        return slot
    return replace(slot, end=slot.start + verb.start(), text=slot.text[: verb.start()]) if verb.start() else None
