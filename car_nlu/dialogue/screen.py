"""An utterance that picks something from the screen: by its label, or by a word such as 下一页."""

from collections.abc import Sequence
from typing import NamedTuple

from car_nlu.catalog.contacts import contacts_of
from car_nlu.dialogue.phrasing import at_the_end, bare_forms, phrasing
from car_nlu.dialogue.replies import is_a_reply
from car_nlu.inference.mentions import spelling_of
from car_nlu.resolve.numerals import DIGITS
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import Domain, Pick
from car_nlu.text.situation import Situation


class Picked(NamedTuple):
    why: str
    numbers: tuple[int, ...] = ()
    """Of the labels that fit, from 1."""
    pick: Pick | None = None


def picked(said: str, requests: Sequence[Request], now: Situation) -> Picked | None:
    """`said` is the normalised text. A stop or a cry for help picks nothing."""
    if any(one.stops or one.clause.domain is Domain.EMERGENCY for one in requests):
        return None
    if not (now.screen or phrasing("picking").search(said)):
        return None
    forms = bare_forms(said)
    labels = [spelling_of(label).translate(DIGITS) for label in now.screen]
    if found := _labelled(forms, labels):
        return found
    cores = [core for form in forms for core in _cores(form)]
    commands = any(one.asks and not one.names for one in requests)  # 打开空调 is one, though the screen shows 空调.
    if not commands and (found := _labelled(cores, labels)):
        return found
    if pick := next((pick for pick in Pick if any(map(phrasing(pick).fullmatch, cores))), None):
        return Picked(f"it asks for the {pick.replace('_', ' ')}", pick=pick)
    if now.overheard or commands or not labels or any(map(is_a_reply, requests)):
        return None
    cores = [core for core in cores if len(core) > 1 and not _is_a_request_for(core, forms, requests)]
    for core in cores:
        if alike := contacts_of(tuple(now.screen)).sounding_like(core):
            numbers = tuple(number for number, label in enumerate(now.screen, 1) if label.strip() in alike)
            return Picked(f'"{core}" sounds like a label on the screen', numbers)
    for core in cores:
        if numbers := tuple(number for number, label in enumerate(labels, 1) if core.translate(DIGITS) in label):
            return Picked(f'"{core}" is part of a label on the screen', numbers)
    return None


def _labelled(forms: Sequence[str], labels: Sequence[str]) -> Picked | None:
    if form := next((form for form in forms if form.translate(DIGITS) in labels), None):
        numbers = tuple(number for number, label in enumerate(labels, 1) if label == form.translate(DIGITS))
        return Picked(f'"{form}" is a label on the screen', numbers)
    return None


def _cores(form: str) -> list[str]:
    """With and without a verb before it, and a 那个 after it."""
    verb, tail = phrasing("before_a_label").match(form), at_the_end("after_a_label").search(form)
    assert verb
    assert tail
    edges = ((start, end) for start in {0, verb.end()} for end in {len(form), tail.start()})
    return sorted((form[start:end] for start, end in edges if start < end), key=len, reverse=True)


def _is_a_request_for(core: str, forms: Sequence[str], requests: Sequence[Request]) -> bool:
    """导航去西湖 means the lake, though the screen shows 西湖文化广场. A bare 西湖, or 去西湖, means the label."""
    asks = forms[-1].endswith(core) and phrasing("a_new_request").search(forms[-1].removesuffix(core))
    return bool(asks) and any(request.asks for request in requests)
