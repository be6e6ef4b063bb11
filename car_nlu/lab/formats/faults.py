"""Bad rows: each is reported with its place and cause, and none is dropped in silence."""

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from car_nlu.errors import DataError
from car_nlu.text.normalising import printable

Raw = TypeVar("Raw")
Made = TypeVar("Made")

_MOST_SHOWN = 200

_log = logging.getLogger(__name__)


class Faults:
    def __init__(self, *, skip: bool = False, report: Callable[[str], None] | None = None) -> None:
        """With `skip` or `report`, each fault is told at once and `check` passes."""
        self._report = (lambda line: _log.warning("%s; the row is left out", printable(line))) if skip else report
        self.count = 0
        self.shown: list[str] = []

    def add(self, place: str, cause: object) -> None:
        self.count += 1
        if self._report:
            self._report(f"{place}: {cause}")
        elif len(self.shown) < _MOST_SHOWN:
            self.shown.append(f"{place}: {cause}")

    def each(self, items: Iterable[tuple[str, Raw]], read: Callable[[Raw], Made]) -> Iterator[tuple[str, Made]]:
        """What `read` makes of each item, after its place. An item that it cannot read becomes a fault."""
        for place, item in items:
            try:
                made = read(item)
            except KeyError as error:
                self.add(place, f"the field {error} is missing")
            except (TypeError, AttributeError, IndexError) as error:
                self.add(place, f"a field is not of the shape that this format has ({error})")
            except (ValueError, OverflowError, DataError) as error:
                self.add(place, error)
            else:
                yield place, made

    def check(self) -> None:
        if self.shown:
            more = [f"and {self.count - len(self.shown)} more"] if self.count > len(self.shown) else []
            raise DataError("\n".join(self.shown + more))
