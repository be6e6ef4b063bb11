"""Convert between requests and results and the proto's messages. Their fields have the same names."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache, partial
from typing import Any

from google.protobuf.message import Message

from car_nlu.catalog.command import Command, Mapped, Signal, Verdict
from car_nlu.errors import Fallback, InvalidRequestError
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import Clause, Domain, Guess, Implied, Missing, Mood, Pick, Reason, Relation, Slot
from car_nlu.text.situation import CHOICES, Names, Situation
from car_nlu.v1 import nlu_pb2

_WORDS: tuple[type, ...] = (Relation, Mood, Domain, Reason, Missing, Fallback, Pick, Verdict, *CHOICES.values())
_RECORDS = (Command, Clause, Slot, Implied, Guess, Mapped, Signal, Names)
_TYPES: dict[str, Any] = {kind.__name__: kind for kind in (*_WORDS, *_RECORDS)}
_VALUE_FIELDS = {bool: "bool_value", int: "int_value", float: "float_value", str: "string_value"}
"""The members of a Signal's `value`."""
_NOT_SENT = ((Signal, "value"), (ParseResult, "text"))


def to_request(text: str, situation: Situation) -> nlu_pb2.ParseRequest:
    return nlu_pb2.ParseRequest(text=text, **_to_fields(situation, nlu_pb2.ParseRequest.DESCRIPTOR))


def from_request(request: nlu_pb2.ParseRequest) -> Situation:
    """Only the fields that were sent are read, since the others mean what Situation's defaults do."""
    sent: dict[str, Any] = {field.name: field for field, _ in request.ListFields()}
    for name in sent.keys() & CHOICES.keys():
        if (number := getattr(request, name)) not in sent[name].enum_type.values_by_number:
            raise InvalidRequestError(f"there is no {CHOICES[name].__name__.lower()} {number}")
    return Situation(**_from_fields(request, Situation, sent))


def to_response(result: ParseResult) -> nlu_pb2.ParseResponse:
    return nlu_pb2.ParseResponse(**_to_fields(result, nlu_pb2.ParseResponse.DESCRIPTOR))


def from_response(text: str, response: nlu_pb2.ParseResponse) -> ParseResult:
    return ParseResult(text=text, **_from_fields(response, ParseResult))


def _to_fields(record: object, descriptor: Any) -> dict[str, Any]:
    values: dict[str, Any] = {_VALUE_FIELDS[type(record.value)]: record.value} if isinstance(record, Signal) else {}
    kind: Any = type(record)
    for name, convert in _converters(kind, descriptor):
        if (value := getattr(record, name, None)) is None or value == ():
            continue
        if isinstance(value, (tuple, list)):
            values[name] = list(map(convert, value)) if convert else value
        else:
            values[name] = convert(value) if convert else value
    return values


@cache
def _converters(kind: type, descriptor: Any) -> list[tuple[str, Callable[[Any], Any] | None]]:
    """Worked out once, as a descriptor is slow to read. Raises TypeError for a field that would not reach the wire."""
    for name in (one.name for one in fields(kind) if (kind, one.name) not in _NOT_SENT):
        if name not in descriptor.fields_by_name:
            raise TypeError(f"{kind.__name__}.{name} has no field in nlu.proto")

    def converter(field: Any) -> Callable[[Any], Any] | None:
        if field.message_type:
            return partial(_to_fields, descriptor=field.message_type)
        if not field.enum_type:
            return None
        return {value.name.partition("_")[2].lower(): value.number for value in field.enum_type.values}.__getitem__

    return [(field.name, converter(field)) for field in descriptor.fields]


def _from_fields(message: Message, kind: type, only: Any = None) -> dict[str, Any]:
    known = message.DESCRIPTOR.fields_by_name if only is None else only
    values = {"value": getattr(message, str(message.WhichOneof("value")))} if kind is Signal else {}
    for field in (known[field.name] for field in fields(kind) if field.name in known):
        value = getattr(message, field.name)
        if field.has_presence and not message.HasField(field.name):
            continue  # The dataclass's default stands.
        if isinstance(value, str | int | float | Message):
            values[field.name] = _from_value(value, field)
        elif field.message_type or field.enum_type:
            values[field.name] = tuple(_from_value(item, field) for item in value)
        else:
            values[field.name] = tuple(value[:])  # A slice is the quickest way out of a long list.
    return values


def _from_value(value: Any, field: Any) -> Any:
    if field.message_type:
        kind = _TYPES[field.message_type.name]
        return kind(**_from_fields(value, kind))
    if field.enum_type:
        word = field.enum_type.values_by_number[value].name.partition("_")[2].lower()
        return _TYPES.get(field.enum_type.name, str)(word) if value else None
    return value
