"""Merge several people's labels by vote, say how far they agree, and keep the disputes for `review`."""

import argparse
import shlex
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.annotation.team import WHO, Tally, Vote, ballots
from car_nlu.lab.cli.file_options import add_force, add_format, short_names
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.choosing import format_of, read_each
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.label_studio import read_annotations
from car_nlu.lab.formats.native import write_rows
from car_nlu.lab.piles import Piles
from car_nlu.lab.writing import replacing
from car_nlu.text.normalising import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="one person's labels, in any format")
    parser.add_argument("--output", type=Path, required=True, metavar="JSONL", help="the disputes go beside it")
    add_format(parser)
    add_force(parser)


def run(arguments: argparse.Namespace) -> int:
    if (output := arguments.output).suffix.lower() != ".jsonl":
        raise DataError("merged rows are saved as JSON Lines; end the output's name in .jsonl")
    disputes, files = output.with_suffix(".disputes.jsonl"), arguments.files
    tally = Tally()
    votes = chain.from_iterable(map(partial(_votes, arguments), files, short_names(files)))
    with (
        replacing(output, files, force=arguments.force) as draft,
        replacing(disputes, files, force=arguments.force) as disputed,
        closing(Piles[Row]()) as decided,
    ):
        for row in map(tally.decide, ballots(votes)):
            decided.add(disputed if row.is_suggestion else draft, row)
        if not (tally.kept or tally.disputed):
            raise DataError("no row has been labelled yet")
        for path in (draft, disputed):
            write_rows(path, decided[path])
    lines = [f"{who} agrees with another on {share}" for who, share in tally.people.items()]
    if tally.shared.total:
        lines.append(f"all agree on {tally.shared} of the shared rows; Krippendorff's alpha {tally.alpha.value:.3f}")
    else:
        lines.append("no two people labelled the same row, so agreement is unknown")
    lines.append(f"{output}: {tally.kept} rows; {tally.disputed} disputes")
    if tally.disputed:
        lines.append(f"to settle them: car-nlu review {shlex.join(map(str, (disputes, output)))}")
    print(*map(printable, lines), sep="\n")
    return 0


def _votes(arguments: argparse.Namespace, file: Path, name: str) -> Iterator[Vote]:
    waiting = 0
    for user, row in _read(arguments, file):
        if row.intents is None or row.is_suggestion:
            waiting += 1
        else:
            yield Vote(user or str(row.extra.get(WHO) or name), name, row)
    if waiting:
        print(printable(f"{file}: {waiting} rows are unlabelled or unreviewed, and have no vote"))


def _read(arguments: argparse.Namespace, file: Path) -> Iterator[tuple[str, Row]]:
    """Each row after its user, where one export of Label Studio holds several people's work."""
    project, faults = arguments.project, Faults()
    if (arguments.format or format_of(file, project.columns)) != "label-studio":
        return (("", row) for row in read_each(file, arguments.format, project))
    users = {user for _, (user, _) in read_annotations(file, faults) if user}
    faults.check()
    annotations = read_annotations(file, faults)
    return ((user if len(users) > 1 else "", project.relabelled(row)) for _, (user, row) in annotations)
