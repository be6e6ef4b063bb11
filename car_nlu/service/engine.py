"""Decide which model answers a call."""

import logging
import time
from collections import deque
from collections.abc import Callable

from car_nlu.errors import ModelError
from car_nlu.inference.fallback import read_or_fall_back
from car_nlu.inference.loading import load_fallback
from car_nlu.inference.model import Model
from car_nlu.inference.query import Query
from car_nlu.service.config import Config
from car_nlu.service.line import Line
from car_nlu.service.logs import log_event
from car_nlu.service.supervisor import Supervisor
from car_nlu.service.worker import LocalWorker, Worker
from car_nlu.text.reading import Reading

_NO_DEADLINE = 86_400.0


class AbandonedError(Exception):
    """The caller has cancelled, or its deadline has passed."""


class Engine:
    def __init__(self, config: Config) -> None:
        choice = config.choice
        self._config = config
        self.fallback = None if choice.model else _checked_fallback()
        """None when the model is pinned, or SDJN itself is damaged."""
        # One thread stays free of the line, or calls would wait in the queue, where no one watches their deadlines.
        self._most_in_line = max(1, min(config.model_queue + 1, config.workers - 1))
        self.primary = Supervisor(
            lambda: LocalWorker(choice) if choice.model == "sdjn" else Worker(choice, config.hang_seconds),
            choice.folder,
        )
        self.primary.start(wait=self.fallback is None)
        self._line = Line()
        self._durations: deque[float] = deque(maxlen=16)
        self._quickest = 0.0
        """Of the recent calls, so that one slow spell cannot shut out for good the calls that would correct it."""

    def read(self, query: Query, seconds_left: float, wanted: Callable[[], bool]) -> Reading:
        """`wanted` says whether the caller is still waiting. A pinned model's ModelError is raised."""
        _check_wanted(wanted)

        def main() -> Reading:
            if self.fallback:
                return self._ask_in_time(query, min(seconds_left - self._config.reserve_seconds, _NO_DEADLINE), wanted)
            with self._line.turn():
                _check_wanted(wanted)
                return self.primary.read(query, _NO_DEADLINE + time.monotonic())

        def fallback() -> Model:
            _check_wanted(wanted)
            assert self.fallback
            return self.fallback

        return read_or_fall_back(main, fallback if self.fallback else None, query)

    def close(self) -> None:
        self.primary.close()

    def _ask_in_time(self, query: Query, seconds: float, wanted: Callable[[], bool]) -> Reading:
        deadline = time.monotonic() + seconds
        if fault := self.primary.fault:
            raise ModelError("the model is not loaded", fault)
        with self._line.turn(self._most_in_line, seconds, self._quickest):
            _check_wanted(wanted)
            started = time.monotonic()
            reading = self.primary.read(query, deadline)
            self._durations.append(time.monotonic() - started)
            self._quickest = min(self._durations)
            return reading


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
