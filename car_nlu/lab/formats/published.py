"""The JSON of public data sets, as they were published: MAC-SLU's, SMP's and Rasa's."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.files import open_text, read_text
from car_nlu.lab.corpus.rows import Row, label_of, make_row, read_offsets, text_of, value_of
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.json_values import read_json
from car_nlu.lab.formats.records import as_record, read_records
from car_nlu.lab.formats.tables import Record
from car_nlu.text.clauses import Slot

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
    """`semantics` stays with the row, since it also has implied values, and several names for one span."""
    text, parts, intents, slots = text_of(record), record["split_sens"], [], list[Slot]()
    frames = [frame for meaning in record["semantics"].values() for frame in meaning.items()]
    for index, (domain, pairs) in enumerate(frames):
        named = [(label_of(pair["name"]), str(pair["value"]).strip()) for pair in pairs]
        intents += [f"{domain}_{value}" for name, value in named if name == "intent"] or [domain]
        within = (0, len(text))
        if len(parts) == len(frames) and "".join(parts) == text:
            within = (start := len("".join(parts[:index])), start + len(parts[index]))
        _place((pair for pair in named if pair[0] != "intent"), text, within, slots)
    return make_row(text, intents, slots=slots, extra={key: one for key, one in record.items() if key != "text"})


def _smp_row(record: Record) -> Row:
    text, slots = text_of(record), list[Slot]()
    given = (record.get("slots") or {}).items()
    pairs = [(name, one) for name, value in given for one in (value if isinstance(value, list) else [value])]
    implied = _place(pairs, text, (0, len(text)), slots)
    extra = {key: value for key, value in record.items() if key not in ("text", "intents", "slots")}
    intent = f"{label_of(record['domain'])}_{label_of(record['intents'])}"
    return make_row(text, [intent], slots=slots, extra=extra | ({"implied": implied} if implied else {}))


def _place(pairs: Iterable[tuple[str, object]], text: str, within: tuple[int, int], slots: list[Slot]) -> list[str]:
    """Add each value to `slots` where it first stands free, the longest first. It returns those that do nowhere."""
    left = []
    for name, value in sorted(((name, str(value).strip()) for name, value in pairs), key=lambda pair: -len(pair[1])):
        spans = ((at, at + len(value)) for at in range(*within) if value and text.startswith(value, at, within[1]))
        free = (span for span in spans if all(span[1] <= slot.start or slot.end <= span[0] for slot in slots))
        if span := next(free, None):
            slots.append(Slot(label_of(name), *span, value))
        else:
            left.append(f"{name}={value}")
    return left


def _rasa_row(example: object) -> Row:
    text, slots = text_of(record := as_record(example)), []
    for entity in record.get("entities") or ():
        (start, end), name = read_offsets(entity["start"], entity["end"]), label_of(entity["entity"])
        slots.append(Slot(name, start, end, text[start:end], value_of(name, entity.get("value"))))
    return make_row(text, record["intents"].split("+") if record.get("intents") else None, slots=slots)
