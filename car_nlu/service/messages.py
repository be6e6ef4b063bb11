"""Convert between results and the proto's messages. Their fields have the same names."""

from dataclasses import fields
from typing import Any

from google.protobuf.message import Message

from car_nlu.commands.command import Command
from car_nlu.errors import Fallback
from car_nlu.language.clauses import Clause, Domain, Mood, Reason, Relation, Slot
from car_nlu.runtime.result import ParseResult
from car_nlu.v1 import nlu_pb2

_WORDS = {"relation": Relation, "mood": Mood, "domain": Domain, "reason": Reason, "fallback": Fallback}
_RECORDS = {"commands": Command, "clauses": Clause, "slots": Slot}


def to_response(result: ParseResult) -> nlu_pb2.ParseResponse:
    return nlu_pb2.ParseResponse(**_to_fields(result, nlu_pb2.ParseResponse.DESCRIPTOR))


def from_response(text: str, response: nlu_pb2.ParseResponse) -> ParseResult:
    return ParseResult(text=text, **_from_fields(response, ParseResult))


def _to_fields(record: object, descriptor: Any) -> dict[str, Any]:
    values = {}
    for field in descriptor.fields:
        value = getattr(record, field.name)
        if field.message_type:
            value = [_to_fields(item, field.message_type) for item in value]
        elif field.enum_type and value:
            value = f"{field.enum_type.name}_{value}".upper()
        values[field.name] = value
    return values


def _from_fields(message: Message, kind: type) -> dict[str, Any]:
    known = message.DESCRIPTOR.fields_by_name
    return {field.name: _from_field(message, known[field.name]) for field in fields(kind) if field.name in known}


def _from_field(message: Message, field: Any) -> Any:
    value = getattr(message, field.name)
    if field.message_type:
        kind = _RECORDS[field.name]
        return tuple(kind(**_from_fields(item, kind)) for item in value)
    if field.enum_type:
        word = field.enum_type.values_by_number[value].name.partition("_")[2].lower()
        return _WORDS.get(field.name, str)(word) if value else None
    if field.has_presence and not message.HasField(field.name):
        return None
    return value if isinstance(value, str | int | float) else tuple(value)
