"""A model may cut one wordy request into pieces, each of which would make a command of its own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from car_nlu.resolve.numerals import Amount
from car_nlu.resolve.outline import pattern, with_slots
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import (
    OTHER,
    PREVIOUS,
    UNDOING_NOTHING,
    ZONE_SLOTS,
    Clause,
    Domain,
    Mood,
    Reason,
    Relation,
    Slot,
)


def rejoined(clauses: Sequence[Clause]) -> list[Clause]:
    """A zone or a name with no verb belongs to the clause beside it, if that lacks one: 主驾后面那块儿，把加热调低."""
    whole: list[Clause] = []
    for clause in map(_with_whole_extents, clauses):
        if whole and clause.named("excluded") and pattern("{left_out}").fullmatch(with_slots(clause)):
            clause = replace(clause, relation=Relation.EXCEPTS) if clause.target == whole[-1].target else clause
        if whole and (main := _main_of(first := whole[-1], clause, last=clause.end == clauses[-1].end)):
            span = {
                "start": first.start,
                "end": clause.end,
                "text": first.text + clause.text,
                "relation": first.relation,
            }
            slots, confidence = first.slots + clause.slots, min(first.confidence, clause.confidence)
            whole[-1] = replace(main, **span, slots=slots, confidence=confidence)  # type: ignore[arg-type]
        else:
            whole.append(clause)
    return whole


def _with_whole_extents(clause: Clause) -> Clause:
    """Two amounts that touch and hold no number are one (到 and 底)."""
    read = [one for one in clause.slots if one.name != "offset" or _is_asked_for(one, clause)]
    slots = read[:1]
    for slot in read[1:]:
        last = slots[-1]
        touch = last.name == slot.name == "offset" and last.end == slot.start
        if touch and not pattern("{number}|一").search(last.text + slot.text):
            slots[-1] = replace(last, end=slot.end, text=last.text + slot.text)
        else:
            slots.append(slot)
    return clause if len(slots) == len(clause.slots) else replace(clause, slots=tuple(slots))


def _is_asked_for(amount: Slot, clause: Clause) -> bool:
    """只剩 and the end of 最淡的那一挡 are no amounts, and 二十六度太热了调到二十二 asks only for its second."""
    before, after = clause.text[: amount.start - clause.start], clause.text[amount.end - clause.start :]
    is_replaced = amount is not clause.named("offset")[-1] and pattern("{too_much}").match(after)
    is_a_pointer = amount.text.startswith("一") and pattern("{pointing}").search(before)
    is_brief = pattern("{briefly}").fullmatch(amount.text + after[:1])
    return not (pattern("{no_amount}").fullmatch(amount.text) or is_replaced or is_a_pointer or is_brief)


def _main_of(first: Clause, second: Clause, *, last: bool) -> Clause | None:
    """The one that has the verb, if the two are pieces of one request."""
    if first.target != second.target or first.target in (OTHER, PREVIOUS) or first.end != second.start:
        return None
    if _opens(first, second):
        return first
    if last and second.relation is Relation.NEW and with_slots(second) == "LD":  # 调到二十度全车温度
        return first if first.intent == second.intent and first.named("offset") and _goes_on(first) else None
    if first.named(*ZONE_SLOTS) or second.named("device") or second.relation not in UNDOING_NOTHING:
        return None
    if pattern("{lone_name}").fullmatch(with_slots(first)) and with_slots(second).startswith("L"):  # 雨刷后排关掉
        return second
    return first if pattern("L的?{ending}").fullmatch(with_slots(second)) else None  # 温度调到最高右后吧


def _opens(first: Clause, second: Clause) -> bool:
    if (first.intent, first.mood) != (second.intent, second.mood) or not _goes_on(second):
        return False
    return bool(first.named("location")) and not first.named("offset", "mode") and not has_a_verb(first)


def _goes_on(clause: Clause) -> bool:
    """It undoes nothing, and names no zone of its own."""
    return clause.relation in UNDOING_NOTHING and not clause.named(*ZONE_SLOTS)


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


def has_a_verb(clause: Clause) -> bool:
    return bool(pattern("{verb}|V").search(pattern("{idiom}").sub("_", with_slots(clause))))
