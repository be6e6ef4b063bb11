"""Read a clause that names no device (再高一点, 副驾也要) against the commands of the turn before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from car_nlu.commands.building import RefusedError, build_commands
from car_nlu.commands.catalog import ENDS, Catalog, Target
from car_nlu.commands.command import Command
from car_nlu.commands.numerals import Amount
from car_nlu.commands.request import Request, read_request, settle_zones, spoken
from car_nlu.language.clauses import PREVIOUS, Clause, Missing, Mood, Reason

CONFIRM, DECLINE, SELECT = "confirm", "decline", "select"
"""The intents of replies, which make no command of their own."""
_SET, _REPEAT = "set_device_level", "repeat_previous"
_VERBS = {"open_car_device": "on", "close_car_device": "off"}
_MOVES = ("up", "down", "next", "previous", "zoom_in", "zoom_out")
_LITTLE = Amount(extent="little")


class LastTurn(NamedTuple):
    subjects: Sequence[Command] = ()
    """What it was about."""
    same_speaker: bool = True


def read_follow_up(clause: Clause, subjects: Sequence[Command], catalog: Catalog, sure: bool) -> Request:
    """If it could mean two things among the `subjects`, it means neither."""
    unresolved = Request(clause, clause.mood, None, None)
    if not sure:
        unresolved.refuse(Reason.UNSURE)
    elif not subjects or clause.intent in (CONFIRM, DECLINE, SELECT):
        unresolved.refuse(Reason.NO_CONTEXT)
    if unresolved.reason:
        return unresolved
    readings = [_first_that_builds(clause, subject, catalog) for subject in subjects]
    built = [request for request in readings if request and not request.reason]
    if not built:
        unresolved.refuse(Reason.UNSUPPORTED)
        return next(filter(None, readings), unresolved)
    zones = list(dict.fromkeys(zone for request in built for zone in request.zones))
    modes = list(dict.fromkeys(mode for request in built for mode in request.modes))
    meanings = {(request.clause.target, request.action, request.amount, bool(request.zones)) for request in built}
    if len(meanings) > 1 or min(len(zones), len(modes)) > 1:
        unresolved.refuse(Reason.INCOMPLETE, Missing.DEVICE)
        return unresolved
    built[0].zones, built[0].modes, built[0].follows_up = zones, modes, True
    return built[0]


def carry_over(request: Request, last: LastTurn, catalog: Catalog) -> Request:
    """改成二十四度 and 再热一点 imply their device, but keep the zone or the heater of the speaker's last turn."""
    clause = request.clause
    if not (last.subjects and last.same_speaker and request.asks and clause.mood is Mood.REQUEST):
        return request
    subject = last.subjects[-1]
    target = catalog.targets[subject.target]
    if clause.named("device", "mode") or subject.action == "off" or subject.mode in target.glass:
        return request
    if clause.target == "temperature" and target.warms and request.action in target.intents:
        warming = read_request(
            replace(clause, target=target.name, intent=target.intents[request.action]), catalog, True
        )
        if not _fault(warming, catalog) and (request.relative or _fault(request, catalog)):
            request = warming
    if not request.zones and request.target and (request.target is target or clause.target in target.passes_to):
        zones = (other.zone for other in last.subjects if other.target == target.name)
        request.zones = list(dict.fromkeys(zone for zone in zones if zone and zone in request.target.zones))
    return request


def _fault(request: Request, catalog: Catalog) -> RefusedError | None:
    try:
        if not request.reason:
            build_commands(request, catalog)
    except RefusedError as refusal:
        return refusal
    return RefusedError(request.reason) if request.reason else None


def _first_that_builds(clause: Clause, subject: Command, catalog: Catalog) -> Request | None:
    """Failing that, the first reading, with its reason."""
    readings = list(_readings(clause, subject, catalog))
    for request in readings:
        if not (fault := _fault(request, catalog)):
            return request
        request.refuse(fault.reason, fault.missing)
        if fault.reason not in (Reason.UNSUPPORTED, Reason.UNSURE):  # 改成八 after 开空调 does not fall to the fan.
            return request
    return next(iter(readings), None)


def _readings(clause: Clause, subject: Command, catalog: Catalog) -> Iterator[Request]:
    assert clause.target == PREVIOUS
    own = catalog.targets[subject.target]
    passes_on = clause.intent != _REPEAT and subject.mode not in own.glass
    for target in (own, *(catalog.targets[name] for name in own.passes_to if passes_on)):
        action = _action(clause, subject, target)
        if action not in target.intents or not action:
            continue
        request = read_request(replace(clause, target=target.name, intent=target.intents[action]), catalog, True)
        if request.zones and not target.zones:
            request.refuse(Reason.UNSUPPORTED)
        if subject.zone and (not request.zones or _narrows(request, subject)):
            request.zones = settle_zones([subject.zone, *request.zones], catalog)
        if target is own and subject.mode:
            request.modes = [subject.mode]
        if clause.intent == _REPEAT:
            _repeat(request, subject)
        elif "close" in target.intents and clause.intent not in _VERBS:
            _position(request)
        yield request


def _narrows(request: Request, subject: Command) -> bool:
    """After 后排, 左边的 and 都 are still about that row."""
    return subject.zone in ENDS and request.zones in (["left"], ["right"], ["all"]) and request.clause.intent != _REPEAT


def _action(clause: Clause, subject: Command, target: Target) -> str | None:
    if clause.intent in _VERBS:
        return target.verbs.get(_VERBS[clause.intent])
    if clause.intent == _REPEAT:
        return subject.action
    if clause.intent == _SET:
        closed_by = subject.action == "close" and subject.percent is not None and not subject.relative
        return "set" if "close" not in target.intents else "close" if closed_by else "open"
    words = [character for slot in clause.named("direction") for character in spoken(slot)]
    actions = {target.directions[word] for word in words if word in target.directions}
    return actions.pop() if len(actions) == 1 else None


def _repeat(request: Request, subject: Command) -> None:
    """副驾也要 takes the whole command to another seat. 再来一点 makes sense only after a move."""
    numbers = {unit: value for unit in ("celsius", "level", "percent") if (value := getattr(subject, unit)) is not None}
    amount = next((Amount(value, unit) for unit, value in numbers.items()), None)
    amount = amount or (Amount(extent=subject.extent) if subject.extent else None)
    if request.clause.named("location"):
        request.amount, request.relative = request.amount or amount, subject.relative
    elif subject.action in _MOVES:
        request.amount = request.amount or amount
    elif subject.action in ("open", "close") and amount:
        request.amount, request.relative = request.amount or (amount if subject.relative else _LITTLE), True
    else:
        request.refuse(Reason.UNSUPPORTED)


def _position(request: Request) -> None:
    """大一点 moves a window from where it stands. 最高 and 最小 depend on the verb, which was not said."""
    if not (request.target and request.target.units):
        request.refuse(Reason.UNSUPPORTED)
    elif request.clause.named("direction"):
        request.relative = True
    elif request.amount is None or request.amount.value is None:
        request.refuse(Reason.UNSURE)
