"""Keep the main model running: load it, watch it, bring it back after a fault, and replace it on request."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from car_nlu.errors import Fallback, ModelError
from car_nlu.inference.model import ModelInfo
from car_nlu.inference.query import Query
from car_nlu.service.line import too_late
from car_nlu.service.logs import log_event
from car_nlu.service.worker import LocalWorker, Worker
from car_nlu.text.reading import Reading

_WATCH_SECONDS = 0.5
_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 1.0, 300.0
_ERRORS_BEFORE_RESTART = 3
"""One error may be the utterance's doing; this many in a row are the model's."""

AnyWorker = Worker | LocalWorker


class Supervisor:
    def __init__(self, new_worker: Callable[[], AnyWorker], folder: Path) -> None:
        self._new_worker, self._folder = new_worker, folder
        self._in_use = threading.Lock()  # Held for a call, and to replace the worker between calls.
        self._wake, self._reload, self._closing = threading.Event(), threading.Event(), threading.Event()
        self._worker: AnyWorker | None = None
        self._loading: AnyWorker | None = None
        self._errors = 0
        self._watcher = threading.Thread(target=self._watch, name="supervisor", daemon=True)
        self.info: ModelInfo | None = None
        """Of the model that was loaded last."""
        self.fault: Fallback | None = Fallback.LOADING
        """Why there is no model now; None when there is one."""

    def start(self, *, wait: bool) -> None:
        """With `wait`, load the model first and raise if that fails."""
        if wait:
            self._load()
        self._watcher.start()

    def read(self, query: Query, deadline: float) -> Reading:
        """`deadline` is on the monotonic clock."""
        if not self._in_use.acquire(timeout=max(0.0, deadline - time.monotonic())):
            raise too_late()
        try:
            if self._worker is None:
                raise ModelError("the model is not loaded", self.fault or Fallback.LOADING)
            with self._noting_faults(self._worker):
                reading = self._worker.read(query, deadline)
            self._errors = 0
            if reading.off_the_gpu and self.info and not self.info.off_the_gpu:
                self.info = replace(self.info, device="cpu", off_the_gpu=reading.off_the_gpu)
                log_event("gpu_unused", logging.WARNING, cause=reading.off_the_gpu)
            return reading
        finally:
            self._in_use.release()

    def reload(self) -> None:
        """Load the folder again in the background. The old model serves until the new one has passed its checks."""
        self._reload.set()
        self._wake.set()

    def close(self) -> None:
        self._closing.set()
        while self._watcher.is_alive():
            self._wake.set()
            if loading := self._loading:
                loading.close()
            self._watcher.join(0.1)
        if worker := self._worker:
            worker.close()

    def _replace(self, worker: AnyWorker | None, fault: Fallback | None) -> None:
        old, self._worker, self.fault, self._errors = self._worker, worker, fault, 0
        if old:
            old.close()

    def _load(self) -> None:
        worker = self._loading = self._new_worker()
        try:
            info = worker.load()
        except BaseException:
            worker.close()
            raise
        finally:
            self._loading = None
        with self._in_use:
            self.info = info
            self._replace(worker, None)
        if info.off_the_gpu:
            log_event("gpu_unused", logging.WARNING, cause=info.off_the_gpu)
        log_event("model_loaded", model=info.manifest.model, version=info.manifest.version, device=info.device)

    def _watch(self) -> None:
        """Retry at once when the files change, and otherwise less and less often until the model has stayed up."""
        files, tried_at, pause = None, time.monotonic(), 0.0
        while not self._closing.is_set():
            self._notice_faults()
            waited = time.monotonic() - tried_at
            if self._worker and waited > _LAST_RETRY_SECONDS:
                pause = 0.0
            if self._reload.is_set() or (not self._worker and (waited >= pause or files != self._files())):
                self._reload.clear()
                pause = 0.0 if self._worker else min(max(2 * pause, _FIRST_RETRY_SECONDS), _LAST_RETRY_SECONDS)
                files = self._files()
                self._try_load()
                tried_at = time.monotonic()
            self._wake.wait(_WATCH_SECONDS)
            self._wake.clear()

    def _notice_faults(self) -> None:
        """Those that no call is there to see."""
        with self._in_use, suppress(ModelError):
            if worker := self._worker:
                with self._noting_faults(worker):
                    worker.settle(time.monotonic())
                    if not worker.alive:
                        raise ModelError("the model's process ended")

    @contextmanager
    def _noting_faults(self, worker: AnyWorker) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            if error.fallback is not Fallback.DEADLINE:
                self._errors += 1
                log_event("model_failed", logging.ERROR, fallback=error.fallback, cause=str(error))
                if not worker.alive or self._errors >= _ERRORS_BEFORE_RESTART:
                    self._replace(None, error.fallback)
            raise

    def _try_load(self) -> None:
        try:
            self._load()
        except Exception as error:  # Whatever it is, this thread must live to try again.
            fault = error.fallback if isinstance(error, ModelError) else Fallback.ERROR
            with self._in_use:
                kept = self._worker is not None
                self.fault = None if kept else fault
            if not self._closing.is_set():
                log_event("reload_refused" if kept else "load_failed", logging.ERROR, fallback=fault, cause=str(error))

    def _files(self) -> set[tuple[int, int, int]] | None:
        with suppress(OSError):
            return {
                (status.st_ino, status.st_size, status.st_ctime_ns) for status in map(Path.stat, self._folder.iterdir())
            }
        return None
