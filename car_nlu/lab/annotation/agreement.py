"""How far several people's labels agree on what each text means."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from car_nlu.lab.corpus.frames import frame_of
from car_nlu.lab.corpus.markup import write_label
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.resolve.resolver import resolve
from car_nlu.text.clauses import NO_INTENT, OTHER, Clause, Reason


def meaning_of(row: Row) -> str:
    """Its commands, and the labels of requests that the catalog has none for. With no clauses, its intents."""
    if not row.clauses:
        return "#".join(row.intents or ()) or NO_INTENT
    commands, clauses = resolve(row.clauses, default_schema().catalog)
    beyond = [_spelt(clause) for clause in clauses if _is_the_teams_own(clause)]
    return "; ".join([*(command.notation for command in commands), *beyond]) or NO_INTENT


def _spelt(clause: Clause) -> str:
    """With its values, unless its target is one that a profile can make commands of."""
    values = frame_of(clause).values if clause.target == OTHER else ()
    return " ".join([write_label(clause, default_schema()), *sorted(map("=".join, values))])


def _is_the_teams_own(clause: Clause) -> bool:
    known = clause.intent == NO_INTENT or clause.intent in default_schema().labels.clause_heads["intent"]
    return clause.reason in (Reason.UNSUPPORTED, Reason.NO_CONTEXT) and (clause.target != OTHER or not known)


@dataclass
class Alpha:
    """Krippendorff's, for classes. Any number of people may have labelled each text.

    Nearly every command is a class of its own, and NLTK's alpha takes time by the square of their number.
    """

    _classes: Counter[str] = field(default_factory=Counter)
    _unlike: float = 0.0

    def add(self, meanings: Sequence[str]) -> None:
        if len(meanings) > 1:
            self._classes.update(meanings)
            self._unlike += _unlike_pairs(Counter(meanings)) / (len(meanings) - 1)

    @property
    def value(self) -> float:
        """1 is full agreement, and 0 that of chance."""
        by_chance = _unlike_pairs(self._classes)
        return 1 - self._unlike * (self._classes.total() - 1) / by_chance if by_chance else 1.0


def _unlike_pairs(counts: Counter[str]) -> int:
    return counts.total() ** 2 - sum(count**2 for count in counts.values())
