"""Recordings as records: one file, a folder, Kaldi's list, or any rows that name audio files."""

import re
from collections.abc import Iterator
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.files import read_lines, read_text
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns, heads_audio, names_audio
from car_nlu.lab.formats.records import read_records
from car_nlu.lab.formats.tables import Record

_NO_RECORDINGS = ("text", "true_text", "previous", "markup", "expect", "accept")
_KALDI = "wav.scp"
_BESIDE = (".txt", ".lab")
_BETWEEN_WORDS = re.compile(r"(?<=[^\x00-\x7f])\s+|\s+(?=[^\x00-\x7f])")


def is_audio(path: Path) -> bool:
    """Whether it is a recording, or holds nothing but a set of them."""
    return names_audio(path.name) or path.suffix.lower() == ".scp" or (path.is_dir() and any(_files_in(path)))


def listed(path: Path, faults: Faults, columns: Columns = ()) -> Iterator[tuple[str, Record]]:
    """As `read_records`. A recording's has `id`, `audio`, and its true transcript as `text` if that is known."""
    if not is_audio(path):
        if path.is_dir():
            raise DataError(f"{path} is a folder, and holds no recordings")
        return read_records(path, faults, columns)
    if (kaldi := path if path.suffix.lower() == ".scp" else path / _KALDI).exists():
        return _from_kaldi(kaldi, faults)
    return ((str(file), _record(file)) for file in (sorted(_files_in(path)) if path.is_dir() else [path]))


def audio_of(record: Record, source: Path) -> Path | None:
    """Its recording, under a header that says so or in the one column that can hold it. Raises ValueError."""
    keys = [key for key, value in record.items() if names_audio(value) and key not in _NO_RECORDINGS]
    keys = [key for key in keys if key == "audio"] or list(filter(heads_audio, keys)) or keys
    if keys[1:]:
        raise ValueError(f'{" and ".join(keys)} could each name its recording; head one "audio"')
    folder = source if source.is_dir() else source.parent
    return (folder / str(record[keys[0]]).replace("\\", "/")).absolute() if keys else None


def _files_in(folder: Path) -> Iterator[Path]:
    """A hidden file is none: macOS leaves a `._` beside each that it copies."""
    wanted = (one for one in folder.rglob("*") if names_audio(one.name) or one == folder / _KALDI)
    return (one for one in wanted if not one.name.startswith("."))


def _record(file: Path) -> Record:
    beside = next(filter(Path.is_file, map(file.with_suffix, _BESIDE)), None)
    return {"id": file.stem, "audio": str(file.absolute())} | _said(read_text(beside) if beside else "")


def _said(transcript: str) -> Record:
    """Speech corpora part Chinese words with spaces."""
    return {"text": _BETWEEN_WORDS.sub("", transcript.strip())} if transcript.strip() else {}


def _from_kaldi(path: Path, faults: Faults) -> Iterator[tuple[str, Record]]:
    if path.with_name("segments").exists():
        raise DataError(f"{path} has `segments` beside it; cut the recordings into a file for each utterance")
    texts = path.with_name("text")
    transcripts = dict(_split(line) for _, line in read_lines(texts)) if texts.exists() else {}

    def read(line: str) -> Record:
        name, audio = _split(line)
        if not names_audio(audio):
            raise ValueError("expected an id and an audio file; a command in the list is never run")
        return {"id": name, "audio": str(Path(audio).absolute()) if Path(audio).is_file() else audio}

    return ((place, one | _said(transcripts.get(one["id"], ""))) for place, one in faults.each(read_lines(path), read))


def _split(line: str) -> tuple[str, str]:
    name, *rest = line.split(maxsplit=1)
    return name, "".join(rest)
