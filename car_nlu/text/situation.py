"""What an app knows about an utterance besides its text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Real

from car_nlu.enums import Word
from car_nlu.errors import InvalidRequestError

MAX_NAMES, MAX_NAME_CHARACTERS, MAX_CONTEXT_CHARACTERS = 300, 64, 16_384


class Seat(Word):
    """The front seats are named by role, and the others by their side of the car."""

    DRIVER = "driver"
    PASSENGER = "passenger"
    REAR_LEFT = "rear_left"
    REAR_RIGHT = "rear_right"
    THIRD_LEFT = "third_left"
    THIRD_RIGHT = "third_right"


@dataclass(frozen=True)
class Names:
    """The user's own names: 300 in all at most, of up to 64 characters each."""

    places: Sequence[str] = ()
    singers: Sequence[str] = ()
    titles: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not all(isinstance(names, Sequence) and not isinstance(names, str) for names in vars(self).values()):
            raise InvalidRequestError("places, singers and titles must each be a list of names")
        if (count := sum(map(len, vars(self).values()))) > MAX_NAMES:
            raise InvalidRequestError(f"there are {count} names; the limit is {MAX_NAMES}")
        for name in (*self.places, *self.singers, *self.titles):
            if not isinstance(name, str) or len(name) > MAX_NAME_CHARACTERS or not _is_unicode(name):
                raise InvalidRequestError(f"a name must be text of at most {MAX_NAME_CHARACTERS} characters")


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

    def __post_init__(self) -> None:
        if self.seat is not None and self.seat not in list(Seat):
            raise InvalidRequestError(f'there is no seat "{self.seat}"; the seats are {", ".join(Seat)}')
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


def _is_unicode(text: str) -> bool:
    return not any("\ud800" <= character <= "\udfff" for character in text)
