"""Merge several people's labels by vote, say how far they agree, and keep the disputes for `review`."""

import argparse
import shlex
from collections.abc import Iterator
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.annotation.team import WHO, merge
from car_nlu.lab.cli.file_options import add_force, add_format, short_names
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.choosing import format_of, read_all
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.label_studio import read_annotations
from car_nlu.lab.formats.native import write_rows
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
    earlier = set[tuple[str, str]]()

    def labelled() -> Iterator[tuple[str, Row]]:
        for file, name in zip(files, short_names(files), strict=True):
            rows = _read(file, name, arguments)
            done = [(who, row) for who, row in rows if row.intents is not None and not row.is_suggestion]
            if waiting := len(rows) - len(done):
                print(printable(f"{file}: {waiting} rows are unlabelled or unreviewed, and have no vote"))
            voted = {(who, row.text) for who, row in done}
            again = {who for who, _ in voted & earlier}  # Several people have labelled copies of one person's file.
            earlier.update(voted)
            yield from ((f"{who} ({name})" if who in again else who, row) for who, row in done)

    with (
        replacing(output, files, force=arguments.force) as draft,
        replacing(disputes, files, force=arguments.force) as disputed,
    ):
        merged = merge(labelled())
        if not (merged.rows or merged.disputes):
            raise DataError("no row has been labelled yet")
        write_rows(draft, merged.rows)
        write_rows(disputed, merged.disputes)
    lines = [f"{who} agrees with another on {share}" for who, share in merged.people.items()]
    if merged.shared.total:
        lines.append(f"all agree on {merged.shared} of the shared rows; Krippendorff's alpha {merged.alpha.value:.3f}")
    else:
        lines.append("no two people labelled the same row, so agreement is unknown")
    lines.append(f"{output}: {len(merged.rows)} rows; {len(merged.disputes)} disputes")
    if merged.disputes:
        lines.append(f"to settle them: car-nlu review {shlex.join(map(str, (disputes, output)))}")
    print(*map(printable, lines), sep="\n")
    return 0


def _read(file: Path, name: str, arguments: argparse.Namespace) -> list[tuple[str, Row]]:
    """Each row after who labelled it. One export of Label Studio may hold several people's work."""
    project, faults = arguments.project, Faults()
    if (arguments.format or format_of(file, project.columns)) != "label-studio":
        return [(str(row.extra.get(WHO) or name), row) for row in read_all(file, arguments.format, project)]
    annotations = [pair for _, pair in read_annotations(file, faults)]
    faults.check()
    users = {user for user, _ in annotations if user}
    return [
        (user if len(users) > 1 else str(row.extra.get(WHO) or name), project.relabelled(row))
        for user, row in annotations
    ]
