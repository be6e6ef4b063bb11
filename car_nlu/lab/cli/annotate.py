"""Pre-annotate raw text or recordings with a model, least sure and least alike first, for `review`."""

import argparse
import logging
from collections import Counter
from collections.abc import Iterator
from functools import partial

from car_nlu.cli.options import add_model_or_server
from car_nlu.lab.annotation.suggesting import suggest
from car_nlu.lab.audio.hearing import as_heard, recording_in
from car_nlu.lab.bulk import with_progress
from car_nlu.lab.cli.audio_options import add_recogniser, hearing_of
from car_nlu.lab.cli.file_options import add_input, add_output
from car_nlu.lab.cli.parsing import parse_all
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.choosing import FORMATS, RECORD_FORMATS, format_with_audio, read_any, write_any
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.native import row_of
from car_nlu.lab.formats.records import is_table
from car_nlu.lab.formats.tables import Record
from car_nlu.text.normalising import printable

_log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser, skip_bad=True)
    add_output(parser)
    holds_suggestions = [name for name in FORMATS if name not in ("txt", "cads", "seq", "rasa")]
    parser.add_argument("--to", choices=holds_suggestions, help="the output's format (default: by its name)")
    add_recogniser(parser)
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    faults, counts = Faults(skip=arguments.skip_bad), Counter[str]()

    def rows() -> Iterator[Row]:
        for _, row in _read(arguments, faults):
            counts["read"] += 1
            yield row
        faults.check()

    def output() -> Iterator[Row]:
        for row in suggest(rows(), partial(parse_all, arguments)):
            counts["suggested"] += row.is_suggestion
            yield row

    total = write_any(arguments.output, output(), [arguments.file], name=arguments.to, force=arguments.force)
    print(f"{arguments.output}: {total} rows, of which {counts['suggested']} are suggestions")
    print(f"{counts['read'] - total} repeats are counted in the `count` of their first row")
    return 0


def _read(arguments: argparse.Namespace, faults: Faults) -> Iterator[tuple[str, Row]]:
    """An unlabelled recording's text is what was heard, since that is what the model will be given."""
    path, project, hearing = arguments.file, arguments.project, hearing_of(arguments)
    name = arguments.format or format_with_audio(path, project.columns)
    if not (name in RECORD_FORMATS and hearing.applies_to(path, project.columns)):
        return read_any(path, faults, name, project)
    from_cells = is_table(path, project.columns)

    def read(record: Record) -> Row:
        row: Row = project.relabelled(row_of(as_heard(record, keeping_labels=True), from_cells=from_cells))
        return row

    def with_speech() -> Iterator[tuple[str, Record]]:
        for place, record in with_progress(hearing.records(path, faults, project.columns), "hearing"):
            if (recording := recording_in(record)) and recording.is_silent:
                _log.warning("%s: nothing was heard in it, so it is left out", printable(place))
            else:
                yield place, record

    return faults.each(with_speech(), read)
