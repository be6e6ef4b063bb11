"""The guard: it reads each clause's text for words that the reading did not account for, and can only say no.

It holds for any model, since it trusts a reading no further than the text bears it out. guard.yaml has its rules.
"""

import re
from functools import cache
from typing import NamedTuple

from car_nlu.catalog.command import GET, STOP
from car_nlu.catalog.target import Kind, Risk
from car_nlu.resolve.neighbours import Neighbours
from car_nlu.resolve.outline import guard_table, outline, pattern, with_slots, without_names
from car_nlu.resolve.request import Request
from car_nlu.resolve.spans import spoken
from car_nlu.text.clauses import CONFIRM, OTHER, SELECT, Mood, Reason, Relation

_ENDING = ("off", "close", "pause", "mute", "remove", "remove_stop", "hang_up", STOP)


class _Rule(NamedTuple):
    match: re.Pattern[str]
    unless: str
    """Compiled when it is needed, which for most rules is never."""
    reason: Reason
    why: str
    as_spoken: bool


def guard(requests: list[Request], utterance: str, *, overheard: bool) -> None:
    """Refuse each request whose words say something else. Call it before the rules between clauses."""
    texts = [with_slots(request.clause) + _question_mark(request, utterance) for request in requests]
    if any(map(pattern("{other_than}").search, texts)) and not pattern("{the_rest}").search(utterance):
        texts = _without_besides(texts, requests)
    around = Neighbours.of(requests, texts)
    for index, request in enumerate(requests):
        if "U" in texts[index] and not request.asks:  # Nor can such a zone be left out of another request.
            request.zones, request.excluded = [OTHER], [OTHER] * len(request.excluded)
        if request.reason is Reason.UNSURE and _is_an_unread_exception(request, texts[index]):
            _refuse(request, Reason.EXCEPTION, "the guard hears an exception that the model missed", requests[:index])
        if not _acts(request):
            continue
        text = around.text_around(index)
        outlined = "S" * around.shares_a_verb(index) + outline(text, request)
        if _is_in_a_title(request, utterance):
            request.refuse(Reason.UNSURE, "the guard finds its device inside a title's brackets")
        elif overheard and request.names and not pattern("{plain_request}").match(without_names(request.clause)):
            request.refuse(Reason.OVERHEARD, "an overheard name needs a plain request before it")
        elif around.is_dictated(index):
            _refuse(request, Reason.REPORT, "the guard finds it inside a message or a quotation", [])
        elif around.is_an_alternative(index):
            _refuse(request, Reason.QUESTION, "the guard hears a question of which it is", [])
        elif _calls_a_pronoun(request):
            request.refuse(Reason.UNSURE, "the guard finds only a pronoun for a contact")
        elif _takes_a_lid_for_its_lock(request, texts[index]):
            request.refuse(Reason.UNSURE, "the guard hears a door or a window, and nothing of its lock")
        elif request.target and around.is_retracted(index):
            request.overrule(Reason.CORRECTED, f'the guard hears "{requests[index + 1].clause.text}" take it back')
        elif objection := _objection(outlined, text, _traits(request)):
            rule, match = objection
            _refuse(request, rule.reason, _why(rule, match, text), requests[:index])
        elif doubt := around.doubt(index):
            request.refuse(Reason.UNSURE, f"the guard finds that {doubt}")


def _without_besides(texts: list[str], requests: list[Request]) -> list[str]:
    """除了开空调再放首歌 has no exception. With a zone it may have one or not, and the zone becomes a guess."""
    texts = list(texts)
    for index in range(len(texts)):
        if not pattern("{besides}").search(";".join(texts[index : index + 2])):
            continue
        if not re.search("[LX]", texts[index]):
            texts[index : index + 2] = [pattern("{other_than}").sub("", text) for text in texts[index : index + 2]]
        elif "也" in texts[index] or requests[index + 1].target is requests[index].target:
            texts[index] = texts[index].replace("X", "U")
    return texts


def _is_an_unread_exception(request: Request, text: str) -> bool:
    """It makes no command, but the request before it must not go on as if 跳过左后 had not been said."""
    return request.clause.relation is not Relation.EXCEPTS and bool(pattern("{exception}").search(text)) and "L" in text


