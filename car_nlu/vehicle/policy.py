"""The safety policy: whether a command may run now, needs confirmation, or is refused."""

from collections.abc import Sequence
from dataclasses import dataclass

from car_nlu.commands.cabin import places_of
from car_nlu.commands.catalog import Catalog
from car_nlu.commands.command import Command, Verdict

_BY_STRICTNESS = list(Verdict)


@dataclass(frozen=True)
class Pattern:
    """A target, narrowed by whatever else is given."""

    target: str
    action: str | None = None
    zone: str | None = None
    mode: str | None = None
    at_most: bool = False
    """Only a command that takes it to the top of its range, in whichever words."""


@dataclass(frozen=True)
class Rule:
    commands: tuple[Pattern, ...]
    verdict: Verdict
    speakers: frozenset[str] = frozenset()
    """Empty for anyone."""
    above: float | None = None
    up_to: float | None = None
    """In km/h, forwards or in reverse."""

    def holds(self, seat: str | None, speed: float | None) -> bool | None:
        """None when that turns on a seat or a speed that was not given."""
        conditions = [
            not self.speakers or (None if seat is None else seat in self.speakers),
            self.above is None or (None if speed is None else abs(speed) > self.above),
            self.up_to is None or (None if speed is None else abs(speed) <= self.up_to),
        ]
        return False if False in conditions else None if None in conditions else True


def judge(command: Command, rules: Sequence[Rule], catalog: Catalog, speed: float | None, *, wary: bool) -> Verdict:
    """The strictest verdict on any of its seats. When `wary`, it is also no milder than with no speed given."""
    verdicts = [
        _strictest([rule for rule in rules if _covers(rule, command, place, catalog)], catalog.speaker, known)
        for place in places_of(command, catalog) or [None]  # type: ignore[list-item]
        for known in ([speed, None] if wary else [speed])
    ]
    return max(verdicts, key=_BY_STRICTNESS.index)


def _strictest(rules: list[Rule], seat: str | None, speed: float | None) -> Verdict:
    """Of the rules before the first that allows. One that only might hold asks for confirmation."""
    verdict = Verdict.ALLOW
    for rule in rules:
        holds = rule.holds(seat, speed)
        if holds and rule.verdict is not Verdict.CONFIRM:
            return max(rule.verdict, verdict, key=_BY_STRICTNESS.index)
        if holds is not False and rule.verdict is not Verdict.ALLOW:
            verdict = Verdict.CONFIRM
    return verdict


def _covers(rule: Rule, command: Command, place: str | None, catalog: Catalog) -> bool:
    def in_zone(zone: str) -> bool:
        if place is None:  # It could be anywhere.
            return rule.verdict is not Verdict.ALLOW
        return place in (zone, *catalog.seats[zone]) or zone == "all"

    return any(
        pattern.target == command.target
        and (_reaches_the_top(command, catalog) if pattern.at_most else pattern.action in (None, command.action))
        and pattern.mode in (None, command.mode)
        and (pattern.zone is None or in_zone(pattern.zone))
        for pattern in rule.commands
    )


def _reaches_the_top(command: Command, catalog: Catalog) -> bool:
    for unit, (lowest, highest, _) in catalog.targets[command.target].units.items():
        value = getattr(command, unit)
        if value is not None and command.action in ("set", "up"):
            return bool(value >= (highest if command.action == "set" else highest - lowest))
    return command.extent == "max"
