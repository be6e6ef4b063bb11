"""One turn, from text to what the app should do. Each stage is called from here, in order, and calls none above it."""

from dataclasses import replace

from car_nlu.catalog.cabin import seen_from
from car_nlu.catalog.command import STOP, Command, Verdict
from car_nlu.dialogue.context import Context, ContextCodec
from car_nlu.dialogue.follow_ups import follow_up
from car_nlu.dialogue.remembering import context_after
from car_nlu.dialogue.replies import Asked, read_selection, with_confirmed
from car_nlu.inference.mentions import find_mentions, spelling_of
from car_nlu.pipeline.result import ParseResult
from car_nlu.resolve.emergencies import heard_as_a_cry
from car_nlu.resolve.listed import said_alone, with_its_remedy
from car_nlu.resolve.locks import settled_by_its_verb
from car_nlu.resolve.pieces import rejoined
from car_nlu.resolve.request import Request
from car_nlu.resolve.resolver import make_commands, outcomes, read_requests, settle
from car_nlu.text.clauses import Domain, Reason
from car_nlu.text.normalising import check_text, normalise
from car_nlu.text.reading import Reading, Thresholds
from car_nlu.text.situation import Names, Situation
from car_nlu.vehicle.policy import after_a_yes, judged
from car_nlu.vehicle.profile import Profile
from car_nlu.vehicle.signals import with_signals

_OVERHEARD_DOUBT = 0.25
"""The share of the usual doubt that overheard text is allowed."""
_LIGHT_MODEL = "sdjn"


class Turn:
    """Making one raises InvalidRequestError for a bad request. A model then reads `text` and `mentions`."""

    def __init__(self, text: str, situation: Situation, profile: Profile) -> None:
        check_text(text)
        self.text, self.situation, self._profile = text, situation, profile
        self._catalog = seen_from(profile.catalog, situation.seat)
        self._codec = ContextCodec(profile.catalog, profile.version, profile.context_seconds)
        self._before = self._codec.read(situation.context)
        self.mentions = find_mentions(text, situation.names, profile.catalog)
        if situation.overheard:  # Someone may just have said the name.
            self.mentions = [mention for mention in self.mentions if mention.start or not mention.is_name]

    def answer(self, reading: Reading) -> ParseResult:
        now, before, catalog = self.situation, self._before, self._catalog
        result = ParseResult(self.text, reading.model, (), (), reading.intents, reading.label, reading.fallback)

        clauses = [heard_as_a_cry(clause) for clause in rejoined(reading.clauses)]
        clauses = [with_its_remedy(settled_by_its_verb(clause, catalog), catalog) for clause in clauses]
        if len(clauses) == 1 and not (now.overheard or reading.thresholds.passed_by(clauses[0])):
            clauses = [said_alone(clauses[0], catalog)]
        requests = read_requests(clauses, catalog, self._thresholds(reading))
        requests = follow_up(requests, before, now.seat, catalog)
        settle(requests, self.text, catalog, before.moving, overheard=now.overheard)
        commands = make_commands(requests, catalog)
        if now.partial:
            provisional = (replace(one, reason=one.reason or Reason.PARTIAL) for one in outcomes(requests, commands))
            return replace(result, clauses=tuple(provisional), context=now.context)

        selection = read_selection(requests)
        asked = with_confirmed(requests, commands, before, now)

        commands = self._past_the_policy(asked, requests, wary=reading.model == _LIGHT_MODEL)
        resolved = outcomes(requests, commands)
        after = context_after(requests, resolved, commands, before, now, catalog)
        return replace(
            result,
            commands=with_signals(commands, catalog, self._profile.vhal) if now.signals else tuple(commands),
            clauses=resolved,
            selection=selection,
            context=now.context if after is None else self._codec.write(after),
        )

    def for_replay(self, result: ParseResult) -> Situation:
        """The situation without what played no part: names that were not said, and a context that was not used."""
        said = normalise(self.text).text
        lists = (
            [name for name in names if len(spelling := spelling_of(name)) > 1 and spelling in said]
            for names in vars(self.situation.names).values()
        )
        leans = any(not clause.named("device") and clause.domain is not Domain.CHAT for clause in result.clauses)
        context = self.situation.context if leans and self._before != Context() else ""
        return replace(self.situation, names=Names(*lists), context=context, signals=False)

    def _thresholds(self, reading: Reading) -> Thresholds:
        if not self.situation.overheard:
            return reading.thresholds
        return Thresholds(*(1 - (1 - threshold) * _OVERHEARD_DOUBT for threshold in reading.thresholds))

    def _past_the_policy(self, asked: list[Asked], requests: list[Request], *, wary: bool) -> list[Command]:
        """A clause is carried out whole or not at all, but for a stop."""
        commands = []
        for command, seat, confirmed in asked:
            catalog = self._catalog if seat == self.situation.seat else seen_from(self._profile.catalog, seat)
            command = judged(command, self._profile.rules, catalog, self.situation.speed, wary=wary)
            commands.append(after_a_yes(command, self.situation.seat) if confirmed else command)
            if command.verdict is Verdict.REFUSE:
                requests[command.clause].refuse(Reason.REFUSED)
        return [one for one in commands if one.action == STOP or requests[one.clause].reason is not Reason.REFUSED]
