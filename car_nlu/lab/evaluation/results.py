"""A tester's own table, with what each case got in columns of ours."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from car_nlu.lab.audio.lists import listed
from car_nlu.lab.evaluation.mishearing import what_was_heard
from car_nlu.lab.evaluation.playing import Played
from car_nlu.lab.evaluation.suite import Status
from car_nlu.lab.formats import tables
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns
from car_nlu.lab.formats.records import is_table
from car_nlu.lab.formats.workbooks import Cells, put_text
from car_nlu.lab.wording import translated

_COLUMNS = ("result", "actual", "why", "model")
_OURS = "car-nlu "
"""Before each of our headers, so that none is taken for the tester's."""

Results = Mapping[str, Sequence[str]]
"""A case's cells, by its place."""


def cells_for(played: Played, status: Status) -> list[str]:
    result = played.result
    commands = "; ".join(command.notation for command in result.commands) or "-"
    return [status.value, commands, "; ".join([*played.reasons, *played.unmet, *what_was_heard(played)]), result.model]


def write_results(source: Path, columns: Columns, results: Results, path: Path) -> None:
    """An xlsx workbook keeps its look. The cells of any other file are copied."""
    import openpyxl

    if not is_table(source, columns):
        records = listed(source, Faults(report=lambda *_: None), columns)
        ours = [_OURS + column for column in _COLUMNS]
        marked = (record | dict(zip(ours, results.get(place, ()), strict=False)) for place, record in records)
        tables.write_table(path, ".xlsx", marked)
        return
    sheets, kept = tables.sheets_of(source, columns), source.suffix.lower() == ".xlsx"
    book = openpyxl.load_workbook(source) if kept else openpyxl.Workbook()
    for _ in () if kept else sheets[1:]:
        book.create_sheet()
    visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    for sheet, (name, numbered) in zip(visible, sheets, strict=True):
        rows = list(numbered if kept else _copied(numbered, sheet))
        if played := {number: results[place] for number, _ in rows if (place := f"{name}:{number}") in results}:
            _mark(sheet, tables.header_of(rows, columns) or (0, []), [number for number, _ in rows], played)
    book.save(path)


def _copied(rows: Iterator[tuple[int, Cells]], sheet: Any) -> Iterator[tuple[int, Cells]]:
    for number, cells in rows:
        for column, text in enumerate(cells, 1):
            put_text(sheet.cell(number, column), text)
        yield number, cells


def _mark(sheet: Any, headed: tuple[int, Cells], rows: list[int], played: Mapping[int, Sequence[str]]) -> None:
    """Our columns follow the last that is used, or take the place of those of an earlier run."""
    top, header = headed
    merged = (cells.max_col for cells in sheet.merged_cells.ranges)
    beyond = max(sheet.max_column, *merged, 0) + 1
    first = next((column for column, cell in enumerate(header, 1) if cell.startswith(_OURS)), beyond)
    language = "en" if all(cell.isascii() for cell in header) else "zh"
    lines = {number: [translated(status, language), *rest] for number, (status, *rest) in played.items()}
    if top:
        lines[top] = [_OURS + translated(column, language) for column in _COLUMNS]
    for number in (number for number in rows if number >= top):
        for column, text in enumerate(lines.get(number, [""] * len(_COLUMNS)), first):
            put_text(sheet.cell(number, column), text)
