"""Resolve clauses to commands. Pure: it reads the clauses' labels and the catalog, never a tensor or the raw text."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from car_nlu.commands.building import RefusedError, build_commands
from car_nlu.commands.catalog import Catalog
from car_nlu.commands.command import Command
from car_nlu.commands.request import Request, read_request
from car_nlu.commands.structure import apply_structure
from car_nlu.language.clauses import Clause, Mood, Reason

_IMPLIED = {("on", "set"), ("open", "open"), ("close", "close"), ("play", "play"), ("start", "go")}
"""(first, second): a bare first action adds nothing right before the second on the same target."""


class Resolution(NamedTuple):
    commands: tuple[Command, ...]
    clauses: tuple[Clause, ...]
    """The clauses given, with a reason on each that made no command."""


def resolve(clauses: Sequence[Clause], catalog: Catalog, threshold: float = 0.0) -> Resolution:
    """A clause whose confidence is under `threshold` makes no command, but still corrects or limits the others."""
    requests = [read_request(clause, catalog, threshold) for clause in clauses]
    apply_structure(requests, catalog)
    commands: list[Command] = []
    for index, request in enumerate(requests):
        if request.asks:
            try:
                for command in build_commands(request, catalog):
                    _append(commands, replace(command, clause=index), catalog)
            except RefusedError as refusal:
                request.refuse(refusal.reason)
    answered = {command.clause for command in commands}
    return Resolution(
        tuple(commands),
        tuple(
            replace(request.clause, mood=request.mood, reason=None if index in answered else _reason(request))
            for index, request in enumerate(requests)
        ),
    )


def _reason(request: Request) -> Reason:
    if request.reason in (Reason.CANCELLED, Reason.EXCEPTION) or request.mood in (Mood.REQUEST, Mood.COMPLAINT):
        return request.reason or Reason.MERGED
    return Reason(request.mood.value)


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
    elif last.action == command.action == "go" and not (last.destination and command.destination):
        commands[index] = replace(
            last,
            destination=last.destination or command.destination,
            via=last.via + command.via,
            route=command.route or last.route,
            confidence=min(last.confidence, command.confidence),
        )
    else:
        commands.append(command)
