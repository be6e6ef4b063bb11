"""A model in a process of its own.

There it can be killed when it hangs, a crash spares the daemon, loading it does not hold the daemon's interpreter lock,
and replacing it gives all its memory back.
"""

import math
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any

from car_nlu.errors import Fallback, ModelError
from car_nlu.inference.loading import Choice, load_model
from car_nlu.inference.model import ModelInfo
from car_nlu.inference.query import Query
from car_nlu.service.line import too_late
from car_nlu.text.reading import Reading

_LOAD_SECONDS, _DYING_SECONDS = 300, 0.5
# The daemon's own import path, so that a car_nlu folder in the working directory is not picked up in its place.
_MAIN = "import sys; sys.path[:] = sys.argv[2:]; from car_nlu.service.worker import work; work(int(sys.argv[1]))"


class Worker:
    """The daemon's handle on one such process. One call at a time; `close` may come from any thread."""

    def __init__(self, choice: Choice, hang_seconds: float) -> None:
        self._choice, self._hang_seconds = choice, hang_seconds
        self._closed = False
        self._connection, theirs = Pipe()
        self._arrivals = select.poll()
        self._arrivals.register(self._connection, select.POLLIN)
        self._due: float | None = None
        """When the model counts as hung, while it owes an answer."""
        with theirs:
            command = [sys.executable, "-c", _MAIN, str(theirs.fileno()), *sys.path]
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()], start_new_session=True
            )

    def load(self) -> ModelInfo:
        info: ModelInfo = self._ask(self._choice, _LOAD_SECONDS, math.inf)
        return info

    def read(self, query: Query, deadline: float) -> Reading:
        """At `deadline`, on the monotonic clock, it stops waiting and leaves the answer for `settle`."""
        self.settle(deadline)
        if self._due is not None or time.monotonic() >= deadline:
            raise too_late()
        reading: Reading = self._ask(query, self._hang_seconds, deadline)
        return reading

    def settle(self, deadline: float) -> None:
        """Throw away an answer that no one waited for, if it comes by `deadline`. Raises if the model has hung."""
        if self._due is not None:
            self._receive(self._due, deadline)

    @property
    def alive(self) -> bool:
        return not self._closed and self._process.poll() is None

    def close(self) -> None:
        self._closed = True
        self._process.kill()
        with suppress(subprocess.TimeoutExpired):  # One that is stuck in a driver does not die at once.
            self._process.wait(_DYING_SECONDS)

    def _ask(self, request: object, seconds: float, deadline: float) -> Any:
        with suppress(OSError):  # Receiving finds that the process has ended.
            self._connection.send(request)
        self._due = time.monotonic() + seconds
        if (answer := self._receive(self._due, deadline)) is None:
            raise too_late()
        if isinstance(answer, ModelError):
            raise answer
        return answer

    def _receive(self, due: float, deadline: float) -> Any:
        """None if the deadline comes first."""
        try:
            if self._arrivals.poll(1000 * max(0.0, min(due, deadline) - time.monotonic())):
                self._due = None
                return self._connection.recv()
        except (EOFError, OSError) as error:
            self.close()
            raise ModelError(f"the model's process ended with status {self._process.returncode}") from error
        if deadline < due:
            return None
        self.close()
        raise ModelError("the model gave no answer in time", Fallback.TIMEOUT)


class LocalWorker:
    """The same handle on a model in this process, for a daemon that has SDJN alone."""

    alive = True

    def __init__(self, choice: Choice) -> None:
        self._choice = choice

    def load(self) -> ModelInfo:
        self._model = load_model(self._choice, offline=True)
        self._model.check()
        return self._model.info

    def read(self, query: Query, deadline: float = math.inf) -> Reading:
        return self._model.read(*query)

    def settle(self, deadline: float) -> None:
        """It never owes an answer."""

    def close(self) -> None:
        """The model goes with the last reference to it."""


def work(descriptor: int) -> None:
    """The process itself: it reads a Choice, then queries, until the daemon is gone."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)  # Sent to the whole service, they must leave the daemon time to drain.
    connection = Connection(descriptor)
    try:
        worker = LocalWorker(connection.recv())
        connection.send(_attempt(worker.load))
        while True:
            connection.send(_attempt(worker.read, connection.recv()))
    except (EOFError, ConnectionError):
        return


def _attempt(function: Any, *arguments: object) -> object:
    try:
        return function(*arguments)
    except ModelError as error:
        return error
    except Exception as error:
        return ModelError(f"the model failed with {type(error).__name__}")
