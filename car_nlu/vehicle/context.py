"""What one turn leaves for the next. The caller keeps it, as an opaque string, so that the daemon keeps nothing."""

import base64
import json
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from car_nlu.commands.checking import check_command
from car_nlu.commands.command import KEYS, Command
from car_nlu.errors import InvalidRequestError
from car_nlu.language.situation import MAX_CONTEXT_CHARACTERS, Seat
from car_nlu.vehicle.profile import Profile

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


def write_context(context: Context, profile: Profile) -> str:
    """Empty when there is nothing to follow up."""
    if not (context.subjects or context.pending):
        return ""
    subjects = [replace(one, destination=None, via=(), near=None, song=None, singer=None) for one in context.subjects]
    token = _pack(
        {
            "format": _FORMAT,
            "time": round(time.time(), 3),
            "profile": profile.version,
            "seat": context.seat,
            "subjects": [_fields(replace(subject, query=None)) for subject in subjects],
            "pending": [_fields(command) for command in context.pending],
        }
    )
    return token if len(token) <= MAX_CONTEXT_CHARACTERS else ""


def read_context(token: str, profile: Profile) -> Context:
    """An empty one if it has expired or was made for another profile. Raises InvalidRequestError if it is damaged."""
    if not token:
        return Context()
    record = _unpack(token)
    try:
        fresh = -_CLOCK_SLACK <= time.time() - record["time"] <= profile.context_seconds
        if not fresh or (record["format"], record["profile"]) != (_FORMAT, profile.version):
            return Context()
        subjects, pending = (tuple(_command(one, profile) for one in record[key]) for key in ("subjects", "pending"))
        return Context(subjects, pending, None if record["seat"] is None else Seat(record["seat"]))
    except (KeyError, OverflowError, TypeError, ValueError):
        raise _damaged() from None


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


def _fields(command: Command) -> dict[str, Any]:
    return {key: getattr(command, key) for key in ("target", "action", "seats", *dict(command.pairs))}


def _command(fields: dict[str, Any], profile: Profile) -> Command:
    """Raises if it is not one that this car's resolver could have made."""
    if not set(fields) <= {"target", "action", "seats", *KEYS}:
        raise ValueError
    command = replace(Command(**fields), seats=tuple(map(Seat, fields["seats"])), via=tuple(fields.get("via", ())))
    check_command(command, profile.catalog)
    return command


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
