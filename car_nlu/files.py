"""Files: a user's text in whichever encoding, output that appears whole or not at all, and the package's own data."""

import codecs
import logging
import os
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from importlib.resources import files
from itertools import islice
from operator import and_
from pathlib import Path
from typing import Any, TextIO

import yaml

from car_nlu.errors import DataError

_ENCODINGS = ["utf-8", "gb18030"]  # In this order, unless a byte order mark says otherwise.
_SAMPLE_LINES, _LONGEST_SAMPLE_LINE = 200, 1 << 20


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    """A byte that does not fit the encoding comes as a lone surrogate, so that its row can be named."""
    with path.open(encoding=encoding or _encoding_of(path), errors="surrogateescape") as file:
        try:
            yield file
        except UnicodeDecodeError as error:
            raise DataError(f"{path}: not whole {error.encoding} text ({error.reason}); save it as UTF-8") from None


def read_text(path: Path) -> str:
    with rereadable(path) as copy, open_text(copy) as file:
        return file.read()


def read_lines(path: Path, encoding: str | None = None) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, stripped, after its place (`file:line`)."""
    with open_text(path, encoding) as file:
        for number, line in enumerate(file, 1):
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


@contextmanager
def replacing(
    path: Path, inputs: Iterable[Path], *, force: bool = False, holding: Collection[str] = ()
) -> Iterator[Path]:
    """A scratch path to write, which becomes `path` only if all goes well. `holding` names a folder's files."""
    existing = [one for one in (path, *(path / name for name in holding)) if one.exists()]
    inputs = [source for source in inputs if source.exists()]
    for source in inputs:
        if any(one.samefile(source) for one in existing) or (existing and _is_part_of(path, source)):
            raise DataError(f"{path} is an input; name another place for the output")
    if existing and not (path.is_dir() if holding else path.is_file()):
        raise DataError(f"{path} is not a {'folder' if holding else 'plain file'}; name another place for the output")
    if (written := existing[bool(holding) :]) and not force:
        raise DataError(f"{written[0]} exists; name another place for the output, or give --force")
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        yield (draft := Path(folder, path.name))
        for file in draft.iterdir() if holding else [draft]:
            with file.open("rb") as opened:
                os.fsync(opened.fileno())
            # What is made from a private recording, or takes a private file's place, is private too.
            file.chmod(reduce(and_, (one.stat().st_mode | 0o600 for one in (file, *inputs, *written))) & 0o666)
        for source, destination in [(draft / one, path / one) for one in holding] if path.is_dir() else [(draft, path)]:
            source.replace(destination)


def _is_part_of(path: Path, source: Path) -> bool:
    """A folder's files are inputs too."""
    return source.is_dir() and source.samefile(path.parent)


def _encoding_of(path: Path) -> str:
    """From the first lines that are not ASCII, so that a large file need not be in memory."""
    with path.open("rb") as file:
        start = file.read(4)
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf-16"
        file.seek(0)
        lines = (line for line in iter(lambda: file.readline(_LONGEST_SAMPLE_LINE), b"") if not line.isascii())
        sample = b""
        for line in islice(lines, _SAMPLE_LINES):
            if len(line) == _LONGEST_SAMPLE_LINE:  # JSON on one line. The cut may have split a character.
                sample += line[line.find(b'"') :].rpartition(b'"')[0]
                break
            sample += line
    if sample.isascii() and b"\0" not in start:
        return "utf-8"
    from bs4 import UnicodeDammit  # Slow to import.

    logging.getLogger("bs4").setLevel(logging.ERROR)
    encoding = UnicodeDammit(sample, user_encodings=_ENCODINGS).original_encoding
    if b"\0" in start + sample or encoding not in _ENCODINGS:
        raise DataError(f"{path}: not UTF-8, GBK or UTF-16 text; save it as UTF-8")
    return "utf-8-sig" if encoding == "utf-8" else encoding


def read_yaml(path: Path) -> yaml.Node | None:
    """The file as nodes, which know their lines. None when it is empty."""
    try:
        root: yaml.Node | None = yaml.compose(read_text(path), yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{mark.line + 1}" if mark else path
        raise DataError(f"{place}: not YAML ({getattr(error, 'problem', error)})") from None
    return root


def read_packaged(package: str, name: str) -> Any:
    """One of the package's own YAML files."""
    text = files(package).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
