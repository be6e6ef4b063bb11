"""From a model's scores to clauses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from car_nlu.bundles.confidence import Calibration
from car_nlu.bundles.known_names import KnownNames
from car_nlu.bundles.labels import CLAUSE_HEADS, IMPLIED, Labels
from car_nlu.catalog.command import DIRECTIONS
from car_nlu.catalog.words import words
from car_nlu.inference.backend import Scores
from car_nlu.inference.implied import implied_by
from car_nlu.inference.tags import Span, TagDecoder
from car_nlu.inference.titles import OPENINGS, PLAY_MUSIC, PLAYERS, TITLE_SLOTS, is_a_singer, player_for, slot_for
from car_nlu.text.clauses import (
    ASKING,
    LIFTS,
    MOVE,
    SET,
    SWITCH_OFF,
    SWITCH_ON,
    VALUED_SLOTS,
    ZONE_SLOTS,
    Clause,
    Domain,
    Guess,
    Mood,
    Relation,
    Slot,
)
from car_nlu.text.normalising import Normalised

Floats = NDArray[np.float32]
Tags = NDArray[np.intp]

_HEADS = ("slots", *CLAUSE_HEADS)
_VOTED = ("intent", "target", "relation", "mood", "domain")
_MOST_GUESSES, _LEAST_GUESS = 3, 0.02
_WAVERING = 0.15
_KNOWN_NAME_ODDS = 5.0
"""In logs, how much a known name is favoured for each character after its first."""
_SAME_WITH_AN_AMOUNT = (SWITCH_ON, SET)
"""打开座椅加热二挡 is one command with either."""
_SAME_AT_AN_END = (
    *_SAME_WITH_AN_AMOUNT,
    *LIFTS.values(),
    *("raise_ac_temperature_little", "lower_ac_temperature_little"),
    *("adjust_ac_temperature_to_number", "adjust_ac_windspeed_to_number"),
)
"""And 调低到最低 with any of these."""
_SAME_WHEN_LEFT = (SWITCH_ON, SWITCH_OFF, SET)
"""And 关到只剩一半 with any of these."""
_UNDOING = (Relation.CORRECTS, Relation.CANCELS, Relation.EXCEPTS)
_DECISIVE_TAGS = ("B-location", "B-excluded", "B-offset", "I-offset")
"""Missing one of these moves the wrong part, or moves it too far. Whether 那边 is part of 副驾那边 matters less."""
_NUMBER = re.compile(
    r"""(?: \d+(\.\d+)? | [一两二三四五](?=度)
          | [二三四五六七八九]?十([一二三四五六七八九](?![挡档排]))?(点五)? )  # 温度二十三挡风 has two numbers.
        (度半(?![开关扇截边小个分天夜年路]))?  # The 半 of 二十度半开天窗 may be the next request's.""",
    re.X,
)


@dataclass(frozen=True)
class Decoded:
    clauses: list[Clause]
    intents: list[str]
    """The utterance's, from the paper's intent head."""
    odds: dict[str, Floats]
    """[characters, classes] for the slots and each clause head."""


