"""Things sorted into piles in a temporary database, so that memory does not grow with them."""

import pickle
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Generic, TypeVar

T = TypeVar("T")


class Piles(Generic[T]):
    """Each pile keeps its order. Use it in `contextlib.closing`."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.executescript("CREATE TABLE things (pile, thing); CREATE INDEX piles ON things (pile)")

    def add(self, pile: object, thing: T) -> None:
        """A pile is known by its name's `repr`."""
        self._database.execute("INSERT INTO things VALUES (?, ?)", [repr(pile), pickle.dumps(thing)])

    def __getitem__(self, pile: object) -> Iterator[T]:
        found = self._database.execute("SELECT thing FROM things WHERE pile = ? ORDER BY rowid", [repr(pile)])
        return (pickle.loads(thing) for (thing,) in found)

    def __iter__(self) -> Iterator[list[T]]:
        """The piles, in the order that they were begun."""
        found = self._database.execute(
            "SELECT min(rowid) OVER (PARTITION BY pile) AS begun, thing FROM things ORDER BY begun, rowid"
        )
        return ([pickle.loads(thing) for _, thing in pile] for _, pile in groupby(found, itemgetter(0)))

    def close(self) -> None:
        self._database.close()
