"""What the speaker has just asked for settles what a request of their own leaves open: which door, or which heater."""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.catalog.target import Kind, Target
from car_nlu.dialogue.context import Context
from car_nlu.dialogue.phrasing import phrasing
from car_nlu.resolve.building import fault_of
from car_nlu.resolve.listed import owner_of_a_quality
from car_nlu.resolve.request import Request, read_request
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import Mood

ENDING = ("off", "close")


def carried_over(request: Request, before: Context, speaker: str | None, catalog: Catalog, *, first: bool) -> Request:
    """`first` is whether nothing else has been asked for in this turn."""
    last = before.last_of(speaker)
    subjects = last.subjects if first and last else ()
    subject = next((one for one in subjects if one.target == request.clause.target), subjects[-1]) if subjects else None
    if subject and subject.action != "off":
        target = catalog.targets[subject.target]
        if owner := owner_of_a_quality(request.clause, target, catalog):
            request = _read_as(
                request, owner, catalog, f"the speaker's last turn was about {target.name}, which has that quality"
            )
            take_zones(request, [one for one in subjects if one.target == target.name])
        elif subject.choice not in target.options_at_ends and _goes_on_with(request, subject, target):
            request = _taken_over(request, target, catalog)
            if request.target is target or request.clause.target in target.passes_to:
                take_zones(request, [one for one in subjects if one.target == target.name])
        elif _is_short_for(request, target):
            why = f"the speaker's last turn was about {target.name}, which it is short for"
            request = _read_as(request, target, catalog, why)
    if request.target and request.action in ENDING:  # It undoes the last thing that they did with that device.
        again = _was_stopped(request.target, before)
        for turn in (turn for turn in before.exchanges if turn.seat == speaker):
            done, named = ([one for one in each if _is_about(one, request)] for each in (turn.subjects, turn.spoken_of))
            if done or named:
                take_zones(request, [one for one in done if again or one.action not in ENDING] or named)
                break
    return request


def _read_as(request: Request, target: Target, catalog: Catalog, why: str) -> Request:
    """Without its own word for the device."""
    unnamed = replace(request.clause, slots=tuple(slot for slot in request.clause.slots if slot.name != "device"))
    read = read_request(unnamed, target, request.action, catalog)
    read.notes.append(why)
    return read


def _is_short_for(request: Request, target: Target) -> bool:
    """After 打开阅读灯, 把灯关了 is about that one. A bare 灯 is never an outside light, and those have risks."""
    said = [spoken(slot) for slot in request.clause.named("device", "mode", "offset")]
    short = said == [target.called[-1:]]
    harmless = target.kind is Kind.SWITCH and not target.risks
    return short and harmless and request.action == "off" and request.target is not target


def _was_stopped(target: Target, before: Context) -> bool:
    """The last turn that was about it set nothing moving."""
    last = next((turn for turn in before.exchanges if any(one.target == target.name for one in turn.subjects)), None)
    return bool(last and target.moves and not (last.moving or last.pending))


def _goes_on_with(request: Request, subject: Command, target: Target) -> bool:
    """改成二十四度 and 太烫了 name no device, and 座椅再往后 says "further"."""
    clause = request.clause
    if clause.named("mode") and request.action != "set":  # 改成吹脚 is for the zone that had the last mode.
        return request.target is target and bool(phrasing("instead").search(clause.text)) and not clause.named("device")
    if clause.mood is Mood.COMPLAINT and phrasing("cabin").search(clause.text):
        return False
    adjusts = request.target is target and subject.action == "on" and request.action != "on"
    return not clause.named("device") or request.relative or adjusts


def _taken_over(request: Request, target: Target, catalog: Catalog) -> Request:
    clause = request.clause
    if clause.target not in target.takes_over or request.action not in target.intents:
        return request
    taken = read_request(clause, target, request.action, catalog)
    complains = clause.mood is Mood.COMPLAINT and (request.action == "down" or phrasing("still").search(clause.text))
    steps = clause.mood is Mood.REQUEST and request.action in ("up", "down")
    if fault_of(taken, catalog) or not (steps or complains or request.relative or fault_of(request, catalog)):
        return request
    taken.notes.append(f"the speaker's last turn was about {target.name}, which takes over from {clause.target}")
    return taken


def _is_about(subject: Command, request: Request) -> bool:
    assert request.target
    return subject.target == request.target.name and (not request.options or subject.choice in request.options)


def take_zones(request: Request, subjects: list[Command]) -> None:
    if request.target and not request.zones and all(one.zone in request.target.zones for one in subjects):
        request.zones = list(dict.fromkeys(one.zone for one in subjects if one.zone))
        request.notes += [f"its zone is that of {one.notation}" for one in subjects]
