"""The file of reviewed rows. Each is on the disk before the next is shown, so a crash loses nothing."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from car_nlu.errors import DataError
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.native import record_of, row_of
from car_nlu.lab.formats.records import read_object

_START = b'{"text":'

_log = logging.getLogger(__name__)


class Reviewed:
    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._file, self._ends = file, [0]
        self.rows: list[Row] = []
        file.seek(0)
        for number, line in enumerate(file.readlines(), 1):
            try:
                if line.strip():
                    self.rows.append(row_of(read_object(line.decode("utf-8-sig"))))
                    self._ends.append(self._ends[-1])
                self._ends[-1] += len(line)
            except (ValueError, KeyError, TypeError, DataError) as error:
                if line.endswith(b"\n") or not _START.startswith(line.strip(b"\0")[: len(_START)]):
                    raise DataError(
                        f"{path}:{number}: not a reviewed row ({error}); fix it, or name another file"
                    ) from None
                _log.warning(
                    "%s:%d: this row was cut off while it was being saved, and will be shown again", path, number
                )
                self._cut()
        if self._ends[-1] and os.pread(file.fileno(), 1, self._ends[-1] - 1) != b"\n":
            self._ends[-1] += file.write(b"\n")

    def add(self, row: Row) -> None:
        line = (json.dumps(record_of(row), ensure_ascii=False) + "\n").encode(errors="backslashreplace")
        self._file.write(line)
        self._save()
        self.rows.append(row)
        self._ends.append(self._ends[-1] + len(line))

    def undo(self) -> Row:
        self._ends.pop()
        self._cut()
        return self.rows.pop()

    def _cut(self) -> None:
        self._file.truncate(self._ends[-1])
        self._save()

    def _save(self) -> None:
        self._file.flush()
        os.fsync(self._file.fileno())


@contextmanager
def reviewing(path: Path, source: Path) -> Iterator[Reviewed]:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(source.stat().st_mode & 0o666 | 0o600)  # As private as its rows were.
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=0), path.open("a+b") as file:
            yield Reviewed(path, file)
    except Timeout:
        raise DataError(f"another review is writing {path}; finish that one, or name another file") from None
