"""Replies to the assistant: a yes or a no to what awaits confirmation, and a pick among choices or from a list."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.catalog.words import words
from car_nlu.dialogue.context import Context, pinned
from car_nlu.dialogue.phrasing import bare_forms, phrasing
from car_nlu.resolve.numerals import read_ordinal
from car_nlu.resolve.request import Request
from car_nlu.resolve.resolver import outcomes
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import CONFIRM, DECLINE, PREVIOUS, REPLIES, SELECT, Clause, Mood, Reason
from car_nlu.text.situation import Call, Situation


class Asked(NamedTuple):
    """A command on its way to the safety policy."""

    command: Command
    by: str | None
    """The seat of whoever asked for it."""
    confirmed: bool = False
    """The speaker has said yes to it."""


def chosen(
    said: str, requests: Sequence[Request], choices: Sequence[Command], screen: Sequence[str], catalog: Catalog
) -> Command | None:
    """The answer to our "which one?": its number, or its device's name or zone. `said` is the normalised text."""
    if len(requests) == 1 and _replies(requests, SELECT):
        number = _number(requests[0])
        if screen and any(one.contact for one in choices):  # The app may have sorted them, or gone on to another list.
            choices = [one for label in screen for one in choices if one.contact and one.contact in label]
        if not choices:
            return None
        if number and abs(number) > len(choices):
            requests[0].refuse(Reason.OUT_OF_RANGE, f"there are {len(choices)} choices")
        return choices[number - (number > 0)] if number and requests[0].is_open else None
    forms = {form.removesuffix("那个").removesuffix("的") for form in bare_forms(said)}
    named = [
        one
        for one in choices
        if any(catalog.targets[one.target].is_called(form) or words().zones.get(form, "") == one.zone for form in forms)
    ]
    return named[0] if len(named) == 1 else None


def read_selection(requests: Sequence[Request], labels: int) -> int | None:
    """The item that was picked, if one was. `labels` is how many the screen shows, if the app has said."""
    selection = None
    for request in _replies(requests, SELECT):
        if not (selection := _number(request)):
            request.refuse(Reason.UNSURE, "it names no one place in a list")
        elif abs(selection) > labels > 0:
            selection = None
            request.refuse(Reason.OUT_OF_RANGE, f"the screen has {labels} labels")
        request.refuse(Reason.SELECTION, "it picks by number")
    return selection


def with_confirmed(requests: list[Request], commands: list[Command], before: Context, now: Situation) -> list[Asked]:
    """This turn's commands and those that it confirms, in spoken order."""
    waiting = before.awaiting(now.seat)
    for request in _replies(requests, DECLINE) if waiting or before.has_asked(now.seat) else ():
        request.refuse(Reason.CANCELLED, "it declines what we asked")
    if not waiting:
        return [Asked(command, now.seat) for command in commands]
    # An overheard 好 may be meant for anyone. One after the weather may only be thanks, or be for a ringing call.
    explicit = any(phrasing("explicit_yes").search(request.clause.text) for request in requests)
    counts = not now.overheard and (
        explicit or not (before.has_spoken_since(waiting, now.seat) or now.call == Call.RINGING)
    )
    pending = waiting.pending if counts else ()
    said_again = tuple(commands) in (pending, tuple(map(pinned, pending))) and all(
        _agrees(request.clause) for request in requests
    )
    asked = [Asked(command, now.seat, said_again) for command in commands]
    for request in _replies(requests, CONFIRM) if pending else ():
        if any(_casts_doubt(clause, pending) for clause in outcomes(requests, commands)):
            request.refuse(Reason.UNSURE, "the yes is not a plain one")
            continue
        yes = {"clause": requests.index(request), "confidence": request.clause.confidence}
        for command in (replace(one, **yes) for one in pending):  # type: ignore[arg-type]
            theirs = pinned(command) if waiting.seat != now.seat else command
            if all(other.command not in (command, theirs) for other in asked):
                asked.append(Asked(theirs, waiting.seat, confirmed=True))
        if all(other.command.clause != yes["clause"] for other in asked):
            request.refuse(Reason.MERGED, "another clause has confirmed it")
    return sorted(asked, key=lambda one: one.command.clause)


def _number(request: Request) -> int | None:
    numbers = {read_ordinal(spoken(slot)) for slot in request.clause.named("offset")}
    return numbers.pop() if len(numbers) == 1 else None


def is_a_reply(request: Request) -> bool:
    return request.is_open and request.mood is Mood.REQUEST and request.clause.intent in REPLIES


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
