"""The labels of a user's rows that a model does not have yet."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import replace

from car_nlu.bundles.labels import IMPLIED, Labels
from car_nlu.lab.corpus.rows import Row
from car_nlu.text.clauses import NO_INTENT, OTHER, ZONE_SLOTS

Label = tuple[str, str]
"""Its kind (intent, target, slot, zone or mode) and its name."""


def labels_in(row: Row) -> Iterator[Label]:
    yield from (("intent", name) for name in (*(row.intents or ()), *(clause.intent for clause in row.clauses)))
    yield from (("target", clause.target) for clause in row.clauses)
    for slot in row.slots:
        yield "slot", slot.name
        if slot.value:
            yield "zone" if slot.name in ZONE_SLOTS else "mode", slot.value


def known_labels(labels: Labels, kind: str) -> list[str]:
    if kind == "intent":
        return [NO_INTENT, *labels.intents]
    return labels.slots if kind == "slot" else labels.implied if kind == IMPLIED else labels.clause_heads[kind]


def unknown_in(row: Row, labels: Labels) -> list[Label]:
    return [(kind, name) for kind, name in dict.fromkeys(labels_in(row)) if name not in known_labels(labels, kind)]


def nearest(label: Label, labels: Labels, new: Iterable[str]) -> str | None:
    """What an unknown label may be a slip for."""
    return next(iter(difflib.get_close_matches(label[1], [*known_labels(labels, label[0]), *new], 1)), None)


def with_none_of(labels: Labels) -> Labels:
    """What a schema of the user's own is extended from."""
    emptied = {"intent": [NO_INTENT]} | {head: [OTHER] for head in ("target", "zone", "mode")}
    return Labels([], [], [], labels.clause_heads | emptied)


def extended(labels: Labels, new: Iterable[Label], implied: Iterable[str] = ()) -> Labels:
    """New labels go last, so that a checkpoint's weights still line up with their classes."""
    added: dict[str, list[str]] = {kind: [] for kind in ("slot", *labels.clause_heads)}
    for kind, name in sorted(set(new)):
        if name not in known_labels(labels, kind):
            added[kind].append(name)
    return replace(
        labels,
        extra_intents=labels.extra_intents + added["intent"],
        slots=labels.slots + added["slot"],
        implied=labels.implied + sorted(set(implied).difference(labels.implied)),
        clause_heads={head: classes + added[head] for head, classes in labels.clause_heads.items()},
    )


def begins_with(labels: Labels, start: Labels) -> bool:
    """Whether `labels` is `start`, extended or not."""
    kinds = ("intent", "slot", IMPLIED, *start.clause_heads)
    return all(known_labels(labels, kind)[: len(own := known_labels(start, kind))] == own for kind in kinds)
