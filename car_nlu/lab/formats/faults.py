"""Bad rows: each is reported with its place and cause, and none is dropped in silence."""

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from car_nlu.errors import DataError
from car_nlu.text.normalising import printable

Raw = TypeVar("Raw")
Made = TypeVar("Made")

_MOST_SHOWN, _MOST_HELD = 200, 10_000

_log = logging.getLogger(__name__)


class Repeats:
    """Holds faults back, so that each cause is told once, with its first place and its count."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._held = tell, dict[str, tuple[str, int]]()

    def add(self, place: str, cause: str) -> None:
        if cause in self._held or len(self._held) < _MOST_HELD:
            first, count = self._held.get(cause, (place, 0))
            self._held[cause] = first, count + 1
        else:
            self._tell(f"{place}: {cause}")

    def close(self) -> None:
        for cause, (place, count) in self._held.items():
            self._tell(f"{place}: {cause}" + f" ({count} times, first here)" * (count > 1))
        self._held.clear()


class Faults:
    def __init__(self, *, skip: bool = False, report: Callable[[str, str], None] | None = None) -> None:
        """With `skip`, or a `report` that takes a place and a cause, each fault is told at once and `check` passes."""
        self._report = _warn if skip else report
        self.count = 0
        self.shown: list[str] = []

    def add(self, place: str, cause: object) -> None:
        self.count += 1
        if self._report:
            self._report(place, str(cause))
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


def _warn(place: str, cause: str) -> None:
    _log.warning("%s; the row is left out", printable(f"{place}: {cause}"))
