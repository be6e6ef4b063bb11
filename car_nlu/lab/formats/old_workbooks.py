"""Excel's older xls workbooks: their visible sheets as rows of text."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from car_nlu.errors import DataError
from car_nlu.lab.formats.workbooks import Cells, visible_sheets


def read_old_sheets(path: Path) -> list[tuple[str, Iterator[tuple[int, Cells]]]]:
    """Each visible sheet's name and numbered rows."""
    import xlrd

    try:
        sheets = xlrd.open_workbook(path, io.StringIO(), formatting_info=True, ragged_rows=True).sheets()
    except OSError:
        raise
    except Exception as error:  # A damaged file makes xlrd raise errors of any kind.
        raise DataError(f"{path}: not an xls workbook that can be read ({error}); save it as xlsx or CSV") from None
    return visible_sheets(path, [(sheet.name, not sheet.visibility, _rows(sheet)) for sheet in sheets])


def _rows(sheet: Any) -> Iterator[tuple[int, Cells]]:
    """A merged cell counts in each of its rows that has anything else in it."""
    rows = [
        [str(value).removesuffix(".0") if isinstance(value, float) else str(value) for value in sheet.row_values(at)]
        for at in range(sheet.nrows)
    ]
    for top, after, column, _ in sheet.merged_cells:
        for cells in filter(any, rows[top + 1 : after]):
            cells += [""] * (column + 1 - len(cells))
            cells[column] = "".join(rows[top][column : column + 1])
    yield from enumerate(rows, 1)
