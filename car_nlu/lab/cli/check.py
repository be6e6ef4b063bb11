"""Check a corpus for bad spans, unknown labels, texts with two labellings and leaks, and show its balance.

Exits 1 if it finds any.
"""

import argparse
from contextlib import closing
from functools import partial
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.cli.file_options import add_format, add_new_labels, new_labels, short_names
from car_nlu.lab.corpus.checking import Agreement, Checker
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.choosing import read_any, splits_in
from car_nlu.lab.formats.faults import Faults, Repeats
from car_nlu.text.normalising import printable

_FEW_ROWS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", nargs="+", type=Path, metavar="FILE", help="its splits, or a folder of them")
    parser.add_argument(
        "--against", type=Path, action="append", default=[], metavar="FILE", help="another labelling of the same texts"
    )
    add_format(parser)
    add_new_labels(parser)


def run(arguments: argparse.Namespace) -> int:
    paths = [split for path in arguments.corpus for split in splits_in(path).values()]
    splits = dict(zip(short_names(paths), paths, strict=True))
    read = partial(read_any, name=arguments.format, project=arguments.project)
    faults = Faults(report=(repeats := Repeats(lambda line: print(printable(line)))).add)
    with closing(repeats), closing(Checker(default_schema().labels, new_labels(arguments), faults)) as checker:
        for name, path in splits.items():
            checker.check(name, read(path, faults))
    _show_balance(checker, list(splits))
    for other in arguments.against:
        agreement = Agreement()
        ours = (pair for path in paths for pair in read(path, Faults()))
        with closing(repeats):
            for line in agreement.disagreements(ours, read(other, faults, name=None)):
                print(printable(line))
        if not agreement.shared:
            raise DataError(f"{other} labels none of these texts")
        slots = "" if agreement.slot_f1 is None else f", slot F1 {agreement.slot_f1:.3f}"
        print(
            f"agreement with {printable(str(other))}: "
            f"{agreement.same} of {agreement.shared} rows alike, alpha {agreement.alpha.value:.3f}{slots}"
        )
    waiting = f"{checker.unlabelled} unlabelled, {checker.suggested} unreviewed"
    print(f"{checker.rows.total()} rows ({waiting}), {faults.count} faults")
    return 1 if faults.count else 0


def _show_balance(checker: Checker, splits: list[str]) -> None:
    totals = {intent: sum(checker.intents[intent, split] for split in splits) for intent, _ in checker.intents}
    width = max(map(len, [*totals, "rows with"]))
    print("rows with".ljust(width), *(printable(split).rjust(8) for split in splits), "   share")
    for intent, total in sorted(totals.items(), key=lambda item: -item[1]):
        counts = (str(checker.intents[intent, split]).rjust(max(8, len(split))) for split in splits)
        print(
            printable(intent).ljust(width),
            *counts,
            f"{total / checker.rows.total():8.1%}",
            *["few"] * (total < _FEW_ROWS),
        )
