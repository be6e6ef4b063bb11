"""Blank the numbers and codes that point to a person. Text keeps its length, so its offsets hold."""

import json
import re
from collections import Counter
from functools import lru_cache
from typing import Any

from car_nlu.dialogue.tokens import rewritten
from car_nlu.lab.annotation.private import AN_ID, BY_KEY, CODES, EMAILS, IN_A_CODE, IN_SPEECH, LETTER, NUMBER
from car_nlu.lab.corpus.markup import IMPLIED_VALUE
from car_nlu.lab.formats.headers import names_audio
from car_nlu.lab.formats.json_values import read_json

_SPEECH_KEYS = ("text", "previous", "expect", "accept", "slots")
_MARK = re.compile(rf"(^| ; )\S+ |{IMPLIED_VALUE.pattern}|\[[\w.]+:|(=[\w+]+)?\]")
_WORDS = re.compile(r"[^\W_]+")


def redact_text(text: str, found: Counter[str] | None = None, patterns: dict[str, str] = IN_SPEECH) -> str:
    """Digits become 0, numerals 零 and letters X. `found` counts what was blanked, by kind."""
    characters = list(text)
    for kind, pattern in patterns.items():
        for match in re.finditer(pattern, text):
            before = characters[match.start() : match.end()]
            for group in (name for name, value in match.groupdict().items() if value):
                characters[match.start(group) : match.end(group)] = map(_blank, match[group])
            if found is not None and before != characters[match.start() : match.end()]:
                found[kind] += 1
    return "".join(characters)


def redact_record(record: dict[str, Any], found: Counter[str]) -> dict[str, Any]:
    """Every field, at any depth. `found` counts in each field in which something was blanked."""
    said = record["text"] if isinstance(record.get("text"), str) else ""
    text = redact_text(said)

    def quoted(words: re.Match[str]) -> str:
        """A field that quotes the text may hold only a part of a number: destination=和平路98."""
        at = -1 if words[0].isdecimal() or (words[0].isascii() and words[0].isalpha()) else said.find(words[0])
        return words[0] if at < 0 else text[at : at + len(words[0])]

    def clean(value: Any, key: str = "") -> Any:
        if isinstance(value, dict) and key == "implied" and value.keys() == {"name", "value"}:
            return value | {"value": _redact_implied(str(value["name"]), str(value["value"]), said, text, found)}
        if isinstance(value, dict):
            cleaned = {clean(name): clean(item, key if _kind_named_by(key) else name) for name, item in value.items()}
            is_span = text and "text" in value and all(isinstance(value.get(edge), int) for edge in ("start", "end"))
            return cleaned | ({"text": text[value["start"] : value["end"]]} if is_span else {})
        if isinstance(value, list):
            is_a_point = (
                len(value) <= 3
                and all(isinstance(one, float) for one in value)
                and redact_text(str(value), None, IN_A_CODE) != str(value)
            )
            return [clean(item, "gps" if is_a_point else key) for item in value]
        if isinstance(value, int | float) and not isinstance(value, bool):
            return value if clean(str(value), key) == str(value) else 0
        if not isinstance(value, str):
            return value
        if kind := _kind_named_by(key):
            whole = (
                "(?P<secret>.+)"
                if kind in (EMAILS, CODES)
                else "(?s)^(?=.*[0-9０-９零一二三四五六七八九])(?P<secret>.*)"
            )
            return redact_text(value, found, {kind: whole})
        if key == "markup":
            return _redact_markup(value, found)
        if key == "recorded_context":
            return rewritten(value, clean)
        if key == "slots" and value.startswith("["):
            return json.dumps(clean(read_json(value)), ensure_ascii=False)
        if AN_ID.search(key.lower()) or (key == "audio" and names_audio(value)):
            return redact_text(value, found, IN_A_CODE)
        redacted = redact_text(value, found, IN_A_CODE if value.isascii() and key not in _SPEECH_KEYS else IN_SPEECH)
        return _WORDS.sub(quoted, redacted) if text != said else redacted

    cleaned: dict[str, Any] = clean(record)
    return cleaned


@lru_cache(maxsize=1024)
def _kind_named_by(key: str) -> str | None:
    return next((kind for kind, names in BY_KEY.items() if re.search(names, key.lower())), None)


def _redact_markup(markup: str, found: Counter[str]) -> str:
    """The marks are not part of what was said, and may stand inside a number."""
    marks = {at for mark in _MARK.finditer(markup) for at in range(*mark.span())}
    said = "".join(character for at, character in enumerate(markup) if at not in marks)
    left = iter(text := redact_text(said, found))
    return IMPLIED_VALUE.sub(
        lambda one: f"[{one[1]}:={_redact_implied(one[1], one[2], said, text, found)}]",
        "".join(character if at in marks else next(left) for at, character in enumerate(markup)),
    )


def _redact_implied(name: str, value: str, said: str, text: str, found: Counter[str]) -> str:
    """It may repeat a part of what was `said`, which is now `text`. Otherwise it is a field of that name."""
    for place in re.finditer(re.escape(value), said, re.IGNORECASE):
        if (blanked := text[place.start() : place.end()]) != place[0]:
            return blanked
    return str(*redact_record({name: value}, found).values())


def _blank(character: str) -> str:
    if character.isdecimal():
        return "0"
    if re.fullmatch(f"[{LETTER}]", character):
        return "X"
    return "零" if re.fullmatch(NUMBER, character) else character
