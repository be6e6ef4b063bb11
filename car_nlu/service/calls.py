"""The threads that calls are handled in, and the bounded queue before them."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class FullError(Exception):
    """Every thread and every place in the queue is taken."""


class Calls:
    def __init__(self, workers: int, queue: int, *, brief: bool) -> None:
        """`brief` work never waits for anything, so a call that comes alone is spared the way to a thread and back."""
        self._brief, self._in_hand = brief, 0
        self._pool, self._room = ThreadPoolExecutor(workers, "call"), threading.Semaphore(workers + queue)
        # Start every thread now. Later there may be no memory for one.
        together = threading.Barrier(workers)
        try:
            for started in [self._pool.submit(together.wait) for _ in range(workers)]:
                started.result()
        finally:
            together.abort()

    async def run(self, work: Callable[[], T]) -> T:
        """Work that is cancelled while it waits is not done."""
        if not self._brief:
            return await self._in_a_thread(work)
        self._in_hand += 1
        try:
            await asyncio.sleep(0)  # So that calls which came together count each other.
            return work() if self._in_hand == 1 else await self._in_a_thread(work)
        finally:
            self._in_hand -= 1

    async def _in_a_thread(self, work: Callable[[], T]) -> T:
        if not self._room.acquire(blocking=False):
            raise FullError
        try:
            future = self._pool.submit(work)
        except BaseException:
            self._room.release()
            raise
        future.add_done_callback(lambda _: self._room.release())
        return await asyncio.wrap_future(future)

    async def ping(self) -> None:
        await asyncio.wrap_future(self._pool.submit(lambda: None))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
