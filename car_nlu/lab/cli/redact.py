"""Blank phone numbers, codes and other numbers that point to a person, and list each field that changed."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.annotation.private import KINDS
from car_nlu.lab.annotation.redaction import redact_record
from car_nlu.lab.cli.file_options import add_output, add_project
from car_nlu.lab.formats import tables
from car_nlu.lab.formats.choosing import RECORD_FORMATS, format_of
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.records import is_table, read_records, write_json_lines
from car_nlu.lab.writing import replacing
from car_nlu.text.normalising import printable

_MOST_SHOWN = 300


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a recording, JSON Lines, a table or plain text")
    add_output(parser)
    add_project(parser)


def run(arguments: argparse.Namespace) -> int:
    source, suffix, found = arguments.file, arguments.output.suffix.lower(), Counter[str]()
    columns = arguments.project.columns
    if (name := format_of(source, columns)) not in (*RECORD_FORMATS, "mac-slu", "smp"):
        raise DataError(f"{source} is in the format {name}; convert it to JSON Lines first")
    suffixes = tables.SUFFIXES if is_table(source, columns) else (".jsonl", ".txt")
    if suffix not in suffixes:
        raise DataError(f"the output keeps the input's shape, so its name must end in {' or '.join(suffixes)}")

    def redact(record: tables.Record) -> tuple[tables.Record, list[str]]:
        if suffix == ".txt" and set(record) != {"text"}:
            raise ValueError("plain text cannot hold this row's other fields; write .jsonl")
        redacted = redact_record(record, found)
        return redacted, [key for key, value in redacted.items() if record.get(key) != value]

    def records() -> Iterator[tables.Record]:
        """It shows each field as it now stands, so that the listing holds no secret."""
        faults = Faults()
        for place, (redacted, changed) in faults.each(read_records(source, faults, columns), redact):
            for key in changed:
                print(printable(f"{place}: {key}: {str(redacted[key])[:_MOST_SHOWN]}"))
            found["rows"] += 1
            yield redacted
        faults.check()

    with replacing(arguments.output, [source], force=arguments.force) as draft:
        if suffix == ".jsonl":
            write_json_lines(draft, records())
        elif suffix == ".txt":
            with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
                file.writelines(f"{record.get('text', '')}\n" for record in records())
        else:
            tables.write_table(draft, suffix, records())
    counts = ", ".join(f"{found[kind]} {kind}" for kind in KINDS if found[kind]) or "nothing"
    print(f"{arguments.output}: {found['rows']} rows; blanked: {counts}")
    return 0
