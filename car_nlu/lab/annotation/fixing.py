"""Read the markup that a person typed for a row, and say what is wrong with it."""

import re
from collections.abc import Collection

from car_nlu.errors import DataError
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.new_labels import nearest, unknown_in
from car_nlu.lab.corpus.rows import Row, make_row
from car_nlu.lab.corpus.schema import default_schema

_FROM_A_CHINESE_KEYBOARD = {"【": "[", "】": "]", "［": "[", "］": "]", "＝": "=", "；": " ; ", "\u3000": " "}
_MARK = re.compile(r"(?<=\[)(\w+)：", re.ASCII)
_LABEL = re.compile(r"(^| ; )\s*(\S+)")
_IN_A_LABEL = str.maketrans("。．：、／～！＋", "..://~!+")


def fixed(row: Row, typed: str) -> Row:
    """Raises DataError or ValueError. What the text itself holds is never taken for markup."""
    typed = typed.translate({ord(one): mark for one, mark in _FROM_A_CHINESE_KEYBOARD.items() if one not in row.text})
    typed = _LABEL.sub(lambda label: label[1] + label[2].translate(_IN_A_LABEL), _MARK.sub(r"\1:", typed))
    read = read_markup(typed, default_schema(), open_labels=True)
    if read.text != row.text:
        raise DataError(f'that spells "{read.text}"; the text itself must stay as it is')
    return make_row(read.text, None, read.clauses)


def as_voted(row: Row, vote: str) -> Row:
    """A vote is markup, or intents alone."""
    return fixed(row, vote) if " " in vote else make_row(row.text, vote.split("#"))


def check_labels(row: Row, new: Collection[str]) -> None:
    if row.intents is None:
        raise DataError("it has no labels to accept; fix it or skip it")
    labels = default_schema().labels
    for kind, name in (label for label in unknown_in(row, labels) if label[1] not in new):
        if near := nearest((kind, name), labels, new):
            raise DataError(f'unknown {kind} "{name}"; did you mean {near}? If it is one of yours, start with --new')
        raise DataError(f'unknown {kind} "{name}"; if it is one of yours, start with --new')