class Decoder:
    def __init__(self, labels: Labels, names: KnownNames, calibration: Calibration) -> None:
        self._names, self._calibration = names, calibration
        self._labels, tags = labels, labels.tags
        self._tags = TagDecoder(tags, whole=None if labels.are_own else "offset")
        self._inside = self._tags.inside
        self._decisive = np.array([tag in _DECISIVE_TAGS for tag in tags])
        sizes = [len(tags), *(len(labels.clause_heads[head]) for head in CLAUSE_HEADS)]
        edges = [0, *accumulate(sizes)]
        self._sizes, self._firsts = np.array(sizes), np.array(edges[:-1])
        self._columns = {head: slice(*edge) for head, edge in zip(_HEADS, pairwise(edges), strict=True)}

    def decode(self, scores: Scores, utterance: Normalised, explain: bool = False) -> Decoded:
        logs = self._log_softmax(np.concatenate([scores[head] for head in _HEADS], axis=1))
        odds = np.exp(logs)
        # No clause starts inside a slot, and no amount splits a number.
        starts = logs[:, self._columns["start"]]
        emitted = logs[:, self._columns["slots"]] + np.where(self._inside, starts[:, :1], starts.max(-1, keepdims=True))
        joined = {at for number in _NUMBER.finditer(utterance.text) for at in range(number.start() + 1, number.end())}
        tags = self._tags.best(emitted, joined)
        spans = self._clause_spans(starts, tags)
        means = [_mean(odds, span) for span in spans]
        intents = [self._vote(mean, "intent")[0] for mean in means]
        own = self._labels.are_own
        if music := [span for span, intent in zip(spans, intents, strict=True) if intent == PLAY_MUSIC and not own]:
            for span in music:
                tags = self._with_known_names(tags, emitted, joined, self._names.spans(utterance.text, *span))
            spans = self._clause_spans(starts, tags)
            means = [_mean(odds, span) for span in spans]
        clauses = [
            self._frame(tags, span, mean, utterance)
            if own
            else self._clause(odds, tags, span, mean, following, utterance)
            for span, mean, following in zip(spans, means, [*means[1:], None], strict=True)
        ]
        if self._labels.implied:
            clauses = [self._implying(scores, *pair) for pair in zip(spans, clauses, strict=True)]
        return Decoded(
            list(map(self._with_guesses, clauses, means)) if explain else clauses,
            sorted(name for name, score in zip(self._labels.intents, scores["intents"], strict=True) if score > 0),
            {head: odds[:, columns] for head, columns in self._columns.items()},
        )

    def _implying(self, scores: Scores, span: tuple[int, int], clause: Clause) -> Clause:
        return replace(clause, implied=implied_by(_mean(scores[IMPLIED], span), self._labels.implied, clause.slots))

    def _frame(self, tags: Tags, span: tuple[int, int], mean: Floats, utterance: Normalised) -> Clause:
        """In a user's own schema, where no label means what ours of that name does."""
        (intent, sure), (target, _), (relation, _), (mood, _), (domain, _) = (self._vote(mean, one) for one in _VOTED)
        slots = tuple(Slot(name, *_located(edges, utterance)) for name, edges in self._slot_spans(tags, span))
        labels = (intent, target, Relation(relation), Mood(mood), Domain(domain))
        start, end, text = _located(span, utterance)
        return Clause(start, end, text, *labels, slots, round(sure, 4))

    def _with_guesses(self, clause: Clause, mean: Floats) -> Clause:
        guesses = [
            Guess(head, self._labels.clause_heads[head][index], round(float(odds[index]), 4))
            for head, odds in ((head, mean[self._columns[head]]) for head in _VOTED)
            for index in np.argsort(-odds)[:_MOST_GUESSES]
            if odds[index] >= min(_LEAST_GUESS, odds.max())
        ]
        return replace(clause, guesses=tuple(guesses))

    def _log_softmax(self, scores: Floats) -> Floats:
        """Of all the heads at once, since numpy's time here goes on its calls and not on the arithmetic."""
        shifted = scores - np.maximum.reduceat(scores, self._firsts, axis=1).repeat(self._sizes, axis=1)
        logs: Floats = shifted - np.log(np.add.reduceat(np.exp(shifted), self._firsts, axis=1)).repeat(self._sizes, 1)
        return logs

    def _clause_spans(self, starts: Floats, tags: Tags) -> list[tuple[int, int]]:
        opens = (starts.argmax(-1) == 1) & ~self._inside[tags]
        return list(pairwise([0, *(np.flatnonzero(opens[1:]) + 1).tolist(), len(tags)]))

    def _with_known_names(self, tags: Tags, emitted: Floats, joined: set[int], known: Iterable[Span]) -> Tags:
        """Tag each as what it is, unless that is much less likely than the model's own reading."""
        every, taken = np.arange(len(tags)), np.zeros(len(tags), dtype=bool)
        for name, start, end in known:
            if taken[start:end].any():
                continue
            wanted = [self._labels.tags.index(f"{'I' if at else 'B'}-{name}") for at in range(end - start)]
            forced = emitted.copy()
            forced[start:end] = forced[end : end + 1, wanted[-1]] = -np.inf
            forced[every[start:end], wanted] = emitted[every[start:end], wanted]
            other = self._tags.best(forced, joined)
            if emitted[every, tags].sum() - emitted[every, other].sum() <= _KNOWN_NAME_ODDS * (end - start - 1):
                tags, emitted, taken[start:end] = other, forced, True
        return tags

    def _clause(
        self,
        odds: Floats,
        tags: Tags,
        span: tuple[int, int],
        mean: Floats,
        following: Floats | None,
        utterance: Normalised,
    ) -> Clause:
        """`mean` is that of this clause's `odds`, and `following` that of the next one's."""
        (intent, sure_intent), (target, sure_target), (relation, _), (mood, sure_mood), (domain, _) = (
            self._vote(mean, head) for head in _VOTED
        )
        slot_spans = self._slot_spans(tags, span)
        amounts = [edges for name, edges in slot_spans if name == "offset"]
        if amounts:
            before, amount = utterance.text[span[0] : amounts[-1][0]], utterance.text[slice(*amounts[-1])]
            sure_intent = self._share(mean, "intent", _same_as(intent, before, amount))
        elif self._opens_a_player(mean, slot_spans):
            target = max(OPENINGS, key=lambda one: self._share(mean, "target", (one,)))
            (intent, slot), domain = OPENINGS[target], target
            slot_spans, sure_target = [(slot, slot_spans[0][1])], self._share(mean, "target", tuple(OPENINGS))
            sure_intent = self._share(mean, "intent", tuple(intent for intent, _ in OPENINGS.values()))
        elif target in PLAYERS and intent in PLAYERS.values() and _is_one_title(slot_spans, span):
            ((slot, edges),) = slot_spans
            title, shares = utterance.text[slice(*edges)], {one: self._share(mean, "target", (one,)) for one in PLAYERS}
            player = player_for(title, utterance.text[slice(*span)].replace(title, ""), shares, self._names)
            if player != target or (slot in ("song", "singer") and player is not Domain.MUSIC):
                slot_spans = [(slot_for(title, player, self._names), edges)]
            if player is Domain.MUSIC and is_a_singer(title, utterance.text[edges[1] : span[1]], self._names):
                slot_spans = [("singer", edges)]
            intent, target, domain = PLAYERS[player], player.value, player.value
            sure_intent, sure_target = self._share(mean, "intent", tuple(set(PLAYERS.values()))), sum(shares.values())
        certainties = [
            sure_intent,
            sure_target,
            self._share(mean, "mood", ASKING) if mood in ASKING else sure_mood,
        ]
        if following is not None and self._vote(following, "relation")[0] not in _UNDOING:
            certainties.append(1 - self._share(following, "relation", _UNDOING))
        untagged = odds[slice(*span), self._columns["slots"]][tags[slice(*span)] == 0]
        certainties.append(1 - float(untagged[:, self._decisive].sum(-1).max(initial=0)))

        slots = []
        for name, slot_span in slot_spans:
            value = None
            if name in VALUED_SLOTS or (name, intent) == ("direction", MOVE):
                value, sure_value = self._vote(_mean(odds, slot_span), "zone" if name in ZONE_SLOTS else "mode")
                certainties.append(sure_value)
                value = None if name == "direction" and value not in DIRECTIONS else value
            slots.append(Slot(name, *_located(slot_span, utterance), value))

        labels = (intent, target, Relation(relation), Mood(mood), Domain(domain))
        confidence = round(self._calibration.apply(min(certainties)), 4)
        start, end, text = _located(span, utterance)
        return Clause(start, end, text, *labels, tuple(slots), confidence)

    def _opens_a_player(self, mean: Floats, slot_spans: list[tuple[str, tuple[int, int]]]) -> bool:
        """Whether the model wavers between the two readings of 打开酷狗音乐."""
        return [name for name, _ in slot_spans] in (["name"], ["query"]) and all(
            self._share(mean, "intent", (intent,)) > _WAVERING for intent, _ in OPENINGS.values()
        )

    def _slot_spans(self, tags: Tags, span: tuple[int, int]) -> list[tuple[str, tuple[int, int]]]:
        edges = [index for index in range(*span) if not self._inside[tags[index]]]
        pieces = pairwise([*edges, span[1]])
        return [(self._labels.tags[tags[start]][2:], (start, end)) for start, end in pieces if tags[start]]

    def _vote(self, mean: Floats, head: str) -> tuple[str, float]:
        """The class that a span's characters favour, and its mean probability."""
        odds = mean[self._columns[head]]
        best = odds.argmax()
        return self._labels.clause_heads[head][best], float(odds[best])

    def _share(self, mean: Floats, head: str, classes: tuple[str, ...]) -> float:
        first, names = self._columns[head].start, self._labels.clause_heads[head]
        return min(1.0, sum(float(mean[first + names.index(name)]) for name in classes if name in names))


def _same_as(intent: str, before: str, amount: str) -> tuple[str, ...]:
    """The intents that make the same command with this amount. `before` is the clause's text up to it."""
    if intent in _SAME_AT_AN_END and amount.startswith(words().utmost):
        return _SAME_AT_AN_END
    if intent in _SAME_WHEN_LEFT and any(word in before for word in words().leaving):
        return _SAME_WHEN_LEFT
    return _SAME_WITH_AN_AMOUNT if intent in _SAME_WITH_AN_AMOUNT else (intent,)


def _is_one_title(slot_spans: list[tuple[str, tuple[int, int]]], span: tuple[int, int]) -> bool:
    """With words before it. A bare name is as likely a place or a person."""
    return len(slot_spans) == 1 and slot_spans[0][0] in TITLE_SLOTS and slot_spans[0][1][0] > span[0]


def _located(span: tuple[int, int], utterance: Normalised) -> tuple[int, int, str]:
    start, end = utterance.locate(*span)
    return start, end, utterance.original[start:end]


def _mean(odds: Floats, span: tuple[int, int]) -> Floats:
    mean: Floats = odds[slice(*span)].sum(0) / (span[1] - span[0])
    return mean
