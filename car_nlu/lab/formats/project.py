"""A team's own names: one file that maps their columns and labels to ours, and lists their new labels."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from voluptuous import Invalid

from car_nlu.lab.corpus.rows import Row, label_of, make_row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.headers import Columns, key_of, plainly
from car_nlu.text.clauses import NO_INTENT, Clause, Implied, Slot
from car_nlu.validation import as_word, checking, listing, record, table, text

_FILE = record(
    {
        **dict.fromkeys(("columns", "intents", "slots"), table(text)),
        "new": listing(lambda typed: label_of(text(typed))),
    }
)
_DROPPED = "-"

Named = TypeVar("Named", Slot, Implied)


@dataclass(frozen=True)
class Project:
    columns: Columns = ()
    intents: dict[str, str] = field(default_factory=dict)
    slots: dict[str, str] = field(default_factory=dict)
    """The two lead from their label to ours."""
    new: tuple[str, ...] = ()

    def relabelled(self, row: Row) -> Row:
        """A row that has clauses is already in our labels. Raises ValueError."""
        return row if row.clauses or not (self.intents or self.slots) else self._loosely(row)

    def reframed(self, row: Row) -> Row:
        """For a row whose clauses are frames of another schema. It loses them if an intent becomes one of ours."""
        clauses = list(map(self._clause, row.clauses))
        if {clause.intent for clause in clauses}.isdisjoint(default_schema().labels.intents) or not self.intents:
            return make_row(row.text, None, clauses, extra=row.extra)
        return self._loosely(row)

    def _loosely(self, row: Row) -> Row:
        intents = row.intents and list(map(self._intent, row.intents))
        return make_row(row.text, intents, (), self._renamed(row.slots) if row.has_slots else None, row.extra)

    def _clause(self, clause: Clause) -> Clause:
        slots, implied = self._renamed(clause.slots), self._renamed(clause.implied)
        return replace(clause, intent=self._intent(clause.intent), slots=slots, implied=implied)

    def _intent(self, name: str) -> str:
        return NO_INTENT if (ours := self.intents.get(as_word(name), name)) == _DROPPED else ours

    def _renamed(self, values: Iterable[Named]) -> tuple[Named, ...]:
        renamed = (replace(one, name=self.slots.get(as_word(one.name), one.name)) for one in values)
        return tuple(one for one in renamed if one.name != _DROPPED)


NO_PROJECT = Project()


def read_project(path: Path) -> Project:
    with checking(path) as content:
        source = _FILE(content)
        columns = {plainly(theirs): key_of(ours) for theirs, ours in source.get("columns", {}).items()}
        intents, slots = (
            {theirs: label_of(ours) for theirs, ours in source.get(key, {}).items()} for key in ("intents", "slots")
        )
        if not (columns or intents or slots or source.get("new")):
            raise Invalid("a project needs `columns`, `intents`, `slots` or `new`")
    return Project(tuple(columns.items()), intents, slots, source.get("new", ()))
