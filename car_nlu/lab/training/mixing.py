"""The rows that a run trains on: the user's, mixed with built-in ones so that the model does not forget."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from car_nlu.bundles.labels import Labels
from car_nlu.errors import DataError
from car_nlu.inference.implied import classes_of
from car_nlu.lab.corpus.generate import Generator
from car_nlu.lab.corpus.new_labels import Label, labels_in, unknown_in
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.choosing import read_any, splits_in
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.project import NO_PROJECT, Project
from car_nlu.text.clauses import OTHER
from car_nlu.text.normalising import normalise

BUILT_IN_ROWS = 16_000
LEAST_TO_CALIBRATE = 500
ROWS_TO_PRUNE = 100_000
"""Pruning takes away most of what a model knows, and a small corpus cannot give it back."""
_OWN_SHARE, _MOST_REPEATS = 0.2, 12
"""A small corpus is repeated, towards this share of the built-in rows."""
_LEAST_ROWS_OF_A_LABEL = 3
_TO_CALIBRATE, _TO_RECALL = 1000, 200
_BUILT_IN_SEED = 1000
"""Added to the run's, so that the rows are not those that the shipped weights saw."""


class Corpus:
    """Iterating reads the file anew, so only the encoded rows are ever all in memory."""

    def __init__(self, path: Path, built_in: int, seed: int, project: Project = NO_PROJECT) -> None:
        splits = splits_in(path)
        self._path, self._built_in, self._seed, self._project = splits["train"], built_in, seed, project
        self.dev = list(_reviewed(splits["dev"], project)) if "dev" in splits else []
        self._own_rows, self._known = 0, default_schema().labels
        self._relabelled: set[str] = set()
        self.implied: set[str] = set()
        """The classes of its implied values, once `new_labels` has read them."""

    def new_labels(self, labels: Labels) -> Counter[Label]:
        """Call it first: it reads every row, and raises DataError for the bad ones."""
        new: Counter[Label] = Counter()
        self._known = labels
        for row in self._own():
            self._own_rows += 1
            self.implied.update(name for clause in row.clauses for name in classes_of(clause))
            new.update(unknown := unknown_in(row, labels))
            if unknown:
                self._relabelled.update([normalise(row.text).text, *(s.text for s in row.slots if s.name == "device")])
        for (kind, name), rows in new.items():
            if rows < _LEAST_ROWS_OF_A_LABEL and self._built_in:
                raise DataError(
                    f'{self._path}: the new {kind} "{name}" is in {rows} rows; mend it if a typo, or add more'
                )
        strict = () if labels.are_own else self.dev  # A large schema always has labels too rare to be in both.
        for kind, name in (label for row in strict for label in unknown_in(row, labels) if label not in new):
            raise DataError(f'dev has the {kind} "{name}", which train does not; `car-nlu check` finds its rows')
        return new

    def top_up(self, rows: int) -> None:
        """Mix in as many built-in rows as make up `rows`. Call it after `new_labels`."""
        self._built_in = max(0, rows - self._own_rows)

    def __iter__(self) -> Iterator[Row]:
        for _ in range(max(1, min(_MOST_REPEATS, round(_OWN_SHARE * self._built_in / self._own_rows)))):
            yield from self._own()
        yield from self._generated("train", self._built_in)

    def to_calibrate(self) -> list[Row]:
        """The dev rows, topped up with held-out built-in ones."""
        own = [row for row in self.dev if row.clauses]
        return own + list(self._generated("dev", _TO_CALIBRATE if len(own) < LEAST_TO_CALIBRATE else 0))

    def rows_with(self, label: Label) -> tuple[list[Row], str]:
        """Some rows that have a new label, and their split: dev if it has any."""
        if held_out := [row for row in self.dev if label in labels_in(row)]:
            return held_out, "dev"
        return list(islice((row for row in self._own() if label in labels_in(row)), _TO_RECALL)), "training"

    def _own(self) -> Iterator[Row]:
        return _reviewed(self._path, self._project)

    def _generated(self, split: str, rows: int) -> Iterator[Row]:
        """Without those whose labels a teacher lacks."""
        if rows:
            generator = Generator(default_schema(), self._seed + _BUILT_IN_SEED)
            every = (row for index in count() for row in generator.block(split, index))
            yield from islice(
                (row for row in every if not (self._contradicts(row) or unknown_in(row, self._known))), rows
            )

    def _contradicts(self, row: Row) -> bool:
        """The built-in rows call a new device or request `other`."""
        return any(
            {normalise(clause.text).text, *(slot.text for slot in clause.named("device"))} & self._relabelled
            for clause in row.clauses
            if clause.target == OTHER and self._relabelled
        )


def _reviewed(path: Path, project: Project) -> Iterator[Row]:
    faults = Faults()
    for place, row in read_any(path, faults, project=project):
        if row.is_suggestion or row.intents is None:
            faults.add(place, "the row has no intents, or is unreviewed; `car-nlu review` settles it")
        else:
            yield row
    faults.check()
