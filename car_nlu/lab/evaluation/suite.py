"""A replay as a test suite: each case's verdict, the scores of each group of cases, and whether the whole passes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from car_nlu.catalog.catalog import default_catalog
from car_nlu.enums import Word
from car_nlu.lab.evaluation.playing import Played
from car_nlu.lab.evaluation.replay import Case
from car_nlu.lab.evaluation.scores import Scores, Share
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.records import read_records
from car_nlu.lab.formats.tables import Record


class Status(Word):
    PASSED = "passed"
    MISS = "miss"
    WRONG_ACTUATION = "wrong actuation"
    KNOWN = "known failure"
    MENDED = "known failure that now passes"
    UNCHECKED = "unchecked"


FAILING = (Status.MISS, Status.WRONG_ACTUATION)


def read_known(path: Path) -> set[str]:
    """The ids or texts of the known failures: one a line, or the rows of a replay file."""

    def read(record: Record) -> str:
        if not (name := Case("", "", cells=record).id or record.get("text")):
            raise ValueError("a known failure needs an id or a text")
        return str(name)

    faults = Faults()
    known = {name for _, name in faults.each(read_records(path, faults), read)}
    faults.check()
    return known


def names_of(case: Case) -> set[str]:
    """By which it may be a known failure."""
    return {case.text, *([case.id, f"{Path(case.value('file')).name}:{case.id}"] if case.id else [])}


@dataclass
class _Group:
    passed: Share = field(default_factory=Share)
    scores: Scores = field(default_factory=lambda: Scores(default_catalog()))


class Suite:
    def __init__(self, known: set[str], columns: Sequence[str], pass_mark: float | None) -> None:
        """`columns` group the cases, as they are headed. `pass_mark` is a percentage."""
        self._known, self._pass_mark = known, pass_mark
        self._groups = {column: defaultdict[str, _Group](_Group) for column in columns}
        self._met: set[str] = set()
        self.counts: Counter[Status] = Counter()

    def add(self, played: Played) -> Status:
        case, outcome = played.case, played.outcome
        self._met |= (listed := self._known & names_of(case))
        if outcome is None:
            status = Status.UNCHECKED
        elif outcome.right:
            status = Status.MENDED if listed else Status.PASSED
        else:
            status = Status.KNOWN if listed else Status.WRONG_ACTUATION if outcome.wrongly_actuated else Status.MISS
        self.counts[status] += 1
        for column, groups in self._groups.items() if outcome else ():
            group = groups[case.value(column) or "-"]
            group.passed.add(status in (Status.PASSED, Status.MENDED))
            if case.answers:
                group.scores.judge(case.answers, played.result.commands)
        return status

    @property
    def passed(self) -> Share:
        """Of the checked cases, the known failures aside."""
        right = self.counts[Status.PASSED] + self.counts[Status.MENDED]
        return Share(right, right + sum(self.counts[status] for status in FAILING))

    @property
    def passes(self) -> bool:
        """No pass mark excuses a wrong actuation."""
        mark = 100 if self._pass_mark is None else self._pass_mark
        return not self.counts[Status.WRONG_ACTUATION] and 100 * self.passed.count >= mark * self.passed.total

    def by_group(self) -> Iterator[str]:
        for column, groups in self._groups.items():
            for value, group in sorted(groups.items()):
                scores = f", {group.scores}" if group.scores.wrong_actuation.total else ""
                yield f"{column} {value}: passed {group.passed}{scores}"

    def verdict(self) -> Iterator[str]:
        if self._known:
            yield f"known failures: {self.counts[Status.KNOWN]} still fail, {self.counts[Status.MENDED]} now pass"
        if unmet := self._known - self._met:
            yield f"known failures that name no case: {', '.join(sorted(unmet))}"
        if self._pass_mark is not None:
            wrong = f", with {count} wrong actuations" if (count := self.counts[Status.WRONG_ACTUATION]) else ""
            word = "passed" if self.passes else "failed"
            yield f"{word}: {self.passed} against a mark of {self._pass_mark:g}%{wrong}"
