"""A model may cut one wordy request into pieces, each of which would make a command of its own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from car_nlu.resolve.numerals import Amount
from car_nlu.resolve.outline import pattern, with_slots
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import OTHER, PREVIOUS, ZONE_SLOTS, Clause, Domain, Mood, Reason, Relation


def rejoined(clauses: Sequence[Clause]) -> list[Clause]:
    """A zone with no verb opens the next clause, if that is read alike and has none: 主驾后面那块儿，把加热调低."""
    whole: list[Clause] = []
    for clause in clauses:
        if whole and _opens(first := whole[-1], clause):
            joined = replace(first, end=clause.end, text=first.text + clause.text, slots=first.slots + clause.slots)
            whole[-1] = replace(joined, confidence=min(first.confidence, clause.confidence))
        else:
            whole.append(clause)
    return whole


def _opens(first: Clause, second: Clause) -> bool:
    alike = (first.target, first.intent, first.mood) == (second.target, second.intent, second.mood)
    if not (alike and first.end == second.start and _goes_on(second)) or first.target in (OTHER, PREVIOUS):
        return False
    return bool(first.named("location")) and not first.named("offset", "mode") and not _has_a_verb(first)


def _goes_on(clause: Clause) -> bool:
    """It undoes nothing, and names no zone of its own."""
    return clause.relation in (Relation.NEW, Relation.CONTINUES) and not clause.named(*ZONE_SLOTS)


def drop_echoes(requests: list[Request]) -> None:
    """Refuse a piece that only leads up to its neighbour's request, or gives the reason for it."""
    for first, second in pairwise(requests):
        if first.target is not second.target or not first.target or first.target.domain is not Domain.VEHICLE:
            continue
        if not (first.mood is second.mood is Mood.REQUEST and _goes_on(second.clause)):
            continue
        if first.action == second.action and first.clause.slots and not second.clause.slots:  # 调高两度，有点冷
            second.refuse(first.reason or Reason.MERGED, f'it only echoes "{first.clause.text}"')
        elif first.amount == Amount(extent="little") and second.amount and not second.clause.named("device"):
            first.refuse(Reason.MERGED, "the next clause gives its amount")  # 调低一点，调到二十度


def _has_a_verb(clause: Clause) -> bool:
    return bool(pattern("{verb}|V").search(pattern("{idiom}").sub("_", with_slots(clause))))
