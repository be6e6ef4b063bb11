"""From a model's scores to clauses."""

import re
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from car_nlu.language.clauses import ZONE_SLOTS, Clause, Domain, Mood, Relation, Slot
from car_nlu.language.labels import Labels
from car_nlu.language.tags import TagDecoder
from car_nlu.language.text import Normalised
from car_nlu.runtime.backend import Scores
from car_nlu.runtime.confidence import Calibration

Floats = NDArray[np.float32]

_ASKING = (Mood.REQUEST, Mood.COMPLAINT)
_UNDOING = (Relation.CORRECTS, Relation.CANCELS, Relation.EXCEPTS)
_DECISIVE_SLOTS = ("location", "excluded", "offset")
"""Missing one of these moves the wrong part, or moves it too far."""
# A last digit before 挡 or 排 may open the next request: 温度二十三挡风.
_NUMBER = re.compile(r"\d+(\.\d+)?|[二三四五六七八九]?十([一二三四五六七八九](?![挡档排]))?(点五)?")


class Decoder:
    def __init__(self, labels: Labels, calibration: Calibration | None = None) -> None:
        self._calibration = calibration or Calibration()
        self._labels, tags = labels, labels.tags
        self._tags = TagDecoder(tags, whole="offset")
        self._inside = self._tags.inside
        self._decisive = np.array([tag[2:] in _DECISIVE_SLOTS for tag in tags])

    def intents(self, scores: Scores) -> list[str]:
        """The utterance's intents, from the paper's intent head."""
        return sorted(name for name, score in zip(self._labels.intents, scores["intents"], strict=True) if score > 0)

    def clauses(self, scores: Scores, utterance: Normalised) -> list[Clause]:
        logs = {name: _log_softmax(values) for name, values in scores.items() if name != "intents"}
        tags = self._best_tags(logs["slots"], logs["start"], utterance.text)
        opens = (logs["start"].argmax(-1) == 1) & ~self._inside[tags]
        edges = [0, *(np.flatnonzero(opens[1:]) + 1).tolist(), len(tags)]
        spans = list(pairwise(edges))
        odds = {name: np.exp(values) for name, values in logs.items()}
        return [
            self._clause(odds, tags, span, following, utterance)
            for span, following in zip(spans, [*spans[1:], None], strict=True)
        ]

    def _best_tags(self, tags: Floats, starts: Floats, text: str) -> NDArray[np.intp]:
        """No clause starts inside a slot, and no amount splits a number."""
        joined = {index for number in _NUMBER.finditer(text) for index in range(number.start() + 1, number.end())}
        return self._tags.best(tags + np.where(self._inside, starts[:, :1], starts.max(-1, keepdims=True)), joined)

    def _clause(
        self,
        odds: Scores,
        tags: NDArray[np.intp],
        span: tuple[int, int],
        following: tuple[int, int] | None,
        utterance: Normalised,
    ) -> Clause:
        (intent, sure_intent), (target, sure_target), (relation, _), (mood, sure_mood), (domain, _) = (
            self._vote(odds, head, span) for head in ("intent", "target", "relation", "mood", "domain")
        )
        certainties = [
            sure_intent,
            sure_target,
            self._share(odds, "mood", span, _ASKING) if mood in _ASKING else sure_mood,
        ]
        if following and self._vote(odds, "relation", following)[0] not in _UNDOING:
            certainties.append(1 - self._share(odds, "relation", following, _UNDOING))
        untagged = odds["slots"][slice(*span)][tags[slice(*span)] == 0]
        certainties.append(1 - float(untagged[:, self._decisive].sum(-1).max(initial=0)))

        slots = []
        for name, slot_span in self._slot_spans(tags, span):
            value = None
            if name in (*ZONE_SLOTS, "mode"):
                value, sure_value = self._vote(odds, "mode" if name == "mode" else "zone", slot_span)
                certainties.append(sure_value)
            start, end = utterance.locate(*slot_span)
            slots.append(Slot(name, start, end, utterance.original[start:end], value))

        start, end = utterance.locate(*span)
        labels = (intent, target, Relation(relation), Mood(mood), Domain(domain))
        confidence = round(self._calibration.apply(min(certainties)), 4)
        return Clause(start, end, utterance.original[start:end], *labels, tuple(slots), confidence)

    def _slot_spans(self, tags: NDArray[np.intp], span: tuple[int, int]) -> list[tuple[str, tuple[int, int]]]:
        edges = [index for index in range(*span) if not self._inside[tags[index]]]
        pieces = pairwise([*edges, span[1]])
        return [(self._labels.tags[tags[start]][2:], (start, end)) for start, end in pieces if tags[start]]

    def _vote(self, odds: Scores, head: str, span: tuple[int, int]) -> tuple[str, float]:
        """The class that a span's characters favour, and its mean probability."""
        mean = odds[head][slice(*span)].mean(0)
        return self._labels.clause_heads[head][mean.argmax()], float(mean.max())

    def _share(self, odds: Scores, head: str, span: tuple[int, int], classes: tuple[str, ...]) -> float:
        columns = [self._labels.clause_heads[head].index(name) for name in classes]
        return min(1.0, float(odds[head][slice(*span), columns].mean(0).sum()))


def _log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(-1, keepdims=True)
    logs: Floats = shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
    return logs
