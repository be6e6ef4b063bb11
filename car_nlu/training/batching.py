"""Turn corpus rows into batches of tensors."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from car_nlu.corpus.rows import Row
from car_nlu.language.clauses import ZONE_SLOTS
from car_nlu.language.labels import CLAUSE_HEADS, Labels, Vocabulary
from car_nlu.language.text import normalise
from car_nlu.models.losses import IGNORED

_TAGGED = ("slots", *CLAUSE_HEADS)


@dataclass(frozen=True)
class Example:
    ids: list[int]
    intents: list[int]
    classes: NDArray[np.int16]
    """[characters, len(_TAGGED)]"""


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    mask: Tensor | None
    targets: dict[str, Tensor]


def encode(row: Row, labels: Labels, vocabulary: Vocabulary) -> Example:
    utterance = normalise(row.text)
    classes = np.full((len(utterance.text), len(_TAGGED)), IGNORED, dtype=np.int16)

    def mark(start: int, end: int, head: str, first: str, rest: str | None = None) -> None:
        names = labels.tags if head == "slots" else labels.clause_heads[head]
        span = classes[bisect_left(utterance.offsets, start) : bisect_left(utterance.offsets, end), _TAGGED.index(head)]
        span[:1], span[1:] = names.index(first), names.index(rest or first)

    for clause in row.clauses:
        mark(clause.start, clause.end, "slots", "O")
        mark(clause.start, clause.end, "start", "yes", "no")
        for head in ("intent", "target", "relation", "mood", "domain"):
            mark(clause.start, clause.end, head, getattr(clause, head))
        for slot in clause.slots:
            mark(slot.start, slot.end, "slots", f"B-{slot.name}", f"I-{slot.name}")
            if slot.value:
                mark(slot.start, slot.end, "zone" if slot.name in ZONE_SLOTS else "mode", slot.value)
    return Example(vocabulary.encode(utterance.text), [labels.intents.index(name) for name in row.intents], classes)


def plan_batches(examples: Sequence[Example], tokens: int, rng: random.Random) -> list[list[Example]]:
    """One epoch in random order. A batch holds about `tokens` tokens, in examples of like length."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: (len(example.ids), rng.random())):
        if batches[-1] and (len(batches[-1]) + 1) * len(example.ids) > tokens:
            batches.append([])
        batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def collate(examples: Sequence[Example], labels: Labels, device: torch.device) -> Batch:
    ids = pad_sequence([torch.tensor(example.ids) for example in examples], batch_first=True).to(device)
    classes = [torch.from_numpy(example.classes).long() for example in examples]
    padded = pad_sequence(classes, batch_first=True, padding_value=IGNORED).to(device)
    intents = torch.zeros(len(examples), len(labels.intents))
    for index, example in enumerate(examples):
        intents[index, example.intents] = 1.0
    targets = dict(zip(_TAGGED, padded.unbind(-1), strict=True)) | {"intents": intents.to(device)}
    mask = ids != 0
    return Batch(ids, None if mask.all() else mask, targets)
