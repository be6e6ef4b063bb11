"""MAC-SLU's training rows (Peng et al. 2025) with our labels, which dataset/cads/mac_slu explains."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from zlib import crc32

from car_nlu.errors import DataError
from car_nlu.lab.corpus.markup import CLAUSE_BREAK, read_label, write_label
from car_nlu.lab.corpus.rows import Row, make_row
from car_nlu.lab.corpus.schema import SOURCES, Schema
from car_nlu.text.clauses import Slot

REPOSITORY, REVISION = "Gatsby1984/MAC_SLU", "40670d121a89ad7142e3536ee6dc05374d095f6b"
TRAIN_FILE = "train_set.jsonl"
LABELS = SOURCES.joinpath("mac_slu").joinpath("labels.tsv")

_PHONE_NUMBER = re.compile(
    r"(?<!\d)(1\d\d)(\d{8})(?!\d)|([幺一][幺零一二三四五六七八九]{2})([幺零一二三四五六七八九]{8})"
)
_DEV_PERCENT = 8


def query_of(record: dict[str, Any]) -> str:
    """Without the stray label that a few end in."""
    return without_phone_numbers(record["query"].partition("=>")[0].strip())


def without_phone_numbers(text: str) -> str:
    """Their digits after the third become zeros."""
    return _PHONE_NUMBER.sub(lambda number: f"{number[1]}{'0' * 8}" if number[1] else f"{number[3]}{'零' * 8}", text)


def split_of(key: object) -> str:
    """By a row's id."""
    return "dev" if crc32(str(key).encode()) % 100 < _DEV_PERCENT else "train"


def find_mac_slu(folder: Path | None) -> Path:
    """The training file in a folder, or else from the hub."""
    if folder:
        for path in (folder / TRAIN_FILE, folder / "label" / TRAIN_FILE):
            if path.is_file():
                return path
        raise DataError(f"{folder} does not hold MAC-SLU's {TRAIN_FILE}")
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, f"label/{TRAIN_FILE}", repo_type="dataset", revision=REVISION))
    except Exception as error:  # The hub's errors share no base class.
        raise DataError(
            f"cannot fetch {REPOSITORY} ({type(error).__name__}); name a folder that holds its {TRAIN_FILE}"
        ) from error


def real_rows(path: Path, schema: Schema) -> Iterator[tuple[str, Row]]:
    """Each labelled row of the file after its split, `train` or `dev`."""
    labels = {fields[0]: fields[2:] for fields in map(_fields, LABELS.read_text(encoding="utf-8").splitlines())}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if not line.strip() or (key := str((record := json.loads(line))["id"])) not in labels:
                continue
            text, (checksum, clauses) = query_of(record), labels.pop(key)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise DataError(f"{path}:{number}: this is no row of MAC-SLU") from None
        if checksum != _checksum(text):
            raise DataError(f"{path}:{number}: row {key} is not the one that was labelled; use revision {REVISION}")
        yield split_of(key), _with_text(clauses, text, schema)
    if labels:
        raise DataError(f"{path} lacks {len(labels)} of the rows that we labelled; was its download cut short?")


def label_line(key: str, source: str, row: Row, schema: Schema) -> str:
    """A line of the labels' file, which holds none of the row's text."""
    marks = {name: mark for mark, name in schema.marks.items()}
    clauses = (
        [write_label(clause, schema), str(clause.end)]
        + [
            ":".join(map(str, (marks[one.name], one.start, one.end, one.value or ""))).rstrip(":")
            for one in clause.slots
        ]
        for clause in row.clauses
    )
    return "\t".join([key, source, _checksum(row.text), CLAUSE_BREAK.join(map(" ".join, clauses))])


def _fields(line: str) -> list[str]:
    return line.split("\t")


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()) % 256:02x}"


def _with_text(labelled: str, text: str, schema: Schema) -> Row:
    clauses, start = [], 0
    for label, last, *spans in map(str.split, labelled.split(CLAUSE_BREAK)):
        slots = tuple(
            Slot(schema.marks[mark], int(first), int(after), text[int(first) : int(after)], *value)
            for mark, first, after, *value in (span.split(":") for span in spans)
        )
        meaning, end = read_label(label, schema, open_labels=False), int(last)
        clauses.append(replace(meaning, start=start, end=end, text=text[start:end], slots=slots))
        start = end
    return make_row(text, None, clauses)
