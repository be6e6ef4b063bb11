"""Run a file of utterances and report misses, scores and latency. Exits 1 if an expectation is not met."""

import argparse
import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from car_nlu.catalog.catalog import default_catalog
from car_nlu.cli.options import add_model_or_server, add_situation, parsing, rows_at_once, situation_of
from car_nlu.cli.output import answered_by, explanation, print_json
from car_nlu.errors import DataError
from car_nlu.files import rereadable
from car_nlu.lab.bulk import above_the_progress, with_progress
from car_nlu.lab.evaluation.junit import junit_writer
from car_nlu.lab.evaluation.playing import Played, play
from car_nlu.lab.evaluation.replay import each_case
from car_nlu.lab.evaluation.scores import Scores
from car_nlu.lab.writing import replacing
from car_nlu.text.normalising import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="JSON Lines, a table, or one utterance a line")
    parser.add_argument("--junit", type=Path, metavar="XML", help="write JUnit XML too, over that of an earlier run")
    parser.add_argument("--json", action="store_true", help="print one object a row; the summary goes to stderr")
    add_situation(parser)
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    scores, default = Scores(default_catalog()), situation_of(arguments)
    milliseconds, checked, misses = array("f"), 0, 0
    models: Counter[str] = Counter()
    with ExitStack() as stack:
        path = stack.enter_context(rereadable(arguments.file))
        shapes = Counter(
            frozenset(case.given) for case in with_progress(each_case(path), "checking")
        )  # Bad rows first.
        keys = {key for shape in shapes for key in shape}
        if arguments.junit and not any(key.startswith("expect") for key in keys):
            raise DataError(f'{arguments.file} has no "expect" to report on; it has {", ".join(sorted(keys))}')
        junit = None
        if arguments.junit:
            draft = stack.enter_context(replacing(arguments.junit, [path], force=arguments.junit.suffix == ".xml"))
            junit = stack.enter_context(junit_writer(draft, arguments.file.name))
        parser = stack.enter_context(parsing(arguments, at_once := rows_at_once(arguments)))
        rows = play(each_case(path), parser, scores, default, at_once)
        for played in with_progress(rows, "replaying", shapes.total()):
            if junit:
                junit(played)
            milliseconds.append(played.milliseconds)
            models[answered_by(played.result)] += 1
            checked += played.outcome is not None
            misses += played.outcome is not None and not played.outcome.right
            with above_the_progress():
                _show(played, as_json=arguments.json)

    summary = sys.stderr if arguments.json else sys.stdout
    print(f"utterances {len(milliseconds)}, checked {checked}, missed {misses}", file=summary)
    print("answered by:", ", ".join(f"{model} {count}" for model, count in models.most_common()), file=summary)
    if scores.wrong_actuation.total:
        print(scores, file=summary)
    together = f", with {at_once} rows at a time; --threads times them one by one" * (at_once > 1)
    median, tail = np.percentile(milliseconds, [50, 99])
    print(f"latency: median {median:.1f} ms, p99 {tail:.1f} ms{together}", file=summary)
    return 1 if misses else 0


def _show(played: Played, *, as_json: bool) -> None:
    if as_json:
        judged = vars(played.outcome) | {"unmet": played.unmet} if played.outcome else {}
        print_json(played.result.to_dict() | judged | {"milliseconds": round(played.milliseconds, 2)})
    else:
        for line in _describe(played):
            print(printable(line))


def _describe(played: Played) -> list[str]:
    """An unchecked row shows its answer, a miss what was wrong, and a right row nothing."""
    case, result, outcome = played.case, played.result, played.outcome
    got = _listed([command.notation for command in result.commands])
    if reasons := dict.fromkeys(clause.reason for clause in result.clauses if clause.reason):
        got += f"  ({', '.join(reasons)})"
    why = [line for clause in result.clauses for line in explanation(clause)]
    if outcome is None:
        return [f"{case.text}  ->  {got}", *why]
    if outcome.right:
        return []
    kind = "wrong actuation" if outcome.wrongly_actuated else "miss"
    expected = [f"  expected {_listed(case.answers[0])}"] if case.answers else []
    return [
        f"{case.place}: {kind}: {case.text}",
        *expected,
        f"  got      {got}",
        *(f"  {line}" for line in played.unmet),
        *why,
    ]


def _listed(notations: Sequence[str]) -> str:
    return "; ".join(notations) or "nothing"
