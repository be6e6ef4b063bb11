"""A clause's text as the guard reads it, with a capital for each thing that the model accounted for.

guard.yaml explains the capitals.
"""

import re
from functools import cache
from itertools import groupby
from typing import Any

from car_nlu.catalog.words import words
from car_nlu.files import read_packaged
from car_nlu.resolve.request import Request
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import OPEN_SLOTS, VALUED_SLOTS, ZONE_SLOTS, Clause, Domain, Slot
from car_nlu.text.normalising import normalise

_CAPITALS = {"device": "D", "mode": "M", "location": "L", "excluded": "X", "offset": "O"} | dict.fromkeys(
    OPEN_SLOTS, "N"
)
_FORBIDDEN = {"A": "P", "Z": "Q", "V": "W"}


@cache
def guard_table() -> dict[str, Any]:
    table: dict[str, Any] = read_packaged(__package__, "guard.yaml")
    return table


@cache
def pattern(source: str) -> re.Pattern[str]:
    """An expression of guard.yaml, with its words filled in."""
    return re.compile(_filled(source), re.X)


@cache
def _filled(source: str) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{_filled(guard_table()['words'][name[1]])})", source)


def without_names(clause: Clause) -> str:
    """Its normalised text, with N for each title or place."""
    return _masked(clause, dict.fromkeys(clause.named(*OPEN_SLOTS), "N"))


def with_slots(clause: Clause) -> str:
    """Its normalised text, with a capital for each slot."""
    capitals = {slot: _capital(slot, clause) for slot in clause.named(*_CAPITALS)}
    capitals |= {slot: "V" for slot in clause.named("direction") if slot.value}  # 往前 is as good as a verb.
    return _masked(clause, {slot: capital for slot, capital in capitals.items() if capital})


def outline(text: str, request: Request) -> str:
    """From `with_slots`, for the action that `request` was read to ask for."""
    text = pattern("{negation}").sub(_negation, pattern("{idiom}").sub("_", text))
    text = pattern("{verb}+").sub(lambda verb: _sense(verb[0], request), text)
    return pattern("!({reach})([AZV])").sub(lambda match: match[1] + _FORBIDDEN[match[2]], text)


def _negation(match: re.Match[str]) -> str:
    """A word that rules tell from other negations stays before its mark."""
    return f"{match[0]}!" if pattern("{kept}").fullmatch(match[0]) else "!"


def _sense(verb: str, request: Request) -> str:
    if (opposite := _opposites().get(request.action or "")) is None:
        return "V"
    own, usual = request.target.said if request.target else {}, guard_table()["said"]
    agrees, opposes = (
        bool(pattern(own.get(one or "") or usual[one]).search(verb)) for one in (request.action, opposite)
    )
    return "V" if agrees == opposes else "A" if agrees else "Z"


@cache
def _opposites() -> dict[str, str]:
    pairs = guard_table()["opposites"]
    return {one: other for first, second in pairs.items() for one, other in ((first, second), (second, first))}


def _capital(slot: Slot, clause: Clause) -> str | None:
    """None for a slot whose words the rules must see: a model may take all of 不是主驾的 for a zone."""
    if slot.name not in (*VALUED_SLOTS, "offset") or clause.domain is Domain.NAVIGATION:
        return _CAPITALS[slot.name]
    said = spoken(slot)
    if slot.name != "excluded" and pattern("{negation}|{exception}|{apart}|啥|什么").search(
        pattern("{idiom}").sub("_", said)
    ):
        return None
    listed = said in words().zones or said in words().neutral
    guessed = slot.name in ZONE_SLOTS and not (listed or pattern("{anchor}").search(said))
    return "U" if guessed else _CAPITALS[slot.name]


def _masked(clause: Clause, capitals: dict[Slot, str]) -> str:
    said = normalise(clause.text)
    slot_at = {at - clause.start: slot for slot in capitals for at in range(slot.start, slot.end)}
    runs = groupby(zip(said.text, said.offsets, strict=True), lambda pair: slot_at.get(pair[1]))
    return "".join(capitals[slot] if slot else "".join(character for character, _ in run) for slot, run in runs)
