"""Add to each record what a recogniser hears in its recording. Transcripts are cached."""

import hashlib
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from car_nlu.bundles.bert_files import sha256
from car_nlu.bundles.manifest import cache_folder
from car_nlu.lab.audio.lists import audio_of, is_audio, listed
from car_nlu.lab.audio.recognisers import Recogniser
from car_nlu.lab.corpus.rows import text_of
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns
from car_nlu.lab.formats.tables import Record
from car_nlu.text.normalising import normalise

TRUE_TEXT = "true_text"
"""The field of a row whose `text` is what was heard."""
_TRANSCRIBED = "transcribed"
"""Marks such a row. It is not heard again, since its text may have been labelled or redacted."""
_RECORDING = "heard_recording"
_LABELS = ("intents", "label", "clauses", "slots")
_NOTHING = "…"
_TELLING_ROWS = 100

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recording:
    audio: Path
    heard: str
    said: str | None
    """Its true transcript."""

    @property
    def is_silent(self) -> bool:
        return not normalise(self.heard).text

    @property
    def is_misheard(self) -> bool:
        return self.said is not None and normalise(self.said).text != normalise(self.heard).text

    def errors(self) -> tuple[int, int]:
        """The characters that were heard wrongly, left out or added, and those that were said."""
        from rapidfuzz.distance import Levenshtein  # The car's install lacks it.

        said, heard = (normalise(text).text for text in (self.said or "", self.heard))
        return (Levenshtein.distance(said, heard), len(said)) if said else (0, 0)


def recording_in(record: Record) -> Recording | None:
    return found if isinstance(found := record.get(_RECORDING), Recording) else None


def as_heard(record: Record, *, keeping_labels: bool = False) -> Record:
    """A plain record, whose text is what was heard. With `keeping_labels`, a text that has labels stays."""
    if not (recording := recording_in(record)):
        return record
    plain = {key: value for key, value in record.items() if key != _RECORDING}
    if keeping_labels and (record.get("markup") or (record.get("text") and any(map(record.get, _LABELS)))):
        return plain
    said = {TRUE_TEXT: recording.said} if recording.said else {}
    return plain | {"text": recording.heard, "audio": str(recording.audio), _TRANSCRIBED: True} | said


class Hearing:
    def __init__(self, recogniser: Recogniser | None) -> None:
        """With no `recogniser`, only the text is read."""
        self._recogniser, self._verdicts = recogniser, dict[Path, bool]()

    def applies_to(self, path: Path, columns: Columns) -> bool:
        """Rows that have a text of their own are heard only if their recordings are there."""
        if self._recogniser and path not in self._verdicts:
            self._verdicts[path] = is_audio(path) or _has_recordings(path, columns)
        return self._verdicts.get(path) or is_audio(path)

    def records(self, path: Path, faults: Faults, columns: Columns) -> Iterator[tuple[str, Record]]:
        records = listed(path, faults, columns)
        if self._recogniser is None or not self.applies_to(path, columns):
            return records
        return faults.each(records, lambda record: self._heard(record, path))

    def _heard(self, record: Record, source: Path) -> Record:
        if not (audio := audio_of(record, source)):
            return record
        if record.get(_TRANSCRIBED):
            return record | {_RECORDING: Recording(audio, text_of(record), record.get(TRUE_TEXT))}
        if not audio.is_file():
            raise ValueError(f"there is no {audio}")
        said = record.get(TRUE_TEXT) or record.get("text")
        return record | {_RECORDING: Recording(audio, self._transcript(audio) or _NOTHING, said and str(said))}

    def _transcript(self, audio: Path) -> str:
        assert self._recogniser
        (folder := cache_folder() / "transcripts").mkdir(0o700, parents=True, exist_ok=True)
        cached = folder / hashlib.sha256(f"{self._recogniser.identity} {sha256(audio)}".encode()).hexdigest()
        if not cached.exists():
            (draft := cached.with_suffix(".draft")).write_text(self._recogniser.hear(audio), encoding="utf-8")
            draft.replace(cached)
        return cached.read_text(encoding="utf-8")


TEXT_ONLY = Hearing(None)


def _has_recordings(path: Path, columns: Columns) -> bool:
    if not path.is_file():
        return False
    logging.disable(logging.WARNING)  # The rows will be read again, and warned of then.
    try:
        top = islice(listed(path, faults := Faults(), columns), _TELLING_ROWS)
        found = [pair for _, pair in faults.each(top, lambda record: (record, audio_of(record, path)))]
    finally:
        logging.disable(logging.NOTSET)
    named = [(record, audio) for record, audio in found if audio]
    if any(record.keys().isdisjoint(("text", "markup")) or audio.is_file() for record, audio in named):
        return True
    if named:
        _log.warning("%s names recordings that are not there, such as %s; its texts are read", path, named[0][1])
    return False
