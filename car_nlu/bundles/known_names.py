"""Well-known titles and singers, which tip the balance where a model half doubts a name's kind or its edges."""

import gzip
from collections.abc import Iterator, Mapping
from pathlib import Path

from car_nlu.bundles.manifest import NAMES, SDJN_BUNDLE
from car_nlu.text.normalising import normalise

_LONGEST = 16


class KnownNames:
    def __init__(self, slots: Mapping[str, str]) -> None:
        """`slots` has the slot of each normalised name. That of a name which is both a title and a singer is empty."""
        self._slots = slots

    def spans(self, text: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
        """Those between `start` and `end` of normalised text, the longest first, each after its slot."""
        for length in range(min(_LONGEST, end - start), 1, -1):
            for first in range(start, end - length + 1):
                if slot := self._slots.get(text[first : first + length]):
                    yield slot, first, first + length

    def __contains__(self, name: str) -> bool:
        return normalise(name).text in self._slots


def names_file(folder: Path) -> Path:
    """That of a checkpoint or a bundle. One that has none, as in 0.2.1, takes the shipped SDJN's."""
    return (folder if (folder / NAMES).exists() else SDJN_BUNDLE) / NAMES


def read_names(folder: Path) -> KnownNames:
    lines = (line.split(" ") for line in gzip.decompress(names_file(folder).read_bytes()).decode().splitlines())
    return KnownNames({name: slot for slot, *names in lines for name in names})


def write_names(folder: Path, slots: Mapping[str, str]) -> None:
    """A line for each slot."""
    lines = ([slot, *sorted(name for name in slots if slots[name] == slot)] for slot in sorted(set(slots.values())))
    (folder / NAMES).write_bytes(gzip.compress("".join(" ".join(line) + "\n" for line in lines).encode(), mtime=0))
