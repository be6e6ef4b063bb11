"""Let the models read words that they were never taught: the user's own names, and a profile's.

A maker's words are marked, for a model that reads marks. For any other word, the model reads the utterance a second
time with a familiar one in its place. The slots keep their offsets, so they still hold what was said.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from car_nlu.catalog.contacts import contacts_of
from car_nlu.catalog.words import words as listed_words
from car_nlu.text.clauses import OPEN_SLOTS, OTHER, Clause, Domain, Mood, Slot
from car_nlu.text.marks import edited, marked
from car_nlu.text.normalising import LONGEST_READING, Normalised, normalise
from car_nlu.text.situation import Names

if TYPE_CHECKING:  # The model's own process needs no catalog.
    from car_nlu.catalog.catalog import Catalog, ExtraName

_SLOTS = {"places": ("landmark", "via", "near"), "singers": ("singer",), "titles": ("song",)}
_DOMAINS = dict.fromkeys(_SLOTS["places"], Domain.NAVIGATION) | {"contact": Domain.PHONE}
_SURE_OF_A_TITLE = 0.9
"""Under this, a name that the profile declares is a device and no title."""


class Mention(NamedTuple):
    """Where a listed word stands in the normalised text."""

    start: int
    end: int
    stand_in: str
    slots: tuple[str, ...]
    """The slots that it can fill."""
    value: str | None = None
    alone: Clause | None = None
    """What it asks for when it is all that is said, with no text yet. None when that is unclear."""
    is_a_makers: bool = False

    @property
    def is_name(self) -> bool:
        return self.slots[0] in OPEN_SLOTS


def find_mentions(text: str, names: Names, catalog: "Catalog") -> list[Mention]:
    """In order. Where two overlap, the longer stands."""
    if not (catalog.extra_names or any(vars(names).values())):
        return []
    spoken = normalise(text).text
    extras = {
        extra.word: extra for extra in catalog.extra_names if extra.word in spoken and _counts(extra, spoken, catalog)
    }
    listed = {word: (extra.stand_in, (extra.slot,), extra.value) for word, extra in extras.items()}
    words: dict[str, tuple[str, tuple[str, ...], str | None]] = dict(listed)
    for kind, slots in _SLOTS.items():
        for word in map(spelling_of, getattr(names, kind)):
            if len(word) > 1 and word not in listed:
                stand_in, others, _ = words.get(word, (listed_words().stand_ins[kind], (), None))
                words[word] = (stand_in, tuple(dict.fromkeys(others + slots)), None)
    if names.contacts and any(word in spoken for word in listed_words().calling):
        for word in contacts_of(tuple(names.contacts)).heard_in(spoken):
            words.setdefault(word, (listed_words().stand_ins["contacts"], ("contact",), None))
    found: list[Mention] = []
    for word in sorted((word for word in words if word in spoken), key=len, reverse=True):
        start = -1
        while (start := spoken.find(word, start + 1)) >= 0:
            if all(start >= other.end or start + len(word) <= other.start for other in found):
                alone, is_a_makers = _alone(words[word][1], catalog), bool(word in extras and extras[word].of)
                found.append(Mention(start, start + len(word), *words[word], alone, is_a_makers))
    return sorted(found, key=lambda mention: mention.start)


def _counts(extra: "ExtraName", spoken: str, catalog: "Catalog") -> bool:
    """A maker's word is none inside a longer name of ours (录像 in 行车录像), unless it is said outside it too."""
    if not extra.of:
        return True
    if extra.needs_its_name:
        return any(name in spoken for name in extra.of.names)
    ours = (name for target in catalog.targets.values() if not target.own for name in target.names)
    inside = [spoken.count(name) for name in ours if extra.word in name and extra.word != name]
    return spoken.count(extra.word) > max(inside, default=0)


def with_marks(utterance: Normalised, words: Mapping[str, str]) -> Normalised:
    """`words` leads from each of a maker's words to its slot."""
    if not words:
        return utterance
    found = re.finditer("|".join(map(re.escape, sorted(words, key=len, reverse=True))), utterance.text)
    room = (LONGEST_READING - len(utterance.text)) // 2
    return edited(utterance, [(*word.span(), marked(word[0], words[word[0]])) for word in found][:room])


