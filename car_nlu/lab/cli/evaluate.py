"""Score a model on labelled rows or a replay file: the papers' metrics and the command scores, with 95% intervals."""

import argparse
from contextlib import ExitStack
from pathlib import Path

from car_nlu.cli.options import add_model_or_server, parsing, rows_at_once
from car_nlu.cli.output import print_json
from car_nlu.lab.bulk import with_progress
from car_nlu.lab.cli.file_options import add_force, add_input
from car_nlu.lab.evaluation.evaluating import Evaluation, labelled_cases
from car_nlu.lab.evaluation.playing import play
from car_nlu.lab.evaluation.report import render_report
from car_nlu.lab.evaluation.scores import Scores
from car_nlu.lab.writing import replacing
from car_nlu.text.situation import Situation
from car_nlu.vehicle.profile_file import read_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--report", type=Path, metavar="HTML", help="write a page with the confusions and the misses")
    add_force(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    catalog = read_profile(arguments.profile).catalog
    rows = sum(1 for _ in labelled_cases(arguments.file, arguments.format, catalog))  # Bad rows first.
    evaluation = Evaluation(Scores(catalog))
    with ExitStack() as stack:
        page = arguments.report and stack.enter_context(
            replacing(arguments.report, [arguments.file], force=arguments.force)
        )
        cases = labelled_cases(arguments.file, arguments.format, catalog)
        parser = stack.enter_context(parsing(arguments, at_once := rows_at_once(arguments)))
        evaluation.add_all(with_progress(play(cases, parser, evaluation.scores, Situation(), at_once), "scoring", rows))
        if page:
            page.write_text(render_report(evaluation, arguments.file.name), encoding="utf-8", errors="replace")
    figures, error = evaluation.figures(), evaluation.scores.calibration_error
    if arguments.json:
        named = {
            name.lower().replace(" ", "_"): dict(zip(("value", "low", "high"), one, strict=True))
            for name, one in figures.items()
        }
        counts = {"rows": evaluation.rows, "missed": evaluation.missed, "models": evaluation.models}
        print_json(counts | named | {"calibration_error": error})
        return 0
    print(f"{evaluation.rows} rows, {evaluation.missed} missed, answered by {' and '.join(evaluation.models)}")
    for name, (value, low, high) in figures.items():
        print(f"{name:17} {value:7.1%}  ({low:.1%} to {high:.1%})")
    if error is not None:
        print(f"{'calibration error':17} {error:7.1%}")
    return 0
