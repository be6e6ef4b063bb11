"""The safety policy: whether a command may run now, needs confirmation, or is refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from car_nlu.commands.cabin import places_of
from car_nlu.commands.catalog import STOP, Catalog
from car_nlu.commands.command import Command, Verdict
from car_nlu.language.situation import Seat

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
    over: float | None = None
    """Only a command that takes it above this percentage of its range."""


@dataclass(frozen=True)
class Rule:
    commands: tuple[Pattern, ...]
    verdict: Verdict
    speakers: frozenset[str] = frozenset()
    """Empty for anyone."""
    above: float | None = None
    up_to: float | None = None
    """In km/h, forwards or in reverse."""
    driver_confirms: bool = False
    """Only the driver's yes counts, and a speaker whose seat is not given is taken for the driver."""

    def holds(self, seat: str | None, speed: float | None) -> bool | None:
        """None when that turns on a seat or a speed that was not given."""
        seat = seat or (Seat.DRIVER if self.driver_confirms else None)
        conditions = [
            not self.speakers or (None if seat is None else seat in self.speakers),
            self.above is None or (None if speed is None else abs(speed) > self.above),
            self.up_to is None or (None if speed is None else abs(speed) <= self.up_to),
        ]
        return False if False in conditions else None if None in conditions else True


def judged(command: Command, rules: Sequence[Rule], catalog: Catalog, speed: float | None, *, wary: bool) -> Command:
    """With the strictest verdict on any of its seats. When `wary`, that is no milder than with no speed given."""
    if command.action == STOP:
        return replace(command, verdict=Verdict.ALLOW)
    may_open = command.action == "close" and command.percent is not None and not command.relative
    found = [
        found
        for meaning in ([command, replace(command, action="open")] if may_open else [command])
        for place in places_of(command, catalog) or [None]  # type: ignore[list-item]
        for known in ([speed, None] if wary else [speed])
        for found in _objections(
            [one for one in rules if _covers(one, meaning, place, catalog)], catalog.speaker, known
        )
    ]
    verdict = max((verdict for verdict, _ in found), key=_BY_STRICTNESS.index, default=Verdict.ALLOW)
    return replace(command, verdict=verdict, driver_confirms=any(rule.driver_confirms for _, rule in found))


def _objections(rules: list[Rule], seat: str | None, speed: float | None) -> Iterator[tuple[Verdict, Rule]]:
    """The rules before the first that allows. One that only might hold asks for confirmation."""
    for rule in rules:
        holds = rule.holds(seat, speed)
        if holds and rule.verdict is Verdict.ALLOW:
            return
        if holds is not False and rule.verdict is not Verdict.ALLOW:
            yield rule.verdict if holds else Verdict.CONFIRM, rule


def _covers(rule: Rule, command: Command, place: str | None, catalog: Catalog) -> bool:
    def in_zone(zone: str) -> bool:
        if place is None:  # It could be anywhere.
            return rule.verdict is not Verdict.ALLOW
        return place in (zone, *catalog.seats[zone]) or zone == "all"

    return any(
        pattern.target == command.target
        and _does(pattern, command, catalog)
        and pattern.mode in (None, command.mode)
        and (pattern.zone is None or in_zone(pattern.zone))
        for pattern in rule.commands
    )


def _does(pattern: Pattern, command: Command, catalog: Catalog) -> bool:
    if pattern.at_most:
        return _least_reached(command, catalog) >= 100
    if pattern.over is not None:
        return _least_reached(command, catalog) > pattern.over
    return pattern.action in (None, command.action)


def _least_reached(command: Command, catalog: Catalog) -> float:
    """The percentage of its range that the command is sure to take it to."""
    for unit, (lowest, highest, _) in catalog.targets[command.target].units.items():
        value = getattr(command, unit)
        if value is not None and command.action in ("set", "up"):
            return float(100 * (value - lowest if command.action == "set" else value) / (highest - lowest))
    return {"max": 100, "mid": 50}.get(command.extent or "", 0)
