"""Vary sentences at random, for a teacher to label.

A pupil that sees only the corpus never learns what its teacher makes of other words, which real speech is full of.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate

from car_nlu.lab.corpus.lexicons import jieba_dictionary
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.words import cut
from car_nlu.text.normalising import MAX_CHARACTERS, normalise

_RATES = (0.1, 0.25, 0.5)
"""The shares of a sentence's words that may change."""
_SHARE_SPLICED = 0.25
_ANY = ""


@cache
def varier() -> "Varier":
    return Varier()


class Varier:
    def __init__(self) -> None:
        entries = defaultdict(list)
        self._kinds: dict[str, str] = {}
        for word, count, kind in jieba_dictionary():
            self._kinds[word] = kind
            for key in (kind, _ANY):
                entries[key].append((word, count**0.75))  # Flattened, so that rare words come up too.
        self._words = {kind: [word for word, _ in found] for kind, found in entries.items()}
        self._weights = {kind: list(accumulate(weight for _, weight in found)) for kind, found in entries.items()}

    def vary(self, rows: Iterable[Row], rng: random.Random) -> Iterator[Row]:
        """An unlabelled row for each: words are swapped for their like, added or dropped, and sentences spliced."""
        before: list[str] = []
        for row in rows:
            own = words = cut(normalise(row.text).text)
            if before and rng.random() < _SHARE_SPLICED:
                words = own[: rng.randint(0, len(own))] + before[rng.randrange(len(before)) :]
            rate, before = rng.choice(_RATES), own
            text = "".join(self._change(word, rng) if rng.random() < rate else word for word in words)[:MAX_CHARACTERS]
            yield Row(text if normalise(text).text else row.text)

    def _change(self, word: str, rng: random.Random) -> str:
        how = rng.random()
        if how < 0.55:
            return self._draw(self._kinds.get(word, "n"), rng)
        return self._draw(_ANY, rng) + word if how < 0.85 else ""

    def _draw(self, kind: str, rng: random.Random) -> str:
        return rng.choices(self._words[kind], cum_weights=self._weights[kind])[0]
