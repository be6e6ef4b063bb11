"""The papers' metrics (slot F1, intent accuracy and F1, overall accuracy), and each class's precision and recall."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field

import numpy as np

from car_nlu.inference.tags import Span
from car_nlu.lab.evaluation.scores import Share

_RESAMPLES = 1000


@dataclass
class Retrieval:
    _expected: Counter[str] = field(default_factory=Counter)
    _found: Counter[str] = field(default_factory=Counter)
    _right: Counter[str] = field(default_factory=Counter)

    def add(self, expected: Iterable[str], found: Iterable[str], right: Iterable[str]) -> None:
        """The class of each thing."""
        self._expected.update(expected)
        self._found.update(found)
        self._right.update(right)

    def by_class(self) -> dict[str, tuple[Share, Share]]:
        """Precision and recall, with the most mistakes first."""
        classes = self._expected + self._found
        names = sorted(classes, key=lambda name: (2 * self._right[name] - classes[name], name))
        return {
            name: (Share(self._right[name], self._found[name]), Share(self._right[name], self._expected[name]))
            for name in names
        }


@dataclass
class PooledF1:
    """Over the things of all rows."""

    _rows: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How many rows had so many right things, among so many expected and found ones together."""

    def add(self, expected: Collection[Hashable], found: Collection[Hashable]) -> None:
        self._rows[len(set(expected) & set(found)), len(expected) + len(found)] += 1

    def interval(self) -> tuple[float, float, float]:
        """It, with its 95% interval."""
        counts = np.array(list(self._rows), dtype=float).reshape(-1, 2)
        right, both = (_resampled(list(self._rows.values())) @ counts).T
        return _with_interval(2 * right / np.maximum(both, 1), both > 0)


@dataclass
class PaperScores:
    intent_accuracy: Share = field(default_factory=Share)
    overall_accuracy: Share = field(default_factory=Share)
    _slots: PooledF1 = field(default_factory=PooledF1)
    _intents: Counter[tuple[tuple[str, ...], tuple[str, ...]]] = field(default_factory=Counter)

    def add(
        self,
        spans: Collection[Span] | None,
        intents: Collection[str],
        found_spans: Collection[Span],
        found: Collection[str],
    ) -> None:
        """`spans` is None for a row whose slots are not labelled."""
        self._intents[tuple(sorted(intents)), tuple(sorted(found))] += 1
        self.intent_accuracy.add(set(intents) == set(found))
        if spans is not None:
            self._slots.add(spans, found_spans)
            self.overall_accuracy.add(set(intents) == set(found) and set(spans) == set(found_spans))

    def slot_f1(self) -> tuple[float, float, float]:
        """Over all spans, with its 95% interval."""
        return self._slots.interval()

    def intent_f1(self) -> tuple[float, float, float]:
        """The mean over the intents that occur on either side, with its 95% interval."""
        names = sorted({name for pair in self._intents for side in pair for name in side})
        gold, found = (
            np.array([[name in pair[side] for name in names] for pair in self._intents], dtype=float) for side in (0, 1)
        )
        rows = _resampled(list(self._intents.values()))
        right, both = rows @ (gold * found), rows @ (gold + found)
        return _with_interval((2 * right / np.maximum(both, 1)).sum(1) / np.maximum((both > 0).sum(1), 1), both.any(1))


def _resampled(counts: list[int]) -> np.ndarray:
    """The counts themselves, then those of each bootstrap resample of the rows."""
    draws = np.random.default_rng(0).multinomial(sum(counts), np.divide(counts, sum(counts)), _RESAMPLES)
    return np.vstack([counts, draws])


def _with_interval(values: np.ndarray, defined: np.ndarray) -> tuple[float, float, float]:
    low, high = np.percentile(values[defined], [2.5, 97.5]) if defined.any() else (0, 1)
    return float(values[0]), float(low), float(high)
