"""What an app knows about an utterance besides its text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Real

from car_nlu.enums import Word
from car_nlu.errors import InvalidRequestError

MAX_NAMES, MAX_CONTACTS, MAX_LABELS = 300, 2000, 100
MAX_NAME_CHARACTERS, MAX_CONTEXT_CHARACTERS = 64, 16_384


class Seat(Word):
    """The front seats are named by role, and the others by their side of the car."""

    DRIVER = "driver"
    PASSENGER = "passenger"
    REAR_LEFT = "rear_left"
    REAR_RIGHT = "rear_right"
    THIRD_LEFT = "third_left"
    THIRD_RIGHT = "third_right"


class Call(Word):
    RINGING = "ringing"
    ACTIVE = "active"


class Source(Word):
    """A player. Each is also a target."""

    MUSIC = "music"
    RADIO = "radio"
    VIDEO = "video"


class Gear(Word):
    PARK = "park"
    REVERSE = "reverse"
    NEUTRAL = "neutral"
    DRIVE = "drive"


CHOICES: dict[str, type[Word]] = {"seat": Seat, "call": Call, "playing": Source, "gear": Gear}
"""The fields of a situation that hold one of a few words."""
FLAGS = ("partial", "overheard", "dictating", "navigating")
"""Those that are true or false, and bear on the commands."""


@dataclass(frozen=True)
class Names:
    """The user's own names, of up to 64 characters each: at most 2,000 contacts, and 300 of the others in all."""

    places: Sequence[str] = ()
    singers: Sequence[str] = ()
    titles: Sequence[str] = ()
    contacts: Sequence[str] = ()

    def __post_init__(self) -> None:
        _check_list("places, singers and titles", MAX_NAMES, self.places, self.singers, self.titles)
        _check_list("contacts", MAX_CONTACTS, self.contacts)


@dataclass(frozen=True)
class Situation:
    """Raises InvalidRequestError for a value that makes no sense."""

    seat: Seat | str | None = None
    """Where the speaker sits."""
    speed: float | None = None
    """In km/h. Without it, whatever is unsafe in a moving car needs confirmation."""
    context: str = ""
    """The `context` of the last result, for follow-ups and confirmations."""
    partial: bool = False
    """The speaker has not finished, so there are clauses but no commands."""
    overheard: bool = False
    """It came from an open microphone, and may not be meant for the assistant."""
    names: Names = field(default_factory=Names)
    signals: bool = False
    """Give each command as VSS and VHAL signals too."""
    call: Call | str | None = None
    """A telephone call is ringing, or under way."""
    dictating: bool = False
    """The text is part of a message, so it asks for nothing."""
    playing: Source | str | None = None
    """The player that a bare 暂停 or 下一个 is for."""
    navigating: bool = False
    """A trip is under way, so a stop on the way does not replace its destination."""
    gear: Gear | str | None = None
    """For the safety policy."""
    screen: Sequence[str] = ()
    """The labels that the screen shows, in order: at most 100, of up to 64 characters each."""
    explain: bool = False
    """Fill in each clause's `guesses` and `why`."""

    def __post_init__(self) -> None:
        for name, words in CHOICES.items():
            if (word := getattr(self, name)) is not None and word not in list(words):
                raise InvalidRequestError(f'there is no {words.__name__.lower()} "{word}"; try {", ".join(words)}')
        _check_list("labels on the screen", MAX_LABELS, self.screen)
        if self.speed is not None and not (_is_number(self.speed) and math.isfinite(self.speed)):
            raise InvalidRequestError(f"the speed must be a number of km/h, not {self.speed!r}")
        if not isinstance(self.names, Names):
            raise InvalidRequestError("names must be a car_nlu.Names")
        if (
            not isinstance(self.context, str)
            or len(self.context) > MAX_CONTEXT_CHARACTERS
            or not self.context.isascii()
        ):
            raise InvalidRequestError("the context is not one that car-nlu gave; pass it on unchanged, or leave it out")


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _check_list(what: str, most: int, *lists: Sequence[str]) -> None:
    """With no loop in Python, since a thousand contacts come with every call."""
    if lists.count(()) == len(lists):
        return
    if not all(isinstance(names, Sequence) and not isinstance(names, str) for names in lists):
        raise InvalidRequestError(f"{what} must come as a list of names")
    if (count := sum(map(len, lists))) > most:
        raise InvalidRequestError(f"there are {count} {what}; the limit is {most}")
    for names in filter(None, lists):
        try:
            "".join(names).encode()
        except (TypeError, UnicodeError):
            raise InvalidRequestError(f"each of the {what} must be text") from None
        if len(longest := max(names, key=len)) > MAX_NAME_CHARACTERS:
            number, limit = names.index(longest) + 1, MAX_NAME_CHARACTERS
            raise InvalidRequestError(
                f"among the {what}, number {number} has {len(longest)} characters; the limit is {limit}"
            )
