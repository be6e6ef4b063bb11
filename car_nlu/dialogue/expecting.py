"""A reading that the situation leads us to expect is likelier than a model, which sees only the text, can know."""

from dataclasses import replace

from car_nlu.dialogue.context import Context
from car_nlu.text.clauses import DECLINE, OPEN_SLOTS, PREVIOUS, SELECT, Clause, Domain
from car_nlu.text.situation import Situation, Source

_DOUBT_LEFT = 0.6


def as_expected(clause: Clause, before: Context, now: Situation) -> Clause:
    """For a clause that the model is unsure of. It never helps a part of the car to move."""
    if clause.intent == DECLINE and before.awaiting(now.seat):
        no = replace(clause, target=PREVIOUS, confidence=1.0)
        return no.because("a no to what awaits confirmation needs no confidence")
    recent = {one.target for turn in before.exchanges for one in turn.subjects}
    last = before.last_of(now.seat)
    expected = (
        (clause.target in list(Source) and bool(now.playing or recent.intersection(Source)))
        or (clause.intent == SELECT and not before.choices_for(now.seat))
        or (clause.domain is Domain.NAVIGATION and now.navigating)
        or (
            clause.domain not in (Domain.VEHICLE, Domain.PHONE)
            and last
            and any(one.target == clause.target for one in last.subjects)
        )
    )
    if not expected or (clause.named(*OPEN_SLOTS) and not clause.named("via")):
        return clause
    return clause.surer(_DOUBT_LEFT).because(f"the situation raises its confidence from {clause.confidence:g}")
