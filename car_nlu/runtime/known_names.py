"""Well-known titles and singers, which tip the balance where the model half doubts a name's kind or its edges."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from car_nlu.language.tags import Span
from car_nlu.language.text import normalise

_SLOTS = ("song", "singer")
_LONGEST = 16


def known_spans(text: str, start: int, end: int) -> Iterator[Span]:
    """Those between `start` and `end` of normalised text, the longest first. One that is both is neither."""
    names = _names()
    for length in range(min(_LONGEST, end - start), 1, -1):
        for first in range(start, end - length + 1):
            if slot := names.get(text[first : first + length]):
                yield slot, first, first + length


def is_known(name: str) -> bool:
    return normalise(name).text in _names()


@cache
def _names() -> dict[str, str]:
    names: dict[str, str] = {}
    for slot in _SLOTS:
        lines = files("car_nlu.cads").joinpath(f"lexicons/{slot}.txt").read_text(encoding="utf-8").splitlines()
        for name in {word.replace("_", "").lower() for line in lines if line[:1] != "#" for word in line.split()}:
            names[name] = "" if name in names else slot
    return names
