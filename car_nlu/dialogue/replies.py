"""Replies to the assistant: a yes or a no to what awaits confirmation, and a pick from a list."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from car_nlu.catalog.command import Command
from car_nlu.catalog.entry import SEAT_ZONES
from car_nlu.dialogue.context import Context
from car_nlu.dialogue.follow_ups import pinned
from car_nlu.resolve.numerals import read_ordinal
from car_nlu.resolve.request import Request
from car_nlu.resolve.resolver import outcomes
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import CONFIRM, DECLINE, PREVIOUS, SELECT, Clause, Mood, Reason
from car_nlu.text.situation import Seat, Situation


class Asked(NamedTuple):
    """A command on its way to the safety policy."""

    command: Command
    by: str | None
    """The seat of whoever asked for it."""
    confirmed: bool = False
    """The speaker has said yes to it."""


def read_selection(requests: Sequence[Request]) -> int | None:
    """The item that was picked, if one was."""
    selection = None
    for request in _replies(requests, SELECT):
        numbers = {read_ordinal(spoken(slot)) for slot in request.clause.named("offset")}
        selection = numbers.pop() if len(numbers) == 1 else None
        request.refuse(Reason.SELECTION if selection else Reason.UNSURE)
    return selection


def with_confirmed(requests: list[Request], commands: list[Command], before: Context, now: Situation) -> list[Asked]:
    """This turn's commands and those that it confirms, in spoken order."""
    # Whoever asked may confirm, and so may the driver. An overheard 好 may be meant for anyone.
    pending = before.pending if now.seat in (before.seat, Seat.DRIVER) and not now.overheard else ()
    said_again = tuple(commands) == pending and all(_agrees(request.clause) for request in requests)
    asked = [Asked(command, now.seat, said_again) for command in commands]
    for request in _replies(requests, DECLINE) if before.pending else ():
        request.refuse(Reason.CANCELLED)
    for request in _replies(requests, CONFIRM) if pending else ():
        if any(_casts_doubt(clause, pending) for clause in outcomes(requests, commands)):
            request.refuse(Reason.UNSURE)
            continue
        yes = {"clause": requests.index(request), "confidence": request.clause.confidence}
        for command in (replace(one, **yes) for one in pending):  # type: ignore[arg-type]
            # No zone names one seat of the third row, so that command keeps only its `seats`.
            theirs = pinned(command) if before.seat != now.seat and pinned(command).zone in SEAT_ZONES else command
            if all(other.command not in (command, theirs) for other in asked):
                asked.append(Asked(theirs, before.seat, confirmed=True))
        if all(other.command.clause != yes["clause"] for other in asked):
            request.refuse(Reason.MERGED)
    return sorted(asked, key=lambda one: one.command.clause)


def _replies(requests: Sequence[Request], intent: str) -> list[Request]:
    return [one for one in requests if one.is_open and one.mood is Mood.REQUEST and one.clause.intent == intent]


def _agrees(clause: Clause) -> bool:
    """A yes, or the verb again: 好的，打开吧."""
    qualified = clause.intent == DECLINE or (clause.intent == CONFIRM and bool(clause.slots))
    return clause.target == PREVIOUS and clause.mood is Mood.REQUEST and not qualified


def _casts_doubt(clause: Clause, pending: Sequence[Command]) -> bool:
    """Only a plain yes confirms, alone or beside requests for other things: 好，后排的别动 does not."""
    if clause.intent == CONFIRM:
        return bool(clause.slots)
    return clause.reason is not None or any(clause.target == command.target for command in pending)
