"""Score a parser on a file whose rows have labels, expected commands, or both."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.errors import DataError
from car_nlu.inference.tags import Span
from car_nlu.lab.audio.hearing import TEXT_ONLY, Hearing, as_heard
from car_nlu.lab.corpus.frames import frame_of, own_clauses
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.evaluation.frame_scores import FrameScores, frames_of
from car_nlu.lab.evaluation.metrics import PaperScores, Retrieval
from car_nlu.lab.evaluation.mishearing import Mishearing
from car_nlu.lab.evaluation.playing import Played
from car_nlu.lab.evaluation.replay import Case, case_of
from car_nlu.lab.evaluation.scores import Scores, matches
from car_nlu.lab.formats.cells import from_table
from car_nlu.lab.formats.choosing import RECORD_FORMATS, format_with_audio, read_any
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.native import row_of
from car_nlu.lab.formats.project import NO_PROJECT, Project
from car_nlu.lab.formats.records import is_table
from car_nlu.resolve.resolver import resolve
from car_nlu.text.clauses import NO_INTENT, Clause, Slot

MOST_MISSES = 2000
"""That a report shows."""


def labelled_cases(
    path: Path, name: str | None, catalog: Catalog, project: Project = NO_PROJECT, hearing: Hearing = TEXT_ONLY
) -> Iterator[Case]:
    """A row with clauses and no `expect` expects what its clauses resolve to. At the end, bad rows raise DataError."""
    faults, name, checked = Faults(), name or format_with_audio(path, project.columns), False
    placed = (Case(place, row.text, row=row) for place, row in read_any(path, faults, name, project))
    for case in _records(path, faults, project, hearing) if name in RECORD_FORMATS else placed:
        if case.row and case.row.is_suggestion:
            case = replace(case, row=None)  # A model's own guess proves nothing about it.
        case = _with_answers(case, catalog)
        if case.row and case.row.text != case.text:  # Its spans are not those of what was heard.
            case = replace(case, row=Row(case.text, case.row.intents))
        labelled = case.answers or case.expectations or (case.row and case.row.intents is not None)
        checked = checked or bool(labelled or (case.recording and case.recording.said))
        yield case
    faults.check()
    if not checked:
        raise DataError(f"{path}: no row has reviewed labels or an `expect`, so there is nothing to score")


def cases_of(rows: Iterable[Row], catalog: Catalog) -> Iterator[Case]:
    return (_with_answers(Case("", row.text, row=row), catalog) for row in rows)


def _with_answers(case: Case, catalog: Catalog) -> Case:
    if case.answers or not (case.row and case.row.clauses):
        return case
    return replace(case, answers=(tuple(command.notation for command in resolve(case.row.clauses, catalog).commands),))


def _records(path: Path, faults: Faults, project: Project, hearing: Hearing) -> Iterator[Case]:
    from_cells = is_table(path, project.columns)

    def read(record: dict[str, Any]) -> Case:
        own = as_heard(record, keeping_labels=True)
        labelled = any(key in record for key in ("intents", "label", "clauses", "markup"))
        row = project.relabelled(row_of(own, from_cells=from_cells)) if labelled else None
        fields = (from_table(record) if from_cells else record) | ({"text": row.text} if row else {})
        return replace(case_of(fields, path.parent), row=row)

    records = hearing.records(path, faults, project.columns)
    return (replace(case, place=place) for place, case in faults.each(records, read))


def is_right(played: Played) -> bool | None:
    """By its commands and its intents, and by its slots where it has no commands to go by. None if it has no labels."""
    if expected := _framed(played):
        return frames_of(expected) == frames_of(played.result.clauses)
    row, checks = played.case.row, [played.outcome.right] if played.outcome else []
    if row and row.intents is not None:
        checks.append(set(row.intents) == set(played.result.intents))
        if row.has_slots and not played.outcome:
            checks.append(_spans(row.slots) == _spans(slots_of(played)))
    return all(checks) if checks else None


def _framed(played: Played) -> Sequence[Clause]:
    """The clauses that it expects, if a model in the user's own schema answered."""
    return own_clauses(played.case.row) if played.case.row and played.result.own_schema else ()


def slots_of(played: Played) -> list[Slot]:
    return [slot for clause in played.result.clauses for slot in clause.slots]


