"""Which player a bare 暂停, 继续 or 下一个 is for, and whose volume is meant during a call."""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.target import Kind, Target
from car_nlu.dialogue.carrying import take_zones
from car_nlu.dialogue.context import Context
from car_nlu.dialogue.phrasing import phrasing
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import Domain
from car_nlu.text.situation import Call, Situation, Source

_PLAYERS = tuple(Source)


def redirect(request: Request, before: Context, now: Situation, catalog: Catalog) -> None:
    """For a request that does not say which it is for."""
    if not (request.asks and request.target) or request.names or phrasing("a_player").search(request.clause.text):
        return
    if _is_a_player(request.target) and not request.clause.named("offset"):
        meant, why = _player(request, before, now, catalog)
    elif now.call == Call.ACTIVE:
        of_a_call = (one for one in catalog.targets.values() if one.domain is Domain.PHONE and one.equipped)
        meant = next((one for one in of_a_call if request.target.name in one.takes_over), None)
        why = "a call is under way"
    else:
        return
    if meant and meant is not request.target and request.action in meant.intents:
        request.clause, request.target = replace(request.clause, domain=meant.domain), meant
        request.notes.append(f"it is for {meant.name}, since {why}")
        if meant.kind is Kind.CHOICE and (last := before.last_of(now.seat)):
            take_zones(request, [one for one in last.subjects if one.target == meant.name])


def _is_a_player(target: Target) -> bool:
    return target.name in _PLAYERS and not target.own


def _player(request: Request, before: Context, now: Situation, catalog: Catalog) -> tuple[Target | None, str]:
    """换一个 is also how a speaker asks for the next colour."""
    last = before.last_of(now.seat)
    if last and last.subjects and request.action == "next":
        subject = catalog.targets[last.subjects[-1].target]
        may_be_meant = not now.playing or (phrasing("another").search(request.clause.text) and not subject.risks)
        if (
            subject.kind is Kind.CHOICE
            and subject.domain is Domain.VEHICLE
            and "next" in subject.intents
            and may_be_meant
        ):
            return subject, "the speaker's last turn was about that"
    played = (
        one.target
        for turn in before.exchanges
        for one in reversed(turn.subjects)
        if _is_a_player(catalog.targets[one.target])
    )
    target = catalog.targets.get(now.playing or next(played, ""))
    return (
        target if target and target.equipped and _is_a_player(target) else None,
        "that is playing" if now.playing else "that was asked for last",
    )
