"""The safety policy: whether a command may run now, needs confirmation, or is refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from car_nlu.catalog.cabin import places_of
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import STOP, Command, Verdict
from car_nlu.catalog.target import Pattern
from car_nlu.text.situation import Gear, Seat, Situation

_BY_STRICTNESS = list(Verdict)


@dataclass(frozen=True)
class Rule:
    name: str
    """For an explanation."""
    commands: tuple[Pattern, ...]
    verdict: Verdict
    speakers: frozenset[str] = frozenset()
    """Empty for anyone."""
    above: float | None = None
    up_to: float | None = None
    """In km/h, forwards or in reverse."""
    driver_confirms: bool = False
    """Only the driver's yes counts, and a speaker whose seat is not given is taken for the driver."""
    gears: frozenset[str] = frozenset()
    """Empty for any."""

    @cached_property
    def targets(self) -> frozenset[str]:
        return frozenset(pattern.target for pattern in self.commands)

    def holds(self, seat: str | None, speed: float | None, gear: str | None) -> bool | None:
        """None when that turns on a seat, a speed or a gear that was not given."""
        seat = seat or (Seat.DRIVER if self.driver_confirms else None)
        conditions = [
            not self.speakers or (None if seat is None else seat in self.speakers),
            not self.gears or (None if gear is None else gear in self.gears),
            self.above is None or (None if speed is None else abs(speed) > self.above),
            self.up_to is None or (None if speed is None else abs(speed) <= self.up_to),
        ]
        return False if False in conditions else None if None in conditions else True


def judged(
    command: Command, rules: Sequence[Rule], catalog: Catalog, now: Situation, *, wary: bool
) -> tuple[Command, str]:
    """With the strictest verdict on any of its seats, and the name of the rule that gave it, if one did.

    When `wary`, that is no milder than with no speed given.
    """
    rules = [rule for rule in rules if command.target in rule.targets]
    if command.action == STOP or not rules:
        return command, ""
    may_open = command.action == "close" and command.percent is not None and not command.relative
    found = [
        found
        for meaning in ([command, replace(command, action="open")] if may_open else [command])
        for place in places_of(command, catalog) or [None]  # type: ignore[list-item]
        for known in _speeds(now, wary=wary)
        for found in _objections(
            [one for one in rules if _covers(one, meaning, place, catalog)], catalog.speaker, known, now.gear
        )
    ]
    verdict = max((verdict for verdict, _ in found), key=_BY_STRICTNESS.index, default=Verdict.ALLOW)
    name = next((rule.name for its, rule in found if its is verdict), "")
    return replace(command, verdict=verdict, driver_confirms=any(rule.driver_confirms for _, rule in found)), name


def after_a_yes(command: Command, speaker: str | None) -> Command:
    """What only the driver can confirm goes on waiting after anyone else's yes."""
    if command.verdict is Verdict.CONFIRM and (speaker in (Seat.DRIVER, None) or not command.driver_confirms):
        return replace(command, verdict=Verdict.ALLOW, driver_confirms=False)
    return command


def _speeds(now: Situation, *, wary: bool) -> list[float | None]:
    """Those to judge by. A car that stands in gear may move off at any moment."""
    speed = 0 if now.speed is None and now.gear == Gear.PARK else now.speed
    return [speed, None] if wary or (speed == 0 and now.gear in (Gear.DRIVE, Gear.REVERSE)) else [speed]


def _objections(
    rules: list[Rule], seat: str | None, speed: float | None, gear: str | None
) -> Iterator[tuple[Verdict, Rule]]:
    """The rules before the first that allows. One that only might hold asks for confirmation."""
    for rule in rules:
        holds = rule.holds(seat, speed, gear)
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
        and pattern.option in (None, command.choice)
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
        if value is not None and command.action in ("set", "up", "move"):
            return float(100 * (value - lowest if command.action == "set" else value) / (highest - lowest))
    return {"max": 100, "mid": 50}.get(command.extent or "", 0)
