"""Resolve clauses to commands, in steps between which dialogue can have its say. It never sees a tensor."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.resolve.building import build_commands, fault_of
from car_nlu.resolve.guard import guard
from car_nlu.resolve.makers import as_a_makers
from car_nlu.resolve.merging import append
from car_nlu.resolve.pieces import drop_echoes
from car_nlu.resolve.request import RefusedError, Request, read_request, too_unsure
from car_nlu.resolve.stopping import Moving, hear_stops
from car_nlu.resolve.structure import apply_structure
from car_nlu.text.clauses import PREVIOUS, Clause, Mood, Reason, Relation
from car_nlu.text.reading import Thresholds

_SURE_ENOUGH_TO_ASK = 0.5


class Resolution(NamedTuple):
    commands: tuple[Command, ...]
    clauses: tuple[Clause, ...]
    """The clauses given, with a reason on each that made no command."""


def resolve(clauses: Sequence[Clause], catalog: Catalog) -> Resolution:
    """What labelled clauses mean: they are taken as they are, with no threshold, guard or turn before."""
    requests = read_requests(clauses, catalog, Thresholds())
    apply_structure(requests, catalog)
    commands = make_commands(requests, catalog)
    return Resolution(tuple(commands), outcomes(requests, commands))


def read_requests(clauses: Sequence[Clause], catalog: Catalog, thresholds: Thresholds) -> list[Request]:
    """A clause under its threshold makes no command, but still corrects or limits the others."""
    requests = []
    for index, clause in enumerate(clauses):
        if clause.target == PREVIOUS:  # It stays open for dialogue.
            requests.append(Request(clause, clause.mood, None, None))
            if not thresholds.passed_by(clause):
                requests[-1].refuse(Reason.UNSURE, too_unsure(clause, thresholds.of(clause)))
        else:
            target = catalog.targets.get(clause.target)
            read = as_a_makers(clause, catalog) or (
                clause,
                target,
                target.action_for(clause.intent) if target else None,
            )
            requests.append(read_request(*read, catalog, thresholds.of(read[0]), _sharers(clauses, index)))
    return [_asking_back(request, catalog) for request in requests] if len(requests) == 1 else requests


def _asking_back(request: Request, catalog: Catalog) -> Request:
    """A question costs little, so 调一下座椅 is `incomplete` at a lower confidence than a command needs."""
    clause = request.clause
    if request.reason is Reason.UNSURE and clause.confidence >= _SURE_ENOUGH_TO_ASK and clause.named("device"):
        plain = read_request(clause, request.target, request.action, catalog)
        if plain.asks and (fault := fault_of(plain, catalog)) and fault.reason is Reason.INCOMPLETE:
            plain.refuse(fault.reason, fault.why, fault.missing)
            return plain
    return request


def settle(requests: list[Request], text: str, catalog: Catalog, moving: Moving, *, overheard: bool) -> None:
    """Check a model's requests against their words and each other."""
    guard(requests, text, overheard=overheard)
    apply_structure(requests, catalog)
    drop_echoes(requests)
    hear_stops(requests, moving, catalog)
    for request in requests:
        if overheard and request.mood is Mood.COMPLAINT:
            request.overrule(Reason.OVERHEARD, "an overheard complaint asks for nothing")


def make_commands(requests: list[Request], catalog: Catalog) -> list[Command]:
    """A request that the catalog cannot express is refused."""
    commands: list[Command] = []
    for index, request in enumerate(requests):
        try:
            for command in build_commands(request, catalog) if request.asks else ():
                append(commands, replace(command, clause=index), catalog)
        except RefusedError as refusal:
            request.refuse(refusal.reason, refusal.why, refusal.missing)
    return commands


def outcomes(requests: Sequence[Request], commands: Sequence[Command]) -> tuple[Clause, ...]:
    """The clauses, with a reason on each that made none of the commands."""
    answered = {command.clause for command in commands}
    return tuple(request.outcome(answered=index in answered) for index, request in enumerate(requests))


def _sharers(clauses: Sequence[Clause], index: int) -> list[Clause]:
    joined = [other for other in (index, index + 1) if 0 < other < len(clauses)]
    pairs = [clauses[other - 1 : other + 1] for other in joined if clauses[other].relation is Relation.CONTINUES]
    return [clause for pair in pairs for clause in pair if clause is not clauses[index]]
