"""One turn, from text to what the app should do. Each stage is called from here, in order, and calls none above it."""

from dataclasses import replace

from car_nlu.catalog.cabin import seen_from
from car_nlu.catalog.command import STOP, Command, Verdict
from car_nlu.dialogue.leading import without_lead
from car_nlu.dialogue.remembering import context_after
from car_nlu.dialogue.replies import Asked, chosen, is_a_reply, read_selection, with_confirmed
from car_nlu.dialogue.screen import Picked, picked
from car_nlu.dialogue.tokens import ContextCodec
from car_nlu.inference.mentions import spelling_of
from car_nlu.inference.query import Reader
from car_nlu.pipeline.outright import as_commands, as_dictated, as_picked
from car_nlu.pipeline.result import ParseResult
from car_nlu.pipeline.understanding import Listener, Understood
from car_nlu.resolve.request import Request
from car_nlu.resolve.resolver import make_commands, outcomes
from car_nlu.text.clauses import SELECT, Clause, Domain, Reason
from car_nlu.text.normalising import check_text, normalise
from car_nlu.text.reading import Reading
from car_nlu.text.situation import Names, Situation
from car_nlu.vehicle.phrases import find_phrase
from car_nlu.vehicle.policy import after_a_yes, judged
from car_nlu.vehicle.profile import Profile
from car_nlu.vehicle.signals import with_signals

_LIGHT_MODEL = "sdjn"
_STOPPED = (Reason.REFUSED, Reason.NEEDS_DRIVER)


