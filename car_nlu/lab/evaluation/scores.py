"""The three scores of docs/commands.md: exact, wrong actuation and false accept."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import STOP, TEXT_KEYS, Command, read_notation
from car_nlu.catalog.entry import UNITS

_Z = 1.96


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

    @property
    def value(self) -> float | None:
        return self.count / self.total if self.total else None

    def interval(self) -> tuple[float, float, float]:
        """The share, and Wilson's 95% interval."""
        share, widening = self.count / self.total, _Z**2 / self.total
        spread = _Z * math.sqrt(share * (1 - share) / self.total + widening / self.total / 4)
        low, high = ((share + widening / 2 + side * spread) / (1 + widening) for side in (-1, 1))
        return share, max(low, 0.0), min(high, 1.0)

    def __str__(self) -> str:
        return f"{self.count / self.total:.1%} ({self.count}/{self.total})" if self.total else "-"


@dataclass
class Scores:
    catalog: Catalog
    exact: Share = field(default_factory=Share)
    wrong_actuation: Share = field(default_factory=Share)
    false_accept: Share = field(default_factory=Share)
    _commands: int = 0
    _overconfidence: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    """By tenth of confidence, the commands' summed confidence less the number that were right."""

    @property
    def calibration_error(self) -> float | None:
        """The expected one, over the commands that were made. As in their confidence, names play no part."""
        return sum(map(abs, self._overconfidence.values())) / self._commands if self._commands else None

    def judge(self, answers: Sequence[Sequence[str]], commands: Sequence[Command]) -> Outcome:
        """Count one utterance. `answers` are its right lists of notations, the expected one first."""
        right = any(len(answer) == len(commands) and all(map(matches, answer, commands)) for answer in answers)
        wrongly_actuated = any(
            not any(matches(notation, command) for answer in answers for notation in answer)
            for command in commands
            if self._actuates(command)
        )
        for command in commands:
            hit = any(matches(notation, command, TEXT_KEYS) for answer in answers for notation in answer)
            self._overconfidence[min(int(10 * command.confidence), 9)] += command.confidence - hit
            self._commands += 1
        self.wrong_actuation.add(wrongly_actuated)
        if answers[0]:
            self.exact.add(right)
        else:
            self.false_accept.add(not right)
        return Outcome(right, wrongly_actuated)

    def _actuates(self, command: Command) -> bool:
        """A maker's function, which this catalog may lack, is taken to."""
        target = self.catalog.targets.get(command.target)
        return target.actuates(command.action) if target else command.action != STOP

    def __str__(self) -> str:
        return f"exact {self.exact}, wrong actuation {self.wrong_actuation}, false accept {self.false_accept}"


def matches(notation: str, command: Command, ignored: Sequence[str] = ()) -> bool:
    """Key order does not matter, and `key=*` matches any value."""
    name, pairs = read_notation(notation)
    wanted, got = (_by_key([pair for pair in side if pair[0] not in ignored]) for side in (pairs, command.pairs))
    if name != f"{command.target}.{command.action}" or wanted.keys() != got.keys():
        return False
    return all(values in (["*"], got[key]) for key, values in wanted.items())


def _by_key(pairs: list[tuple[str, str]]) -> dict[str, list[str]]:
    values = defaultdict(list)
    for key, value in pairs:
        if key in UNITS:
            with suppress(ValueError):
                value = f"{float(value):g}"
        values[key].append(value)
    return values
