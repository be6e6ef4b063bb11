"""What a turn leaves for the next ones."""

from collections.abc import Sequence
from dataclasses import replace

from car_nlu.catalog.cabin import places_of
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.checking import is_expressible
from car_nlu.catalog.command import GET, STOP, Command, Verdict
from car_nlu.dialogue.context import Context, Exchange, pinned
from car_nlu.dialogue.phrasing import phrasing
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import ASKING, CONFIRM, DECLINE, PREVIOUS, Clause, Domain, Missing, Mood, Reason
from car_nlu.text.situation import Seat, Situation

_LACKING = (Reason.INCOMPLETE, Reason.OUT_OF_RANGE, Reason.AMBIGUOUS)
_SETTLED = (None, Reason.MERGED, Reason.CORRECTED, Reason.EXCEPTION, *_LACKING)
"""After a clause with any other reason, 关掉吧 could mean what that one was about."""


def context_after(
    requests: Sequence[Request],
    clauses: Sequence[Clause],
    commands: Sequence[Command],
    choices: Sequence[Command],
    before: Context,
    now: Situation,
    catalog: Catalog,
) -> Context | None:
    """None when nothing was said to the assistant, so that the old context stands."""
    if all(one.domain is Domain.CHAT or one.reason is Reason.OVERHEARD for one in clauses) and (
        now.overheard or not clauses
    ):
        return None
    last = before.last_of(now.seat)
    asked = bool(last and (last.missing or last.choices))
    said = [one for one, its in zip(clauses, requests, strict=True) if not _is_an_aside(one, its, asked=asked)]
    unfinished = [(request, command) for request in requests for command in _unfinished(request, catalog)]
    subjects = [
        *(one for command in commands for one in _subjects(command, before, now.seat)),
        *(one for _, one in unfinished),
    ]
    clear = all(one.reason in _SETTLED for one in said) and all(is_expressible(one, catalog) for one in subjects)
    started = (one for one in commands if one.verdict is Verdict.ALLOW and one.action != STOP)
    latest = Exchange(
        seat=now.seat,
        subjects=tuple(subjects) if clear else (),
        pending=tuple(command for command in commands if command.verdict is Verdict.CONFIRM),
        choices=tuple(choices),
        missing=(unfinished[-1][0].missing or Missing.AMOUNT) if unfinished and clear else None,
        moving=tuple(dict.fromkeys(one.target for one in started if catalog.targets[one.target].moves)),
        aside=not (said or choices),
    )
    return Context((latest, *(_after(one, latest, clauses, before) for one in before.exchanges)))


def _is_an_aside(clause: Clause, request: Request, *, asked: bool) -> bool:
    """Talk, a question about something else, a pick from the screen, or a follow-up that came to nothing."""
    if clause.reason is Reason.CANCELLED or (asked and phrasing("giving_up").search(clause.text)):
        return False
    if clause.domain is Domain.OTHER:
        return bool(phrasing("asking").search(clause.text))
    withheld = request.follows_up and clause.mood not in ASKING  # After 先别关, the talk is still of the same device.
    comes_to_nothing = (
        withheld or clause.reason is Reason.NEEDS_DRIVER or (clause.target == PREVIOUS and bool(clause.reason))
    )
    return clause.domain is Domain.CHAT or request.action == GET or comes_to_nothing


def _subjects(command: Command, before: Context, seat: str | None) -> list[Command]:
    """A bare stop leaves the talk with the part that was moving, and the speaker's own if there is one."""
    if command.action == STOP and not command.zone:
        for turn in sorted(before.exchanges, key=lambda turn: turn.seat != seat):
            if moved := [one for one in turn.subjects if one.target == command.target]:
                return moved if turn.seat == seat else list(map(pinned, moved))
    return [] if command.action == GET else [command]


def _unfinished(request: Request, catalog: Catalog) -> list[Command]:
    """As much as was said of a request that lacks something."""
    lacks = request.reason in _LACKING
    if not (lacks and request.mood is Mood.REQUEST and request.target and request.action) or request.action == GET:
        return []
    zones: Sequence[str | None] = request.zones if request.zones and request.target.zones else [None]
    commands = [Command(request.target.name, request.action, zone) for zone in zones]
    return [
        replace(one, seats=tuple(seat for seat in Seat if seat in (places_of(one, catalog) or ()))) for one in commands
    ]


def _after(earlier: Exchange, latest: Exchange, clauses: Sequence[Clause], before: Context) -> Exchange:
    """A question ends when it is answered, when its speaker is asked another, or when its device is spoken of again."""
    if (
        earlier.choices
        and not latest.aside
        and (latest.seat == earlier.seat or set(latest.subjects) & set(earlier.choices))
    ):
        earlier = replace(earlier, choices=())
    if any(one.reason is Reason.NEEDS_DRIVER for one in clauses):
        return earlier
    replies = (one for one in clauses if one.intent in (CONFIRM, DECLINE) and one.mood is Mood.REQUEST)
    answers = any(one.reason is not Reason.NO_CONTEXT for one in replies)
    withdraws = any(one.reason is Reason.CANCELLED or phrasing("giving_up").search(one.text) for one in clauses)
    spoken_of = {one.target for one in clauses if one.mood is not Mood.QUESTION}
    ended = (
        (earlier is before.awaiting(latest.seat) and (answers or withdraws))
        or (earlier.seat == latest.seat and bool(latest.pending))
        or any(command.target in spoken_of for command in earlier.pending)
    )
    return replace(earlier, pending=()) if ended else earlier
