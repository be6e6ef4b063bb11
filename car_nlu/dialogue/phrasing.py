"""The expressions of phrasing.yaml."""

import re
from functools import cache

from car_nlu.files import read_packaged

_MOST_TRIMMED = 4
"""Words, from either end."""


@cache
def phrasing(name: str) -> re.Pattern[str]:
    return re.compile(_table()[name], re.X)


def bare_forms(said: str, kind: str = "") -> list[str]:
    """The normalised text, and then what is left of it with ever more of its opening and closing words cut off."""
    starts, ends = [0], [len(said)]
    while len(starts) <= _MOST_TRIMMED and (word := phrasing(f"{kind}opening").match(said, starts[-1])):
        starts.append(word.end())
    while len(ends) <= _MOST_TRIMMED and (word := at_the_end(f"{kind}closing").search(said, 0, ends[-1])):
        ends.append(word.start())
    return sorted((said[start:end] for start in starts for end in ends if start < end), key=len, reverse=True)


@cache
def at_the_end(name: str) -> re.Pattern[str]:
    return re.compile(f"(?:{_table()[name]})$", re.X)


@cache
def _table() -> dict[str, str]:
    table: dict[str, str] = read_packaged(__package__, "phrasing.yaml")
    return table
