"""A model may end a span inside a word, or take a word of the request for a name."""

from dataclasses import replace
from itertools import product

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.words import words
from car_nlu.resolve.outline import pattern
from car_nlu.resolve.spans import device_of, spoken
from car_nlu.text.clauses import OPEN_SLOTS, Clause, Slot

_SHORT_BY = ((0, 1), (0, 2), (1, 0), (2, 0))
"""How many characters a span may lack, before it and after it."""


def with_whole_words(clause: Clause, catalog: Catalog) -> Clause:
    """A span only grows, and only over text that no other holds, so no word that narrows a name is lost."""
    for slot in clause.named(*OPEN_SLOTS):
        clause = _with_its_last_word(clause, slot)
    if no_names := [slot for slot in clause.slots if _names_nothing(slot, clause)]:
        clause = replace(clause, slots=tuple(slot for slot in clause.slots if slot not in no_names))
    return _with_a_whole_device(clause, catalog)


def _names_nothing(slot: Slot, clause: Clause) -> bool:
    """The song of 播放音乐, or the zone of 我这身衣服."""
    if slot.name == "location" and spoken(slot).endswith("我这"):
        return bool(pattern("{of_oneself}").match(clause.text, slot.end - clause.start))
    return spoken(slot) in words().no_names.get(slot.name, ())


def _with_a_whole_device(clause: Clause, catalog: Catalog) -> Clause:
    """后视镜 for 后视."""
    target, devices = catalog.targets.get(clause.target), clause.named("device")
    if not (target and target.names and devices) or target.is_called(device_of(clause, catalog)):
        return clause
    longer = (_grown(clause, slot, *by) for slot, by in product(devices, _SHORT_BY))
    return next((one for one in longer if target.is_called(device_of(one, catalog))), clause)


def _with_its_last_word(clause: Clause, slot: Slot) -> Clause:
    """停车的地方 for 停车的地."""
    after = clause.text[slot.end - clause.start :]
    for word in words().name_endings:
        for cut in range(1, len(word)):
            if slot.text.endswith(word[:cut]) and after.startswith(word[cut:]):
                return _grown(clause, slot, 0, len(word) - cut)
    return clause


def _grown(clause: Clause, slot: Slot, before: int, after: int) -> Clause:
    start, end = max(slot.start - before, clause.start), min(slot.end + after, clause.end)
    if any(other.start < end and start < other.end for other in clause.slots if other != slot):
        return clause
    grown = replace(slot, start=start, end=end, text=clause.text[start - clause.start : end - clause.start])
    return replace(clause, slots=tuple(grown if one == slot else one for one in clause.slots))