def _alone(slots: tuple[str, ...], catalog: "Catalog") -> Clause | None:
    """A name alone asks to go there or to hear it, unless it is in two of the lists."""
    if len(kinds := [kind for kind in _SLOTS.values() if kind[0] in slots]) != 1:
        return None
    takers = (
        Clause(0, 0, "", target.intents[action], target.name, domain=target.domain)
        for target in catalog.targets.values()
        for action, keys in target.keys.items()
        if kinds[0][0] in keys.values()
    )
    return next(takers, None)


def read_with_mentions(
    utterance: Normalised,
    first: list[Clause],
    mentions: Sequence[Mention],
    read: Callable[[Normalised], list[Clause]],
    is_sure: Callable[[Clause], bool],
) -> list[Clause]:
    """`first` is the reading of the text as it stands. It stays unless the stand-ins are taken for what they are."""
    mentions = [mention for mention in mentions if not _is_otherwise_meant(mention, utterance, first, is_sure)]
    if all(mention.is_name and _fills_a_slot(mention, utterance, filter(is_sure, first)) for mention in mentions):
        return first
    if mentions[0].is_name and mentions[0][:2] == (0, len(utterance.text)):
        return _bare_name(mentions[0], utterance) or first
    for _ in range(2):  # With all of them, then without those that did not take.
        replaced = edited(utterance, [(mention.start, mention.end, mention.stand_in) for mention in mentions])
        second = read(replaced) if mentions and len(replaced.text) <= LONGEST_READING else []
        second = [_joined(clause, mentions, utterance) for clause in second]
        taken = [mention for mention in mentions if _fills_a_slot(mention, utterance, second)]
        if second and taken == mentions:
            return second
        mentions = taken
    return first


@lru_cache(maxsize=1024)
def spelling_of(name: str) -> str:
    """Cached, as an app sends the same names with every call."""
    return normalise(name).text


def _is_otherwise_meant(
    mention: Mention, utterance: Normalised, clauses: list[Clause], is_sure: Callable[[Clause], bool]
) -> bool:
    """A title 回家 leaves 导航回家 alone, and a device 小太阳 leaves 播放小太阳 alone."""
    start, end = utterance.locate(mention.start, mention.end)
    clause = next(clause for clause in clauses if start < clause.end)
    if clause.target == OTHER or not is_sure(clause):
        return False
    around = [slot for slot in clause.slots if slot.start <= start and end <= slot.end]
    if not mention.is_name:
        longer = any(
            len(spelling_of(slot.text)) > mention.end - mention.start for slot in around if slot.name == "device"
        )
        return longer or (clause.confidence >= _SURE_OF_A_TITLE and any(slot.name in OPEN_SLOTS for slot in around))
    if mention[:2] == (0, len(utterance.text)) and clause.mood is Mood.REQUEST:
        return not (around and around[0].name in OPEN_SLOTS)
    if any(slot.name == "contact" and len(spelling_of(slot.text)) > mention.end - mention.start for slot in around):
        return True  # 张伟 must not cut 张伟明 short.
    domains = {_DOMAINS.get(slot, Domain.MUSIC) for slot in mention.slots}
    return clause.domain not in domains or not clause.named(*OPEN_SLOTS)


def _fills_a_slot(mention: Mention, utterance: Normalised, clauses: Iterator[Clause] | list[Clause]) -> bool:
    start, end = utterance.locate(mention.start, mention.end)
    return any(
        (slot.start, slot.end) == (start, end) if mention.is_name else slot.start <= start and end <= slot.end
        for clause in clauses
        for slot in clause.named(*mention.slots)
    )


def _bare_name(mention: Mention, utterance: Normalised) -> list[Clause] | None:
    start, end = utterance.locate(mention.start, mention.end)
    slot = Slot(mention.slots[0], start, end, utterance.original[start:end])
    return [replace(mention.alone, start=start, end=end, text=slot.text, slots=(slot,))] if mention.alone else None


def _joined(clause: Clause, mentions: list[Mention], utterance: Normalised) -> Clause:
    """A stand-in may come back as several slots (空调 and 节能), where the word that was said is one."""
    slots = list(clause.slots)
    for mention in mentions:
        start, end = utterance.locate(mention.start, mention.end)
        touching = [slot for slot in slots if slot.start < end and start < slot.end]
        if not mention.is_name and any(slot.name in mention.slots for slot in touching):
            start, end = min(start, touching[0].start), max(end, touching[-1].end)
            whole = Slot(mention.slots[0], start, end, utterance.original[start:end], mention.value)
            slots = sorted([*(slot for slot in slots if slot not in touching), whole], key=lambda slot: slot.start)
    return replace(clause, slots=tuple(slots))
