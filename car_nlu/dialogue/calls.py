"""A call that rings or is under way, and the contact that a call is for."""

from collections.abc import Sequence
from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.contacts import contacts_of
from car_nlu.dialogue.phrasing import bare_forms, phrasing
from car_nlu.resolve.listed import plainly
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import CONFIRM, DECLINE, OPEN_SLOTS, Clause, Missing, Mood, Reason
from car_nlu.text.normalising import normalise
from car_nlu.text.reading import Thresholds
from car_nlu.text.situation import Call, Situation

_WORDINGS = {"decline": "hang_up", "hang_up": "hang_up", "answer": "answer"}
_REPLIES = {CONFIRM: "answer", DECLINE: "hang_up"}


def about_the_call(clause: Clause, now: Situation, catalog: Catalog, thresholds: Thresholds, *, asked: bool) -> Clause:
    """For an utterance of one clause. A yes or a no is about a ringing call, unless we have `asked` something too."""
    if now.overheard or clause.mood is Mood.QUESTION or phrasing("wondering").search(clause.text):
        return clause
    forms, ringing = bare_forms(normalise(clause.text).text), now.call == Call.RINGING
    wordings = _WORDINGS.items() if ringing else [("hang_up", "hang_up")]
    meant = [action for wording, action in wordings if any(map(phrasing(wording).fullmatch, forms))]
    replies = ringing and clause.mood is Mood.REQUEST and thresholds.passed_by(clause) and not asked
    action = next(iter(meant), _REPLIES.get(clause.intent) if replies else None)
    target = next((one for one in catalog.targets.values() if action in one.intents), None)
    if not (action and target) or clause.named("device", *OPEN_SLOTS):
        return clause
    return plainly(clause, target, target.intents[action]).because(f"a call is {now.call}")


def find_contact(request: Request, contacts: Sequence[str]) -> None:
    """Spell it as the user's list does. Where several sound alike, even one that is spelt as heard is a guess."""
    if not (request.asks and contacts and "contact" in request.names):
        return
    heard = request.names["contact"][-1]
    said = normalise(heard).text
    kin = phrasing("my").sub("", said)  # 我妈 is 妈 or 妈妈.
    found = next(
        filter(None, map(contacts_of(tuple(contacts)).sounding_like, (said, kin, kin * 2)[: 2 + (len(kin) == 1)])), []
    )
    if len(found) == 1:
        request.names["contact"] = (found[0],)
        request.notes.append(f'"{heard}" sounds like the contact {found[0]}')
    elif found:
        request.rivals = [replace(request, names=request.names | {"contact": (name,)}) for name in found]
        request.refuse(Reason.AMBIGUOUS, f'"{heard}" sounds like {len(found)} contacts', Missing.NAME)