def _calls_a_pronoun(request: Request) -> bool:
    return any(pattern("{pronoun}").match(slot.text) for slot in request.clause.named("contact"))


def _takes_a_lid_for_its_lock(request: Request, text: str) -> bool:
    """车窗 is a name of the lock in 锁上车窗, and not in 关车窗."""
    if not (request.target and Risk.RELEASES_A_LOCK in dict(request.target.risks)):
        return False
    named = "".join(map(spoken, request.clause.named("device")))
    return bool(pattern("{locked_thing}").fullmatch(named) and pattern("{only_moving}").fullmatch(text))


def _is_in_a_title(request: Request, utterance: str) -> bool:
    """A recogniser wrote 《打开天窗》."""
    titles = [title.span() for title in re.finditer("《[^》]*》", utterance)]
    return any(start < slot.start < end for slot in request.clause.named("device", "mode") for start, end in titles)


def _question_mark(request: Request, utterance: str) -> str:
    """A question mark makes 车门开了 and 确定 questions. After a plain request it is only a rising voice."""
    clause = request.clause
    marked = utterance[clause.end :].lstrip().startswith(("?", "？"))
    return "吗" if marked and (clause.intent == CONFIRM or pattern("{state}").search(clause.text)) else ""


def _acts(request: Request) -> bool:
    """Whether it is on its way to a command other than a stop or an answer, or to confirming or picking one."""
    if request.clause.relation in (Relation.CANCELS, Relation.EXCEPTS):
        return False
    if request.clause.intent in (CONFIRM, SELECT):
        return request.mood is Mood.REQUEST
    return request.asks and request.action != GET and not (request.action == STOP and request.moves)


def _traits(request: Request) -> set[str]:
    if not request.target:
        return {"reply"}
    traits = {
        "ending": request.action in _ENDING,
        "stepping": request.action in ("up", "down"),
        "lid": request.target.kind is Kind.LID,
        "levelled": bool(request.target.units),
        "zoned": bool(request.target.zones),
        "lock": request.target.verb_decides,
        "complaint": request.mood is Mood.COMPLAINT,
        "one_zone": len({slot.value for slot in request.clause.named("location")}) == len(request.zones) == 1,
    }
    names = (request.target.domain.value, str(request.action), f"{request.target.name}.{request.action}")
    return {*names, *(trait for trait, holds in traits.items() if holds)}


def _objection(outlined: str, text: str, traits: set[str]) -> tuple[_Rule, str] | None:
    """The first rule that holds, and what it matched."""
    for rule in _rules_for(frozenset(traits)):
        read = text if rule.as_spoken else outlined
        if (match := rule.match.search(read)) and not pattern(rule.unless).search(read):
            return rule, match[0]
    return None


@cache
def _rules_for(traits: frozenset[str]) -> list[_Rule]:
    rules = [
        rule
        for rule in guard_table()["rules"]
        if traits.intersection(rule.get("for", traits)) and traits.isdisjoint(rule.get("not", ()))
    ]
    return [
        _Rule(
            pattern(rule["match"]),
            rule.get("unless", "(?!)"),
            Reason(rule["reason"]),
            rule["why"],
            rule.get("as_spoken", False),
        )
        for rule in rules
    ]


def _why(rule: _Rule, match: str, text: str) -> str:
    """With the words that the outline's marks stand for."""
    marked = [word for mark, word in (("[!PQW]", "{negation}"), ("Z", "{verb}+")) if re.search(mark, match)]
    plain = pattern("{idiom}").sub("_", text)
    found = [word[0] for source in marked for word in pattern(source).finditer(plain)] or re.findall("[^A-Z_]+", match)
    return f"the guard hears {rule.why}" + (f' in "{"…".join(found)}"' if found else "")


def _refuse(request: Request, reason: Reason, why: str, earlier: list[Request]) -> None:
    if reason is Reason.EXCEPTION:  # It cannot be honoured, and may be one to the request before.
        reason = Reason.UNSURE
        for other in earlier[-1:]:
            if other.target is request.target:
                other.refuse(reason, why)
    elif reason.value in list(Mood):  # As a mood it reaches the clauses that share its verb.
        request.mood = Mood(reason.value)
    request.overrule(reason, why)
