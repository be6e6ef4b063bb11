"""Read files: a user's text in whichever encoding, YAML within limits, and the package's own data."""

import codecs
import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TextIO

import yaml

from car_nlu.errors import DataError

LONGEST_LINE, DEEPEST = 1_000_000, 50
"""Characters in a line of rows, and levels of nesting in JSON and YAML."""
_ENCODINGS = {"utf-8": "utf-8-sig", "gb18030": "gb18030", "utf-16le": "utf-16", "utf-16be": "utf-16"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PACKAGE = Path(__file__).resolve().parent
_SAMPLE_BYTES = 1 << 20
_MOST_FROM_ALIASES = 500_000
"""Characters."""


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    """With an `encoding`, a byte that does not fit it comes as a lone surrogate, so that its row can be named."""
    status = path.stat()
    encoding = encoding or _encoding_of(path, status.st_ino, status.st_size, status.st_ctime_ns)
    with path.open(encoding=encoding, errors="surrogateescape") as file:
        yield file


@lru_cache(maxsize=8)
def _encoding_of(path: Path, *version: int) -> str:
    from bs4 import UnicodeDammit  # Slow to import.

    logging.getLogger("bs4").setLevel(logging.ERROR)
    decoded = UnicodeDammit(_sample(path), user_encodings=["utf-8", "gb18030"])
    if decoded.original_encoding not in _ENCODINGS or "\0" in str(decoded.unicode_markup):
        raise DataError(f"{path}: not UTF-8, GBK or UTF-16 text; save it as UTF-8")
    return _ENCODINGS[decoded.original_encoding]


def _sample(path: Path) -> bytes:
    """Its first megabyte that is not plain ASCII, in whole characters, so that memory does not grow with the file."""
    with path.open("rb") as file:
        pieces = iter(lambda: file.read(_SAMPLE_BYTES) + file.readline(), b"")
        piece = next((piece for piece in pieces if not piece.isascii() or b"\0" in piece), b" ")
    return piece[: len(piece) // 2 * 2] if piece.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else piece


def read_text(path: Path, encoding: str | None = None) -> str:
    with rereadable(path) as copy, open_text(copy, encoding) as file:
        return file.read()


def read_lines(path: Path, encoding: str | None = None) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, stripped, after its place (`file:line`)."""
    with open_text(path, encoding) as file:
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), 1):
            if len(line) > LONGEST_LINE:
                raise DataError(f"{path}:{number}: a line has at most {LONGEST_LINE} characters")
            if line := line.strip().lstrip("\ufeff"):  # Files that were joined have a mark each.
                yield f"{path}:{number}", line


@contextmanager
def rereadable(path: Path) -> Iterator[Path]:
    """`path` itself, or a copy of what comes through it if it is a pipe."""
    if path.is_file() or path.is_dir() or not path.exists():
        yield path
        return
    with tempfile.TemporaryDirectory() as folder, path.open("rb") as pipe:
        with (copy := Path(folder, path.name)).open("wb") as file:
            shutil.copyfileobj(pipe, file)
        yield copy


def read_yaml(path: Path, encoding: str | None = None) -> yaml.Node | None:
    """The file as nodes, which know their lines. None when it is empty."""
    text = read_text(path, encoding)
    try:
        if _PACKAGE not in path.resolve().parents:  # Reading our own files twice would slow every start.
            _check_size(path, text)
        root: yaml.Node | None = yaml.compose(text, _LOADER)
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{min(mark.line + 1, len(text.splitlines()))}" if mark else path
        raise DataError(f"{place}: not YAML ({getattr(error, 'problem', error)})") from None
    return root


def _check_size(path: Path, text: str) -> None:
    """Aliases of aliases can make gigabytes of a small file."""
    size, repeated, sizes, opened = 0, 0, dict[str | None, int](), list[tuple[str | None, int]]()
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size := size + 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = size - start + 1
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 1
            size += len(event.value) + 1
        elif isinstance(event, yaml.AliasEvent):
            added = sizes.get(event.anchor, _MOST_FROM_ALIASES + 1)  # One that is still open holds itself.
            size, repeated = size + added, repeated + added
        if len(opened) > DEEPEST or repeated > _MOST_FROM_ALIASES:
            limits = f"{DEEPEST} levels deep, and its aliases repeat at most {_MOST_FROM_ALIASES} characters"
            raise DataError(
                f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}: YAML goes at most {limits}"
            )


def read_packaged(package: str, name: str) -> Any:
    """One of the package's own YAML files."""
    return yaml.load(files(package).joinpath(name).read_text(encoding="utf-8"), _LOADER)
