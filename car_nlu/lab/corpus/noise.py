"""A recogniser's faults, put into a line of markup: homophones, dropped and doubled characters, digits for numerals."""

import random
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from car_nlu.catalog.sounds import homophones
from car_nlu.lab.corpus.lexicons import source_text
from car_nlu.lab.corpus.markup import CLAUSE_BREAK, SLOT
from car_nlu.lab.corpus.schema import Schema
from car_nlu.resolve.numerals import read_amount

_NUMERAL = re.compile(r"[一二两三四五六七八九十]+(点五)?")
_SHORTEST_TO_CUT = 4


@dataclass
class _Piece:
    """A slot, or the text between two."""

    text: str
    mark: str = ""
    before: str = ""
    after: str = ""


def mishear(line: str, schema: Schema, rng: random.Random) -> str:
    """One fault that leaves the labels true. The line stays as it is where the fault drawn has no place."""
    pieces = _pieces(line)
    kind = rng.choices(("word", "homophone", "drop", "double", "digits"), (4, 2, 2, 2, 3))[0]
    marks = {"word": ("d", "l", "m"), "homophone": ("",), "drop": ("", "d"), "double": ("", "d"), "digits": ("o",)}
    shortest = _SHORTEST_TO_CUT if kind == "drop" else 2
    if not (open_to_it := [piece for piece in pieces if piece.mark in marks[kind] and len(piece.text) >= shortest]):
        return line
    piece = rng.choice(open_to_it)
    text, index = piece.text, rng.randrange(len(piece.text))
    if kind == "digits":
        piece.text = _in_digits(text)
    elif kind == "double":
        piece.text = text[: index + rng.choice((1, 1, 2))] + text[index:]
    elif text[index] not in schema.decisive or kind == "word":
        heard = "" if kind == "drop" else _misheard(text[index], schema, rng)
        piece.text = text[:index] + heard + text[index + 1 :]
    return "".join(piece.before + piece.text + piece.after for piece in pieces)


def _misheard(character: str, schema: Schema, rng: random.Random) -> str:
    """A recogniser writes common characters more often than rare ones."""
    alike = [one for one in homophones(character) if one not in schema.decisive] or [character]
    return rng.choices(alike, [_uses()[one] ** 0.5 + 1 for one in alike])[0]


@cache
def _uses() -> Counter[str]:
    return Counter(source_text())


def _pieces(line: str) -> list[_Piece]:
    pieces = []
    for index, clause in enumerate(line.split(CLAUSE_BREAK)):
        label, _, body = clause.strip().partition(" ")
        pieces.append(_Piece("", before=f"{CLAUSE_BREAK if index else ''}{label} "))
        position = 0
        for slot in SLOT.finditer(body):
            before, after = body[slot.start() : slot.start("text")], body[slot.end("text") : slot.end()]
            pieces += [_Piece(body[position : slot.start()]), _Piece(slot["text"], slot["mark"], before, after)]
            position = slot.end()
        pieces.append(_Piece(body[position:]))
    return pieces


def _in_digits(spoken: str) -> str:
    def digits(numeral: re.Match[str]) -> str:
        amount = read_amount(numeral[0])
        return f"{amount.value:g}" if amount and amount.value else numeral[0]

    written, amount = _NUMERAL.sub(digits, spoken), read_amount(spoken)
    return written if amount and amount.value and read_amount(written) == amount else spoken
