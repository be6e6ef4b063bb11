"""Read an utterance a second time, led in by what the talk is about.

再往后一点 is read as 座椅再往后一点, and 西湖 as 导航去西湖.
So a follow-up works for every function that a model can read by its name, a maker's included.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from car_nlu.catalog.catalog import Catalog, read_option
from car_nlu.catalog.command import Command
from car_nlu.catalog.contacts import contacts_of
from car_nlu.catalog.target import Kind, Target
from car_nlu.dialogue.carrying import ENDING
from car_nlu.dialogue.context import Context, Topic
from car_nlu.dialogue.follow_ups import inherit_zones, topics_for
from car_nlu.dialogue.phrasing import bare_forms, phrasing
from car_nlu.dialogue.replies import is_a_reply
from car_nlu.resolve.outline import with_slots
from car_nlu.resolve.request import Request
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import (
    ASKING,
    NO_INTENT,
    OPEN_SLOTS,
    PREVIOUS,
    REPEAT,
    REPLIES,
    REVERSE,
    Clause,
    Domain,
    Missing,
    Mood,
    Reason,
)
from car_nlu.text.normalising import normalise

_MOST_LEADS, _LONGEST = 3, 40
"""Each lead costs a pass of the model, and longer text is no follow-up."""
_UNREAD = (Reason.UNSURE, Reason.UNSUPPORTED, Reason.INCOMPLETE)
_FINAL = (None, Reason.OUT_OF_RANGE, Reason.NOT_EQUIPPED, Reason.AMBIGUOUS)
"""What a second reading may come to, and still say more than the first."""


class Lead(NamedTuple):
    words: str
    subjects: tuple[Command, ...]
    """All for one target."""
    for_a_name: bool = False


def leads_for(requests: Sequence[Request], before: Context, speaker: str | None, catalog: Catalog) -> list[Lead]:
    """Those to try on an utterance whose first reading is `requests`."""
    if not (before.exchanges and requests) or sum(len(one.clause.text) for one in requests) > _LONGEST:
        return []
    if before.awaiting(speaker) and phrasing("giving_up").search(_said(requests)):  # 儿童锁 and 取消 would release it.
        return []
    leaning = next((one for one in requests if one.clause.target == PREVIOUS), requests[0])
    topics = topics_for(leaning, before, speaker, catalog)
    leads = list(_leads(requests, topics[0], catalog)) if topics else []
    return leads if len(leads) <= _MOST_LEADS else []


def fit(lead: Lead, requests: Sequence[Request], catalog: Catalog) -> None:
    """Give the second reading the zones and the option that the subject had."""
    request = requests[0]
    request.follows_up = True
    if not request.zones and phrasing("me_too").search(request.clause.text):
        request.zones = ["speaker"]
    if request.target and request.target.zones:
        each = [replace(request) for _ in lead.subjects]
        for one, subject in zip(each, lead.subjects, strict=True):
            inherit_zones(one, subject, catalog)
        request.zones = list(dict.fromkeys(zone for one in each for zone in one.zones))
    subject = lead.subjects[-1]
    if request.action == "off" and request.target is catalog.targets[subject.target] and subject.option:
        request.options = request.options or [subject.option]


def is_taken(lead: Lead, requests: Sequence[Request], contacts: Sequence[str], catalog: Catalog) -> bool:
    """Whether the second reading is about the subject, and the speaker's own words say what to do with it."""
    request, own = requests[0], catalog.targets[lead.subjects[0].target]
    target, clause = request.target, request.clause
    said = normalise(clause.text[len(lead.words) :]).text
    if not (target and said) or request.reason not in _FINAL or request.mood not in ASKING or request.stops:
        return False
    if lead.for_a_name:
        return target is own and _is_a_name(clause, len(lead.words), contacts)
    if not own.called and request.action not in ("set", "up", "down"):  # 退出吧 does not mute a player.
        return False
    if not (target is own or target.name in own.passes_to or target.is_called(lead.words)):
        return False
    if target.verb_decides:  # After 锁车, 关掉吧 may mean either.
        return bool(phrasing("locking").search(said))
    if request.action in ("up", "down"):
        return _says_which_way(said, request, target, catalog)
    return request.action != "on" or bool(phrasing("switching_on").search(said))


def without_lead(clause: Clause, words: str) -> Clause:
    """With the offsets and the slots of what the speaker said."""
    cut = len(words)
    slots = (
        replace(slot, start=max(slot.start - cut, 0), end=slot.end - cut, text=slot.text[max(cut - slot.start, 0) :])
        for slot in clause.slots
        if slot.end > cut
    )
    text = clause.text[max(cut - clause.start, 0) :]
    led = replace(clause, start=max(clause.start - cut, 0), end=clause.end - cut, text=text, slots=tuple(slots))
    return replace(led, why=(f'it is read again as "{clause.text}"', *led.why)) if clause.start < cut else led


