"""Teach a model to read the marks around a maker's words, by pretending that some rows come from a car with a profile.

A marked name is a maker's function whatever it sounds like, unless it is only part of a longer name or of a title.
"""

import random
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from car_nlu.catalog.target import Kind
from car_nlu.lab.corpus.lexicons import word_list
from car_nlu.lab.corpus.rows import Row, intents_of
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.text.clauses import OPEN_SLOTS, OTHER, Clause, Domain, Slot
from car_nlu.text.marks import MARKS, Edit, edited, marked
from car_nlu.text.normalising import Normalised, normalise

_DECLARED, _BORROWED, _BY_CHANCE = 0.5, 0.07, 0.05
"""The shares of clauses: outside the table that are marked; ours that become a maker's; others with a stray mark."""
_PART_OF_A_NAME, _IN_A_PAGES_NAME, _KEEPS_ITS_NAME, _WITH_ITS_OPTION = 0.1, 0.15, 0.3, 0.85
_NAMES = {Kind.SWITCH: "feature", Kind.LEVEL: "feature_level", Kind.MOVER: "movable", Kind.CHOICE: "feature_choice"}
_GENERIC = {"open": "on", "close": "off", "unmute": "on", "mute": "off"}


def with_marks(row: Row, rng: random.Random) -> tuple[Row, Normalised]:
    """The row as it should then be labelled, and what the model reads."""
    marker = _Marker(normalise(row.text), rng)
    clauses = tuple(marker.relabelled(clause, alone=len(row.clauses) == 1) for clause in row.clauses)
    if clauses != row.clauses:
        row = replace(row, clauses=clauses, intents=intents_of(clauses, default_schema()))
    return row, edited(marker.utterance, marker.edits)


@cache
def _words(lexicon: str) -> list[str]:
    return [normalise(word).text for word in word_list(lexicon)]


class _Marker:
    def __init__(self, utterance: Normalised, rng: random.Random) -> None:
        self.utterance, self._rng, self.edits = utterance, rng, list[Edit]()

    def relabelled(self, clause: Clause, *, alone: bool) -> Clause:
        devices, options = clause.named("device"), clause.named("mode")
        if clause.target == OTHER and (devices or options):
            if len(devices) < 2 and self._happens(_DECLARED):
                self._declare(devices, options)
        elif (borrowed := self._as_a_makers(clause, alone)) is not None:
            return borrowed
        elif self._happens(_IN_A_PAGES_NAME if clause.named("name") else _BY_CHANCE):
            self._mark_by_chance(clause)
        return clause

    def _declare(self, devices: list[Slot], options: list[Slot], name: str | None = None) -> None:
        for start, end in self._spans(devices):
            if not name and end - start > 3 and self._happens(_PART_OF_A_NAME):
                start, end = self._part(start, end)
            self._mark(start, end, "device", name)
        for start, end in self._spans(options):
            if self._happens(_WITH_ITS_OPTION):
                self._mark(start, end, "mode")

    def _as_a_makers(self, clause: Clause, alone: bool) -> Clause | None:
        """One of our functions lends its wording. Not one whose verbs are its own: 降下车窗 opens it."""
        schema, devices, options = default_schema(), clause.named("device"), clause.named("mode")
        target = schema.catalog.targets.get(clause.target)
        if not target or target.said or (options and target.kind is not Kind.CHOICE):
            return None
        action = target.action_for(clause.intent) or ""
        action = "choose" if (target.kind, action) == (Kind.CHOICE, "set") else _GENERIC.get(action, action)
        named = devices or options
        share = _BORROWED * (2 if options else 1) / (1 if alone else 2)
        if not (action in schema.generic and len(named) == 1 and len(named[0].text) > 1 and self._happens(share)):
            return None
        others = _words(_NAMES.get(target.kind, "feature") if devices else "music_style")
        word = normalise(named[0].text).text if self._happens(_KEEPS_ITS_NAME) else self._rng.choice(others)
        if devices:
            self._declare(devices, options, word)
        for start, end in () if devices else self._spans(options):
            self._mark(start, end, "mode", word)
        slots = tuple(replace(slot, value=OTHER) if slot.name == "mode" else slot for slot in clause.slots)
        return replace(clause, target=OTHER, intent=schema.generic[action], domain=Domain.VEHICLE, slots=slots)

    def _mark_by_chance(self, clause: Clause) -> None:
        """A maker's word may stand in a title, in small talk, or as one of our own options."""
        if clause.named("device"):
            for start, end in list(self._spans(clause.named("mode")))[:1]:
                self._mark(start, end, "mode")
            return
        within: list[Slot] | list[Clause] = clause.named(*OPEN_SLOTS) or (
            [] if clause.slots or clause.domain is Domain.VEHICLE else [clause]
        )
        for start, end in list(self._spans(within))[:1]:
            if end - start > 3:
                self._mark(*self._part(start, end), self._rng.choice(list(MARKS)))

    def _part(self, start: int, end: int) -> tuple[int, int]:
        length = self._rng.randint(2, min(end - start - 1, 6))
        first = self._rng.choice([start, start, self._rng.randint(start, end - length)])
        return first, first + length

    def _spans(self, parts: list[Slot] | list[Clause]) -> Iterator[tuple[int, int]]:
        spans = ((bisect_left(self.utterance.offsets, edge) for edge in (part.start, part.end)) for part in parts)
        return ((start, end) for start, end in spans if start < end)

    def _mark(self, start: int, end: int, slot: str, word: str | None = None) -> None:
        self.edits.append((start, end, marked(word or self.utterance.text[start:end], slot)))

    def _happens(self, share: float) -> bool:
        return self._rng.random() < share
