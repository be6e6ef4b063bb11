"""Turns with no model: the clauses come from the corpus's markup."""

from car_nlu import Situation
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.pipeline.turn import Turn
from car_nlu.text.reading import Reading, Thresholds
from car_nlu.vehicle.profile_file import read_profile


def say(markup, after=None, *, led=(), profile=None, model="hpif", **situation):
    """`after` is the result of the turn before, or its markup. `led` is the markup of any second readings."""
    if isinstance(after, str):
        after = say(after, profile=profile, **situation)
    row = read_markup(markup, default_schema())
    turn = Turn(row.text, Situation(**{"context": after.context if after else ""} | situation), read_profile(profile))
    known = {one.text: one.clauses for one in (row, *(read_markup(line, default_schema()) for line in led))}
    return turn.answer(lambda query: Reading(model, Thresholds(), known.get(query.text, ()), (), ""))


def outcome(result):
    """The commands, or else the reasons."""
    notations = [command.notation + ("?" if command.verdict == "confirm" else "") for command in result.commands]
    return "; ".join(notations or [clause.reason for clause in result.clauses])


def seats(result):
    return " ".join(seat for command in result.commands for seat in command.seats)
