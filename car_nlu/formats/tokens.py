"""The papers' formats, which tag tokens: a token a line with an intent line after, and seq.in, seq.out and label."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import islice, pairwise, zip_longest
from pathlib import Path

from car_nlu.corpus.rows import Row, label_of, make_row
from car_nlu.corpus.words import cut
from car_nlu.errors import DataError
from car_nlu.files import open_text
from car_nlu.formats.faults import Faults
from car_nlu.language.clauses import NO_INTENT, Slot
from car_nlu.language.tags import spans_of

SEQ_FILES = ("seq.in", "seq.out", "label")
_TOKEN = re.compile(r"[A-Za-z][A-Za-z0-9]*|\S")
_TAG = re.compile(r"(?P<edge>[BIMES])[-_](?P<name>\S+)|O", re.IGNORECASE)
_EDGES = {"B": "B", "S": "B", "I": "I", "M": "I", "E": "I"}
_SPACED = re.compile(r"[A-Za-z] [A-Za-z]|[!-~]{2} [!-~]|[!-~] [!-~]{2}")
"""Two tokens, with a space between, that the text had a space between too."""


def looks_like_tokens(path: Path) -> bool:
    with open_text(path) as file:
        lines = [line.split() for line in islice(file, 60) if line.strip()]
    return sum(len(fields) == 2 and bool(_TAG.fullmatch(fields[1])) for fields in lines) * 2 >= len(lines) > 1


def read_token_lines(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    block: list[tuple[int, list[str]]] = []
    with open_text(path) as file:
        for number, line in enumerate(_then_blank(file), 1):
            if fields := line.split():
                block.append((number, fields))
            if block and len(fields) < 2:
                yield from _block(path, block, faults)
                block = []


def read_seq(folder: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    with ExitStack() as files:
        for name in SEQ_FILES:
            if not (folder / name).is_file():
                raise DataError(f"{folder} has no {name}")
        columns = [files.enter_context(open_text(folder / name)) for name in SEQ_FILES]
        for number, lines in enumerate(zip_longest(*columns, fillvalue=""), 1):
            place, (tokens, tags, label), row = f"{folder / 'seq.in'}:{number}", map(str.split, lines), None
            with faults.at(place):
                if len(tokens) != len(tags) or bool(tokens) != bool(label):
                    raise ValueError(
                        f"it has {len(tokens)} tokens, seq.out {len(tags)} tags and label {len(label)} words"
                    )
                row = _row(tokens, tags, "#".join(label)) if tokens else None
            if row:
                yield place, row


def write_token_lines(path: Path, rows: Iterable[Row], words: bool) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for row in rows:
            file.writelines(f"{token} {tag}\n" for token, tag in _tagged(row, words))
            file.write(f"{_label(row)}\n\n")


def write_seq(folder: Path, rows: Iterable[Row], words: bool) -> None:
    folder.mkdir()
    with ExitStack() as stack:
        files = [stack.enter_context((folder / name).open("w", encoding="utf-8", newline="\n")) for name in SEQ_FILES]
        for row in rows:
            for file, fields in zip(files, (*zip(*_tagged(row, words), strict=True), [_label(row)]), strict=True):
                print(*fields, file=file)


def _then_blank(lines: Iterable[str]) -> Iterator[str]:
    yield from lines
    yield ""


def _block(path: Path, block: list[tuple[int, list[str]]], faults: Faults) -> Iterator[tuple[str, Row]]:
    *pairs, (last, label) = block
    place, row = f"{path}:{block[0][0]}", None
    wrong = next((number for number, fields in pairs if len(fields) != 2 or not _TAG.fullmatch(fields[1])), None)
    if wrong:
        faults.add(f"{path}:{wrong}", "expected a token, a space and a tag such as O or B-device")
    elif len(label) != 1 or not pairs:
        faults.add(f"{path}:{last}", "an utterance is its tokens, then one line of intents joined with #")
    else:
        with faults.at(place):
            row = _row([fields[0] for _, fields in pairs], [fields[1] for _, fields in pairs], label[0])
    if row:
        yield place, row


def _row(tokens: Sequence[str], tags: Sequence[str], label: str) -> Row:
    text, starts = "", []
    for before, token in pairwise(["", *tokens]):
        text += " " if _SPACED.search(f"{before[-2:]} {token[:2]}") else ""
        starts.append(len(text))
        text += token
    slots = []
    for name, first, after in spans_of(list(map(_bio, tags))):
        start, end = starts[first], starts[after - 1] + len(tokens[after - 1])
        slots.append(Slot(name, start, end, text[start:end]))
    return make_row(text, label.split("#"), slots=slots)


def _bio(tag: str) -> str:
    if not (match := _TAG.fullmatch(tag)):
        raise ValueError(f'"{tag}" is not a tag such as O or B-device')
    return f"{_EDGES[match['edge'].upper()]}-{label_of(match['name'])}" if match["name"] else "O"


def _tagged(row: Row, words: bool) -> list[tuple[str, str]]:
    """No token crosses a slot's edge."""
    names = {slot.start: slot.name for slot in row.slots}
    edges = sorted({0, len(row.text), *names, *(slot.end for slot in row.slots)})
    tagged = []
    for start, end in pairwise(edges):
        piece = row.text[start:end]
        tokens = [word for word in cut(piece) if word.strip()] if words else _TOKEN.findall(piece)
        tagged += [
            (token, f"{'I' if at else 'B'}-{names[start]}" if start in names else "O")
            for at, token in enumerate(tokens)
        ]
    return tagged


def _label(row: Row) -> str:
    return "#".join(row.intents or ()) or NO_INTENT
