"""xlsx workbooks: their visible sheets as rows of text, within limits that are checked before anything is loaded."""

import logging
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO, Any
from xml.parsers import expat

from car_nlu.errors import DataError

Cells = list[str]
Rows = Iterator[tuple[int, Cells]]
"""Each after its number."""

_MOST_BYTES, _MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 256_000_000, 1_048_576, 1000, 32_767
_BLOCK = 1 << 20
_CELL = re.compile(r"([A-Z]{1,3})(\d+)")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

_log = logging.getLogger(__name__)


class _Survey:
    """What openpyxl's streaming reader does not tell of one part of a workbook. Raises ValueError past a limit."""

    def __init__(self, part: IO[bytes]) -> None:
        self.width = 1
        """Up to the last column that has a value."""
        self.merged: dict[int, dict[int, int]] = {}
        """By its first row and first column, the last row of each merged range."""
        self._column = self._characters = self._tags = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        while block := part.read(_BLOCK):
            before = self._tags
            parser.Parse(block)
            if len(block) == _BLOCK and self._tags == before:
                raise ValueError(f"a cell has at most {_LONGEST_CELL} characters")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name, self._tags = name.rpartition(":")[2], self._tags + 1
        if name == "row":
            self._column = 0
            _check_row(float(attributes.get("r", 0)))
        elif name == "c":
            self._column = _place(attributes["r"])[1] if "r" in attributes else self._column + 1
        elif name in ("v", "is"):
            self.width = max(self.width, self._column)
            if self.width > _MOST_COLUMNS:
                raise ValueError(f"a sheet has at most {_MOST_COLUMNS} columns")
        elif name == "mergeCell":
            (top, column), (bottom, _) = (_place(attributes["ref"].split(":")[end]) for end in (0, -1))
            self.merged.setdefault(top, {})[column] = bottom
        if name not in ("r", "t", "rPr"):  # Those are the runs of one cell's text.
            self._characters = 0

    def _text(self, text: str) -> None:
        self._characters += len(text)
        if self._characters > _LONGEST_CELL:
            raise ValueError(f"a cell has at most {_LONGEST_CELL} characters")


def _place(cell: str) -> tuple[int, int]:
    """The row and the column of B7."""
    from openpyxl.utils import column_index_from_string

    if not (match := _CELL.fullmatch(cell)):
        raise ValueError(f'"{cell[:20]}" is no cell')
    _check_row(int(match[2]))
    return int(match[2]), column_index_from_string(match[1])


def _check_row(number: float) -> None:
    if not number <= _MOST_ROWS:
        raise ValueError(f"a sheet has at most {_MOST_ROWS} rows")


def read_sheets(path: Path) -> list[tuple[str, Iterator[tuple[int, Cells]]]]:
    """Each visible sheet's name and numbered rows."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_BYTES:
                raise ValueError(f"a workbook has at most {_MOST_BYTES // 10**6} MB once unpacked")
            surveys = {name: _Survey(archive.open(name)) for name in archive.namelist() if name.endswith(".xml")}
        sheets = openpyxl.load_workbook(path, read_only=True, data_only=True).worksheets
        surveyed: list[tuple[Any, _Survey]] = [(one, surveys[one._worksheet_path]) for one in sheets]  # type: ignore[attr-defined]
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, KeyError, SyntaxError, ValueError) as error:
        raise DataError(f"{path}: not an xlsx workbook that can be read ({error}); save it as xlsx or CSV") from None
    return visible_sheets(
        path, [(sheet.title, sheet.sheet_state == "visible", _rows(path, sheet, survey)) for sheet, survey in surveyed]
    )


def visible_sheets(path: Path, sheets: Sequence[tuple[str, bool, Rows]]) -> list[tuple[str, Rows]]:
    """From each one's title, whether it is shown, and its rows."""
    for title in (title for title, shown, _ in sheets if not shown):
        _log.warning("%s[%s] is hidden, and is left out", path, title)
    return [(f"{path}[{title}]" if sheets[1:] else str(path), rows) for title, shown, rows in sheets if shown]


def _rows(path: Path, sheet: Any, survey: _Survey) -> Iterator[tuple[int, Cells]]:
    """A merged cell counts in each of its rows that has anything else in it."""
    sheet.reset_dimensions()  # Some writers state too few rows.
    reaching: dict[int, tuple[int, str]] = {}
    try:
        for number, values in enumerate(sheet.iter_rows(max_col=survey.width, values_only=True), 1):
            if values.count(None) == len(values):
                continue
            cells = ["" if value is None else str(value) for value in values]
            for column, (bottom, value) in reaching.items():
                cells[column] = value if number <= bottom else cells[column]
            starting = survey.merged.get(number, {}).items()
            reaching |= {column - 1: (bottom, cells[column - 1]) for column, bottom in starting if column <= len(cells)}
            yield number, cells
    except (SyntaxError, ValueError, IndexError) as error:
        raise DataError(f"{path}: the sheet {sheet.title} is damaged ({error})") from None


def write_workbook(path: Path, rows: Iterable[Sequence[str]]) -> None:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append([put_text(WriteOnlyCell(sheet), text) for text in row])
    book.save(path)


def put_text(cell: Any, text: str) -> Any:
    """It stays text, whatever it begins with."""
    cell.value, cell.data_type = _NOT_XML.sub("\ufffd", text), "s"
    return cell
