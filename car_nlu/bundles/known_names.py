"""Well-known titles and singers, which tip the balance where a model half doubts a name's kind or its edges."""

import gzip
import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from car_nlu.bundles.manifest import NAMES, SDJN_BUNDLE
from car_nlu.text.normalising import normalise

_LONGEST = 16


class KnownNames:
    """It keeps sorted hashes, which take a tenth of the memory that the names would."""

    def __init__(self, names: Iterable[tuple[str, Iterable[str]]]) -> None:
        """The normalised names of each slot. Those that are both a title and a singer have an empty one."""
        self._hashes = {slot: array("q", sorted(map(hash, listed))) for slot, listed in names}

    def spans(self, text: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
        """Those between `start` and `end` of normalised text, the longest first, each after its slot."""
        for length in range(min(_LONGEST, end - start), 1, -1):
            for first in range(start, end - length + 1):
                if slot := self._slot_of(text[first : first + length]):
                    yield slot, first, first + length

    def __contains__(self, name: str) -> bool:
        return self._slot_of(normalise(name).text) is not None

    def _slot_of(self, name: str) -> str | None:
        key = hash(name)
        for slot, hashes in self._hashes.items():
            if (at := bisect_left(hashes, key)) < len(hashes) and hashes[at] == key:
                return slot
        return None


def names_file(folder: Path) -> Path:
    """That of a checkpoint or a bundle. One that has none, as in 0.2.1, takes the shipped SDJN's."""
    return (folder if (folder / NAMES).exists() else SDJN_BUNDLE) / NAMES


def read_names(folder: Path) -> KnownNames:
    lines = (line.partition(" ") for line in gzip.decompress(names_file(folder).read_bytes()).decode().splitlines())
    return KnownNames((slot, (name[0] for name in re.finditer(r"\S+", names))) for slot, _, names in lines)


def write_names(folder: Path, slots: Mapping[str, str]) -> None:
    """A line for each slot."""
    lines = ([slot, *sorted(name for name in slots if slots[name] == slot)] for slot in sorted(set(slots.values())))
    (folder / NAMES).write_bytes(gzip.compress("".join(" ".join(line) + "\n" for line in lines).encode(), mtime=0))
