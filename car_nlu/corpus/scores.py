"""The three scores of docs/commands.md: exact, wrong actuation and false accept."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from car_nlu.commands.catalog import Catalog
from car_nlu.commands.command import Command, read_notation
from car_nlu.commands.resolver import resolve
from car_nlu.corpus.rows import Row
from car_nlu.corpus.schema import Schema
from car_nlu.language.clauses import Domain
from car_nlu.runtime.result import ParseResult

_NUMBER_KEYS = ("celsius", "level", "percent")


@dataclass(frozen=True)
class Outcome:
    right: bool
    wrongly_actuated: bool


@dataclass
class Share:
    count: int = 0
    total: int = 0

    def add(self, hit: bool) -> None:
        self.count += hit
        self.total += 1

    def __str__(self) -> str:
        return f"{self.count / self.total:.1%} ({self.count}/{self.total})" if self.total else "-"


@dataclass
class Scores:
    catalog: Catalog
    exact: Share = field(default_factory=Share)
    wrong_actuation: Share = field(default_factory=Share)
    false_accept: Share = field(default_factory=Share)

    def judge(self, answers: Sequence[Sequence[str]], commands: Sequence[Command]) -> Outcome:
        """Count one utterance. `answers` are its right lists of notations, the expected one first."""
        right = any(len(answer) == len(commands) and all(map(matches, answer, commands)) for answer in answers)
        media = [name for name, target in self.catalog.targets.items() if target.domain is not Domain.VEHICLE]
        wrongly_actuated = any(
            not any(matches(notation, command) for answer in answers for notation in answer)
            for command in commands
            if command.target not in media
        )
        self.wrong_actuation.add(wrongly_actuated)
        if answers[0]:
            self.exact.add(right)
        else:
            self.false_accept.add(not right)
        return Outcome(right, wrongly_actuated)

    def __str__(self) -> str:
        return f"exact {self.exact}, wrong actuation {self.wrong_actuation}, false accept {self.false_accept}"


def score_rows(rows: Sequence[Row], parse: Callable[[str], ParseResult], schema: Schema) -> tuple[Scores, Share]:
    """The scores against the commands that the rows' own clauses resolve to, and the share of right CADS labels."""
    scores, labels = Scores(schema.catalog), Share()
    for row in rows:
        result = parse(row.text)
        expected = [command.notation for command in resolve(row.clauses, schema.catalog).commands]
        scores.judge([expected], result.commands)
        labels.add(result.label == schema.labels.cads_label(row.intents))
    return scores, labels


def matches(notation: str, command: Command) -> bool:
    """Key order does not matter, and `key=*` matches any value."""
    name, pairs = read_notation(notation)
    wanted, got = _by_key(pairs), _by_key(command.pairs)
    if name != f"{command.target}.{command.action}" or wanted.keys() != got.keys():
        return False
    return all(values in (["*"], got[key]) for key, values in wanted.items())


def _by_key(pairs: list[tuple[str, str]]) -> dict[str, list[str]]:
    values = defaultdict(list)
    for key, value in pairs:
        if key in _NUMBER_KEYS:
            with suppress(ValueError):
                value = f"{float(value):g}"
        values[key].append(value)
    return values
