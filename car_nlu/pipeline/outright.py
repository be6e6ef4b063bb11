"""An utterance that is settled as a whole, whatever a model read: a phrase, a dictation, a choice or a label."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import STOP, Command
from car_nlu.dialogue.screen import Picked
from car_nlu.pipeline.understanding import Understood
from car_nlu.resolve.building import with_seats
from car_nlu.resolve.request import RefusedError, Request
from car_nlu.resolve.stopping import Moving
from car_nlu.text.clauses import NO_INTENT, OTHER, PREVIOUS, SELECT, Clause, Domain, Mood, Reason
from car_nlu.text.reading import Reading


def as_commands(reading: Reading, text: str, commands: Sequence[Command], why: str, catalog: Catalog) -> Understood:
    """Each has a clause of its own, over the whole text, so that the policy refuses one without the others."""
    requests, made = [], []
    for index, command in enumerate(commands):
        target = catalog.targets[command.target]
        clause = _whole(reading, text, target.intents[command.action], target.name, target.domain)
        requests.append(request := Request(clause, Mood.REQUEST, target, command.action, notes=[why]))
        try:
            made.append(replace(command if command.seats else with_seats(command, catalog), clause=index))
        except RefusedError as refusal:
            request.refuse(refusal.reason, refusal.why)
    if not requests:
        clause = _whole(reading, text, NO_INTENT, OTHER, Domain.OTHER)
        requests.append(Request(clause, Mood.REQUEST, None, None, reason=Reason.PHRASE, why=why))
    return Understood(reading, requests, made)


def as_picked(reading: Reading, text: str, picked: Picked) -> Understood:
    reason = Reason.AMBIGUOUS if picked.numbers[1:] else Reason.SELECTION
    why = picked.why + (f", number {' and '.join(map(str, picked.numbers))}" if picked.numbers else "")
    clause = _whole(reading, text, SELECT, PREVIOUS, Domain.APP)
    return Understood(reading, [Request(clause, Mood.REQUEST, None, None, reason=reason, why=why)], [])


def as_dictated(heard: Understood, moving: Moving) -> Understood:
    """Only a stop gets through, for a part that has just been set moving."""
    stops = [command for command in heard.commands if command.action == STOP and command.target in chain(*moving)]
    for request in heard.requests:
        request.mood, request.rivals = Mood.REQUEST, []
        request.overrule(Reason.DICTATED, "a message is being dictated")
    return replace(heard, commands=stops)


def _whole(reading: Reading, text: str, intent: str, target: str, domain: Domain) -> Clause:
    guesses = tuple(guess for clause in reading.clauses[:1] for guess in clause.guesses)
    return Clause(0, len(text), text, intent, target, domain=domain, guesses=guesses)
