"""Which of a maker's functions a clause outside the catalog is about, and what it asks of one of that kind.

A model reads such a clause without knowing the kind: 升起 lifts a lid, raises a level and moves a mover alike.
"""

from dataclasses import replace

from car_nlu.catalog.cabin import bearings_in
from car_nlu.catalog.catalog import Catalog, read_option
from car_nlu.catalog.target import Kind, Target
from car_nlu.catalog.words import words
from car_nlu.resolve.spans import device_of, directions_of, spoken
from car_nlu.text.clauses import CHOOSE, HALT, LIFTS, MOVE, OTHER, SET, SWITCH_OFF, SWITCH_ON, Clause, Domain, Slot

_READ_AS = {
    Kind.SWITCH: {CHOOSE: SWITCH_ON, HALT: SWITCH_OFF},
    Kind.LID: {},
    Kind.LEVEL: {HALT: SWITCH_OFF},
    Kind.MOVER: dict.fromkeys(LIFTS.values(), MOVE),
    Kind.CHOICE: {SWITCH_ON: CHOOSE, SET: CHOOSE, HALT: SWITCH_OFF},
}
_MAY_BE_AN_OPTION = ("device", "mode", "offset")


def as_a_makers(clause: Clause, catalog: Catalog) -> tuple[Clause, Target, str | None] | None:
    """The clause with its options and directions tagged as such, the function, and the action."""
    own = [target for target in catalog.targets.values() if target.own] if catalog.extra_names else []
    outside = clause.target == OTHER or any(slot.value == OTHER for slot in clause.named("mode"))
    if not (own and outside) or clause.domain in (Domain.CHAT, Domain.EMERGENCY):
        return None
    if not (target := _by_name(clause, own, catalog) or _by_option(clause, catalog)):
        return None
    slots = tuple(_retagged(slot, target, catalog) for slot in clause.slots)
    clause = replace(clause, target=OTHER, domain=target.domain, slots=slots).because(
        f"the profile declares {target.name}"
    )
    intent, ways = clause.intent, directions_of(clause, target)
    if intent == MOVE and target.kind is not Kind.MOVER and len(ways) == 1:
        intent = LIFTS.get(ways[0], intent)
    action = target.action_for(intent) or target.action_for(_READ_AS[target.kind].get(intent, ""))
    said = {way for word, way in words().directions.items() if word in clause.text}
    if len(said) == 1 and action and action == target.action_for(LIFTS.get(said.pop(), "")) and target.lifts:
        clause = clause.surer()  # The model cannot know that 升起来 opens this one.
    return clause, target, action


def lift_of(clause: Clause) -> list[str]:
    """The direction that its intent implies."""
    return [way for way, intent in LIFTS.items() if intent == clause.intent]


def _retagged(slot: Slot, target: Target, catalog: Catalog) -> Slot:
    """For a part that slides sideways and is at no seat, 往副驾 is a direction."""
    if slot.name in _MAY_BE_AN_OPTION and (option := read_option(spoken(slot), target)):
        return replace(slot, name="mode", value=option)
    if slot.name == "direction" or (slot.name == "location" and not target.zones):
        seat = words().zones.get(spoken(slot)) if "role" in bearings_in(spoken(slot)) else None
        if side := next((way for way in target.directions if seat in catalog.seats.get(way, ())), None):
            return replace(slot, name="direction", value=side)
    return slot


def _by_name(clause: Clause, own: list[Target], catalog: Catalog) -> Target | None:
    name = device_of(clause, catalog)
    zoned = ["".join(map(spoken, clause.named("location", "device")))] if name else []
    called = [target for target in own if any(map(target.is_called, [name, *zoned]))]
    return max(called, key=lambda target: name in target.names, default=None)


def _by_option(clause: Clause, catalog: Catalog) -> Target | None:
    """An option that only one function has needs no name. Beside a name that is plainly another's, it is not its."""
    said = {slot: spoken(slot) for slot in clause.named(*_MAY_BE_AN_OPTION)}
    having = [one for one in catalog.targets.values() if any(read_option(word, one) for word in said.values())]
    if len(having) != 1 or not (target := having[0]).own:
        return None
    name = "".join(word for slot, word in said.items() if slot.name == "device" and not read_option(word, target))
    for word in sorted(words().neutral, key=len, reverse=True):
        name = name.replace(word, "")
    its_words = "".join([*target.names, *(word for listed in target.options.values() for word in listed)])
    return target if 2 * sum(character in its_words for character in name) >= len(name) else None