@dataclass
class Evaluation:
    scores: Scores
    """`play` counts into it."""
    paper: PaperScores = field(default_factory=PaperScores)
    frames: FrameScores = field(default_factory=FrameScores)
    """Of what a model in the user's own schema answered."""
    rows: int = 0
    missed: int = 0
    misses: list[Played] = field(default_factory=list)
    confusion: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Expected against found: the commands' functions, or the intents of a row that has only those."""
    functions: Retrieval = field(default_factory=Retrieval)
    slots: Retrieval = field(default_factory=Retrieval)
    mishearing: Mishearing = field(default_factory=Mishearing)
    confidence: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """Rows, by the twentieth in which their least sure clause lies, and by whether they were right."""
    models: Counter[str] = field(default_factory=Counter)

    def add_all(self, plays: Iterable[Played]) -> "Evaluation":
        for played in plays:
            self.mishearing.add(played)
            self.models[played.result.model] += 1
            if (right := is_right(played)) is not None:
                self._add(played, right)
        return self

    def figures(self) -> dict[str, tuple[float, float, float]]:
        """Each that the rows allow, with its 95% interval."""
        scores, paper = self.scores, self.paper
        if self.frames.accuracy.total:
            return self.frames.figures()
        shares = {
            "exact": scores.exact,
            "wrong actuation": scores.wrong_actuation,
            "false accept": scores.false_accept,
            "intent accuracy": paper.intent_accuracy,
            "overall accuracy": paper.overall_accuracy,
        }
        figures = {name: share.interval() for name, share in shares.items() if share.total}
        figures |= {"intent F1": paper.intent_f1()} if paper.intent_accuracy.total else {}
        return figures | ({"slot F1": paper.slot_f1()} if paper.overall_accuracy.total else {})

    def _add(self, played: Played, right: bool) -> None:
        row, result = played.case.row, played.result
        self.rows += 1
        self.missed += not right
        if not right and len(self.misses) < MOST_MISSES:
            self.misses.append(played)
        confidence = min((clause.confidence for clause in result.clauses), default=1.0)
        self.confidence[min(int(20 * confidence), 19), right] += 1
        if row and row.intents is not None:
            spans = _spans(row.slots) if row.has_slots else None
            found = _spans(slots_of(played))
            self.paper.add(spans, row.intents, found, result.intents)
            if spans is not None:
                self.slots.add(*([name for name, *_ in some] for some in (spans, found, set(spans) & set(found))))
        if expected := _framed(played):
            self.frames.add(expected, result.clauses)
            self._confuse(*({frame.intent for frame in frames_of(side)} for side in (expected, result.clauses)))
        elif played.case.answers:
            self._add_commands(played.case.answers, result.commands)
        elif row and row.intents is not None:
            self._confuse(set(row.intents), set(result.intents))

    def _add_commands(self, answers: Sequence[Sequence[str]], commands: Sequence[Command]) -> None:
        """Against the right answer that they come nearest to."""

        def hits(answer: Sequence[str]) -> list[str]:
            return [one.target for one in commands if any(matches(notation, one) for notation in answer)]

        nearest = max(answers, key=lambda answer: 2 * len(hits(answer)) - len(answer))
        expected, found = [one.strip().partition(".")[0] for one in nearest], [one.target for one in commands]
        self.functions.add(expected, found, (Counter(hits(nearest)) & Counter(expected)).elements())
        self._confuse(set(expected), set(found))

    def _confuse(self, expected: set[str], found: set[str]) -> None:
        self.confusion.update((name, name) for name in (expected & found if expected or found else [NO_INTENT]))
        self.confusion.update(zip_longest(sorted(expected - found), sorted(found - expected), fillvalue=NO_INTENT))


def _spans(slots: Iterable[Slot]) -> list[Span]:
    return [(slot.name, slot.start, slot.end) for slot in slots]


def expected_of(played: Played) -> str:
    if expected := _framed(played):
        return _described(expected)
    case, row = played.case, played.case.row
    commands = ["; ".join(case.answers[0]) or "no command"] if case.answers else []
    return "  ".join(
        commands + ([f"[{'#'.join(row.intents) or NO_INTENT}]"] if row and row.intents is not None else [])
    )


def found_of(played: Played) -> str:
    result, row = played.result, played.case.row
    if result.own_schema:
        return _described(result.clauses)
    reasons = ", ".join(played.reasons)
    parts = ["; ".join(command.notation for command in result.commands) or "no command", reasons and f"({reasons})"]
    intents = f"[{'#'.join(result.intents) or NO_INTENT}]" if row and row.intents is not None else ""
    return "  ".join(filter(None, [*parts, intents, *played.unmet]))


def _described(clauses: Sequence[Clause]) -> str:
    return "; ".join(" ".join([intent, *map("=".join, values)]) for intent, values in map(frame_of, clauses))
