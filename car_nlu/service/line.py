"""A lock that is given in the order that it was asked for."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from car_nlu.errors import Fallback, ModelError


def too_late() -> ModelError:
    return ModelError("the deadline is too near", Fallback.DEADLINE)


class Line:
    """Each call runs in its own thread, because handing it to another and back costs a tenth of a round trip."""

    def __init__(self) -> None:
        self._changed = threading.Lock()
        self._waiting: deque[threading.Event] = deque()

    @contextmanager
    def turn(self, most: int | None = None, seconds: float | None = None, each: float = 0.0) -> Iterator[None]:
        """Raises ModelError if `most` are in line, or if at `each` seconds a call it would not be done in `seconds`."""
        mine = threading.Event()
        with self._changed:
            ahead = len(self._waiting)
            if most is not None and ahead >= most:
                raise ModelError("too many calls are waiting", Fallback.BUSY)
            if seconds is not None and seconds <= ((ahead + 1) * each if ahead else 0.0):
                raise too_late()
            self._waiting.append(mine)
        try:
            if ahead and not mine.wait(seconds):
                raise too_late()
            yield
        finally:
            with self._changed:
                self._waiting.remove(mine)
                if self._waiting:
                    self._waiting[0].set()
