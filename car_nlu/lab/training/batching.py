"""Turn corpus rows into batches of tensors."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from car_nlu.bundles.labels import CLAUSE_HEADS, IMPLIED, Labels, Vocabulary
from car_nlu.inference.implied import taught_by
from car_nlu.lab.corpus.frames import own_clauses
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.training.marking import with_marks
from car_nlu.networks.losses import IGNORED
from car_nlu.text.clauses import NO_INTENT, OTHER, ZONE_SLOTS, Clause, Domain
from car_nlu.text.normalising import normalise

_TAGGED = ("slots", *CLAUSE_HEADS)


@dataclass(frozen=True, slots=True)
class Example:
    ids: NDArray[np.int32]
    intents: list[int] | None
    """None for a row that only a teacher labels."""
    classes: NDArray[np.int16]
    """[characters, len(_TAGGED)]"""
    implied: tuple[tuple[slice, int], ...] = ()
    """The characters of a clause, and one of its classes of implied values."""


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    mask: Tensor | None
    targets: dict[str, Tensor]


def encode(row: Row, labels: Labels, vocabulary: Vocabulary, marking: random.Random | None = None) -> Example:
    """With `marking`, some of its words may be marked as a maker's."""
    row, utterance = with_marks(row, marking) if marking else (row, normalise(row.text))
    classes = np.full((len(utterance.text), len(_TAGGED)), IGNORED, dtype=np.int16)

    def characters(start: int, end: int) -> slice:
        return slice(bisect_left(utterance.offsets, start), bisect_left(utterance.offsets, end))

    def mark(start: int, end: int, head: str, first: str, rest: str | None = None) -> None:
        names = labels.tags if head == "slots" else labels.clause_heads[head]
        span = classes[characters(start, end), _TAGGED.index(head)]
        span[:1], span[1:] = names.index(first), names.index(rest or first)

    if row.has_slots:
        mark(0, len(row.text), "slots", "O")
    for slot in row.slots:
        mark(slot.start, slot.end, "slots", f"B-{slot.name}", f"I-{slot.name}")
        if slot.value:
            mark(slot.start, slot.end, "zone" if slot.name in ZONE_SLOTS else "mode", slot.value)
    for clause in (clauses := own_clauses(row) if labels.are_own else row.clauses or _one_clause(row)):
        mark(clause.start, clause.end, "start", "yes", "no")
        for head in ("intent", "target", "relation", "mood", "domain"):
            mark(clause.start, clause.end, head, getattr(clause, head))
    ids = np.array(vocabulary.encode(utterance.text), dtype=np.int32)
    asked = sorted({one.intent for one in clauses} - {NO_INTENT}) if labels.are_own and clauses else row.intents
    intents = None if asked is None else [labels.intents.index(name) for name in asked]
    implied = (
        (characters(clause.start, clause.end), labels.implied.index(name))
        for clause in (row.clauses if labels.implied else ())
        for name in taught_by(clause)
        if name in labels.implied
    )
    return Example(ids, intents, classes, tuple(implied))


def _one_clause(row: Row) -> list[Clause]:
    """A row with no clauses trains the papers' heads alone. But one new intent is a request outside the catalog, and
    the clause heads must learn that too, or they would go on making the nearest command of it."""
    if len(intents := row.intents or ()) != 1 or intents[0] in default_schema().labels.intents:
        return []
    return [Clause(0, len(row.text), row.text, intents[0], OTHER, domain=Domain.OTHER)]


def plan_batches(examples: Sequence[Example], tokens: int, rng: random.Random) -> list[list[Example]]:
    """One epoch in random order. A batch holds about `tokens` tokens, in examples of like length."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: (len(example.ids), rng.random())):
        if batches[-1] and (len(batches[-1]) + 1) * len(example.ids) > tokens:
            batches.append([])
        batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def random_batches(examples: Sequence[Example], rows: int, rng: random.Random) -> list[list[Example]]:
    shuffled = rng.sample(examples, len(examples))
    return [shuffled[first : first + rows] for first in range(0, len(shuffled), rows)]


def collate(examples: Sequence[Example], labels: Labels, device: torch.device) -> Batch:
    longest = max(len(example.ids) for example in examples)
    ids = np.zeros((len(examples), longest), dtype=np.int64)
    classes = np.full((len(examples), longest - 2, examples[0].classes.shape[1]), IGNORED, dtype=np.int64)
    intents = np.zeros((len(examples), len(labels.intents)), dtype=np.float32)
    for index, example in enumerate(examples):
        ids[index, : len(example.ids)], classes[index, : len(example.classes)] = example.ids, example.classes
        if example.intents is None:
            intents[index] = IGNORED
        else:
            intents[index, example.intents] = 1.0
    sent = [torch.from_numpy(array).to(device, non_blocking=True) for array in (ids, classes, intents)]
    targets = dict(zip(_TAGGED, sent[1].unbind(-1), strict=False)) | {"intents": sent[2]}
    if labels.implied:
        implied = torch.zeros(*classes.shape[:2], len(labels.implied), dtype=torch.bool)
        for marked, example in zip(implied, examples, strict=True):
            for span, its_class in example.implied:
                marked[span, its_class] = True
        targets[IMPLIED] = implied.to(device, non_blocking=True)
    return Batch(sent[0], None if ids.all() else sent[0] != 0, targets)
