"""Turns with no model: the clauses come from the corpus's markup."""

from car_nlu import Situation
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.pipeline.turn import Turn
from car_nlu.text.reading import Reading, Thresholds
from car_nlu.vehicle.profile_file import read_profile


def say(markup, after=None, *, profile=None, model="hpif", **situation):
    """`after` is the result of the turn before, or its markup."""
    if isinstance(after, str):
        after = say(after, profile=profile, **situation)
    row = read_markup(markup, default_schema())
    turn = Turn(row.text, Situation(**{"context": after.context if after else ""} | situation), read_profile(profile))
    return turn.answer(Reading(model, Thresholds(), row.clauses, (), ""))


def outcome(result):
    """The commands, or else the reasons."""
    notations = [command.notation + ("?" if command.verdict == "confirm" else "") for command in result.commands]
    return "; ".join(notations or [clause.reason for clause in result.clauses])


def seats(result):
    return " ".join(seat for command in result.commands for seat in command.seats)
