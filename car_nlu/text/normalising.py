"""Fold recognised text to the one spelling that the model and the catalog know, keeping offsets into the original."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import opencc

from car_nlu.errors import InvalidTextError

MAX_CHARACTERS = 256
LONGEST_READING = 320
"""What a model may be given, since a name's stand-in can be longer than the name."""
FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⅒"

_SIMPLIFY = opencc.OpenCC("t2s")
_VARIANTS = {"著": "着", "妳": "你", "℃": "度", "°": "度", "〇": "零", "−": "-"}
_NUMERAL = r"[\d零一二两三四五六七八九十百]"
_NOISES = "音乐|噪[音声]|杂音|笑声?|咳嗽声?|掌声|静音|叹气|呼吸声?|听不清|无声"
_TAG = re.compile(
    rf"""<\|[^<>]*\|> | (?:language[a-z]+)?</?[a-z][a-z0-9_]*/?> | [\[(【](?:{_NOISES})[\])】]
    | [\[(【](?:[a-z]+_[a-z0-9_]+|unk|sil|spk\d*|noise|music|laugh\w*|cough\w*|inaudible|[\d:.,]+-+>[\d:.,]+)[\])】]
    | (?:说话人|发言人|speaker)\d+:""",
    re.VERBOSE,
)
"""What a recogniser adds to the words: its tags, time stamps, speakers, and the noises that it heard."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_ONE_IN_A_WORD = re.compile(r"(?<![\d./a-z])1(?=[下半些起会条道丢丝直键样停]|点(?![\d五]))")
"""A recogniser that writes digits makes 1下 of 一下."""
# Punctuation is dropped, except where that would change a number: 22.5, 1/2, -5, +5, 50%, and 二十，三挡.
# 二十，六度 is one number with a breath in it.
_KEPT = re.compile(
    rf"""[^\W_] | % | (?<=\d)[./](?=\d) | (?<![^到成至为开关])\.(?=\d) | (?<![\da-z])[-+](?=\d)
    | (?<={_NUMERAL})(?!(?<=[二三]十),[一二三四五六七八九]度)(?P<pause>[,.;!?、。~-]+)(?={_NUMERAL})""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Normalised:
    """An utterance as the model reads it."""

    original: str
    text: str
    """Simplified, half-width and lower-case, without spaces, emoji, punctuation or a recogniser's tags."""
    offsets: tuple[int, ...]
    """For each character of `text`, its index in `original`."""

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Turn a non-empty span of `text` into the span of `original` that it came from."""
        return self.offsets[start], self.offsets[end - 1] + 1


def check_text(text: str) -> None:
    """Refuse what cannot be an utterance."""
    if len(text) > MAX_CHARACTERS:
        raise InvalidTextError(f"the text has {len(text)} characters; the limit is {MAX_CHARACTERS}")
    if not text.strip():
        raise InvalidTextError("the text is empty")
    if _SURROGATE.search(text):
        raise InvalidTextError("the text is not valid Unicode; send or save it as UTF-8")


def printable(text: str) -> str:
    """With control characters as JSON escapes, so that the speaker's text cannot act on a terminal."""
    return "".join(character if character.isprintable() else json.dumps(character)[1:-1] for character in text)


@lru_cache(maxsize=64)  # One turn asks for the same few spans some twenty times.
def normalise(original: str) -> Normalised:
    if original.isalpha() and "".join(map(_fold, original)) == original:  # As most recognised text is.
        return Normalised(original, original, tuple(range(len(original))))
    visible = [index for index, character in enumerate(original) if not character.isspace()]
    folded = _TAG.sub(lambda tag: " " * len(tag[0]), "".join(_fold(original[index]) for index in visible))
    kept = list(_KEPT.finditer(_ONE_IN_A_WORD.sub("一", folded)))
    text = "".join("," if match["pause"] else match[0] for match in kept).replace("+", "加")
    return Normalised(original, text, tuple(visible[match.start()] for match in kept))


def is_folded(token: str) -> bool:
    """Whether it is one character, in the spelling that `normalise` gives."""
    return len(token) == 1 and _fold(token) == token


@lru_cache(maxsize=8192)
def _fold(character: str) -> str:
    """One character to one character, so that offsets hold."""
    if character in _VARIANTS:
        return _VARIANTS[character]
    folded = unicodedata.normalize("NFKC", character).lower()
    if folded.isalpha():
        folded = _SIMPLIFY.convert(folded)
    return folded if len(folded) == 1 else character
