"""What the last few turns left behind, and what of it a speaker can follow up."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.text.clauses import Domain, Missing
from car_nlu.text.situation import Seat

MOST_TURNS = 8


@dataclass(frozen=True)
class Exchange:
    """What one turn left."""

    seat: str | None = None
    """Who spoke."""
    subjects: tuple[Command, ...] = ()
    """What a follow-up may refer to. None at all means that the talk has moved on to something unknown."""
    pending: tuple[Command, ...] = ()
    """What awaits confirmation."""
    choices: tuple[Command, ...] = ()
    """What awaits the answer to "which one?"."""
    missing: Missing | None = None
    """What the last subject lacks."""
    moving: tuple[str, ...] = ()
    """The targets that it set moving."""
    aside: bool = False
    """It was a question or a remark, after which the speaker's subject stands."""
    age: float = 0.0
    """In seconds."""
    spoken_of: tuple[Command, ...] = ()
    """What it named with a zone, and made no command for."""

    @property
    def matters(self) -> bool:
        """That a seat has asked for something unknown keeps its 关掉吧 off another's device."""
        held = (self.subjects, self.pending, self.choices, self.moving, self.spoken_of)
        return any(held) or bool(self.seat and not self.aside)


class Topic(NamedTuple):
    """Commands that a speaker may follow up."""

    subjects: tuple[Command, ...]
    missing: Missing | None = None


@dataclass(frozen=True)
class Context:
    exchanges: tuple[Exchange, ...] = ()
    """The latest first."""

    @property
    def moving(self) -> list[tuple[str, ...]]:
        """What each turn set moving, if anything. A stop is about that, whoever has said whatever since."""
        return [one.moving for one in self.exchanges if one.moving]

    def last_of(self, seat: str | None) -> Exchange | None:
        return next((one for one in self.exchanges if one.seat == seat and not one.aside), None)

    def has_asked(self, seat: str | None) -> bool:
        """Whether we have asked this speaker for a value or a choice."""
        last = self.last_of(seat)
        return bool(last and (last.missing or last.choices))

    def topics(self, seat: str | None, catalog: Catalog, *, zoned: bool = False) -> list[Topic]:
        """In order: the speaker's own and, unless that is a device, what another has asked for them all.

        With a zone in it, a follow-up can also be about another seat's own device.
        """
        own, latest = self.last_of(seat), next((one for one in self.exchanges if not one.aside), None)
        topics = [Topic(own.subjects, own.missing)] if own else []
        if latest and latest is not own:
            theirs = Topic(tuple(map(pinned, latest.subjects)), latest.missing)
            shared = all(_is_shared(one, seat, catalog) for one in latest.subjects)
            free = not own or _is_about_no_device(own, catalog)
            if latest.missing:  # Another may answer for them at once, but not say whom to call.
                calls = any(catalog.targets[one.target].domain is Domain.PHONE for one in latest.subjects)
                if shared and not calls and latest is self.exchanges[0]:
                    topics.insert(len(topics) if own and own.missing else 0, theirs)
            elif free and latest.pending and latest is self.awaiting(seat):  # The driver was just asked.
                topics.insert(0, theirs)
            elif free and (zoned or shared):
                topics.append(theirs)
        return [topic for topic in topics if topic.subjects]

    def others_last(self, seat: str | None) -> list[Topic]:
        """What 我也要 asks for."""
        theirs = (one for one in self.exchanges if one.seat != seat and not one.aside)
        return [Topic(tuple(map(pinned, one.subjects))) for one in islice(theirs, 1) if one.subjects]

    def awaiting(self, seat: str | None) -> Exchange | None:
        """What a yes or a no from this seat is about: their own request, or for the driver anyone's."""
        waiting = [one for one in self.exchanges if one.pending]
        own = [one for one in waiting if one.seat == seat]
        return next(iter(own or (waiting if seat == Seat.DRIVER else ())), None)

    def choices_for(self, seat: str | None) -> tuple[Command, ...]:
        """Their own, or for the driver those of a call that another has just asked for."""
        latest, own = next(iter(self.exchanges), None), self.last_of(seat)
        if seat == Seat.DRIVER and latest and latest.choices and all(one.contact for one in latest.choices):
            return latest.choices
        return own.choices if own else ()

    def has_spoken_since(self, exchange: Exchange, seat: str | None) -> bool:
        return any(one.seat == seat for one in self.exchanges[: self.exchanges.index(exchange)])


def pinned(command: Command) -> Command:
    """With its seat as its zone, where that came from who was speaking: to another speaker, it is about that seat."""
    if command.zone in (None, "speaker") and len(command.seats) == 1:
        return replace(command, zone=command.seats[0].value)
    return command


def _is_about_no_device(exchange: Exchange, catalog: Catalog) -> bool:
    """One with no subjects may have been about anything."""
    return bool(exchange.subjects) and not any(catalog.targets[one.target].called for one in exchange.subjects)


def _is_shared(command: Command, seat: str | None, catalog: Catalog) -> bool:
    """The instrument cluster is at no seat, and still the driver's."""
    drivers = [Seat.DRIVER] * (Seat.DRIVER in catalog.targets[command.target].lies_in)
    return (seat or Seat.DRIVER) in (command.seats or drivers or list(Seat))
