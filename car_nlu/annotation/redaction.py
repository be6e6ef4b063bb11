"""Blank the digits of phone numbers, plates and door numbers. Text keeps its length, so its offsets hold."""

import json
import re
from collections import Counter
from typing import Any

from car_nlu.vehicle.context import rewritten

KINDS = PHONES, PLATES, DOORS = "phone numbers", "plates", "door numbers"

_DIGIT = "0-9０-９零〇幺一二两三四五六七八九"
_NUMBER = rf"[{_DIGIT}十百千]+"
_LETTER = "A-Za-zＡ-Ｚａ-ｚ"
_PROVINCE = "京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼滬遼雲蘇贛晉陝閩貴粵寧瓊魯"
_GAP = r"[\s\-－—·•,，、。/()（）嗯啊呃]"
_IS = r"[是为:：,，\s]{0,3}"
_NOT_A_DOOR = "线|線|汽?油|的?加油|航站|[东南西北]?门|出?口|馆|厅|座椅|的?天气|交响"
_IN_SPEECH = {
    PLATES: (
        rf"(?:[{_PROVINCE}]{_GAP}?[{_LETTER}]|车牌号?码?{_IS}|使(?=\d{{6}}))"
        rf"(?P<secret>(?=[{_LETTER}\s·]*[{_DIGIT}])(?:{_GAP}?[{_DIGIT}{_LETTER}]){{4,7}})"
    ),
    PHONES: (
        r"\d{4}[-/]\d\d?[-/]\d\d?(?!\d)(?:[T ]\d\d?:[\d:.]+)?|\d+\.\d{1,2}(?![\d.])"  # A date or a decimal stays.
        rf"|(?P<secret>[{_DIGIT}](?:{_GAP}{{0,3}}[{_DIGIT}]){{6,}}|\d{{3}}\.\d{{4}}\.\d{{4}})"
        rf"|(?:尾号|后[四4]位){_IS}(?P<tail>[{_DIGIT}]{{3,6}})"
    ),
    DOORS: (
        rf"(?<![月天{_DIGIT}十百千])(?P<secret>{_NUMBER}(?:[\-－杠之]{_NUMBER})*)\s?"
        rf"(?:[号號](?!{_NOT_A_DOOR})[楼院]?|[栋棟幢弄室]|[单單]元|座(?=[{_DIGIT}]))"
        rf"(?:[\s,，]?(?P<flat>[{_DIGIT}]{{3,4}}(?![{_DIGIT}度])|{_NUMBER}(?=[楼层])))?"
        rf"|(?:门牌号?|房间号?|房号|[楼层座]){_IS}(?P<named>[{_DIGIT}]{{3,}}|\d+(?:[\-－]\d+)+)"
        r"|(?<![\d\-])(?P<chain>\d{1,3}[\-－]\d{1,2}[\-－]\d{3,4})(?![\d\-])"
    ),
}
_IN_A_CODE = {PHONES: r"(?<![\d.])(?P<secret>(?:\+?86[ -]?)?1[3-9]\d(?:[ -]?\d{4}){2}|0\d{2,3}[ -]\d{7,8})(?!\d)"}
"""A field with no Chinese in it is an id, a time or a score, and only what can be nothing else is blanked."""
_BY_KEY = {PHONES: "phone|mobile|^tel|电话|手机", PLATES: "plate|车牌", DOORS: "门牌|房号|house_?n|door_?n"}
_SPEECH_KEYS = ("text", "previous", "expect", "accept", "slots")
_WORDS = re.compile(r"[^\W_]+")


def redact_text(text: str, found: Counter[str] | None = None, patterns: dict[str, str] = _IN_SPEECH) -> str:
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
        at = -1 if words[0].isdecimal() else said.find(words[0])
        return words[0] if at < 0 else text[at : at + len(words[0])]

    def clean(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            cleaned = {clean(name): clean(item, name) for name, item in value.items()}
            is_span = text and "text" in value and all(isinstance(value.get(edge), int) for edge in ("start", "end"))
            return cleaned | ({"text": text[value["start"] : value["end"]]} if is_span else {})
        if isinstance(value, list):
            return [clean(item, key) for item in value]
        if isinstance(value, int | float) and not isinstance(value, bool):
            return value if clean(str(value), key) == str(value) else 0
        if not isinstance(value, str):
            return value
        if kind := next((kind for kind, names in _BY_KEY.items() if re.search(names, key)), None):
            return redact_text(value, found, {kind: "(?P<secret>.*[0-9零一二三四五六七八九].*)"})
        if key == "markup":
            return _redact_markup(value, found)
        if key == "recorded_context":
            return rewritten(value, clean)
        if key == "slots" and value.startswith("["):
            return json.dumps(clean(json.loads(value)), ensure_ascii=False)
        redacted = redact_text(value, found, _IN_A_CODE if value.isascii() and key not in _SPEECH_KEYS else _IN_SPEECH)
        return _WORDS.sub(quoted, redacted) if text != said else redacted

    cleaned: dict[str, Any] = clean(record)
    return cleaned


def _redact_markup(markup: str, found: Counter[str]) -> str:
    """The marks are not part of what was said, and may stand inside a number."""
    marks = {at for mark in re.finditer(r"(^| ; )\S+ |\[[\w.]+:|(=[\w+]+)?\]", markup) for at in range(*mark.span())}
    said = iter(redact_text("".join(character for at, character in enumerate(markup) if at not in marks), found))
    return "".join(character if at in marks else next(said) for at, character in enumerate(markup))


def _blank(character: str) -> str:
    if character.isdecimal():
        return "0"
    if re.fullmatch(f"[{_LETTER}]", character):
        return "X"
    return "零" if re.fullmatch(_NUMBER, character) else character
