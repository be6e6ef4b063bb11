"""CSV, TSV and workbooks, as people save them: any separator, a title above the header, Chinese or English headers."""

import csv
import json
import logging
import pickle
import re
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from car_nlu.errors import DataError
from car_nlu.files import open_text
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns, key_of, keys_of, known_keys, names_audio, plainness
from car_nlu.lab.formats.old_workbooks import read_old_sheets
from car_nlu.lab.formats.workbooks import Cells, Rows, read_sheets, write_workbook

Record = dict[str, Any]

SUFFIXES = (".csv", ".tsv", ".xlsx")
"""Those that are written too."""
_SEPARATORS = ",\t;|，"
_HEADER_WITHIN, _LOT = 30, 1000
_FORMS = {
    "expect": re.compile(r"-|\w+\.[a-z_]+\b.*", re.ASCII),
    "intents": re.compile(r"[\w#+]*[A-Za-z][\w#+]*", re.ASCII),
}
_TOTAL = re.compile(r"(?:[合总小共]\s*计|总数|(?:grand )?total)[:：]?\s*(?:\d+[条个]?)?", re.IGNORECASE)
_COUNT = re.compile(r"共?\s*[\d.,/]+\s*[条个%]?")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

_log = logging.getLogger(__name__)


def has_header(path: Path, columns: Columns = ()) -> bool:
    """Whether a text file is a table after all, as Excel's "Unicode text" is. Tabs on most lines make one too."""
    with open_text(path) as file:
        tabbed = ["\t" in line.strip() for line in islice(file, _HEADER_WITHIN) if line.strip() and line[0] != "#"]
    return _separator(path, columns) not in (None, "，") or 2 * sum(tabbed) > len(tabbed)


def sheets_of(path: Path, columns: Columns = ()) -> list[tuple[str, Rows]]:
    """Each one's name and rows."""
    read = {".xlsx": read_sheets, ".xls": read_old_sheets}.get(path.suffix.lower())
    return read(path) if read else [(str(path), _lines(path, columns))]


def header_of(rows: Iterable[tuple[int, Cells]], columns: Columns = ()) -> tuple[int, Cells] | None:
    top = list(islice(_filled(rows), _HEADER_WITHIN))
    return None if (at := _header_in(top, columns)) is None else top[at]


def read_table(path: Path, faults: Faults, columns: Columns = ()) -> Iterator[tuple[str, Record]]:
    """Each row that is not empty, after its place. Empty cells are left out."""
    sheets = sheets_of(path, columns)
    opened = [(name, list(islice(rows := _filled(cells), _HEADER_WITHIN)), rows) for name, cells in sheets]
    any_header = any(_header_in(top, columns) is not None for _, top, _ in opened)
    for name, top, rest in opened:
        if (at := _header_in(top, columns)) is not None:
            for number, _ in top[:at]:
                _log.warning("%s:%d: this row is above the header, and is taken for a title", name, number)
            yield from _under(name, top[at], chain(top[at + 1 :], rest), faults, columns)
        elif expects := next((cell for _, cells in top for cell in cells[1:] if key_of(cell) == "expect"), None):
            raise DataError(f'{name}: "{expects}" would go unread, as no column is headed `text` or `文本`')
        elif top and any_header:
            _log.warning("%s has no column of text, and is left out", name)
        elif header := _unwritten_header([cells for _, cells in top]):
            yield from _under(name, (0, header), chain(top, rest), faults, ())
        else:
            way_out = "add a header row, or name the column in a --project file"
            raise DataError(f"{name}:{top[0][0]}: no column is headed `text` or `文本`; {way_out}")


def _unwritten_header(rows: list[Cells]) -> Cells | None:
    """Of a table with none: one column is text, and beside Chinese another holds commands or intents."""
    if all(len(cells) == 1 for cells in rows):
        return ["text"]
    for text, other in ((0, 1), (1, 0)) if all(len(cells) == 2 for cells in rows) else ():
        for key, form in _FORMS.items():
            if all(form.fullmatch(cells[other]) and not cells[text].isascii() for cells in rows):
                return [key, "text"] if text else ["text", key]
    return None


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


