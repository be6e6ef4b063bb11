"""The options of subcommands that read and write rows."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.formats.choosing import INPUT_FORMATS
from car_nlu.lab.formats.project import NO_PROJECT, Project, read_project
from car_nlu.text.normalising import printable


def add_input(parser: argparse.ArgumentParser, *, skip_bad: bool = False) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="rows, in any format")
    add_format(parser)
    if skip_bad:
        add_skip_bad(parser)


def add_skip_bad(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--skip-bad", action="store_true", help="report bad rows and go on without them")


def percentage(typed: str) -> float:
    """0.95 is more likely a share than a percentage that anyone means."""
    if not (1 < (value := float(typed.removesuffix("%"))) <= 100 or value == 0):
        raise argparse.ArgumentTypeError(f'"{typed}" is not a percentage such as 95')
    return value


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from", dest="format", choices=INPUT_FORMATS, help="the input's format (default: by its content)"
    )
    add_project(parser)


def add_project(parser: argparse.ArgumentParser) -> None:
    def read(typed: str) -> Project:
        try:
            return read_project(Path(typed))
        except (DataError, OSError) as error:
            raise argparse.ArgumentTypeError(printable(str(error))) from None

    parser.add_argument("--project", type=read, default=NO_PROJECT, metavar="YAML", help="your columns and labels")


def add_output(parser: argparse.ArgumentParser, metavar: str = "OUTPUT") -> None:
    parser.add_argument("output", type=Path, metavar=metavar)
    add_force(parser)


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace an output that exists; never an input")


def add_new_labels(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--new", action="append", type=str.lower, default=[], metavar="LABEL", help="an intent, target or slot of yours"
    )


def new_labels(arguments: argparse.Namespace) -> list[str]:
    return [*arguments.new, *arguments.project.new]


def short_names(paths: Sequence[Path]) -> list[str]:
    """Each file's stem, or all their paths if two share one."""
    stems = [path.stem for path in paths]
    return stems if len(set(stems)) == len(stems) else list(map(str, paths))
