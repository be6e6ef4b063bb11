"""Which of a maker's functions a clause outside the catalog is about, and what it asks of one of that kind.

A model reads such a clause without knowing the kind: 升起 lifts a lid, raises a level and moves a mover alike.
"""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog, read_option
from car_nlu.catalog.target import Kind, Target
from car_nlu.catalog.words import words
from car_nlu.resolve.spans import device_of, directions_of, spoken
from car_nlu.text.clauses import OTHER, Clause, Domain

_ON, _OFF, _STOP = "open_car_device", "close_car_device", "stop_car_device"
_SET, _CHOOSE, _MOVE = "set_device_level", "choose_option", "move_device"
_LIFTS = {"up": "raise_device_level", "down": "lower_device_level"}
_READ_AS = {
    Kind.SWITCH: {_CHOOSE: _ON, _STOP: _OFF},
    Kind.LID: {},
    Kind.LEVEL: {_STOP: _OFF},
    Kind.MOVER: dict.fromkeys(_LIFTS.values(), _MOVE),
    Kind.CHOICE: {_ON: _CHOOSE, _SET: _CHOOSE, _STOP: _OFF},
}


def as_a_makers(clause: Clause, catalog: Catalog) -> tuple[Clause, Target, str | None] | None:
    """The clause with its options tagged as such, the function, and the action."""
    own = [target for target in catalog.targets.values() if target.own] if catalog.extra_names else []
    if not own or clause.target != OTHER or clause.domain in (Domain.CHAT, Domain.EMERGENCY):
        return None
    if not (target := _by_name(clause, own, catalog) or _by_option(clause, own, catalog)):
        return None
    slots = tuple(
        replace(slot, name="mode", value=option)
        if slot.name in ("device", "mode", "offset") and (option := read_option(spoken(slot), target))
        else slot
        for slot in clause.slots
    )
    intent, ways = clause.intent, directions_of(clause, target)
    if intent == _MOVE and target.kind is not Kind.MOVER and len(ways) == 1:
        intent = _LIFTS.get(ways[0], intent)
    action = target.action_for(intent) or target.action_for(_READ_AS[target.kind].get(intent, ""))
    return replace(clause, slots=slots, domain=target.domain), target, action


def lift_of(clause: Clause) -> list[str]:
    """The direction that its intent implies."""
    return [way for way, intent in _LIFTS.items() if intent == clause.intent]


def _by_name(clause: Clause, own: list[Target], catalog: Catalog) -> Target | None:
    name = device_of(clause, catalog)
    zoned = ["".join(map(spoken, clause.named("location", "device")))] if name else []
    called = [target for target in own if any(map(target.is_called, [name, *zoned]))]
    return max(called, key=lambda target: name in target.names, default=None)


def _by_option(clause: Clause, own: list[Target], catalog: Catalog) -> Target | None:
    """An option that only one function has needs no name. Beside a name that is plainly another's, it is not its."""
    said = [spoken(slot) for slot in clause.named("mode") or clause.named("device")]
    having = [target for target in own if any(read_option(word, target) for word in said)]
    ours = (target for target in catalog.targets.values() if not target.own)
    if len(having) != 1 or any(read_option(word, target) for target in ours for word in said):
        return None
    name = device_of(clause, catalog) if clause.named("mode") else ""
    for word in sorted(words().neutral, key=len, reverse=True):
        name = name.replace(word, "")
    its_words = "".join([*having[0].names, *(word for listed in having[0].options.values() for word in listed)])
    return having[0] if 2 * sum(character in its_words for character in name) >= len(name) else None
