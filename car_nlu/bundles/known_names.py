"""Well-known titles and singers, which tip the balance where a model half doubts a name's kind or its edges."""

import gzip
import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from car_nlu.bundles.manifest import NAMES, SDJN_BUNDLE

_LONGEST = 16
_SLOTS = ("song", "singer")


class KnownNames:
    """It keeps sorted hashes, which take a tenth of the memory that the names would."""

    def __init__(self, names: Iterable[tuple[str, Iterable[str]]]) -> None:
        """The normalised names of each kind: `song`, `singer`, an empty one for both, or a player's own titles."""
        self._hashes = {kind: array("q", sorted(map(hash, listed))) for kind, listed in names}

    def spans(self, text: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
        """The songs and singers between `start` and `end` of normalised text, the longest first, after their slot."""
        for length in range(min(_LONGEST, end - start), 1, -1):
            for first in range(start, end - length + 1):
                name = text[first : first + length]
                yield from ((slot, first, first + length) for slot in _SLOTS if self.has(slot, name))

    def is_music(self, name: str) -> bool:
        return any(self.has(kind, name) for kind in (*_SLOTS, ""))

    def lists(self, kind: str) -> bool:
        return kind in self._hashes

    def has(self, kind: str, name: str) -> bool:
        hashes, key = self._hashes.get(kind, ()), hash(name)
        return (at := bisect_left(hashes, key)) < len(hashes) and hashes[at] == key


def names_file(folder: Path) -> Path:
    """That of a checkpoint or a bundle. One that has none, as in 0.2.1, takes the shipped SDJN's."""
    return (folder if (folder / NAMES).exists() else SDJN_BUNDLE) / NAMES


def read_names(folder: Path) -> KnownNames:
    lines = (line.partition(" ") for line in gzip.decompress(names_file(folder).read_bytes()).decode().splitlines())
    return KnownNames((slot, (name[0] for name in re.finditer(r"\S+", names))) for slot, _, names in lines)


def write_names(folder: Path, names: Mapping[str, Iterable[str]]) -> None:
    """A line for each kind."""
    lines = (" ".join([kind, *sorted(names[kind])]) + "\n" for kind in sorted(names))
    (folder / NAMES).write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
