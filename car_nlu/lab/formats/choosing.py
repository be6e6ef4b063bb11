"""Which format a file has, what each can hold, and reading and writing rows in any of them."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.audio.lists import is_audio
from car_nlu.lab.bulk import with_progress
from car_nlu.lab.corpus.lexicons import SPLITS
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats import native, published, tables, tokens
from car_nlu.lab.formats.doccano import looks_like_doccano, read_doccano, write_doccano
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.headers import Columns
from car_nlu.lab.formats.json_values import is_array
from car_nlu.lab.formats.label_studio import looks_like_label_studio, read_label_studio, write_label_studio
from car_nlu.lab.formats.project import NO_PROJECT, Project
from car_nlu.lab.formats.rasa import read_rasa, write_rasa
from car_nlu.lab.formats.records import is_recorded, is_table, read_records
from car_nlu.lab.writing import replacing

_READERS: dict[str, Callable[[Path, Faults], Iterator[tuple[str, Row]]]] = {
    "cads": tokens.read_token_lines,
    "seq": tokens.read_seq,
    "doccano": read_doccano,
    "label-studio": read_label_studio,
    "rasa": read_rasa,
}
_ONLY_READ = {
    "conll": tokens.read_conll,
    "mac-slu": published.read_mac_slu,
    "smp": published.read_smp,
    "rasa-json": published.read_rasa_json,
}
_OF_FRAMES = ("mac-slu", "smp")
RECORD_FORMATS = ("jsonl", "csv", "tsv", "xlsx", "txt")
FORMATS = (*RECORD_FORMATS, *_READERS)
INPUT_FORMATS = (*FORMATS, *_ONLY_READ)
_TELLING_ROWS = 1000
_BY_SUFFIX = {f".{name}": name for name in RECORD_FORMATS} | {".json": "label-studio", ".yml": "rasa", ".yaml": "rasa"}
_CLAUSES, _VALUES, _FIELDS = "clauses", "the values of zones and modes", "other fields"
_LABELS, _SPACES, _BRACKETS = "labels", "spaces", "brackets and line breaks"
_IMPLIED = "implied values"
_UNKNOWN_SLOTS = "unlabelled slots (they become no slots)"
_CANNOT_HOLD = {
    "txt": (_LABELS, _FIELDS),
    "cads": (_CLAUSES, _VALUES, _FIELDS, _SPACES, _UNKNOWN_SLOTS),
    "seq": (_CLAUSES, _VALUES, _FIELDS, _SPACES, _UNKNOWN_SLOTS),
    "rasa": (_CLAUSES, _FIELDS, _BRACKETS, _UNKNOWN_SLOTS),
    "doccano": (_IMPLIED, _UNKNOWN_SLOTS),
    "label-studio": (_IMPLIED, _UNKNOWN_SLOTS),
}
_HAS: dict[str, Callable[[Row], object]] = {
    _CLAUSES: lambda row: row.clauses,
    _IMPLIED: lambda row: any(clause.implied for clause in row.clauses),
    _VALUES: lambda row: any(slot.value for slot in row.slots),
    _FIELDS: lambda row: row.extra,
    _LABELS: lambda row: row.intents is not None or row.has_slots,
    _UNKNOWN_SLOTS: lambda row: row.intents is not None and not row.has_slots,
    _SPACES: lambda row: len(row.text.split()) > 1,
    _BRACKETS: lambda row: {"[", "]", "\n"} & set(row.text),
}

_log = logging.getLogger(__name__)


def format_of(path: Path, columns: Columns = ()) -> str:
    """By its name and its first lines."""
    suffix = path.suffix.lower()
    if path.is_dir() or path.name in tokens.SEQ_FILES:
        return "seq"
    if not path.exists():
        raise DataError(f"there is no {path}")
    if _BY_SUFFIX.get(suffix) == "rasa":
        return "rasa"
    if suffix in (".numbers", ".ods", ".et") or is_table(path, columns):
        return _BY_SUFFIX.get(suffix, "xlsx")
    if is_recorded(path):
        return "jsonl"
    if suffix == ".json" and published.looks_like_rasa_json(path):
        return "rasa-json"
    first = [record for _, record in islice(read_records(path, Faults()), _TELLING_ROWS)]
    if is_array(path) and any(map(looks_like_label_studio, first)):
        return "label-studio"
    looks = {"doccano": looks_like_doccano, "mac-slu": published.looks_like_mac_slu, "smp": published.looks_like_smp}
    if name := next((name for name, looks_so in looks.items() if any(map(looks_so, first))), None):
        return name
    if suffix == ".json" or not tokens.looks_like_tokens(path):
        return "jsonl"
    return "cads" if tokens.has_intent_lines(path) else "conll"


def format_with_audio(path: Path, columns: Columns) -> str:
    """For a subcommand that takes recordings too. Those come as records."""
    return "jsonl" if is_audio(path) else format_of(path, columns)


def read_any(
    path: Path, faults: Faults, name: str | None = None, project: Project = NO_PROJECT
) -> Iterator[tuple[str, Row]]:
    """Each good row after its place. The caller checks `faults` at the end."""
    name, empty = name or format_of(path, project.columns), True
    read = (_READERS | _ONLY_READ).get(name, partial(native.read_rows, columns=project.columns))
    rows = read(path.parent if name == "seq" and path.is_file() else path, faults)
    relabelled = project.reframed if name in _OF_FRAMES else project.relabelled
    for place, row in with_progress(rows if project is NO_PROJECT else faults.each(rows, relabelled), "reading"):
        empty = False
        yield place, row
    if empty and not faults.shown:
        raise DataError(f"{path}: the file has no {'good ' if faults.count else ''}rows")


def read_each(path: Path, name: str | None = None, project: Project = NO_PROJECT) -> Iterator[Row]:
    """At the end it raises DataError, naming every bad row."""
    faults = Faults()
    yield from (row for _, row in read_any(path, faults, name, project))
    faults.check()


def read_all(path: Path, name: str | None = None, project: Project = NO_PROJECT) -> list[Row]:
    return list(read_each(path, name, project))


def splits_in(path: Path) -> dict[str, Path]:
    """A folder's train, dev and test, in any format. Anything else is one split."""
    if not path.is_dir() or (path / tokens.SEQ_FILES[0]).exists():
        return {"train": path}
    splits = {}
    for split in SPLITS:
        names = (split, "val", "valid", "validation") if split == "dev" else (split,)
        found = [one for one in sorted(path.iterdir()) if one.name.lower().rsplit(".", 1)[0] in names]
        found = [one for one in found if one.suffix == ".jsonl"] or found
        if len(found) > 1:
            raise DataError(f"{found[0]} and {found[1]} could each be the {split} split; move one away")
        if found and (found[0].is_dir() or found[0].stat().st_size):
            splits[split] = found[0]
    if "train" not in splits:
        raise DataError(f"there is no {path / 'train.jsonl'}; `car-nlu compose` and `car-nlu corpus` write one")
    return splits


