"""Run a file of utterances and report misses, scores and latency. Exits 1 if an expectation is not met."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from car_nlu.cli.options import add_model_or_server, parsing
from car_nlu.cli.output import answered_by, print_json, printable
from car_nlu.commands.catalog import default_catalog
from car_nlu.corpus.replay import Case, read_cases
from car_nlu.corpus.scores import Scores, Verdict
from car_nlu.runtime.result import ParseResult


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="JSON Lines, or one utterance a line")
    parser.add_argument("--json", action="store_true", help="print one object a row; the summary goes to stderr")
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    cases, scores = read_cases(arguments.file), Scores(default_catalog())
    milliseconds, misses = [], 0
    models: Counter[str] = Counter()
    with parsing(arguments) as parse:
        for case in cases:
            started = time.perf_counter()
            result = parse(case.text)
            milliseconds.append(1000 * (time.perf_counter() - started))
            models[answered_by(result)] += 1
            verdict = scores.judge(case.answers, result.commands) if case.answers else None
            misses += verdict is not None and not verdict.right
            if arguments.json:
                judged = vars(verdict) if verdict else {}
                print_json(result.to_dict() | judged | {"milliseconds": round(milliseconds[-1], 2)})
            else:
                for line in _describe(case, result, verdict):
                    print(printable(line))

    summary = sys.stderr if arguments.json else sys.stdout
    checked = scores.wrong_actuation.total
    print(f"utterances {len(cases)}, checked {checked}, missed {misses}", file=summary)
    print("answered by:", ", ".join(f"{model} {count}" for model, count in models.most_common()), file=summary)
    if checked:
        print(scores, file=summary)
    median, tail = np.percentile(milliseconds, [50, 99])
    print(f"latency: median {median:.1f} ms, p99 {tail:.1f} ms", file=summary)
    return 1 if misses else 0


def _describe(case: Case, result: ParseResult, verdict: Verdict | None) -> list[str]:
    """An unchecked row shows its answer, a miss what was wrong, and a right row nothing."""
    got = _listed([command.notation for command in result.commands])
    if reasons := dict.fromkeys(clause.reason for clause in result.clauses if clause.reason):
        got += f"  ({', '.join(reasons)})"
    if verdict is None:
        return [f"{case.text}  ->  {got}"]
    if verdict.right:
        return []
    kind = "wrong actuation" if verdict.wrongly_actuated else "miss"
    return [f"{case.place}: {kind}: {case.text}", f"  expected {_listed(case.answers[0])}", f"  got      {got}"]


def _listed(notations: Sequence[str]) -> str:
    return "; ".join(notations) or "nothing"
