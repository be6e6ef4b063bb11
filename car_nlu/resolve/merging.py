"""Fold a command into the one before it where the two ask for one thing."""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command

_IMPLIED = {("on", "set"), ("open", "open"), ("close", "close"), ("play", "play"), ("start", "go")}
"""(first, second): a bare first action adds nothing right before the second on the same target."""


def _last_touching(commands: list[Command], command: Command, catalog: Catalog) -> int | None:
    """The index of the last command, looking past those that are for other seats of the same target."""
    ours = catalog.seats.get(command.zone or "")
    for index, other in reversed(list(enumerate(commands))):
        theirs = catalog.seats.get(other.zone or "")
        if other.target != command.target or not (ours and theirs and set(ours).isdisjoint(theirs)):
            return index
    return None


def append(commands: list[Command], command: Command, catalog: Catalog) -> None:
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
