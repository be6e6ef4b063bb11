"""Turn recognised Chinese speech into vehicle commands."""

from car_nlu.commands.command import Command
from car_nlu.errors import CarNluError, Fallback, InvalidTextError, ModelError
from car_nlu.language.clauses import Clause, Domain, Mood, Reason, Relation, Slot
from car_nlu.runtime.parser import Parser
from car_nlu.runtime.result import ParseResult

__all__ = [
    "CarNluError",
    "Clause",
    "Command",
    "Domain",
    "Fallback",
    "InvalidTextError",
    "ModelError",
    "Mood",
    "ParseResult",
    "Parser",
    "Reason",
    "Relation",
    "Slot",
]
