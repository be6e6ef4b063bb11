"""Run files of utterances and report misses, scores and latency. Exits 1 if an expectation is not met."""

import argparse
import sys
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from car_nlu.catalog.catalog import default_catalog
from car_nlu.cli.options import add_model_or_server, add_situation, parsing, rows_at_once, situation_of
from car_nlu.cli.output import answered_by, explanation, print_json
from car_nlu.errors import DataError
from car_nlu.files import rereadable
from car_nlu.lab.audio.hearing import TRUE_TEXT, Hearing
from car_nlu.lab.bulk import above_the_progress, with_progress
from car_nlu.lab.cli.audio_options import add_recogniser, hearing_of
from car_nlu.lab.cli.file_options import add_force, add_project, add_skip_bad, percentage
from car_nlu.lab.evaluation.junit import junit_writer
from car_nlu.lab.evaluation.mishearing import Mishearing, what_was_heard
from car_nlu.lab.evaluation.playing import Played, play
from car_nlu.lab.evaluation.replay import each_case
from car_nlu.lab.evaluation.results import cells_for, write_results
from car_nlu.lab.evaluation.scores import Scores
from car_nlu.lab.evaluation.suite import FAILING, Status, Suite, read_known
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.writing import replacing
from car_nlu.text.normalising import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="JSON Lines, a table, one utterance a line, or audio")
    add("--json", action="store_true", help="print one object a row; the summary goes to stderr")
    add("--junit", type=Path, metavar="XML", help="write JUnit XML too, over that of an earlier run")
    add("--results", type=Path, metavar="XLSX", help="write the file with its results added; for several, a folder")
    add("--by", action="append", default=[], metavar="COLUMN", help="give the scores for each of its values")
    add("--pass-mark", type=percentage, metavar="PERCENT", help="pass if so many rows do, and none actuates wrongly")
    add("--known", type=Path, metavar="FILE", help="the ids or texts of failures that do not fail the run")
    add_recogniser(parser)
    add_project(parser)
    add_skip_bad(parser)
    add_force(parser)
    add_situation(parser)
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    scores, default = Scores(default_catalog()), situation_of(arguments)
    milliseconds, models, hearing, mishearing = array("f"), Counter[str](), hearing_of(arguments), Mishearing()
    with ExitStack() as stack:
        paths = [stack.enter_context(rereadable(file)) for file in arguments.files]
        known = read_known(arguments.known) if arguments.known else set()
        total, columns = _survey(paths, arguments, hearing, known)
        suite = Suite(known, columns, arguments.pass_mark)
        junit, workbooks = _junit(arguments, stack), _workbooks(arguments, stack)
        parser = stack.enter_context(parsing(arguments, at_once := rows_at_once(arguments)))
        results: dict[str, list[str]] = {}
        told = Faults(report=lambda *_: None)  # The survey has told of the bad rows.
        cases = (each_case(path, told, arguments.project.columns, hearing) for path in paths)
        rows = (played for some in cases for played in play(some, parser, scores, default, at_once))
        for played in with_progress(rows, "replaying", total):
            junit(played, status := suite.add(played))
            milliseconds.append(played.milliseconds)
            models[answered_by(played.result)] += 1
            mishearing.add(played)
            if workbooks:
                results[played.case.place] = cells_for(played, status)
            with above_the_progress():
                _show(played, status, as_json=arguments.json)
        for path, workbook in zip(paths, workbooks, strict=False):
            write_results(path, arguments.project.columns, results, workbook)

    checked = total - suite.counts[Status.UNCHECKED]
    median, tail = np.percentile(milliseconds, [50, 99])
    together = f", with {at_once} rows at a time; --threads times them one by one" * (at_once > 1)
    lines = [
        *suite.by_group(),
        f"utterances {total}, checked {checked}, missed {checked - suite.passed.count}",
        "answered by: " + ", ".join(f"{model} {count}" for model, count in models.most_common()),
        *([str(scores)] if scores.wrong_actuation.total else []),
        *mishearing.lines(),
        f"latency: median {median:.1f} ms, p99 {tail:.1f} ms{together}",
        *suite.verdict(),
    ]
    print(*map(printable, lines), sep="\n", file=sys.stderr if arguments.json else sys.stdout)
    return 0 if suite.passes else 1


