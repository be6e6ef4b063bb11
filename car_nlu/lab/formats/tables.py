"""CSV, TSV and xlsx, as people save them: any separator, a title above the header, Chinese or English column names."""

import csv
import json
import logging
import pickle
import re
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from car_nlu.errors import DataError
from car_nlu.files import open_text, read_packaged
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.workbooks import Cells, read_sheets, write_workbook

Record = dict[str, Any]

SUFFIXES = (".csv", ".tsv", ".xlsx")
_SEPARATORS = ",\t;|，"
_HEADER_WITHIN, _LOT = 30, 1000
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

_log = logging.getLogger(__name__)


@cache
def _keys() -> dict[str, str]:
    return {name: key for key, names in read_packaged(__package__, "headers.yaml").items() for name in names.split()}


@lru_cache(maxsize=1024)
def key_of(header: str) -> str:
    """Our name for a column. One that is not ours keeps its own, in lower case."""
    return _keys().get(plainly(header), re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", header).strip().lower()))


def plainly(header: str) -> str:
    """In lower case, without spaces, marks or a note in brackets."""
    return re.sub(r"[\s_\-:*]|\(.*\)", "", unicodedata.normalize("NFKC", header).lower())


def has_header(path: Path) -> bool:
    """Whether a text file is a table after all, as Excel's "Unicode text" is."""
    return _separator(path) not in (None, "，")


def sheets_of(path: Path) -> list[tuple[str, Iterator[tuple[int, Cells]]]]:
    """Each one's name and numbered rows."""
    return read_sheets(path) if path.suffix.lower() == ".xlsx" else [(str(path), _lines(path))]


def header_of(rows: Iterable[tuple[int, Cells]]) -> tuple[int, Cells] | None:
    top = list(islice(_filled(rows), _HEADER_WITHIN))
    return None if (at := _header_in(top)) is None else top[at]


def read_table(path: Path, faults: Faults) -> Iterator[tuple[str, Record]]:
    """Each row that is not empty, after its place. Empty cells are left out."""
    opened = [(name, list(islice(rows := _filled(cells), _HEADER_WITHIN)), rows) for name, cells in sheets_of(path)]
    any_header = any(_header_in(top) is not None for _, top, _ in opened)
    for name, top, rest in opened:
        if (at := _header_in(top)) is not None:
            for number, _ in top[:at]:
                _log.warning("%s:%d: this row is above the header, and is taken for a title", name, number)
            yield from _under(name, top[at], chain(top[at + 1 :], rest), faults)
        elif expects := next((cell for _, cells in top for cell in cells[1:] if key_of(cell) == "expect"), None):
            raise DataError(f'{name}: "{expects}" would go unread, as no column is headed `text` or `文本`')
        elif top and any_header:
            _log.warning("%s has no column of text, and is left out", name)
        elif all(len(cells) == 1 for _, cells in top):
            yield from _under(name, (0, ["text"]), chain(top, rest), faults)
        else:
            raise DataError(f"{name}:{top[0][0]}: no column is headed `text` or `文本`; add a header row")


def write_table(path: Path, suffix: str, records: Iterable[Record]) -> None:
    """Every cell stays text in a spreadsheet. The records wait in a temporary file until all columns are known."""
    with tempfile.TemporaryFile() as waiting:
        columns, records, lots = {"text": None}, iter(records), 0
        while lot := list(islice(records, _LOT)):
            columns |= dict.fromkeys(chain.from_iterable(lot))
            pickle.dump([[_cell(record.get(key)) for key in columns] for record in lot], waiting)
            lots += 1
        waiting.seek(0)
        stored = (cells + [""] * (len(columns) - len(cells)) for _ in range(lots) for cells in pickle.load(waiting))
        rows = chain([list(columns)], stored)
        if suffix == ".xlsx":
            write_workbook(path, rows)
            return
        # Without the byte order mark, Excel guesses the encoding.
        with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
            writer = csv.writer(file, delimiter="\t" if suffix == ".tsv" else ",")
            writer.writerows(["'" + cell if _FORMULA.match(cell) else cell for cell in row] for row in rows)


def _cell(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _header_in(top: list[tuple[int, Cells]]) -> int | None:
    """A title may itself be 语料, so the widest is the header. Further down a single column, 语料 is just a text."""
    widths = {
        index: len(cells) for index, (_, cells) in enumerate(top) if _is_header(cells) and (cells[1:] or index < 2)
    }
    return max(widths, key=widths.__getitem__, default=None)


def _is_header(cells: Cells) -> bool:
    return any(key_of(cell) == "text" for cell in cells)


def _filled(rows: Iterable[tuple[int, Cells]]) -> Iterator[tuple[int, Cells]]:
    for number, cells in rows:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _under(
    name: str, header: tuple[int, Cells], rows: Iterable[tuple[int, Cells]], faults: Faults
) -> Iterator[tuple[str, Record]]:
    keys = [key_of(cell) or f"column_{index}" for index, cell in enumerate(header[1], 1)]
    for index, key in enumerate(keys):
        if keys.index(key) < index:
            if key in _keys().values():
                both = f'"{header[1][keys.index(key)]}" and "{header[1][index]}"'
                raise DataError(f"{name}:{header[0]}: {both} could each be the column `{key}`; rename one")
            keys[index] = f"{key}_{index + 1}"
    for number, cells in rows:
        if len(cells) > len(keys):
            faults.add(f"{name}:{number}", f"the row has {len(cells)} cells under {len(keys)} headers; quote its text")
        elif cells != header[1]:  # Exports that were joined repeat their header.
            yield f"{name}:{number}", {key: cell for key, cell in zip(keys, cells, strict=False) if cell}


def _separator(path: Path) -> str | None:
    with open_text(path) as file:
        top = [line for line in islice(file, 2 * _HEADER_WITHIN) if len(line) < csv.field_size_limit()]
    for line in top:
        widths = {
            one: len(cells) for one in _SEPARATORS if _is_header(cells := next(csv.reader([line], delimiter=one), []))
        }
        if widths and max(widths.values()) > 1:
            return max(widths, key=widths.__getitem__)
    return None


def _lines(path: Path) -> Iterator[tuple[int, Cells]]:
    separator = _separator(path) or ("\t" if path.suffix.lower() == ".tsv" else ",")
    with open_text(path) as file:
        reader, number = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True), 1
        try:
            for cells in reader:
                yield number, [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]
                number = reader.line_num + 1
        except csv.Error as error:
            raise DataError(f"{path}:{number}: {error}; a quote that is part of a cell must be doubled") from None
