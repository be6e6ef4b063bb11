"""Play a replay file's cases through a parser."""

import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Protocol

from car_nlu.dialogue.tokens import aged
from car_nlu.lab.evaluation.expectations import unmet
from car_nlu.lab.evaluation.replay import Case
from car_nlu.lab.evaluation.scores import Outcome, Scores
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.situation import Names, Situation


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


def play(cases: Iterable[Case], parser: Parses, scores: Scores, default: Situation) -> Iterator[Played]:
    """Count each case in `scores`. `default` stands for whatever a row does not set."""
    by_profile: dict[str | None, Parses] = {None: parser}
    contexts: dict[str | None, str] = {}
    for case in cases:
        if case.profile and case.profile not in by_profile:
            by_profile[case.profile] = parser.for_profile(case.profile)
        parse, context = by_profile[case.profile].parse, case.situation.context
        if case.conversation is not None and not case.previous:
            context = contexts.get(case.conversation, context)
        for text, situation in case.previous:
            context = parse(
                text, replace(_filled(situation, default), context=context, partial=situation.partial)
            ).context
        situation = replace(_filled(case.situation, default, case.given), context=aged(context, case.seconds_later))
        started = time.perf_counter()
        result = parse(case.text, situation)
        milliseconds = 1000 * (time.perf_counter() - started)
        contexts[case.conversation] = result.context
        outcome = scores.judge(case.answers, result.commands) if case.answers else None
        faults = unmet(case.expectations, result)
        if case.expectations:
            outcome = outcome or Outcome(right=True, wrongly_actuated=False)
            outcome = replace(outcome, right=outcome.right and not faults)
        yield Played(case, result, milliseconds, outcome, faults)


def _filled(situation: Situation, default: Situation, kept: Collection[str] = ()) -> Situation:
    given = {field.name: getattr(situation, field.name) for field in fields(situation)}
    unset = (name for name, value in given.items() if value is None or value is False or value in (Names(), ()))
    return replace(situation, **{name: getattr(default, name) for name in unset if name not in kept})
