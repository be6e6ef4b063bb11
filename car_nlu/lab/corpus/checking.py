"""Check a corpus. What it has to remember goes to a temporary database, so memory does not grow with the rows."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from car_nlu.bundles.labels import Labels
from car_nlu.lab.annotation.agreement import Alpha, meaning_of
from car_nlu.lab.corpus.new_labels import nearest, unknown_in
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.faults import Faults
from car_nlu.text.clauses import NO_INTENT, Slot
from car_nlu.text.normalising import normalise

Placed = Iterable[tuple[str, Row]]


class Checker:
    def __init__(self, labels: Labels, new: Collection[str], faults: Faults) -> None:
        self._labels, self._new, self._faults = labels, new, faults
        self._unknown = lru_cache(1024)(self._say_unknown)
        self._seen = sqlite3.connect("")
        self._seen.execute("CREATE TABLE seen (text, split, place, intents, slots, clauses, PRIMARY KEY (text, split))")
        self.rows: Counter[str] = Counter()
        self.intents: Counter[tuple[str, str]] = Counter()
        """Rows, by intent and split."""
        self.unlabelled = self.suggested = 0

    def check(self, split: str, rows: Placed) -> None:
        for place, row in rows:
            self.rows[split] += 1
            self.unlabelled += row.intents is None
            self.suggested += row.is_suggestion
            self.intents.update((intent, split) for intent in row.intents or [NO_INTENT] if row.intents is not None)
            for kind, name in unknown_in(row, self._labels):
                if name not in self._new:
                    self._faults.add(place, self._unknown(kind, name))
            self._compare(place, split, row)

    def close(self) -> None:
        self._seen.close()

    def _say_unknown(self, kind: str, name: str) -> str:
        hint = f"did you mean {near}? If not, " if (near := nearest((kind, name), self._labels, self._new)) else ""
        return f'unknown {kind} "{name}"; {hint}declare it with --new {name}'

    def _compare(self, place: str, split: str, row: Row) -> None:
        text, ours = normalise(row.text).text, labelling(row)
        for other_split, other, *theirs in self._seen.execute(
            "SELECT split, place, intents, slots, clauses FROM seen WHERE text = ?", [text]
        ):
            if other_split != split:
                self._faults.add(place, f'leak: "{row.text}" is in {other_split} too, at {other}')
            if differences := _differences(ours, theirs):
                self._faults.add(place, f'"{row.text}" has another labelling at {other}: {differences[0]}')
        self._seen.execute("INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?, ?, ?)", [text, split, place, *ours])


def labelling(row: Row) -> list[str | None]:
    """Its intents, slots and clauses as text that ignores punctuation. None for what it does not label."""
    clauses = (
        f"{normalise(one.text).text}={one.target}:{one.intent}/{one.mood}/{one.relation}/{one.domain}"
        + "".join(f"/{implied.name}:={implied.value}" for implied in sorted(one.implied))
        for one in row.clauses
    )
    return [
        None if row.intents is None else "#".join(row.intents) or NO_INTENT,
        " ".join(map(_slot, row.slots)) or "no slots" if row.has_slots else None,
        " ".join(clauses) or None,
    ]


def _slot(slot: Slot) -> str:
    return f"{slot.name}={normalise(slot.text).text}" + (f"={slot.value}" if slot.value else "")


def _differences(ours: list[str | None], theirs: list[str | None]) -> list[str]:
    return [f"{one} against {other}" for one, other in zip(ours, theirs, strict=True) if one and other and one != other]


@dataclass
class Agreement:
    """Between two labellings of the same texts."""

    shared: int = 0
    same: int = 0
    alpha: Alpha = field(default_factory=Alpha)
    _same_slots: int = 0
    _slots: int = 0

    def disagreements(self, ours: Placed, theirs: Placed) -> Iterator[str]:
        """Count as it goes."""
        seen = sqlite3.connect("")
        seen.execute("CREATE TABLE seen (text PRIMARY KEY, place, meaning, intents, slots, clauses)")
        labelled = (pair for pair in theirs if pair[1].intents is not None)
        rows = ([normalise(row.text).text, place, meaning_of(row), *labelling(row)] for place, row in labelled)
        seen.executemany("INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?, ?, ?)", rows)
        for place, row in (pair for pair in ours if pair[1].intents is not None):
            query = "SELECT place, meaning, intents, slots, clauses FROM seen WHERE text = ?"
            for other, meaning, *labels in seen.execute(query, [normalise(row.text).text]):
                mine = labelling(row)
                self._count(mine, labels)
                self.alpha.add([meaning_of(row), meaning] if mine[2] and labels[2] else [str(mine[0]), labels[0]])
                if differences := _differences(mine, labels):
                    yield f'{place} and {other}: "{row.text}": {differences[0]}'
        seen.close()

    @property
    def slot_f1(self) -> float | None:
        return 2 * self._same_slots / self._slots if self._slots else None

    def _count(self, ours: list[str | None], theirs: list[str | None]) -> None:
        self.shared += 1
        self.same += not _differences(ours, theirs)
        if ours[1] and theirs[1]:
            mine, yours = (Counter(slot for slot in slots.split() if "=" in slot) for slots in (ours[1], theirs[1]))
            self._same_slots += (mine & yours).total()
            self._slots += mine.total() + yours.total()
