"""When the pruned model's reading stands, so that the whole one need not run."""

from collections.abc import Sequence

from car_nlu.bundles.known_names import KnownNames
from car_nlu.text.clauses import Clause
from car_nlu.text.normalising import normalise

LONGEST_EARLY = 48
"""Characters. A longer utterance seldom has no clause in doubt, so the whole model reads it at once."""
_SURE = 0.87
"""Above any usual threshold, so that a reading which stands is not then refused as unsure."""
_TO_A_PLACE = ("navigate_poi", "navigate_landmark_poi")


def may_stand(clauses: Sequence[Clause], names: KnownNames) -> bool:
    """Confidence says nothing of names, and the pruned model misreads unknown ones and routes through several.

    A wrong contact is a wrong call, so the whole model reads those too.
    """
    slots = [slot for clause in clauses for slot in clause.slots]
    return (
        all(clause.confidence >= _SURE for clause in clauses)
        and all(names.is_music(normalise(slot.text).text) for slot in slots if slot.name in ("song", "singer"))
        and not any(slot.name in ("via", "contact", "number") for slot in slots)
        and sum(slot.name == "landmark" for slot in slots) <= 1
        and not any(map(_may_lack_its_place, clauses))
    )


def _may_lack_its_place(clause: Clause) -> bool:
    """It has none, or more than a particle follows it, which may be the rest of the name."""
    if not clause.slots:
        return clause.intent in _TO_A_PLACE
    return clause.slots[-1].name == "landmark" and clause.end - clause.slots[-1].end > 1
