"""A team's own names: one file that maps their columns and labels to ours, and lists their new labels."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from voluptuous import Invalid

from car_nlu.lab.corpus.rows import Row, label_of, make_row
from car_nlu.lab.formats.headers import Columns, key_of, plainly
from car_nlu.text.clauses import Slot
from car_nlu.validation import as_word, checking, listing, record, table, text

_FILE = record(
    {
        **dict.fromkeys(("columns", "intents", "slots"), table(text)),
        "new": listing(lambda typed: label_of(text(typed))),
    }
)
_DROPPED = "-"


@dataclass(frozen=True)
class Project:
    columns: Columns = ()
    intents: dict[str, str] = field(default_factory=dict)
    slots: dict[str, str] = field(default_factory=dict)
    """The two lead from their label to ours."""
    new: tuple[str, ...] = ()

    def relabelled(self, row: Row) -> Row:
        """A row that has clauses is already in our labels. Raises ValueError."""
        if row.clauses or not (self.intents or self.slots):
            return row
        intents = row.intents and [self.intents.get(as_word(name), name) for name in row.intents]
        slots = row.loose_slots and [ours for ours in map(self._slot, row.loose_slots) if ours.name != _DROPPED]
        return make_row(row.text, intents and [one for one in intents if one != _DROPPED], (), slots, row.extra)

    def _slot(self, slot: Slot) -> Slot:
        return replace(slot, name=self.slots.get(as_word(slot.name), slot.name))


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