def _header_in(top: list[tuple[int, Cells]], columns: Columns) -> int | None:
    """A title may itself be 语料, so the widest is the header. Further down a single column, 语料 is just a text."""
    ranks = {index: (plainness(cells, columns), len(cells)) for index, (_, cells) in enumerate(top)}
    has_audio = any(names_audio(cell) for _, cells in top for cell in cells)
    fitting = [index for index, (rank, width) in ranks.items() if rank > (not has_audio) and (width > 1 or index < 2)]
    return max(fitting, key=ranks.__getitem__, default=None)


def _filled(rows: Iterable[tuple[int, Cells]]) -> Iterator[tuple[int, Cells]]:
    for number, cells in rows:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _under(
    name: str, header: tuple[int, Cells], rows: Iterable[tuple[int, Cells]], faults: Faults, columns: Columns
) -> Iterator[tuple[str, Record]]:
    keys = [key or f"column_{index}" for index, key in enumerate(keys_of(header[1], columns), 1)]
    for index, key in enumerate(keys):
        if keys.index(key) < index:
            if key in known_keys().values():
                both = f'"{header[1][keys.index(key)]}" and "{header[1][index]}"'
                raise DataError(f"{name}:{header[0]}: {both} could each be the column `{key}`; rename one")
            keys[index] = f"{key}_{index + 1}"
    for number, cells in rows:
        if len(cells) > len(keys) and not cells[len(keys)]:  # An empty column parts it from the table.
            _log.warning("%s:%d: what stands beside the table is taken for a note", name, number)
            cells = cells[: len(keys)]
        if _sums_up(cells, keys.index("text") if "text" in keys else 0):
            _log.warning("%s:%d: this row is taken for a total, and is left out", name, number)
        elif len(cells) > len(keys):
            faults.add(f"{name}:{number}", f"the row has {len(cells)} cells under {len(keys)} headers; quote its text")
        elif any(cells) and cells != header[1]:  # Exports that were joined repeat their header.
            yield f"{name}:{number}", {key: cell for key, cell in zip(keys, cells, strict=False) if cell}


def _sums_up(cells: Cells, text: int) -> bool:
    """It opens with a word for a total, and holds only counts. With nothing beside it, the word may be a text."""
    first, *rest = [cell for cell in cells if cell] or [""]
    return bool(_TOTAL.fullmatch(first) and (rest or not "".join(cells[text:])) and all(map(_COUNT.fullmatch, rest)))


def _separator(path: Path, columns: Columns) -> str | None:
    with open_text(path) as file:
        top = [line for line in islice(file, 2 * _HEADER_WITHIN) if len(line) < csv.field_size_limit()]
    for line in top:
        widths = {
            one: len(cells)
            for one in _SEPARATORS
            if plainness(cells := next(csv.reader([line], delimiter=one), []), columns)
        }
        if widths and max(widths.values()) > 1:
            return max(widths, key=widths.__getitem__)
    return None


def _unheaded_separator(path: Path) -> str:
    """The one that parts every row into a text and its label, or else the usual one for its name."""
    with open_text(path) as file:
        top = [line.strip() for line in islice(file, _HEADER_WITHIN) if line.strip()]
    parting = (one for one in "\t,;|" if len(_unwritten_header([line.split(one) for line in top]) or ()) == 2)
    return next(parting, "," if path.suffix.lower() == ".csv" else "\t")


def _lines(path: Path, columns: Columns) -> Rows:
    separator = _separator(path, columns) or _unheaded_separator(path)
    with open_text(path) as file:
        reader, number = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True), 1
        try:
            for cells in reader:
                yield number, [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]
                number = reader.line_num + 1
        except csv.Error as error:
            raise DataError(f"{path}:{number}: {error}; a quote that is part of a cell must be doubled") from None
