"""Score a model on labelled rows or a replay file: the papers' metrics and the command scores, with 95% intervals."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from car_nlu.cli.options import add_model_or_server, parsing, rows_at_once
from car_nlu.cli.output import print_json
from car_nlu.lab.bulk import with_progress
from car_nlu.lab.cli.audio_options import add_recogniser, hearing_of
from car_nlu.lab.cli.file_options import add_force, add_input
from car_nlu.lab.evaluation.evaluating import Evaluation, labelled_cases
from car_nlu.lab.evaluation.playing import play
from car_nlu.lab.evaluation.report import About, render_report
from car_nlu.lab.evaluation.scores import Scores
from car_nlu.lab.wording import LANGUAGES
from car_nlu.lab.writing import replacing
from car_nlu.text.normalising import printable
from car_nlu.text.situation import Situation
from car_nlu.vehicle.profile_file import read_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--report", type=Path, metavar="HTML", help="write a page with the confusions and the misses")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of that page (default: %(default)s)")
    add_force(parser)
    add_recogniser(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    catalog = read_profile(arguments.profile).catalog
    read = partial(labelled_cases, arguments.file, arguments.format, catalog, arguments.project, hearing_of(arguments))
    rows = sum(1 for _ in read())  # Bad rows first.
    evaluation = Evaluation(Scores(catalog))
    with ExitStack() as stack:
        page = arguments.report and stack.enter_context(
            replacing(arguments.report, [arguments.file], force=arguments.force)
        )
        cases = read()
        parser = stack.enter_context(parsing(arguments, at_once := rows_at_once(arguments)))
        evaluation.add_all(with_progress(play(cases, parser, evaluation.scores, Situation(), at_once), "scoring", rows))
        bundles, today = {model: parser.version_of(model) for model in evaluation.models}, date.today().isoformat()
        answered = ", ".join(f"{model} {version}" for model, version in bundles.items())
        if page:
            about = About(arguments.file.name, answered, today, arguments.language)
            page.write_text(render_report(evaluation, catalog, about), encoding="utf-8", errors="replace")
    if arguments.json:
        print_json(_record(evaluation) | {"bundles": bundles, "date": today})
    else:
        print(f"{evaluation.rows} rows, {evaluation.missed} missed, answered by {answered} on {today}")
        print(*map(printable, _lines(evaluation)), sep="\n")
    return 0


def _record(evaluation: Evaluation) -> dict[str, Any]:
    record: dict[str, Any] = {"rows": evaluation.rows, "missed": evaluation.missed, "models": evaluation.models}
    for name, figure in evaluation.figures().items():
        record[name.lower().replace(" ", "_")] = dict(zip(("value", "low", "high"), figure, strict=True))
    for kind, retrieval in (("functions", evaluation.functions), ("slots", evaluation.slots)):
        record[kind] = {
            name: {"precision": precision.value, "recall": recall.value, "expected": recall.total}
            for name, (precision, recall) in retrieval.by_class().items()
        }
    if (heard := evaluation.mishearing).character_errors.total:
        record |= {"character_error_rate": heard.character_errors.value, "causes": heard.causes}
    return record | {"calibration_error": evaluation.scores.calibration_error}


def _lines(evaluation: Evaluation) -> Iterator[str]:
    for name, (value, low, high) in evaluation.figures().items():
        yield f"{name:17} {value:7.1%}  ({low:.1%} to {high:.1%})"
    if (error := evaluation.scores.calibration_error) is not None:
        yield f"{'calibration error':17} {error:7.1%}"
    yield from evaluation.mishearing.lines()
    for kind, retrieval in (("function", evaluation.functions), ("slot", evaluation.slots)):
        if classes := retrieval.by_class():
            yield from ("", f"{kind:20} {'precision':>20} {'recall':>20}")
            yield from (f"{name:20} {precision!s:>20} {recall!s:>20}" for name, (precision, recall) in classes.items())
