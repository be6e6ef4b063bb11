"""Turn recognised Chinese speech into vehicle commands."""

from typing import TYPE_CHECKING

from car_nlu import no_telemetry as _no_telemetry  # noqa: F401 (it must come before the libraries)
from car_nlu.catalog.command import Command, Mapped, Signal, Verdict
from car_nlu.errors import CarNluError, Fallback, InvalidRequestError, InvalidTextError, ModelError
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import Clause, Domain, Guess, Implied, Missing, Mood, Pick, Reason, Relation, Slot
from car_nlu.text.situation import Call, Gear, Names, Seat, Situation, Source

if TYPE_CHECKING:
    from car_nlu.pipeline.parser import Parser

__all__ = [
    "Call",
    "CarNluError",
    "Clause",
    "Command",
    "Domain",
    "Fallback",
    "Gear",
    "Guess",
    "Implied",
    "InvalidRequestError",
    "InvalidTextError",
    "Mapped",
    "Missing",
    "ModelError",
    "Mood",
    "Names",
    "ParseResult",
    "Parser",
    "Pick",
    "Reason",
    "Relation",
    "Seat",
    "Signal",
    "Situation",
    "Slot",
    "Source",
    "Verdict",
]


def __getattr__(name: str) -> object:
    """Neither a client nor the model's own process needs all that the parser imports."""
    if name != "Parser":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from car_nlu.pipeline.parser import Parser

    return Parser
