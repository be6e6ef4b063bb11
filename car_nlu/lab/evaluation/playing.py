"""Play a replay file's cases through a parser."""

import time
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, Protocol

from car_nlu.dialogue.tokens import aged
from car_nlu.lab.bulk import in_order
from car_nlu.lab.evaluation.expectations import unmet
from car_nlu.lab.evaluation.replay import Case
from car_nlu.lab.evaluation.scores import Outcome, Scores
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.situation import Names, Situation

RECOGNISER, US = "recogniser", "car-nlu"
_PLAIN = Situation()


class Parses(Protocol):
    def parse(self, text: str, situation: Situation) -> ParseResult: ...

    def for_profile(self, profile: str) -> "Parses": ...


@dataclass(frozen=True)
class Played:
    case: Case
    result: ParseResult
    milliseconds: float
    outcome: Outcome | None
    """None when the row expects nothing in particular."""
    unmet: list[str]
    """What it expected beyond the commands, and did not get."""
    cause: str | None = None
    """Of a miss whose true transcript is known: the recogniser, if we get that right."""

    @property
    def reasons(self) -> list[str]:
        """Why clauses made no command, each once."""
        return list(dict.fromkeys(str(clause.reason) for clause in self.result.clauses if clause.reason))


def play(
    cases: Iterable[Case], parser: Parses, scores: Scores, default: Situation, at_once: int = 1
) -> Iterator[Played]:
    """Count each case in `scores`. `default` stands for whatever a row does not set."""
    for case, result, milliseconds, as_said in in_order(_answer, _turns(cases, parser, default), at_once):
        (outcome, faults), cause = _judged(case, result, scores), None
        if outcome and not outcome.right and case.recording and case.recording.said:
            otherwise = _judged(case, as_said, Scores(scores.catalog))[0] if as_said else None
            cause = RECOGNISER if otherwise and otherwise.right else US
        yield Played(case, result, milliseconds, outcome, faults, cause)


def _judged(case: Case, result: ParseResult, scores: Scores) -> tuple[Outcome | None, list[str]]:
    outcome = scores.judge(case.answers, result.commands) if case.answers else None
    faults = unmet(case.expectations, result)
    if case.expectations:
        outcome = outcome or Outcome(right=True, wrongly_actuated=False)
        outcome = replace(outcome, right=outcome.right and not faults)
    return outcome, faults


class _Turn(NamedTuple):
    case: Case
    parser: Parses
    default: Situation
    before: Future[str] | None
    after: Future[str]
    """The contexts that the turn before it in its conversation leaves, and that it leaves."""


def _turns(cases: Iterable[Case], parser: Parses, default: Situation) -> Iterator[_Turn]:
    by_profile: dict[str | None, Parses] = {None: parser}
    contexts: dict[str | None, Future[str]] = {}
    for case in cases:
        if case.profile and case.profile not in by_profile:
            by_profile[case.profile] = parser.for_profile(case.profile)
        before = contexts.get(case.conversation) if case.conversation is not None and not case.previous else None
        after: Future[str] = Future()
        contexts[case.conversation] = after
        yield _Turn(case, by_profile[case.profile], default, before, after)


def _answer(turn: _Turn) -> tuple[Case, ParseResult, float, ParseResult | None]:
    """Its result, the milliseconds, and for a recording that was misheard the result of its true transcript."""
    case, parse, default = turn.case, turn.parser.parse, turn.default
    try:
        context = turn.before.result() if turn.before else case.situation.context
        for text, situation in case.previous:
            earlier = replace(_filled(situation, default), context=context, partial=situation.partial)
            context = parse(text, earlier).context
        situation = replace(_filled(case.situation, default, case.given), context=aged(context, case.seconds_later))
        started = time.perf_counter()
        result = parse(case.text, situation)
    except BaseException as error:
        turn.after.set_exception(error)  # Or the next turn would wait for ever.
        raise
    turn.after.set_result(result.context)
    milliseconds, recording = 1000 * (time.perf_counter() - started), case.recording
    said = recording.said if recording and recording.is_misheard else None
    return case, result, milliseconds, parse(said, situation) if said else None


def _filled(situation: Situation, default: Situation, kept: Collection[str] = ()) -> Situation:
    if default == _PLAIN:
        return situation
    given = {field.name: getattr(situation, field.name) for field in fields(situation)}
    unset = (name for name, value in given.items() if value is None or value is False or value in (Names(), ()))
    return replace(situation, **{name: getattr(default, name) for name in unset if name not in kept})
