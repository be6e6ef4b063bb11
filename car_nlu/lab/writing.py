"""Output that appears whole or not at all, never over an input, and as private as its inputs."""

import os
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from operator import and_
from pathlib import Path

from car_nlu.errors import DataError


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
