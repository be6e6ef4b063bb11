"""Read a clause that names no device (再高一点, 副驾也要) against the commands of an earlier turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.catalog.entry import UNITS
from car_nlu.catalog.target import ENDS, Kind, Target
from car_nlu.catalog.words import words
from car_nlu.dialogue.carrying import carried_over
from car_nlu.dialogue.context import Context, Topic
from car_nlu.dialogue.phrasing import phrasing
from car_nlu.resolve.building import fault_of
from car_nlu.resolve.numerals import Amount
from car_nlu.resolve.request import Request, read_request, settle_zones
from car_nlu.resolve.spans import directions_of, spoken
from car_nlu.text.clauses import (
    CONFIRM,
    DECLINE,
    MOVE,
    PREVIOUS,
    REPEAT,
    REPLIES,
    REVERSE,
    SET,
    SWITCH_OFF,
    SWITCH_ON,
    Clause,
    Domain,
    Missing,
    Reason,
    Relation,
    Slot,
)
from car_nlu.text.normalising import normalise

_VERBS = {SWITCH_ON: "on", SWITCH_OFF: "off"}
_MOVES = ("up", "down", "move", "next", "previous", "zoom_in", "zoom_out")
_LITTLE = Amount(extent="little")


def follow_up(requests: Sequence[Request], before: Context, speaker: str | None, catalog: Catalog) -> list[Request]:
    """The requests, with what earlier turns fill in. Replies stay open, as does what has nothing to follow."""
    followed, moved_on = list[Request](), False
    for request in requests:
        clause = request.clause
        if request.is_open and clause.intent not in REPLIES and not moved_on:
            request = _read_in(request, topics_for(request, before, speaker, catalog), catalog)
        elif request.asks and before.exchanges and not _may_share_a_zone(clause, followed):
            request = carried_over(request, before, speaker, catalog, first=not moved_on)
        followed.append(request)
        moved_on |= clause.target != PREVIOUS and clause.domain is not Domain.CHAT
    return followed


def _may_share_a_zone(clause: Clause, earlier: Sequence[Request]) -> bool:
    """A zone that was spoken in this turn comes before one that is remembered."""
    return any(one.zones for one in earlier) and not (clause.relation is Relation.NEW and clause.named("device"))


def as_a_reply(clause: Clause, *, awaited: bool) -> Clause:
    """For all that is said. With no question in sight, a model doubts that 对 is a yes, or 取消 a no."""
    for intent, wording in ((CONFIRM, "plain_yes"), (DECLINE, "plain_no")):
        if (awaited or clause.intent == intent) and phrasing(wording).fullmatch(normalise(clause.text).text):
            return Clause(clause.start, clause.end, clause.text, intent, PREVIOUS, guesses=clause.guesses)
    return clause


def as_switching_off(clause: Clause) -> Clause:
    """不用了关掉 is more than a no."""
    says_off = clause.intent == DECLINE and phrasing("switching_off").search(clause.text)
    return replace(clause, intent=SWITCH_OFF) if says_off else clause


def with_the_speaker(clause: Clause) -> Clause:
    """The models do not always take the 我 of 给我也来一个 for a zone."""
    word = phrasing("me_too").search(clause.text)
    if not word or clause.target != PREVIOUS or clause.intent not in (REPEAT, SWITCH_ON) or clause.named("location"):
        return clause
    start = clause.start + word.start()
    slots = sorted(
        (*clause.slots, Slot("location", start, start + 1, word[0][0], "speaker")), key=lambda one: one.start
    )
    return replace(clause, slots=tuple(slots))


def topics_for(request: Request, before: Context, speaker: str | None, catalog: Catalog) -> list[Topic]:
    zones = [slot.value for slot in request.clause.named("location")]
    if (
        phrasing("me_too").search(request.clause.text)
        and zones == ["speaker"]
        and (theirs := before.others_last(speaker))
    ):
        return theirs
    return before.topics(speaker, catalog, zoned=bool(set(zones) - {"all"}))


def inherit_zones(request: Request, subject: Command, catalog: Catalog) -> None:
    """After 后排, 左边的 and 都 are still about that row. After half a window, 全开 names no zone."""
    partly = subject.action in ("open", "close") and (subject.percent or subject.extent)
    if partly and [spoken(slot) for slot in request.clause.named("location")] == ["全"]:
        request.zones = []
    narrows = (
        subject.zone in ENDS and request.zones in (["left"], ["right"], ["all"]) and request.clause.intent != REPEAT
    )
    if subject.zone and (narrows or not request.zones):
        request.zones = settle_zones([subject.zone, *request.zones], catalog)


def _read_in(unresolved: Request, topics: Sequence[Topic], catalog: Catalog) -> Request:
    """Against the first topic that it says anything about."""
    readings = [_read_against(replace(unresolved, notes=[]), topic.subjects, catalog) for topic in topics]
    fitting = (request for request in readings if request.reason is not Reason.UNSUPPORTED)
    return next(fitting, readings[0] if readings else unresolved)


def _read_against(unresolved: Request, subjects: Sequence[Command], catalog: Catalog) -> Request:
    """If it could mean two things among the `subjects`, it means neither."""
    readings = [_first_that_builds(unresolved.clause, subject, catalog) for subject in subjects]
    built = [request for request in readings if request and not request.reason]
    earlier = "; ".join(subject.notation for subject in subjects)
    if not built:
        unresolved.refuse(Reason.UNSUPPORTED, f"it does not fit {earlier}")
        return next(filter(None, readings), unresolved)
    zones = list(dict.fromkeys(zone for request in built for zone in request.zones))
    options = list(dict.fromkeys(option for request in built for option in request.options))
    meanings = {(id(one.target), one.action, one.amount, bool(one.zones), *one.directions) for one in built}
    if len(meanings) > 1 or min(len(zones), len(options)) > 1:
        unresolved.refuse(Reason.INCOMPLETE, f"it fits several of {earlier}", Missing.DEVICE)
        unresolved.rivals = built
        return unresolved
    built[0].zones, built[0].options, built[0].follows_up = zones, options, True
    built[0].notes.append(f"it follows up {earlier}")
    return built[0]


def _first_that_builds(clause: Clause, subject: Command, catalog: Catalog) -> Request | None:
    """Failing that, the first reading, with its reason."""
    readings = list(_readings(clause, subject, catalog))
    for request in readings:
        if not (fault := fault_of(request, catalog)):
            return request
        request.refuse(fault.reason, fault.why, fault.missing)
        if fault.reason not in (Reason.UNSUPPORTED, Reason.UNSURE):  # 改成八 after 开空调 does not fall to the fan.
            return request
    return next(iter(readings), None)


def _readings(clause: Clause, subject: Command, catalog: Catalog) -> Iterator[Request]:
    own = catalog.targets[subject.target]
    passes_on = clause.intent not in (REPEAT, REVERSE) and subject.choice not in own.options_at_ends
    for target in (own, *(catalog.targets[name] for name in own.passes_to if passes_on)):
        action = _action(clause, subject, target)
        if action not in target.intents or not action:
            continue
        request = read_request(clause, target, action, catalog)
        if request.zones and not target.zones:
            request.refuse(Reason.UNSUPPORTED, f"{target.name} is at no seat")
        inherit_zones(request, subject, catalog)
        if target is own and (option := subject.mode or subject.option):
            request.options = [option]
        if subject.direction and (clause.intent == REVERSE or not request.directions):
            request.directions = [
                words().opposites[subject.direction] if clause.intent == REVERSE else subject.direction
            ]
        if clause.intent in (REPEAT, REVERSE):
            _repeat(request, subject)
        elif target.kind is Kind.LID and clause.intent not in _VERBS:
            _position(request)
        yield request


def _action(clause: Clause, subject: Command, target: Target) -> str | None:
    if clause.intent in _VERBS:
        return target.verbs.get(_VERBS[clause.intent])
    if clause.intent == REPEAT or (clause.intent == REVERSE and subject.direction):
        return subject.action
    if clause.intent == REVERSE:
        return words().opposites.get(subject.action)
    if clause.intent == SET:
        closed_by = subject.action == "close" and subject.percent is not None and not subject.relative
        return "set" if target.kind is not Kind.LID else "close" if closed_by else "open"
    if target.kind is Kind.MOVER:
        return "move" if directions_of(clause, target) else None
    said = [character for slot in clause.named("direction") for character in spoken(slot)]
    actions = {target.steps[word] for word in said if word in target.steps}
    return actions.pop() if len(actions) == 1 and clause.intent != MOVE else None


def _repeat(request: Request, subject: Command) -> None:
    """副驾也要 takes the whole command to another seat. 再来一点 and 过了 make sense only after a move."""
    numbers = {unit: value for unit in UNITS if (value := getattr(subject, unit)) is not None}
    amount = next((Amount(value, unit) for unit, value in numbers.items()), None)
    amount = amount or (Amount(extent=subject.extent) if subject.extent else None)
    again = request.clause.intent == REPEAT
    if again and request.clause.named("location"):
        request.amount, request.relative = request.amount or amount, subject.relative
    elif subject.action in _MOVES:
        request.amount = request.amount or (amount if again else None)
    elif subject.action in ("open", "close") and (amount or not again):
        request.amount, request.relative = request.amount or (amount if subject.relative else _LITTLE), True
    else:
        request.refuse(Reason.UNSUPPORTED, f"{subject.notation} is no step to repeat or take back")


def _position(request: Request) -> None:
    """大一点 moves a window from where it stands, and 升上去 all the way. 最高 depends on a verb."""
    clause = request.clause
    if not (request.target and request.target.units):
        request.refuse(Reason.UNSUPPORTED, "it does not open by degrees")
    elif clause.named("direction"):
        request.relative = (
            request.relative or request.amount == _LITTLE or not phrasing("all_the_way").search(clause.text)
        )
    elif request.amount is None or request.amount.value is None:
        request.refuse(Reason.UNSURE, "no verb says whether to open or shut it")
