"""The replay fields that hold more than one value, as a table's cells have them."""

import re
from typing import Any

from car_nlu.lab.formats.json_values import read_json

_COMMAND = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^;；\n])+')
_NOTHING = ("-", "none", "无", "[]")
_BETWEEN_BARS = ("screen", "contacts", "expect_choices")
_WORD_LISTS = ("expect_reason", "expect_missing", "expect_verdict", "expect_seats")


def from_table(cells: dict[str, str]) -> dict[str, Any]:
    """A cell lists commands between semicolons, answers between bars, and other things between commas; or is JSON."""
    record: dict[str, Any] = dict(cells)
    for key, cell in cells.items():
        if key in ("expect", "accept", "names", "previous", *_BETWEEN_BARS, *_WORD_LISTS) and cell[0] in "[{":
            record[key] = read_json(cell)
        elif key == "expect":
            record[key] = _commands(cell)
        elif key == "accept":
            record[key] = list(map(_commands, cell.split("|")))
        elif key in _BETWEEN_BARS:
            record[key] = [label.strip() for label in re.split("[|｜]", cell)]
        elif key in _WORD_LISTS:
            record[key] = [] if cell.lower() in _NOTHING else re.split(r"\s*[,，、;；]\s*", cell)
    return record


def _commands(cell: str) -> list[str]:
    return [] if cell.strip().lower() in _NOTHING else [one.strip() for one in _COMMAND.findall(cell) if one.strip()]
