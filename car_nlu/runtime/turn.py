"""One turn: from what a model read to what the app should do, for this car in this situation."""

from dataclasses import replace

from car_nlu.commands.cabin import seen_from
from car_nlu.commands.catalog import Catalog
from car_nlu.commands.command import Command, Verdict
from car_nlu.commands.follow_ups import CONFIRM, DECLINE, SELECT, LastTurn
from car_nlu.commands.numerals import read_ordinal
from car_nlu.commands.request import spoken
from car_nlu.commands.resolver import Thresholds, resolve
from car_nlu.language.clauses import PREVIOUS, Clause, Domain, Mood, Reason
from car_nlu.language.situation import Names, Seat, Situation
from car_nlu.language.text import check_text, normalise
from car_nlu.runtime.mentions import find_mentions
from car_nlu.runtime.result import ParseResult, Reading
from car_nlu.vehicle.context import Context, read_context, write_context
from car_nlu.vehicle.policy import judged
from car_nlu.vehicle.profile import Profile
from car_nlu.vehicle.signals import with_signals

_OVERHEARD_DOUBT = 0.25
"""The share of the usual doubt that overheard text is allowed."""
_LIGHT_MODEL = "sdjn"
_SETTLED = (None, Reason.MERGED, Reason.CORRECTED, Reason.EXCEPTION, Reason.INCOMPLETE, Reason.OUT_OF_RANGE)
"""After a clause with any other reason, 关掉吧 could mean what that one was about."""


