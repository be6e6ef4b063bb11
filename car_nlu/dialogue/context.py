"""What one turn leaves for the next. The caller keeps it, as an opaque string, so that the daemon keeps nothing."""

import base64
import json
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.checking import is_expressible
from car_nlu.catalog.command import KEYS, TEXT_KEYS, Command
from car_nlu.errors import InvalidRequestError
from car_nlu.text.situation import MAX_CONTEXT_CHARACTERS, Seat

_FORMAT = 1
_CLOCK_SLACK = 1.0
"""Seconds. A context from further in the future than this means that the clock was set, and its age is unknown."""
_MOST_BYTES = 1 << 17


@dataclass(frozen=True)
class Context:
    subjects: tuple[Command, ...] = ()
    """What a follow-up may refer to."""
    pending: tuple[Command, ...] = ()
    """What awaits confirmation."""
    seat: str | None = None
    """Who asked."""
    moving: tuple[str, ...] = ()
    """The targets that were last set moving. A stop is about them, whatever has been said since."""


class ContextCodec(NamedTuple):
    """Writes and reads the contexts of one car."""

    catalog: Catalog
    profile: str
    """The version of the car's profile."""
    seconds: float
    """How long a context lasts."""

    def write(self, context: Context) -> str:
        """Empty when there is nothing to follow up."""
        if not (context.subjects or context.pending or context.moving):
            return ""
        token = _pack(
            {
                "format": _FORMAT,
                "time": round(time.time(), 3),
                "profile": self.profile,
                "seat": context.seat,
                "moving": context.moving,
                "subjects": [_fields(subject, without=TEXT_KEYS) for subject in context.subjects],
                "pending": [_fields(command) for command in context.pending],
            }
        )
        return token if len(token) <= MAX_CONTEXT_CHARACTERS else ""

    def read(self, token: str) -> Context:
        """An empty one if it has expired or was made for another profile. Raises InvalidRequestError if damaged."""
        if not token:
            return Context()
        record = _unpack(token)
        try:
            fresh = -_CLOCK_SLACK <= time.time() - record["time"] <= self.seconds
            if not fresh or (record["format"], record["profile"]) != (_FORMAT, self.profile):
                return Context()
            subjects, pending = (tuple(map(self._command, record[key])) for key in ("subjects", "pending"))
            moving = tuple(name for name in record.get("moving", ()) if self.catalog.targets[name].moves)
            return Context(subjects, pending, None if record["seat"] is None else Seat(record["seat"]), moving)
        except (KeyError, OverflowError, TypeError, ValueError):
            raise _damaged() from None

    def _command(self, fields: dict[str, Any]) -> Command:
        command = replace(Command(**fields), seats=tuple(map(Seat, fields["seats"])), via=tuple(fields.get("via", ())))
        if not (set(fields) <= {"target", "action", "seats", *KEYS} and is_expressible(command, self.catalog)):
            raise ValueError
        return command


def aged(token: str, seconds: float) -> str:
    """The same context as if it had been made `seconds` ago, for replaying."""
    return token and _pack(_unpack(token) | {"time": time.time() - seconds})


def timeless(token: str) -> str:
    """The same for any two contexts that differ only in their age."""
    return token and _pack(_unpack(token) | {"time": 0})


def rewritten(token: str, change: Callable[[Any], Any]) -> str:
    """With `change` applied to its pending commands, the only part that can hold what was said."""
    record = _unpack(token)
    return _pack(record | {"pending": change(record.get("pending"))})


def _fields(command: Command, without: tuple[str, ...] = ()) -> dict[str, Any]:
    return {
        key: getattr(command, key) for key in ("target", "action", "seats", *dict(command.pairs)) if key not in without
    }


def _pack(record: dict[str, Any]) -> str:
    """zlib's checksum catches damage. It is no signature: the caller is trusted with the speed too."""
    packed = zlib.compress(json.dumps(record, separators=(",", ":")).encode())
    return base64.urlsafe_b64encode(packed).decode()


def _unpack(token: str) -> dict[str, Any]:
    try:
        stream = zlib.decompressobj()
        record = json.loads(stream.decompress(base64.urlsafe_b64decode(token), _MOST_BYTES))
    except (ValueError, zlib.error, RecursionError):
        raise _damaged() from None
    if not (stream.eof and isinstance(record, dict)):
        raise _damaged()
    return record


def _damaged() -> InvalidRequestError:
    return InvalidRequestError("the context is not one that car-nlu gave; pass it on unchanged, or leave it out")