def _survey(
    paths: Sequence[Path], arguments: argparse.Namespace, hearing: Hearing, known: set[str]
) -> tuple[int, list[str]]:
    """The number of cases and the columns that group them. Bad rows and options are refused before anything runs."""
    faults, total, given, homes = Faults(skip=arguments.skip_bad), 0, set[str](), dict[str, str]()
    columns, filled = list(dict.fromkeys([*["file"] * (len(paths) > 1), "module", *arguments.by])), set[str]()
    cases = (case for path in paths for case in each_case(path, faults, arguments.project.columns, hearing))
    for case in with_progress(cases, "checking"):
        total += 1
        if case.id in known and (other := homes.setdefault(case.id, here := case.value("file"))) != here:
            way_out = f"write it as {Path(other).name}:{case.id}, or give its text"
            raise DataError(f'the known failure "{case.id}" names a case in {other} and one in {here}; {way_out}')
        given |= case.given
        filled.update(filter(case.value, columns))
    faults.check()
    files, has = ", ".join(map(str, arguments.files)), ", ".join(sorted(given))
    if not total:
        raise DataError(f"{files} has no good rows")
    if (arguments.junit or arguments.pass_mark is not None) and not any(key.startswith("expect") for key in given):
        raise DataError(f'{files} has no "expect" to report on; it has {has}')
    for column in (column for column in arguments.by if column not in filled):
        raise DataError(f'{files} has no column "{column}"; it has {has}')
    return total, [column for column in columns if column in filled]


def _inputs(arguments: argparse.Namespace) -> list[Path]:
    return [*arguments.files, *filter(None, [arguments.known])]


def _junit(arguments: argparse.Namespace, stack: ExitStack) -> Callable[[Played, Status], None]:
    if not arguments.junit:
        return lambda *_: None
    force = arguments.force or arguments.junit.suffix == ".xml"
    draft = stack.enter_context(replacing(arguments.junit, _inputs(arguments), force=force))
    return stack.enter_context(junit_writer(draft, ", ".join(file.name for file in arguments.files)))


def _workbooks(arguments: argparse.Namespace, stack: ExitStack) -> list[Path]:
    """A draft for each file."""
    if not (named := arguments.results):
        return []
    if (named.suffix.lower() == ".xlsx") != (len(arguments.files) == 1):
        raise DataError("--results names an .xlsx for one file, and a folder for several")
    paths = [named / f"{file.stem}.xlsx" for file in arguments.files] if arguments.files[1:] else [named]
    for path, _ in (pair for pair in Counter(paths).items() if pair[1] > 1):
        raise DataError(f"two files would each become {path}; rename one")
    return [stack.enter_context(replacing(path, _inputs(arguments), force=arguments.force)) for path in paths]


def _show(played: Played, status: Status, *, as_json: bool) -> None:
    if as_json:
        named = {key: value for key in ("id", "module") if (value := played.case.value(key))}
        judged = vars(played.outcome) | {"unmet": played.unmet, "status": status} if played.outcome else {}
        if recording := played.case.recording:
            judged |= {"audio": str(recording.audio), TRUE_TEXT: recording.said, "cause": played.cause}
        print_json(named | played.result.to_dict() | judged | {"milliseconds": round(played.milliseconds, 2)})
    else:
        for line in _describe(played, status):
            print(printable(line))


def _describe(played: Played, status: Status) -> Iterator[str]:
    """An unchecked row shows its answer, a miss what was wrong, and a right row nothing."""
    case, result = played.case, played.result
    got = _listed([command.notation for command in result.commands])
    if reasons := played.reasons:
        got += f"  ({', '.join(reasons)})"
    if status is Status.UNCHECKED:
        yield f"{case.title}  ->  {got}"
    elif status is not Status.PASSED:
        yield f"{case.place}: {status}: {case.title}"
    if status in FAILING:
        yield from [f"  expected {_listed(case.answers[0])}"] if case.answers else []
        yield from (f"  {line}" for line in (f"got      {got}", *played.unmet, *what_was_heard(played)))
    if status in (Status.UNCHECKED, *FAILING):
        yield from (line for clause in result.clauses for line in explanation(clause))


def _listed(notations: Sequence[str]) -> str:
    return "; ".join(notations) or "nothing"
