"""Long runs of rows: several at a time, with their progress shown."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 16
"""Rows that wait for each thread, so that one slow row holds up no other."""
_QUIET_SECONDS = 2


def in_order(work: Callable[[T], R], rows: Iterable[T], at_once: int) -> Iterator[R]:
    """`map`, in so many threads. Rows start in their order, and only a few are read ahead."""
    if at_once == 1:
        yield from map(work, rows)
        return
    started: deque[Future[R]] = deque()
    with ThreadPoolExecutor(at_once) as pool:
        for row in rows:
            started.append(pool.submit(work, row))
            if len(started) > _AHEAD * at_once:
                yield started.popleft().result()
        yield from (one.result() for one in started)


def with_progress(rows: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    """On a terminal, and only once it has taken a while. tqdm's own delay would end at the first line printed."""
    rest, shown_from = iter(rows), time.monotonic() + _QUIET_SECONDS
    for done, row in enumerate(rest, 1):
        yield row
        if time.monotonic() >= shown_from:
            yield from tqdm(rest, doing, total, leave=False, unit=" rows", initial=done, disable=None)


def above_the_progress() -> AbstractContextManager[object]:
    """Around printing to a terminal that may hold a bar."""
    return tqdm.external_write_mode() if sys.stdout.isatty() else nullcontext()