def output_format(path: Path, name: str | None) -> str:
    if not (name := name or _BY_SUFFIX.get(path.suffix.lower())):
        raise DataError(f"cannot tell the format of {path}; end its name in {', '.join(_BY_SUFFIX)}, or give --to")
    return name


def write_any(
    path: Path,
    rows: Iterable[Row],
    inputs: Sequence[Path],
    *,
    name: str | None = None,
    words: bool = False,
    force: bool = False,
) -> int:
    """Write atomically, say what the format could not hold, and return the number of rows."""
    name, lost = output_format(path, name), Counter[str]()

    def counted() -> Iterator[Row]:
        for row in rows:
            if row.is_suggestion and name in ("cads", "seq", "rasa"):
                raise DataError(f'"{row.text}" is unreviewed, and {name} cannot mark it so; review it first')
            if row.intents is None and name in ("cads", "seq", "rasa"):
                raise DataError(
                    f'"{row.text}" has no intents, and {name} cannot hold an unlabelled row; annotate it first'
                )
            lost[""] += 1
            for what in _CANNOT_HOLD.get(name, ()):
                lost[what] += bool(_HAS[what](row))
            yield row

    def cells(row: Row) -> tables.Record:
        record = native.cells_of(row)
        if row.clauses and record["markup"] is None:
            lost.update(["the clauses of a text with brackets, or with spaces between clauses"])
        return record

    with ExitStack() as stack:
        draft = stack.enter_context(replacing(path, inputs, force=force, holding=tokens.SEQ_FILES * (name == "seq")))
        match name:
            case "jsonl":
                native.write_rows(draft, counted())
            case "txt":
                native.write_texts(draft, counted())
            case "cads":
                tokens.write_token_lines(draft, counted(), words)
            case "seq":
                tokens.write_seq(draft, counted(), words)
            case "doccano":
                write_doccano(draft, counted())
            case "label-studio":
                config = stack.enter_context(replacing(path.with_suffix(".config.xml"), inputs, force=force))
                write_label_studio(draft, counted(), config, inputs[0] if inputs else path)
            case "rasa":
                write_rasa(draft, counted())
            case _:
                tables.write_table(draft, f".{name}", map(cells, counted()))
    total = lost.pop("", 0)
    for what, count in (+lost).items():
        _log.warning("%s cannot hold %s, which %d of the %d rows had", name, what, count, total)
    return total
