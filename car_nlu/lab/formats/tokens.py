"""The formats that tag tokens: a token a line, with an intent line after or without, and seq.in, seq.out and label."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, groupby, islice, pairwise, repeat, zip_longest
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.files import open_text, read_lines
from car_nlu.inference.tags import spans_of
from car_nlu.lab.corpus.rows import Row, label_of, make_row
from car_nlu.lab.corpus.words import cut
from car_nlu.lab.formats.faults import Faults
from car_nlu.text.clauses import NO_INTENT, Slot

SEQ_FILES = ("seq.in", "seq.out", "label")
_LONGEST_BLOCK = 300
"""Lines, within which the first utterance ends."""
_TOKEN = re.compile(r"[A-Za-z][A-Za-z0-9]*|\S")
_TAG = re.compile(r"(?P<edge>[BIMES])[-_](?P<name>\S+)|O", re.IGNORECASE)
_EDGES = {"B": "B", "S": "B", "I": "I", "M": "I", "E": "I"}
_SPACED = re.compile(r"[A-Za-z] [A-Za-z]|[!-~]{2} [!-~]|[!-~] [!-~]{2}")
"""Two tokens, with a space between, that the text had a space between too."""


def looks_like_tokens(path: Path) -> bool:
    lines = _top(path)
    return sum(_is_tagged([one[0], *one[1:][-1:]]) for one in lines) * 2 >= len(lines) > 1


def has_intent_lines(path: Path) -> bool:
    return any(len(fields) == 1 for fields in _top(path))


def _top(path: Path) -> list[list[str]]:
    with open_text(path) as file:
        return [line.split() for line in islice(file, _LONGEST_BLOCK) if line.strip() and not _is_a_comment(line)]


def read_conll(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    """A line's first field is the token and its last the tag. As in CAIS, FILE.intent may have an intent a line."""
    beside = path.with_name(f"{path.name}.intent")
    labels = [line for _, line in read_lines(beside)] if beside.exists() else None
    if labels is not None and len(labels) != (count := sum(1 for _ in _sentences(path))):
        raise DataError(f"{beside} has {len(labels)} intents, but {path} has {count} utterances")
    labelled = zip(_sentences(path), labels or repeat(None), strict=False)
    return faults.each(((place, (lines, label)) for (place, lines), label in labelled), lambda one: _conll_row(*one))


def _sentences(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    with open_text(path) as file:
        lines = ((number, line.split()) for number, line in enumerate(file, 1) if not _is_a_comment(line))
        for block in (list(block) for filled, block in groupby(lines, lambda line: bool(line[1])) if filled):
            yield f"{path}:{block[0][0]}", [fields for _, fields in block]


def _is_a_comment(line: str) -> bool:
    return line.startswith("-DOCSTART-") or (line.startswith("# ") and not _is_tagged(line.split()))


def _conll_row(lines: list[list[str]], label: str | None) -> Row:
    if any(len(fields) < 2 for fields in lines):
        raise ValueError("expected a token and its tag on each line, and an empty line between utterances")
    return _row([fields[0] for fields in lines], [fields[-1] for fields in lines], label)


def read_token_lines(path: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    return faults.each(_blocks(path), _block_row)


def read_seq(folder: Path, faults: Faults) -> Iterator[tuple[str, Row]]:
    with ExitStack() as files:
        for name in SEQ_FILES:
            if not (folder / name).is_file():
                raise DataError(f"{folder} has no {name}")
        columns = [files.enter_context(open_text(folder / name)) for name in SEQ_FILES]
        lines = enumerate(zip_longest(*columns, fillvalue=""), 1)
        yield from faults.each(
            ((f"{folder / 'seq.in'}:{at}", one) for at, one in lines if "".join(one).strip()), _seq_row
        )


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


def _blocks(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """Each utterance's lines, after the place of the first that is at fault, or else of the first."""
    block: dict[int, list[str]] = {}
    with open_text(path) as file:
        for number, line in enumerate(chain(file, [""]), 1):
            if fields := line.split():
                block[number] = fields
            if block and len(fields) < 2:
                *pairs, last = block
                wrong = [at for at in pairs if not _is_tagged(block[at])] + [last] * (len(block[last]) != 1)
                yield f"{path}:{min(wrong or block)}", list(block.values())
                block = {}


def _is_tagged(fields: list[str]) -> bool:
    return len(fields) == 2 and bool(_TAG.fullmatch(fields[1]))


def _block_row(block: list[list[str]]) -> Row:
    *pairs, label = block
    if not all(map(_is_tagged, pairs)):
        raise ValueError("expected a token, a space and a tag such as O or B-device")
    if len(label) != 1 or not pairs:
        raise ValueError("an utterance is its tokens, then one line of intents joined with #")
    return _row([token for token, _ in pairs], [tag for _, tag in pairs], label[0])


def _seq_row(lines: Sequence[str]) -> Row:
    tokens, tags, label = map(str.split, lines)
    if len(tokens) != len(tags) or not (tokens and label):
        raise ValueError(f"it has {len(tokens)} tokens, seq.out {len(tags)} tags and label {len(label)} words")
    return _row(tokens, tags, "#".join(label))


def _row(tokens: Sequence[str], tags: Sequence[str], label: str | None) -> Row:
    text, starts = "", []
    for before, token in pairwise(["", *tokens]):
        text += " " if _SPACED.search(f"{before[-2:]} {token[:2]}") else ""
        starts.append(len(text))
        text += token
    slots = []
    for name, first, after in spans_of(list(map(_bio, tags))):
        start, end = starts[first], starts[after - 1] + len(tokens[after - 1])
        slots.append(Slot(name, start, end, text[start:end]))
    return make_row(text, label.split("#") if label else None, slots=slots)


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
