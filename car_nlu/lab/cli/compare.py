"""Show what a new bundle fixes and breaks on a file. Exits 1 if it breaks any row, or more than is allowed."""

import argparse
from collections import Counter
from functools import partial
from itertools import tee
from pathlib import Path

from car_nlu.bundles.manifest import read_manifest, whole_folder
from car_nlu.cli.options import add_model_options
from car_nlu.inference.loading import MODELS
from car_nlu.lab.bulk import above_the_progress, with_progress
from car_nlu.lab.cli.file_options import add_input
from car_nlu.lab.evaluation.evaluating import expected_of, found_of, is_right, labelled_cases
from car_nlu.lab.evaluation.playing import Played, play
from car_nlu.lab.evaluation.scores import Scores
from car_nlu.pipeline.parser import Parser
from car_nlu.text.normalising import printable
from car_nlu.text.situation import Situation
from car_nlu.vehicle.profile_file import read_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    for name in ("old", "new"):
        parser.add_argument(name, metavar=name.upper(), help="a bundle, or hpif or sdjn for a shipped model")
    parser.add_argument(
        "--allow", type=float, metavar="PERCENT", help="pass if, on balance, no more than this share of rows is lost"
    )
    add_model_options(parser, "profile")


def run(arguments: argparse.Namespace) -> int:
    catalog = read_profile(arguments.profile).catalog
    read = partial(labelled_cases, arguments.file, arguments.format, catalog, arguments.project)
    rows = sum(1 for _ in read())  # Bad rows first.
    scores, counts = (Scores(catalog), Scores(catalog)), Counter[str]()
    parsers = [_pinned(bundle, arguments.profile) for bundle in (arguments.old, arguments.new)]
    cases = tee(read())
    sides = (play(*side, Situation()) for side in zip(cases, parsers, scores, strict=True))
    for old, new in with_progress(zip(*sides, strict=True), "comparing", rows):
        counts["rows"] += is_right(old) is not None
        if change := _change(old, new):
            counts[change] += 1
            lines = [f"{old.case.place}: {change}: {old.case.text}", f"  expected {expected_of(old)}"]
            with above_the_progress():
                print(*map(printable, [*lines, f"  old      {found_of(old)}", f"  new      {found_of(new)}"]), sep="\n")
    if scores[0].wrong_actuation.total:
        print(f"old: {scores[0]}\nnew: {scores[1]}")
    print(f"{counts['rows']} rows: {counts['fixed']} fixed, {counts['broken']} broken")
    if arguments.allow is None:
        return int(counts["broken"] > 0)
    lost = 100 * (counts["broken"] - counts["fixed"]) / counts["rows"]
    return int(not lost <= arguments.allow or scores[1].wrong_actuation.count > scores[0].wrong_actuation.count)


def _pinned(bundle: str, profile: str | None) -> Parser:
    """A bundle that cannot load is an error here, not a reason for SDJN to answer."""
    folder = Path(bundle).expanduser()
    if bundle in MODELS and not folder.exists():
        return Parser(model=bundle, profile=profile)
    return Parser(folder, model=read_manifest(whole_folder(folder), "bundle").model, profile=profile)


def _change(old: Played, new: Played) -> str | None:
    """A miss that has turned into a wrong actuation is broken too."""
    before, after = (
        (is_right(one) is not False, not (one.outcome and one.outcome.wrongly_actuated)) for one in (old, new)
    )
    return "broken" if after < before else "fixed" if after[0] > before[0] else None
