"""What a turn leaves for the next ones."""

from collections.abc import Sequence
from dataclasses import replace

from car_nlu.catalog.cabin import seated
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.checking import is_expressible
from car_nlu.catalog.command import GET, STOP, Command, Verdict
from car_nlu.dialogue.carrying import ENDING
from car_nlu.dialogue.context import Context, Exchange, pinned
from car_nlu.dialogue.phrasing import phrasing
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import ASKING, CONFIRM, DECLINE, PREVIOUS, Clause, Domain, Missing, Mood, Reason
from car_nlu.text.situation import Situation

_LACKING = (Reason.INCOMPLETE, Reason.OUT_OF_RANGE, Reason.AMBIGUOUS)
_UNANSWERED = (Reason.QUESTION, Reason.CONDITION, Reason.UNSURE)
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
    asked = before.has_asked(now.seat)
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
        spoken_of=tuple(one for one in _spoken_of(requests, clauses, catalog) if is_expressible(one, catalog)),
    )
    earlier = [_without_choices(one, latest) for one in before.exchanges]
    ended = _ended(before, latest, clauses)
    return Context((latest, *(replace(one, pending=()) if at in ended else one for at, one in enumerate(earlier))))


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


def _spoken_of(requests: Sequence[Request], clauses: Sequence[Clause], catalog: Catalog) -> list[Command]:
    """After 右后门关了吗, or a 打开右后门 that we missed, 关门 is not about the driver's."""
    return [
        command
        for request, clause in zip(requests, clauses, strict=True)
        if clause.reason in _UNANSWERED and request.target and clause.named("device")
        for action in [action for action in ENDING if action in request.target.intents][:1]
        for zone in request.zones
        if zone in request.target.zones and (command := seated(Command(request.target.name, action, zone), catalog))
    ]


def _unfinished(request: Request, catalog: Catalog) -> list[Command]:
    """As much as was said of a request that lacks something."""
    lacks = request.reason in _LACKING
    if not (lacks and request.mood is Mood.REQUEST and request.target and request.action) or request.action == GET:
        return []
    zones: Sequence[str | None] = request.zones if request.zones and request.target.zones else [None]
    commands = [Command(request.target.name, request.action, zone) for zone in zones]
    return [seated(one, catalog) or one for one in commands]


def _without_choices(earlier: Exchange, latest: Exchange) -> Exchange:
    """A choice ends when its speaker goes on to something else, or when another makes it."""
    made = latest.seat == earlier.seat or set(latest.subjects) & set(earlier.choices)
    return replace(earlier, choices=()) if earlier.choices and made and not latest.aside else earlier


def _ended(before: Context, latest: Exchange, clauses: Sequence[Clause]) -> set[int]:
    """The turns whose confirmation is answered or given up, whose speaker is asked another, or whose device came up."""
    if any(one.reason is Reason.NEEDS_DRIVER for one in clauses):
        return set()
    replies = (one for one in clauses if one.intent in (CONFIRM, DECLINE) and one.mood is Mood.REQUEST)
    answers = any(one.reason is not Reason.NO_CONTEXT for one in replies)
    answered = before.awaiting(latest.seat) if answers or any(map(_gives_up, clauses)) else None
    spoken_of = {one.target for one in clauses if one.mood is not Mood.QUESTION}
    return {
        index
        for index, earlier in enumerate(before.exchanges)
        if earlier is answered
        or (earlier.seat == latest.seat and latest.pending)
        or any(command.target in spoken_of for command in earlier.pending)
    }


def _gives_up(clause: Clause) -> bool:
    """不听了 makes a command of its own, and gives up nothing."""
    return clause.reason is Reason.CANCELLED or bool(clause.reason and phrasing("giving_up").search(clause.text))
