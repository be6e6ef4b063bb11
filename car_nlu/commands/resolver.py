"""Resolve clauses to commands. Pure: it reads the clauses and the catalog, never a tensor."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from car_nlu.commands.building import RefusedError, build_commands, with_seats
from car_nlu.commands.catalog import Catalog
from car_nlu.commands.command import Command
from car_nlu.commands.follow_ups import LastTurn, carry_over, read_follow_up
from car_nlu.commands.guard import guard
from car_nlu.commands.locks import settled_by_its_verb
from car_nlu.commands.request import Request, read_request
from car_nlu.commands.stopping import hear_stops, stop_commands
from car_nlu.commands.structure import apply_structure
from car_nlu.language.clauses import PREVIOUS, Clause, Domain, Missing, Mood, Reason, Relation

_MEDIA = (Domain.NAVIGATION, Domain.MUSIC)
_IMPLIED = {("on", "set"), ("open", "open"), ("close", "close"), ("play", "play"), ("start", "go")}
"""(first, second): a bare first action adds nothing right before the second on the same target."""


class Thresholds(NamedTuple):
    """The confidence under which a clause makes no command."""

    vehicle: float = 0.0
    """For the climate and the body."""
    media: float = 0.0
    """For navigation, music and the volume."""

    def passed_by(self, clause: Clause) -> bool:
        return clause.confidence >= (self.media if clause.domain in _MEDIA else self.vehicle)


class Resolution(NamedTuple):
    commands: tuple[Command, ...]
    clauses: tuple[Clause, ...]
    """The clauses given, with a reason on each that made no command."""
    unfinished: tuple[Command, ...]
    """As much as was said of the requests that lack their amount."""


def resolve(
    clauses: Sequence[Clause],
    catalog: Catalog,
    thresholds: Thresholds = Thresholds(),  # noqa: B008 (a tuple)
    last: LastTurn = LastTurn(),  # noqa: B008
    *,
    overheard: bool = False,
    guarded: bool = False,
) -> Resolution:
    """A clause under its threshold makes no command, but still corrects or limits the others.

    `guarded` is for a model's clauses, which are checked against their words. Labelled ones are taken as they are.
    """
    requests: list[Request] = []
    subjects = last.subjects
    for index, clause in enumerate(clauses):
        if guarded:
            clause = settled_by_its_verb(clause, catalog)
        sure = thresholds.passed_by(clause)
        if clause.target == PREVIOUS:
            requests.append(read_follow_up(clause, last.subjects, catalog, sure))
        else:
            requests.append(carry_over(read_request(clause, catalog, sure, _sharers(clauses, index)), last, catalog))
        if clause.target != PREVIOUS and clause.domain is not Domain.CHAT:
            last = LastTurn()  # The talk has moved on.
    if guarded:
        guard(requests, catalog)
    apply_structure(requests, catalog)
    if guarded:
        hear_stops(requests, subjects, catalog)
    commands: list[Command] = []
    for index, request in enumerate(requests):
        if overheard and request.mood is Mood.COMPLAINT:
            request.reason = Reason.OVERHEARD
        if request.asks:
            try:
                stops = [with_seats(command, catalog) for command in stop_commands(request, catalog)]
                for command in stops or build_commands(request, catalog):
                    _append(commands, replace(command, clause=index), catalog)
            except RefusedError as refusal:
                request.refuse(refusal.reason, refusal.missing)
    answered = {command.clause for command in commands}
    return Resolution(
        tuple(commands),
        tuple(_resolved(request, index in answered) for index, request in enumerate(requests)),
        tuple(command for request in requests for command in _unfinished(request)),
    )


def _sharers(clauses: Sequence[Clause], index: int) -> list[Clause]:
    joined = [other for other in (index, index + 1) if 0 < other < len(clauses)]
    pairs = [clauses[other - 1 : other + 1] for other in joined if clauses[other].relation is Relation.CONTINUES]
    return [clause for pair in pairs for clause in pair if clause is not clauses[index]]


def _resolved(request: Request, answered: bool) -> Clause:
    if answered:
        reason = None
    elif request.reason in (Reason.CANCELLED, Reason.EXCEPTION) or request.mood in (Mood.REQUEST, Mood.COMPLAINT):
        reason = request.reason or Reason.MERGED
    else:
        reason = Reason(request.mood.value)
    return replace(
        request.clause,
        target=request.target.name if request.target else request.clause.target,
        mood=request.mood,
        reason=reason,
        missing=request.missing if reason is Reason.INCOMPLETE else None,
    )


def _unfinished(request: Request) -> list[Command]:
    lacks_amount = request.reason is Reason.OUT_OF_RANGE or request.missing is Missing.AMOUNT
    if not (lacks_amount and request.mood is Mood.REQUEST and request.target and request.action):
        return []
    zones: Sequence[str | None] = request.zones if request.zones and request.target.zones else [None]
    return [Command(request.target.name, request.action, zone) for zone in zones]


def _last_touching(commands: list[Command], command: Command, catalog: Catalog) -> int | None:
    """The index of the last command, looking past those that are for other seats of the same target."""
    ours = catalog.seats.get(command.zone or "")
    for index, other in reversed(list(enumerate(commands))):
        theirs = catalog.seats.get(other.zone or "")
        if other.target != command.target or not (ours and theirs and set(ours).isdisjoint(theirs)):
            return index
    return None


def _append(commands: list[Command], command: Command, catalog: Catalog) -> None:
    """Add a command, folding it into the one before where the two ask for one thing."""
    index = _last_touching(commands, command, catalog)
    if index is None or (commands[index].target, commands[index].zone) != (command.target, command.zone):
        commands.append(command)
        return
    last = commands[index]
    if last == command:
        return
    if (last.action, command.action) in _IMPLIED and last == Command(last.target, last.action, command.zone):
        commands[index] = command
    elif last.action == command.action == "go":
        # A car follows one route, so of two destinations the first is a stop on the way.
        stops = [last.destination] if last.destination and command.destination not in (None, last.destination) else []
        commands[index] = replace(
            last,
            destination=command.destination or last.destination,
            via=(*last.via, *stops, *command.via),
            route=command.route or last.route,
            confidence=min(last.confidence, command.confidence),
        )
    else:
        commands.append(command)
