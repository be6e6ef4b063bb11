"""Record what is said, as a replay file. Writing happens off the calls' path, and a failure of it fails no call."""

import fcntl
import logging
import os
import queue
import stat
import threading
from contextlib import suppress
from pathlib import Path

from car_nlu.errors import ServiceError
from car_nlu.pipeline.result import ParseResult
from car_nlu.service.logs import log_event, now
from car_nlu.service.recording import is_recording, recorded_line
from car_nlu.text.situation import Situation

_MOST_WAITING = 1000


class NoRecordingError(ServiceError):
    """The file holds something else."""


class Recorder:
    """Fills `path` to half of `most_bytes`, then moves it to `path.1`, over the half before."""

    def __init__(self, path: Path, most_bytes: int) -> None:
        self._path, self._older, self._half = path, path.with_name(f"{path.name}.1"), most_bytes // 2
        for existing in (path, self._older):
            _check_is_recording(existing)
        self._descriptor = self._open()
        self._mend()
        self._lines: queue.Queue[bytes | None] = queue.Queue(_MOST_WAITING)
        self._failing = False
        self._writer = threading.Thread(target=self._write, name="recorder", daemon=True)
        self._writer.start()

    def record(self, result: ParseResult, situation: Situation) -> None:
        try:
            self._lines.put_nowait(recorded_line(now(), result, situation))
        except queue.Full:
            self._fail("the disk cannot keep up")

    def close(self) -> None:
        self._lines.put(None)
        self._writer.join()
        os.close(self._descriptor)

    def _open(self) -> int:
        descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_NOFOLLOW, 0o600)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.fchmod(descriptor, 0o600)
        except OSError as error:
            os.close(descriptor)
            raise ServiceError(f"cannot record to {self._path}; another daemon does, or it is not yours") from error
        return descriptor

    def _mend(self) -> None:
        """End a line that a power cut tore, so that the next one does not run into it."""
        size = os.fstat(self._descriptor).st_size
        if size and os.pread(self._descriptor, 1, size - 1) != b"\n":
            os.write(self._descriptor, b"\n")

    def _write(self) -> None:
        while (line := self._lines.get()) is not None:
            try:
                self._append(line)
                if self._lines.empty():
                    os.fsync(self._descriptor)
                    self._failing = False
            except (OSError, ServiceError) as error:
                self._fail(str(error))
        with suppress(OSError):
            os.fsync(self._descriptor)

    def _append(self, line: bytes) -> None:
        status = os.fstat(self._descriptor)
        size = status.st_size
        if size + len(line) > self._half or not status.st_nlink:  # Full, or someone has deleted it.
            os.fsync(self._descriptor)
            with suppress(FileNotFoundError):
                self._path.replace(self._older)
            full, self._descriptor, size = self._descriptor, self._open(), 0
            os.close(full)
        if os.write(self._descriptor, line) < len(line):
            os.ftruncate(self._descriptor, size)
            raise OSError("the disk is full")

    def _fail(self, cause: str) -> None:
        if not self._failing:
            log_event("recording_failed", logging.ERROR, cause=cause)
        self._failing = True


def _check_is_recording(path: Path) -> None:
    """Never append to, and later rotate away, a file that is something else, or is damaged past telling."""
    if not os.path.lexists(path):
        return
    if stat.S_ISREG(path.lstat().st_mode):
        with path.open("rb") as file:
            if is_recording(file.read(1 << 16)):
                return
    raise NoRecordingError(f"{path} exists and is not a recording; move it away, or name another file")