def _leads(requests: Sequence[Request], topic: Topic, catalog: Catalog) -> Iterator[Lead]:
    last = topic.subjects[-1]
    if topic.missing in (Missing.PLACE, Missing.NAME):
        if (words := catalog.targets[last.target].lead_ins.get(last.action)) and _may_be_a_name(requests):
            yield Lead(words, (last,), for_a_name=True)
        return
    for name in dict.fromkeys(subject.target for subject in topic.subjects):
        subjects, target = tuple(one for one in topic.subjects if one.target == name), catalog.targets[name]
        if (words := _name_of(subjects[-1], target, catalog)) and _may_lean(requests, target, topic):
            yield Lead(words, subjects)


def _name_of(subject: Command, target: Target, catalog: Catalog) -> str:
    """A climate mode goes by its own word, since 空调关了 is not about it. A player goes by its volume."""
    if subject.mode and target.kind is not Kind.CHOICE:
        return target.options[subject.mode][0]
    return next(filter(None, (catalog.targets[name].called for name in (target.name, *target.passes_to))), "")


def _may_lean(requests: Sequence[Request], target: Target, topic: Topic) -> bool:
    first = requests[0]
    if first.stops or first.clause.named(*OPEN_SLOTS):
        return False
    valued = [spoken(slot) for slot in first.clause.named("mode", "offset", "device")] or bare_forms(_said(requests))
    if target.kind is Kind.CHOICE and first.target is not target and first.mood in ASKING:
        elsewhere = first.asks and first.clause.named("device")
        if not elsewhere and any(read_option(word, target) for word in valued):
            return True
    names_another = not all(spoken(slot) in target.parts for slot in first.clause.named("device"))  # 力度 is none.
    if first.clause.named("device") and not topic.missing and (names_another or first.clause.target != PREVIOUS):
        return False
    if first.clause.intent == NO_INTENT:
        options = (word for listed in target.options.values() for word in listed if topic.missing is Missing.MODE)
        answers = _said(requests).startswith(tuple(options))
        return answers or bool(phrasing("terse").fullmatch(with_slots(first.clause)))
    if first.clause.target == PREVIOUS:
        by_rule = first.reason is not Reason.UNSURE and first.clause.intent in (REPEAT, REVERSE)
        return first.reason in _UNREAD and not (by_rule or first.clause.intent in REPLIES)
    return (first.reason in _UNREAD or _guesses_its_device(first, topic)) and first.mood in ASKING


def _guesses_its_device(request: Request, topic: Topic) -> bool:
    """A model takes the device of 下雨了赶紧合上 from the reason. A bare verb undoes what was just done."""
    undoes = request.action in ENDING and topic.subjects[-1].action not in ENDING
    its_own = request.clause.named("mode") or request.clause.domain is not Domain.VEHICLE
    elsewhere = request.target and all(one.target != request.target.name for one in topic.subjects)
    return bool(undoes and elsewhere and not its_own and phrasing("bare_ending").fullmatch(_said([request])))


def _may_be_a_name(requests: Sequence[Request]) -> bool:
    """A model takes a bare name for a singer, a title or talk. Anything else that it is sure of is a new request."""
    forms = bare_forms(_said(requests))
    for request in requests:
        is_a_place = request.clause.domain is Domain.NAVIGATION  # A bare 公司 may be read as one to save.
        names = [spoken(slot) for slot in request.clause.named(*OPEN_SLOTS, *["mode"] * is_a_place)]
        if is_a_reply(request) or (request.asks and not any(name in forms for name in names)):
            return False
    return bool(forms) and not phrasing("no_answer").search(forms[0])


def _is_a_name(clause: Clause, cut: int, contacts: Sequence[str]) -> bool:
    """After 打电话给, a model takes any word for a contact."""
    for said in map(spoken, clause.named("contact")):
        if not (phrasing("a_person").fullmatch(said) or contacts_of(tuple(contacts)).sounding_like(said)):
            return False
    names = clause.named(*OPEN_SLOTS)
    return bool(names) and all(slot.start >= cut for slot in names)


def _says_which_way(said: str, request: Request, target: Target, catalog: Catalog) -> bool:
    """再亮一点 is not for the temperature. With none of the function's own steps, it takes an amount or a complaint."""
    if ways := {action for word, action in target.steps.items() if word in said}:
        return request.action in ways or request.mood is Mood.COMPLAINT or bool(request.amount)
    for_another = not target.own and any(word in said for one in catalog.targets.values() for word in one.steps)
    return not for_another and (request.mood is Mood.COMPLAINT or bool(request.amount))


def _said(requests: Sequence[Request]) -> str:
    return normalise("".join(request.clause.text for request in requests)).text
