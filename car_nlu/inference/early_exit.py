"""When the pruned model's reading stands, so that the whole one need not run."""

from car_nlu.bundles.known_names import KnownNames
from car_nlu.inference.decoding import Decoded
from car_nlu.inference.titles import PLAY_PROGRAMME
from car_nlu.text.clauses import NO_INTENT, OTHER, Clause
from car_nlu.text.normalising import normalise

LONGEST_EARLY = 48
"""Characters. A longer utterance seldom has no clause in doubt, so the whole model reads it at once."""
_SURE = 0.87
"""Above any usual threshold, so that a reading which stands is not then refused as unsure."""
_SURE_OF_A_TITLE, _SURE_OF_A_CALL_OR_ROUTE = 0.9, 0.99
"""Of every character's tag. From there up, the pruned model misreads no more unseen names than the whole one."""
_TO_A_PLACE = ("navigate_poi", "navigate_landmark_poi")


def may_stand(decoded: Decoded, names: KnownNames, *, beyond_ours: bool) -> bool:
    """`beyond_ours` is whether the reading is of use outside the catalog: for a maker's words, or a user's schema."""
    clauses = decoded.clauses
    sure = all(clause.confidence >= _SURE for clause in clauses)
    return (
        (sure or (not beyond_ours and _is_plainly_not_ours(decoded)))
        and not any(clause.named("number") or _may_lack_its_place(clause) for clause in clauses)
        and _is_sure_of_its_names(decoded, names)
    )


def _is_sure_of_its_names(decoded: Decoded, names: KnownNames) -> bool:
    """A clause's confidence says nothing of where a name ends, or of what kind it is. Its tags do."""
    clauses, tags = decoded.clauses, float(decoded.odds["slots"].max(1).min())
    slots = [slot.name for clause in clauses for slot in clause.slots]
    if "contact" in slots or "via" in slots or slots.count("landmark") > 1:
        return tags >= _SURE_OF_A_CALL_OR_ROUTE
    return tags >= _SURE_OF_A_TITLE or not any(_has_an_unlisted_title(clause, names) for clause in clauses)


def _has_an_unlisted_title(clause: Clause, names: KnownNames) -> bool:
    """A programme counts, because the pruned model takes a song that it does not know for one."""
    return clause.intent == PLAY_PROGRAMME or any(
        not names.is_music(normalise(slot.text).text) for slot in clause.named("song", "singer")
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
