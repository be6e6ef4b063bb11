"""Values that a clause implies and that are no spans of it, as the classes of one head.

`name=value` gives a fixed value. `name~slot` repeats the text of a slot, since a span has only one name.
"""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from car_nlu.text.clauses import Clause, Implied, Slot

_CLASS = re.compile(r"([^=~]+)([=~])(.*)", re.DOTALL)


def classes_of(clause: Clause) -> list[str]:
    repeated = {slot.text.lower(): f"~{slot.name}" for slot in clause.slots}
    return [one.name + repeated.get(one.value.lower(), f"={one.value}") for one in clause.implied]


def taught_by(clause: Clause) -> list[str]:
    """With its spans too, so that the head learns what is meant, and not whether it was spelt out."""
    return [*classes_of(clause), *(f"{slot.name}={slot.text}" for slot in clause.slots)]


def implied_by(scores: NDArray[np.float32], classes: Sequence[str], slots: Iterable[Slot]) -> tuple[Implied, ...]:
    """From the clause's score for each class: the best above zero for each name that has no span."""
    spans, values = {slot.name: slot.text for slot in slots}, dict[str, str]()
    for index in np.argsort(-scores)[: np.count_nonzero(scores > 0)]:
        ((name, sign, rest),) = _CLASS.findall(classes[index])
        if name not in spans and (value := rest if sign == "=" else spans.get(rest)) is not None:
            values.setdefault(name, value)
    return tuple(Implied(*pair) for pair in sorted(values.items()))
