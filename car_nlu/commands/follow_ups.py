"""Read a clause that names no device (再高一点, 副驾也要) against the commands of the turn before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from car_nlu.commands.building import RefusedError, build_commands
from car_nlu.commands.catalog import Catalog, Target
from car_nlu.commands.command import Command
from car_nlu.commands.numerals import Amount
from car_nlu.commands.request import Request, read_request, spoken
from car_nlu.language.clauses import PREVIOUS, Clause, Missing, Mood, Reason

CONFIRM, DECLINE, SELECT = "confirm", "decline", "select"
"""The intents of replies, which make no command of their own."""
_SET, _REPEAT = "set_device_level", "repeat_previous"
_VERBS = {"open_car_device": "on", "close_car_device": "off"}
_MOVES = ("up", "down", "next", "previous", "zoom_in", "zoom_out")
_LITTLE = Amount(extent="little")


def read_follow_up(clause: Clause, subjects: Sequence[Command], catalog: Catalog, sure: bool) -> Request:
    """`subjects` are what the last turn was about. If it could mean two things among them, it means neither."""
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
    if len({(request.clause.target, request.action, request.amount) for request in built}) > 1:
        unresolved.refuse(Reason.INCOMPLETE, Missing.DEVICE)
        return unresolved
    first = built[0]
    first.zones = list(dict.fromkeys(zone for request in built for zone in request.zones))
    first.modes = list(dict.fromkeys(mode for request in built for mode in request.modes))
    return first


def carry_over(request: Request, subjects: Sequence[Command], catalog: Catalog) -> Request:
    """改成二十四度 and 再热一点 imply their device, but keep the last turn's zone, or its heater."""
    clause = request.clause
    if clause.mood is not Mood.REQUEST or clause.named("device") or not request.asks or not subjects:
        return request
    last = catalog.targets[subjects[-1].target]
    if clause.target == "temperature" and last.warms and request.action in last.intents:
        warming = read_request(replace(clause, target=last.name, intent=last.intents[request.action]), catalog, True)
        if warming.amount is None or warming.amount.unit in (None, *last.units):
            request = warming
    if not request.zones and request.target and (request.target is last or clause.target in last.passes_to):
        zones = (subject.zone for subject in subjects if subject.target == last.name and subject.mode not in last.glass)
        request.zones = list(dict.fromkeys(zone for zone in zones if zone in request.target.zones and zone))
    return request


def _first_that_builds(clause: Clause, subject: Command, catalog: Catalog) -> Request | None:
    """Failing that, the first reading, with its reason."""
    readings = list(_readings(clause, subject, catalog))
    for request in readings:
        try:
            if not request.reason and build_commands(request, catalog):
                return request
        except RefusedError as refusal:
            request.refuse(refusal.reason, refusal.missing)
            if refusal.reason is not Reason.UNSUPPORTED:  # 改成八 after 开空调 does not fall to the fan.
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
        if not request.zones and subject.zone:
            request.zones = [subject.zone]
        if target is own and subject.mode:
            request.modes = [subject.mode]
        if clause.intent == _REPEAT:
            _repeat(request, subject)
        elif "close" in target.intents and clause.intent not in _VERBS:
            _position(request)
        yield request


def _action(clause: Clause, subject: Command, target: Target) -> str | None:
    if clause.intent in _VERBS:
        return target.verbs.get(_VERBS[clause.intent])
    if clause.intent == _REPEAT:
        return subject.action
    if clause.intent == _SET:
        return subject.action if "close" in target.intents and target.units else "set"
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
    if request.clause.named("direction"):
        request.relative = True
    elif request.amount is None or request.amount.value is None:
        request.refuse(Reason.UNSURE)