class Turn:
    """Making one raises InvalidRequestError for a bad request, before any model runs."""

    def __init__(self, text: str, situation: Situation, profile: Profile) -> None:
        check_text(text)
        self.text, self.situation, self._profile = text, situation, profile
        self._catalog = seen_from(profile.catalog, situation.seat)
        self._before = read_context(situation.context, profile)
        self.mentions = find_mentions(text, situation.names, profile)
        if situation.overheard:  # Someone may just have said the name.
            self.mentions = [mention for mention in self.mentions if mention.start or not mention.is_name]

    def answer(self, reading: Reading) -> ParseResult:
        situation, thresholds = self.situation, reading.thresholds
        if situation.overheard:
            thresholds = Thresholds(*(1 - (1 - threshold) * _OVERHEARD_DOUBT for threshold in thresholds))
        commands, resolved, unfinished = resolve(
            reading.clauses, self._catalog, thresholds, self._last_turn(), overheard=situation.overheard, guarded=True
        )
        result = ParseResult(self.text, reading.model, (), resolved, reading.intents, reading.label, reading.fallback)
        if situation.partial:
            clauses = tuple(replace(clause, reason=clause.reason or Reason.PARTIAL) for clause in resolved)
            return replace(result, clauses=clauses, context=situation.context)

        result = replace(result, commands=tuple(self._judged(command, reading, self._catalog) for command in commands))
        for index, clause in enumerate(resolved):
            if clause.reason is Reason.NO_CONTEXT and clause.mood is Mood.REQUEST:
                result = self._with_reply(result, index, reading)
        if result.commands == self._pending() and all(map(_agrees, reading.clauses)):
            result = replace(result, commands=tuple(map(self._confirmed, result.commands)))
        result = _without_refused(result)
        if situation.signals:
            result = replace(result, commands=with_signals(result.commands, self._catalog, self._profile.vhal))
        return replace(result, context=self._context_after(result, unfinished))

    def for_replay(self, result: ParseResult) -> Situation:
        """The situation without what played no part: names that were not said, and a context that was not used."""
        said = normalise(self.text).text
        lists = (
            [name for name in names if len(spelling := normalise(name).text) > 1 and spelling in said]
            for names in vars(self.situation.names).values()
        )
        leans = any(not clause.named("device") and clause.domain is not Domain.CHAT for clause in result.clauses)
        context = self.situation.context if leans and self._before != Context() else ""
        return replace(self.situation, names=Names(*lists), context=context, signals=False)

    def _last_turn(self) -> LastTurn:
        """To another speaker, 关掉吧 is about the seat of whoever switched it on."""
        if self._before.seat == self.situation.seat:
            return LastTurn(self._before.subjects)
        return LastTurn([_pinned(subject) for subject in self._before.subjects], same_speaker=False)

    def _judged(self, command: Command, reading: Reading, catalog: Catalog) -> Command:
        return judged(command, self._profile.rules, catalog, self.situation.speed, wary=reading.model == _LIGHT_MODEL)

    def _confirmed(self, command: Command) -> Command:
        """What only the driver can confirm goes on waiting."""
        counts = self.situation.seat in (Seat.DRIVER, None) or not command.driver_confirms
        if command.verdict is Verdict.CONFIRM and counts:
            return replace(command, verdict=Verdict.ALLOW, driver_confirms=False)
        return command

    def _pending(self) -> tuple[Command, ...]:
        """Whoever asked may confirm, and so may the driver. An overheard 好 may be meant for anyone."""
        may = self.situation.seat in (self._before.seat, Seat.DRIVER) and not self.situation.overheard
        return self._before.pending if may else ()

    def _with_reply(self, result: ParseResult, index: int, reading: Reading) -> ParseResult:
        clause = result.clauses[index]
        if clause.intent == SELECT:
            numbers = {read_ordinal(spoken(slot), self._catalog) for slot in clause.named("offset")}
            number = numbers.pop() if len(numbers) == 1 else None
            return replace(_with_reason(result, index, Reason.SELECTION if number else Reason.UNSURE), selection=number)
        if clause.intent == DECLINE and self._before.pending:
            return _with_reason(result, index, Reason.CANCELLED)
        if clause.intent != CONFIRM or not self._pending():
            return result
        if any(_casts_doubt(other, self._pending()) for other in result.clauses):
            return _with_reason(result, index, Reason.UNSURE)
        asker = seen_from(self._profile.catalog, self._before.seat)
        confirmed = [
            self._confirmed(self._judged(replace(command, clause=index, confidence=clause.confidence), reading, asker))
            for command in self._pending()
            if command not in result.commands
        ]
        if self._before.seat != self.situation.seat:
            confirmed = [_pinned(one) if set(one.seats) <= set(asker.seats) else one for one in confirmed]
        commands = sorted([*result.commands, *confirmed], key=lambda command: command.clause)
        return replace(_with_reason(result, index, None if confirmed else Reason.MERGED), commands=tuple(commands))

    def _context_after(self, result: ParseResult, unfinished: tuple[Command, ...]) -> str:
        said = [clause for clause in result.clauses if clause.domain is not Domain.CHAT]
        idle = all(clause.reason is Reason.OVERHEARD for clause in said)
        if idle and (self.situation.overheard or not result.clauses):
            return self.situation.context
        clear = all(clause.reason in _SETTLED for clause in said)
        subjects = (*result.commands, *unfinished) if clear else ()
        pending = tuple(command for command in result.commands if command.verdict is Verdict.CONFIRM)
        return write_context(Context(subjects, pending, self.situation.seat), self._profile)


def _pinned(command: Command) -> Command:
    """With its seat as its zone, where that seat came from who was speaking."""
    if command.zone in (None, "speaker") and len(command.seats) == 1:
        return replace(command, zone=command.seats[0].value)
    return command


def _agrees(clause: Clause) -> bool:
    """A yes, or the verb again: 好的，打开吧."""
    qualified = clause.intent == DECLINE or (clause.intent == CONFIRM and bool(clause.slots))
    return clause.target == PREVIOUS and clause.mood is Mood.REQUEST and not qualified


def _casts_doubt(clause: Clause, pending: tuple[Command, ...]) -> bool:
    """Only a plain yes confirms, alone or beside requests for other things: 好，后排的别动 does not."""
    if clause.intent == CONFIRM:
        return bool(clause.slots)
    return clause.reason is not None or any(clause.target == command.target for command in pending)


def _with_reason(result: ParseResult, index: int, reason: Reason | None) -> ParseResult:
    clauses = list(result.clauses)
    clauses[index] = replace(clauses[index], reason=reason)
    return replace(result, clauses=tuple(clauses))


def _without_refused(result: ParseResult) -> ParseResult:
    """A clause is carried out whole or not at all."""
    refused = {command.clause for command in result.commands if command.verdict is Verdict.REFUSE}
    for index in refused:
        result = _with_reason(result, index, Reason.REFUSED)
    return replace(result, commands=tuple(command for command in result.commands if command.clause not in refused))