class Turn:
    """Making one raises InvalidRequestError for a bad request."""

    def __init__(self, text: str, situation: Situation, profile: Profile) -> None:
        check_text(text)
        self.text, self.situation, self._profile = text, situation, profile
        self._said, self._catalog = normalise(text).text, seen_from(profile.catalog, situation.seat)
        self._codec = ContextCodec(profile.catalog, profile.version, profile.context_seconds)
        self._before = self._codec.read(situation.context)

    def answer(self, read: Reader) -> ParseResult:
        """`read` is called once, and for a follow-up perhaps again."""
        now, before, catalog = self.situation, self._before, self._catalog
        listener = Listener(self.text, now, before, catalog, read)
        if (first := listener.first_reading()).own_schema:
            found = tuple(replace(clause, reason=Reason.UNSUPPORTED) for clause in first.clauses)
            return ParseResult(self.text, first.model, (), found, first.intents, own_schema=True)
        heard, on_screen = self._heard(listener, first)
        reading, requests = heard.reading, heard.requests
        result = ParseResult(self.text, reading.model, (), (), reading.intents, reading.label, reading.fallback)
        if now.partial:
            provisional = (
                replace(one, reason=one.reason or Reason.PARTIAL) for one in outcomes(requests, heard.commands)
            )
            return replace(
                result, clauses=tuple(self._shown(one, heard.lead) for one in provisional), context=now.context
            )

        selection = read_selection(requests, len(now.screen))
        asked = with_confirmed(requests, heard.commands, before, now)
        commands = self._past_the_policy(asked, requests, wary=reading.model == _LIGHT_MODEL)
        choices = [
            replace(command, clause=index)
            for index, request in enumerate(requests)
            for rival in request.rivals
            for command in make_commands([rival], catalog)
        ]
        resolved = outcomes(requests, commands)
        after = None if now.dictating else context_after(requests, resolved, commands, choices, before, now, catalog)
        return replace(
            result,
            commands=with_signals(commands, catalog, self._profile.vhal) if now.signals else tuple(commands),
            clauses=tuple(self._shown(clause, heard.lead) for clause in resolved),
            selection=on_screen.numbers[0] if on_screen and len(on_screen.numbers) == 1 else selection,
            pick=on_screen.pick if on_screen else None,
            choices=tuple(replace(choice, verdict=Verdict.CONFIRM) for choice in choices),
            context=now.context if after is None else self._codec.write(after),
        )

    def for_replay(self, result: ParseResult) -> Situation:
        """The situation without what played no part: names that were not said, and labels if none was picked."""
        now, names = self.situation, self.situation.names
        lists = (
            [name for name in listed if len(spelling := spelling_of(name)) > 1 and spelling in self._said]
            for listed in (names.places, names.singers, names.titles)
        )
        called = {command.contact for command in (*result.commands, *result.choices)}
        selects = any(one.intent == SELECT for one in result.clauses) or called & set(now.screen)
        return replace(
            now,
            names=Names(*lists, contacts=[name for name in names.contacts if name in called]),  # type: ignore[misc]
            screen=now.screen if selects else (),
            context=self._codec.write(self._before) if _may_lean(result) else "",
            signals=False,
        )

    def _heard(self, listener: Listener, reading: Reading) -> tuple[Understood, Picked | None]:
        now, before, catalog = self.situation, self._before, self._catalog
        if now.dictating:
            return as_dictated(listener.understand(reading), before.moving), None
        heard, asked = listener.understand(reading), bool(before.awaiting(now.seat))
        if any((before.moving and one.stops) or (asked and is_a_reply(one)) for one in heard.requests):
            return heard, None  # Nothing comes before a stop, or an answer to our question.
        if phrase := find_phrase(self._said, self._profile.phrases):
            why = f'the profile has the phrase "{phrase}"'
            return as_commands(reading, self.text, self._profile.phrases[phrase], why, catalog), None
        choices = () if now.overheard else before.choices_for(now.seat)
        if choices and (choice := chosen(self._said, heard.requests, choices, now.screen, catalog)):
            return as_commands(reading, self.text, [choice], "it answers which one was meant", catalog), None
        answers = heard.lead and any(request.names for request in heard.requests)
        if not (answers or now.partial) and (on_screen := picked(self._said, heard.requests, now)):
            return as_picked(reading, self.text, on_screen), on_screen
        return heard, None

    def _shown(self, clause: Clause, lead: str) -> Clause:
        clause = without_lead(clause, lead) if lead else clause
        return replace(clause, why=()) if clause.why and not self.situation.explain else clause

    def _past_the_policy(self, asked: list[Asked], requests: list[Request], *, wary: bool) -> list[Command]:
        """A clause is carried out whole or not at all, but for a stop."""
        commands, now = [], self.situation
        for command, seat, confirmed in asked:
            catalog = self._catalog if seat == now.seat else seen_from(self._profile.catalog, seat)
            command, rule = judged(command, self._profile.rules, catalog, now, wary=wary)
            request = requests[command.clause]
            commands.append(after_a_yes(command, now.seat) if confirmed else command)
            if catalog.targets[command.target].served_from:
                request.notes.append("the profile's shared_climate decides its seats")
            if command.verdict is Verdict.REFUSE:
                request.refuse(Reason.REFUSED, f"{rule} refuses {command.notation}")
            elif commands[-1].verdict is Verdict.CONFIRM and confirmed:
                request.refuse(Reason.NEEDS_DRIVER, f"by {rule}, only the driver can confirm {command.notation}")
            elif commands[-1].verdict is Verdict.CONFIRM:
                request.notes.append(f"{rule} asks to confirm {command.notation}{_doubt(now, wary=wary)}")
            elif confirmed:
                request.notes.append(f"it confirms {command.notation}")
        return [one for one in commands if one.action == STOP or requests[one.clause].reason not in _STOPPED]


def _doubt(now: Situation, *, wary: bool) -> str:
    """Why the policy does not take the car for parked."""
    if now.speed:
        return ""
    if wary:
        return " (for SDJN it takes the speed for unknown)"
    return f" (the gear is {now.gear})" if now.gear else " (no speed was given)" * (now.speed is None)


def _may_lean(result: ParseResult) -> bool:
    """Whether an earlier turn can have given it its device or its zone."""
    clauses = [clause for clause in result.clauses if clause.domain is not Domain.CHAT]
    unspoken = any(one.zone and not result.clauses[one.clause].named("location") for one in result.commands)
    return unspoken or any(clause.named("relative") or not clause.named("device") for clause in clauses)
