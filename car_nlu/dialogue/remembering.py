"""What a turn leaves for the next one."""

from collections.abc import Sequence

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.checking import is_expressible
from car_nlu.catalog.command import Command, Verdict
from car_nlu.dialogue.context import Context
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import Clause, Domain, Missing, Mood, Reason
from car_nlu.text.situation import Situation

_SETTLED = (None, Reason.MERGED, Reason.CORRECTED, Reason.EXCEPTION, Reason.INCOMPLETE, Reason.OUT_OF_RANGE)
"""After a clause with any other reason, 关掉吧 could mean what that one was about."""


def context_after(
    requests: Sequence[Request],
    clauses: Sequence[Clause],
    commands: Sequence[Command],
    before: Context,
    now: Situation,
    catalog: Catalog,
) -> Context | None:
    """None when nothing was said to the assistant, so that the old context stands."""
    said = [clause for clause in clauses if clause.domain is not Domain.CHAT]
    if all(clause.reason is Reason.OVERHEARD for clause in said) and (now.overheard or not clauses):
        return None
    unfinished = [command for request in requests for command in _unfinished(request)]
    clear = all(one.reason in _SETTLED for one in said) and all(is_expressible(one, catalog) for one in unfinished)
    pending = tuple(command for command in commands if command.verdict is Verdict.CONFIRM)
    moving = tuple(dict.fromkeys(command.target for command in commands if catalog.targets[command.target].moves))
    return Context((*commands, *unfinished) if clear else (), pending, now.seat, moving if commands else before.moving)


def _unfinished(request: Request) -> list[Command]:
    """As much as was said of a request that lacks its amount."""
    lacks_amount = request.reason is Reason.OUT_OF_RANGE or request.missing is Missing.AMOUNT
    if not (lacks_amount and request.mood is Mood.REQUEST and request.target and request.action):
        return []
    zones: Sequence[str | None] = request.zones if request.zones and request.target.zones else [None]
    return [Command(request.target.name, request.action, zone) for zone in zones]
