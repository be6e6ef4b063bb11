"""Decide which model answers a call."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent import futures
from dataclasses import replace

from car_nlu.errors import Fallback, ModelError
from car_nlu.runtime.loading import load_fallback
from car_nlu.runtime.model import Model
from car_nlu.runtime.result import Reading
from car_nlu.runtime.turn import Turn
from car_nlu.service.config import Config
from car_nlu.service.logs import log_event
from car_nlu.service.supervisor import Supervisor
from car_nlu.service.worker import LocalWorker, Worker


class AbandonedError(Exception):
    """The caller has cancelled, or its deadline has passed."""


class Engine:
    def __init__(self, config: Config) -> None:
        choice = config.choice
        self._config = config
        self.fallback = None if choice.model else _checked_fallback()
        """None when the model is pinned, or SDJN itself is damaged."""
        # One thread stays free of the line, or calls would wait in gRPC's queue, where no one watches their deadlines.
        self._most_in_line = max(1, min(config.model_queue + 1, config.workers - 1))
        self.primary = Supervisor(
            lambda: LocalWorker(choice) if choice.model == "sdjn" else Worker(choice, config.hang_seconds),
            choice.folder,
        )
        self.primary.start(wait=self.fallback is None)
        self._line = futures.ThreadPoolExecutor(1, "primary")  # Calls take turns, in the order that they came.
        self._counting, self._in_line = threading.Lock(), 0
        self._durations: deque[float] = deque(maxlen=16)

    def read(self, turn: Turn, seconds_left: float, wanted: Callable[[], bool]) -> Reading:
        """`wanted` says whether the caller is still waiting. A pinned model's ModelError is raised."""
        _check_wanted(wanted)
        if self.fallback is None:
            return self._line.submit(self._run, turn, wanted).result()
        try:
            return self._ask_in_time(turn, seconds_left - self._config.reserve_seconds, wanted)
        except ModelError as error:
            _check_wanted(wanted)
            return replace(self.fallback.read(turn.text, turn.mentions), fallback=error.fallback)

    def close(self) -> None:
        self.primary.close()
        self._line.shutdown(cancel_futures=True)

    def _ask_in_time(self, turn: Turn, seconds: float, wanted: Callable[[], bool]) -> Reading:
        with self._counting:
            # The quickest recent call, so that one slow spell cannot shut out for good the calls that would correct it.
            needed = (self._in_line + 1) * min(self._durations, default=0.0) if self._in_line else 0.0
            if fault := self.primary.fault:
                raise ModelError("the model is not loaded", fault)
            if self._in_line >= self._most_in_line:
                raise ModelError("too many calls are waiting", Fallback.BUSY)
            if seconds <= needed:
                raise ModelError("the deadline is too near", Fallback.DEADLINE)
            self._in_line += 1
        call = self._line.submit(self._run, turn, wanted)
        call.add_done_callback(self._leave_line)
        try:
            return call.result(min(seconds, threading.TIMEOUT_MAX))
        except futures.TimeoutError:
            call.cancel()
            raise ModelError("the deadline is too near", Fallback.DEADLINE) from None

    def _run(self, turn: Turn, wanted: Callable[[], bool]) -> Reading:
        _check_wanted(wanted)
        started = time.monotonic()
        reading = self.primary.read(turn)
        with self._counting:
            self._durations.append(time.monotonic() - started)
        return reading

    def _leave_line(self, _: object) -> None:
        with self._counting:
            self._in_line -= 1


def _checked_fallback() -> Model | None:
    try:
        model = load_fallback()
        model.check()
    except ModelError as error:
        log_event("fallback_failed", logging.ERROR, cause=str(error))
        return None
    return model


def _check_wanted(wanted: Callable[[], bool]) -> None:
    if not wanted():
        raise AbandonedError
