"""The JSON of public data sets, as they were published: MAC-SLU's, SMP's and Rasa's."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.files import open_text, read_text
from car_nlu.lab.corpus.frames import Frame, clauses_of
from car_nlu.lab.corpus.rows import Row, label_of, make_row, read_offsets, text_of, value_of
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.json_values import read_json
from car_nlu.lab.formats.records import as_record, read_records
from car_nlu.lab.formats.tables import Record
from car_nlu.text.clauses import NO_INTENT, Slot

_RASA = "rasa_nlu_data"


def looks_like_mac_slu(record: Record) -> bool:
    return isinstance(record.get("semantics"), dict) and "split_sens" in record and "intents" not in record


def looks_like_smp(record: Record) -> bool:
    return "domain" in record and isinstance(record.get("slots"), dict)


def looks_like_rasa_json(path: Path) -> bool:
    with open_text(path) as file:
        return "".join(file.read(1000).split()).startswith(f'{{"{_RASA}"')


def read_mac_slu(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    return faults.each(read_records(path, faults), _mac_slu_row)


def read_smp(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    return faults.each(read_records(path, faults), _smp_row)


def read_rasa_json(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    try:
        examples = list(read_json(read_text(path))[_RASA]["common_examples"])
    except (KeyError, TypeError, ValueError) as error:
        raise DataError(f"{path}: not Rasa's JSON, with `common_examples` in `{_RASA}` ({error})") from None
    return faults.each(((f"{path}: item {at}", one) for at, one in enumerate(examples, 1)), _rasa_row)


def _mac_slu_row(record: Record) -> Row:
    """A clause with no meaning is kept only where the clauses and the meanings are as many."""
    text, parts, frames = text_of(record), record["split_sens"], list[Frame]()
    for _, meaning in sorted(record["semantics"].items(), key=lambda one: (len(one[0]), one[0])):  # 意图2, 意图10
        for domain, pairs in meaning.items():
            values = _values((pair["name"], pair["value"]) for pair in pairs)
            intent = _named(domain, *(value for name, value in values if name == "intent"))
            frames.append(Frame(intent, tuple(pair for pair in values if pair[0] != "intent")))
        if not meaning and len(parts) == len(record["semantics"]):
            frames.append(Frame(NO_INTENT, ()))
    breaks = set(accumulate(map(len, parts))) if "".join(parts) == text else ()
    extra = {key: one for key, one in record.items() if key not in ("text", "semantics", "split_sens")}
    return make_row(text, None, clauses_of(text, frames, breaks), extra=extra)


def _smp_row(record: Record) -> Row:
    text, given = text_of(record), (record.get("slots") or {}).items()
    values = _values((name, one) for name, value in given for one in (value if isinstance(value, list) else [value]))
    frame = Frame(_named(record["domain"], record["intents"]), values)
    extra = {key: value for key, value in record.items() if key not in ("text", "intents", "slots")}
    return make_row(text, None, clauses_of(text, [frame]), extra=extra)


def _values(pairs: Iterable[tuple[object, object]]) -> tuple[tuple[str, str], ...]:
    return tuple((_named(name), str(value).strip()) for name, value in pairs)


def _named(*parts: object) -> str:
    """One label that the markup can hold."""
    return re.sub(r"\W", "_", unicodedata.normalize("NFKC", "_".join(map(label_of, parts))))


def _rasa_row(example: object) -> Row:
    text, slots = text_of(record := as_record(example)), []
    for entity in record.get("entities") or ():
        (start, end), name = read_offsets(entity["start"], entity["end"]), label_of(entity["entity"])
        slots.append(Slot(name, start, end, text[start:end], value_of(name, entity.get("value"))))
    return make_row(text, record["intents"].split("+") if record.get("intents") else None, slots=slots)
