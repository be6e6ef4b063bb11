"""Read a clause that names no device (再高一点, 副驾也要) against the commands of the turn before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.catalog.entry import UNITS
from car_nlu.catalog.target import ENDS, Kind, Target
from car_nlu.dialogue.context import Context
from car_nlu.resolve.building import build_commands
from car_nlu.resolve.numerals import Amount
from car_nlu.resolve.request import RefusedError, Request, read_request, settle_zones
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import CONFIRM, DECLINE, PREVIOUS, SELECT, Clause, Domain, Missing, Mood, Reason

_SET, _REPEAT = "set_device_level", "repeat_previous"
_VERBS = {"open_car_device": "on", "close_car_device": "off"}
_MOVES = ("up", "down", "move", "next", "previous", "zoom_in", "zoom_out")
_LITTLE = Amount(extent="little")


def follow_up(requests: Sequence[Request], before: Context, speaker: str | None, catalog: Catalog) -> list[Request]:
    """The requests, with what the turn before fills in. Replies stay open, as does what has nothing to follow."""
    same_speaker = before.seat == speaker
    subjects = before.subjects if same_speaker else [pinned(subject) for subject in before.subjects]
    followed = []
    for request in requests:
        if subjects and _answers_how_much(request.clause, subjects[-1]):
            request = Request(replace(request.clause, intent=_SET), request.mood, None, None)
        clause = request.clause
        if subjects and request.is_open and clause.intent not in (CONFIRM, DECLINE, SELECT):
            request = _read_against(request, subjects, catalog)
        elif subjects and same_speaker and request.asks and clause.mood is Mood.REQUEST:
            request = _carried_over(request, subjects, catalog)
        followed.append(request)
        if clause.target != PREVIOUS and clause.domain is not Domain.CHAT:
            subjects = []  # The talk has moved on.
    return followed


def _answers_how_much(clause: Clause, subject: Command) -> bool:
    """A bare amount after 调一下温度 needs no confidence: the app has just asked for one."""
    unfinished = subject.action == "set" and {key for key, _ in subject.pairs} <= {"zone"}
    return unfinished and clause.target == PREVIOUS and [one.text for one in clause.named("offset")] == [clause.text]


def pinned(command: Command) -> Command:
    """With its seat as its zone, where that came from who was speaking: to another speaker, it is about that seat."""
    if command.zone in (None, "speaker") and len(command.seats) == 1:
        return replace(command, zone=command.seats[0].value)
    return command


def _read_against(unresolved: Request, subjects: Sequence[Command], catalog: Catalog) -> Request:
    """If it could mean two things among the `subjects`, it means neither."""
    readings = [_first_that_builds(unresolved.clause, subject, catalog) for subject in subjects]
    built = [request for request in readings if request and not request.reason]
    if not built:
        unresolved.refuse(Reason.UNSUPPORTED)
        return next(filter(None, readings), unresolved)
    zones = list(dict.fromkeys(zone for request in built for zone in request.zones))
    options = list(dict.fromkeys(option for request in built for option in request.options))
    meanings = {(id(one.target), one.action, one.amount, bool(one.zones), *one.directions) for one in built}
    if len(meanings) > 1 or min(len(zones), len(options)) > 1:
        unresolved.refuse(Reason.INCOMPLETE, Missing.DEVICE)
        return unresolved
    built[0].zones, built[0].options, built[0].follows_up = zones, options, True
    return built[0]


def _carried_over(request: Request, subjects: Sequence[Command], catalog: Catalog) -> Request:
    """改成二十四度 and 再热一点 imply their device, but keep the zone or the heater of the speaker's last turn."""
    clause, subject = request.clause, subjects[-1]
    target = catalog.targets[subject.target]
    if clause.named("device", "mode") or subject.action == "off" or subject.choice in target.options_at_ends:
        return request
    if clause.target in target.takes_over and request.action in target.intents:
        taken = read_request(clause, target, request.action, catalog)
        if not _fault(taken, catalog) and (request.relative or _fault(request, catalog)):
            request = taken
    if not request.zones and request.target and (request.target is target or clause.target in target.passes_to):
        zones = (other.zone for other in subjects if other.target == target.name)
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
    own = catalog.targets[subject.target]
    passes_on = clause.intent != _REPEAT and subject.choice not in own.options_at_ends
    for target in (own, *(catalog.targets[name] for name in own.passes_to if passes_on)):
        action = _action(clause, subject, target)
        if action not in target.intents or not action:
            continue
        request = read_request(clause, target, action, catalog)
        if request.zones and not target.zones:
            request.refuse(Reason.UNSUPPORTED)
        if subject.zone and (not request.zones or _narrows(request, subject)):
            request.zones = settle_zones([subject.zone, *request.zones], catalog)
        if target is own and (option := subject.mode or subject.option):
            request.options = [option]
        if target is own and subject.direction:
            request.directions = request.directions or [subject.direction]
        if clause.intent == _REPEAT:
            _repeat(request, subject)
        elif target.kind is Kind.LID and clause.intent not in _VERBS:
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
        return "set" if target.kind is not Kind.LID else "close" if closed_by else "open"
    words = [character for slot in clause.named("direction") for character in spoken(slot)]
    actions = {target.steps[word] for word in words if word in target.steps}
    return actions.pop() if len(actions) == 1 else None


def _repeat(request: Request, subject: Command) -> None:
    """副驾也要 takes the whole command to another seat. 再来一点 makes sense only after a move."""
    numbers = {unit: value for unit in UNITS if (value := getattr(subject, unit)) is not None}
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
