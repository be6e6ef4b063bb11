"""A context as an opaque string. The caller keeps it, so that the daemon keeps nothing."""

import base64
import json
import time
import zlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.checking import is_expressible
from car_nlu.catalog.command import KEYS, TEXT_KEYS, Command
from car_nlu.dialogue.context import MOST_TURNS, Context, Exchange
from car_nlu.errors import InvalidRequestError
from car_nlu.text.clauses import Missing
from car_nlu.text.situation import MAX_CONTEXT_CHARACTERS, Seat

_FORMAT = 1
_CLOCK_SLACK = 1.0
"""Seconds. A context from further in the future than this means that the clock was set, and its age is unknown."""
_MOST_BYTES = 1 << 17
_WITHOUT_SPEECH = ("subjects", "spoken_of")
_WITH_SPEECH = ("pending", "choices")
"""The only parts that can hold what was said."""


class ContextCodec(NamedTuple):
    """Writes and reads the contexts of one car. The record is the latest turn's, with the others under `earlier`."""

    catalog: Catalog
    profile: str
    """The version of the car's profile."""
    seconds: float
    """How long a turn is remembered."""

    def write(self, context: Context) -> str:
        """Empty when there is nothing to follow up. The oldest turns go if it would be too long."""
        kept = list(context.exchanges[:MOST_TURNS])
        while any(one.matters for one in kept):
            latest, *earlier = map(_record, kept)
            head = {"format": _FORMAT, "time": round(time.time(), 3), "profile": self.profile, "earlier": earlier}
            if len(token := _pack(head | latest)) <= MAX_CONTEXT_CHARACTERS:
                return token
            kept.pop()
        return ""

    def read(self, token: str) -> Context:
        """An empty one if it has expired or was made for another profile. Raises InvalidRequestError if damaged."""
        if not token:
            return Context()
        record = _unpack(token)
        try:
            age = time.time() - record["time"]
            if age < -_CLOCK_SLACK or (record["format"], record["profile"]) != (_FORMAT, self.profile):
                return Context()
            turns = [(one, age + one.get("before", 0)) for one in [record, *record.get("earlier", ())][:MOST_TURNS]]
            return Context(tuple(self._exchange(*turn) for turn in turns if turn[1] <= self.seconds))
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            raise _damaged() from None

    def _exchange(self, record: dict[str, Any], age: float) -> Exchange:
        subjects, spoken_of, pending, choices = (
            tuple(map(self._command, record.get(key, ()))) for key in (*_WITHOUT_SPEECH, *_WITH_SPEECH)
        )
        seat = None if record["seat"] is None else Seat(record["seat"])
        missing = Missing(record["missing"]) if "missing" in record else None
        moving = tuple(name for name in record.get("moving", ()) if self.catalog.targets[name].moves)
        return Exchange(seat, subjects, pending, choices, missing, moving, "aside" in record, age, spoken_of)

    def _command(self, fields: dict[str, Any]) -> Command:
        command = replace(Command(**fields), seats=tuple(map(Seat, fields["seats"])), via=tuple(fields.get("via", ())))
        if not (set(fields) <= {"target", "action", "seats", *KEYS} and is_expressible(command, self.catalog)):
            raise ValueError
        return command


def aged(token: str, seconds: float) -> str:
    """The same context as if it had been made `seconds` ago, for replaying."""
    return token and _pack(_unpack(token) | {"time": time.time() - seconds})


def timeless(token: str) -> str:
    """The same for any two contexts that differ only in the ages of their turns."""
    return token and _pack(_unpack(_each_turn(token, lambda turn: turn | {"before": 0})) | {"time": 0})


def rewritten(token: str, change: Callable[[Any], Any]) -> str:
    """With `change` applied to whatever can hold what was said."""
    return _each_turn(token, lambda turn: turn | {key: change(turn[key]) for key in _WITH_SPEECH if key in turn})


def _each_turn(token: str, change: Callable[[dict[str, Any]], dict[str, Any]]) -> str:
    record = _unpack(token)
    try:
        return _pack(change(record) | {"earlier": list(map(change, record.get("earlier", ())))})
    except TypeError:
        raise _damaged() from None


def _record(exchange: Exchange) -> dict[str, Any]:
    parts = {
        **{key: [_fields(one, without=TEXT_KEYS) for one in getattr(exchange, key)] for key in _WITHOUT_SPEECH},
        **{key: list(map(_fields, getattr(exchange, key))) for key in _WITH_SPEECH},
        **{key: getattr(exchange, key) for key in ("missing", "moving", "aside")},
    }
    return {"seat": exchange.seat, "before": round(exchange.age, 1)} | {key: one for key, one in parts.items() if one}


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
