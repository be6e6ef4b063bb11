"""When the pruned model's reading stands, so that the whole one need not run."""

from car_nlu.bundles.known_names import KnownNames
from car_nlu.inference.decoding import Decoded
from car_nlu.text.clauses import NO_INTENT, OTHER, Clause
from car_nlu.text.normalising import normalise

LONGEST_EARLY = 48
"""Characters. A longer utterance seldom has no clause in doubt, so the whole model reads it at once."""
_SURE = 0.87
"""Above any usual threshold, so that a reading which stands is not then refused as unsure."""
_SURE_OF_A_TAG = 0.99
_TO_A_PLACE = ("navigate_poi", "navigate_landmark_poi")


def may_stand(decoded: Decoded, names: KnownNames, *, beyond_ours: bool) -> bool:
    """`beyond_ours` is whether the reading is of use outside the catalog: for a maker's words, or in a user's schema.

    Confidence says nothing of names, and the pruned model misreads routes through several. A wrong contact is a wrong
    call, so one stands only when every tag is sure.
    """
    clauses = decoded.clauses
    slots = [slot for clause in clauses for slot in clause.slots]
    needs_sure_tags = any(
        slot.name == "contact" or (slot.name in ("song", "singer") and not names.is_music(normalise(slot.text).text))
        for slot in slots
    )
    sure = all(clause.confidence >= _SURE for clause in clauses)
    return (
        (sure or (not beyond_ours and _is_plainly_not_ours(decoded)))
        and (not needs_sure_tags or bool(decoded.odds["slots"].max(1).min() >= _SURE_OF_A_TAG))
        and not any(slot.name in ("via", "number") for slot in slots)
        and sum(slot.name == "landmark" for slot in slots) <= 1
        and not any(map(_may_lack_its_place, clauses))
    )


def _is_plainly_not_ours(decoded: Decoded) -> bool:
    """Chat, or a device outside the catalog. It makes no command, whatever else is in doubt."""
    if len(decoded.clauses) != 1 or (clause := decoded.clauses[0]).target != OTHER:
        return False
    if clause.named("device"):
        return _is_sure_of(decoded, "target", "domain")
    return clause.intent == NO_INTENT and _is_sure_of(decoded, "target", "domain", "intent")


def _is_sure_of(decoded: Decoded, *heads: str) -> bool:
    return all(decoded.odds[head].mean(0).max() >= _SURE for head in heads)


def _may_lack_its_place(clause: Clause) -> bool:
    """It has none, or more than a particle follows it, which may be the rest of the name."""
    if not clause.slots:
        return clause.intent in _TO_A_PLACE
    return clause.slots[-1].name == "landmark" and clause.end - clause.slots[-1].end > 1
