"""Blank the digits of phone numbers, plates and door numbers. Text keeps its length, so its offsets hold."""

import re
from collections import Counter
from typing import Any

from car_nlu.vehicle.context import rewritten

_DIGIT = "0-9０-９零〇幺一二两三四五六七八九"
_NUMBER = rf"[{_DIGIT}十百千]+"
_LETTER = "A-Za-zＡ-Ｚａ-ｚ"
_PROVINCE = "京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼滬遼雲蘇贛晉陝閩貴粵寧瓊魯"
_GAP = r"[\s\-－—.·•,，、()（）]"
_PATTERNS = {
    "plates": (
        rf"(?:[{_PROVINCE}]{_GAP}?[{_LETTER}]|车牌号?码?[是为:：]?)"
        rf"(?P<secret>(?=[{_LETTER}\s·]*[{_DIGIT}])(?:{_GAP}?[{_DIGIT}{_LETTER}]){{5,7}})"
    ),
    "phone numbers": rf"(?P<secret>[{_DIGIT}](?:{_GAP}{{0,2}}[{_DIGIT}]){{6,}}|(?<=尾号)[{_DIGIT}]{{3,6}})",
    "door numbers": (
        rf"(?<![月第{_DIGIT}十百千])(?P<secret>{_NUMBER}(?:[\-－杠之]{_NUMBER})*)\s?(?:[号號](?![线線]|汽油)|[栋棟幢弄室]|[单單]元)"
        rf"(?P<flat>\s?[{_DIGIT}]{{3,4}}(?![{_DIGIT}度]))?"
        rf"|(?:门牌号?|房间号?|房号|[楼层座])[是为]?(?P<named>[{_DIGIT}]{{3,}}|\d+(?:[\-－]\d+)+)"
    ),
}
_COMPILED = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
_TIMES = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?")
_SHORTEST_PHONE_NUMBER = 10**6


def redact_text(text: str, found: Counter[str] | None = None) -> str:
    """Digits become 0, numerals 零 and letters X. `found` counts what was blanked, by kind."""
    characters = list(text)
    for kind, pattern in _COMPILED.items():
        for match in pattern.finditer(text):
            before = characters[match.start() : match.end()]
            for group in (name for name, value in match.groupdict().items() if value):
                characters[match.start(group) : match.end(group)] = map(_blank, match[group])
            if found is not None and before != characters[match.start() : match.end()]:
                found[kind] += 1
    return "".join(characters)


def redact_record(record: dict[str, Any], found: Counter[str]) -> dict[str, Any]:
    """Every field, at any depth. A span is cut anew from the redacted text, as it may hold only part of a number."""
    text = redact_text(record["text"], found) if isinstance(record.get("text"), str) else ""

    def clean(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            cleaned = {name: clean(item, name) for name, item in value.items()}
            is_span = text and "text" in value and all(isinstance(value.get(edge), int) for edge in ("start", "end"))
            return cleaned | ({"text": text[value["start"] : value["end"]]} if is_span else {})
        if isinstance(value, list):
            return [clean(item, key) for item in value]
        if isinstance(value, int) and value >= _SHORTEST_PHONE_NUMBER and key != "id":
            return 0
        if not isinstance(value, str) or _TIMES.fullmatch(value) or key == "id":
            return value
        if key == "markup":
            return _redact_markup(value)
        return rewritten(value, clean) if key == "recorded_context" else redact_text(value)

    cleaned: dict[str, Any] = clean(record)
    return cleaned


def _redact_markup(markup: str) -> str:
    """The marks are not part of what was said, and may stand inside a number."""
    marks = {at for mark in re.finditer(r"(^| ; )\S+ |\[[\w.]+:|(=[\w+]+)?\]", markup) for at in range(*mark.span())}
    said = iter(redact_text("".join(character for at, character in enumerate(markup) if at not in marks)))
    return "".join(character if at in marks else next(said) for at, character in enumerate(markup))


def _blank(character: str) -> str:
    if character.isdecimal():
        return "0"
    if re.fullmatch(f"[{_LETTER}]", character):
        return "X"
    return "零" if re.fullmatch(_NUMBER, character) else character
