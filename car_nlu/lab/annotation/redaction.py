"""Blank the numbers and codes that point to a person. Text keeps its length, so its offsets hold."""

import json
import re
from collections import Counter
from typing import Any

from car_nlu.dialogue.context import rewritten
from car_nlu.lab.formats.json_values import read_json

KINDS = EMAILS, IDENTITIES, VINS, COORDINATES, CODES, PLATES, PHONES, DOORS = (
    *("e-mail addresses", "identity and card numbers", "VINs", "coordinates", "secret codes"),
    *("plates", "phone numbers", "door numbers"),
)

_DIGIT = "0-9０-９零〇幺一二两三四五六七八九"
_NUMBER = rf"[{_DIGIT}十百千]+"
_LETTER = "A-Za-zＡ-Ｚａ-ｚ"
_PROVINCE = "京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼滬遼雲蘇贛晉陝閩貴粵寧瓊魯"
_GAP = r"[\s\-－—·•,，、。/()（）嗯啊呃]"
_IS = r"[是为:：,，\s]{0,3}"
_NOT_A_DOOR = "线|線|汽?油|的?加油|航站|[东南西北]?门|出?口|馆|厅|座|位|车|的?天气|交响|方案|路线|[灯窗屏]"
_STREET = "路街巷道弄里村区园苑号段同城"
_REPEAT = rf"(?:[两二三四五六七八九\d]个|双)(?=[{_DIGIT}])"
"""四个八 is 8888."""
_SECRETS = (
    "密码|口令|暗号|[验校]证?验?码|取件码|取货码|提货码|安全码|门禁码?|授权码|(?i:pin)码?|[卡账帐证照]号码?|身份证|护照"
)
_ANYWHERE = {
    EMAILS: r"(?P<secret>(?a:[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+))",
    IDENTITIES: (
        r"(?<![\d.])(?P<secret>\d{6}(?:(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx]|\d\d[01]\d[0-3]\d{4})"
        r"|[456]\d{3}(?: ?\d{4}){3}\d{0,3})(?![\d.])"
    ),
    VINS: r"(?ai)\b(?P<secret>(?=\d*[a-z])[a-hj-npr-z\d]{13}\d{4})\b",
    COORDINATES: (
        r"(?P<secret>-?\d{1,3}\.\d{4,}°?[NSEW]?[,，;\s]+-?\d{1,3}\.\d{4,})"
        rf"|(?:[北南]纬|[东西]经|[经纬]度){_IS}(?P<one>[{_DIGIT}十百点.度°分秒]+)"
    ),
}
_IN_SPEECH = _ANYWHERE | {
    CODES: (
        rf"(?:{_SECRETS})[是为就改设换成置输入:：,，\s]{{0,5}}"
        rf"(?P<secret>(?:{_GAP}?(?:{_REPEAT}|[{_DIGIT}{_LETTER}*#])){{3,}})"
    ),
    PLATES: (
        rf"(?:[{_PROVINCE}]{_GAP}?[{_LETTER}]|车牌号?码?{_IS}|使(?=\d{{6}}))"
        rf"(?P<secret>(?=[{_LETTER}\s·]*[{_DIGIT}])(?:{_GAP}?[{_DIGIT}{_LETTER}]){{4,7}})"
    ),
    PHONES: (
        r"\d{4}[-/]\d\d?[-/]\d\d?(?!\d)(?:[T ]\d\d?:[\d:.]+)?|\d+\.\d{1,2}(?![\d.])"  # A date or a decimal stays.
        rf"|(?P<secret>[{_DIGIT}](?:{_GAP}{{0,3}}[{_DIGIT}]){{6,}}|\d{{3}}\.\d{{4}}\.\d{{4}})"
        rf"|(?P<repeating>(?=.{{0,12}}{_REPEAT})(?:{_REPEAT}|[{_DIGIT}])(?:(?:{_GAP}|然后|再){{0,3}}(?:{_REPEAT}|[{_DIGIT}])){{5,}})"
        rf"|(?:打给|拨打?|呼叫|电话|号码|手机号?){_IS}(?P<pieces>[{_DIGIT}](?:(?:{_GAP}|然后|再|那个|中间|后面|最后|是){{0,3}}[{_DIGIT}]){{6,}})"
        rf"|(?:尾号|后[四4]位){_IS}(?P<tail>[{_DIGIT}]{{3,6}})"
    ),
    DOORS: (
        rf"(?<![月天{_DIGIT}十百千])(?P<secret>{_NUMBER}(?:[\-－杠之]{_NUMBER})*)\s?"
        # One digit before 号 is a door only in a street or with a building: not in 二号座位.
        rf"(?:[号號][楼院]|(?:(?<=[{_STREET}][{_DIGIT}十])|(?<=[{_DIGIT}十百千]{{2}}))[号號](?!{_NOT_A_DOOR})|"
        rf"[栋棟幢弄室]|[单單]元|座(?=[{_DIGIT}]))"
        rf"(?:[\s,，]?(?P<flat>[{_DIGIT}]{{3,4}}(?![{_DIGIT}度])|{_NUMBER}(?=[楼层])))?"
        rf"|(?:门牌号?|房间号?|房号|[楼层座]){_IS}(?P<named>[{_DIGIT}]{{3,}}|\d+(?:[\-－]\d+)+)"
        r"|(?<![\d\-])(?P<chain>\d{1,3}[\-－]\d{1,2}[\-－]\d{3,4})(?![\d\-])"
    ),
}
_IN_A_CODE = _ANYWHERE | {
    PHONES: (
        r"(?<![\d.])(?P<secret>(?:\+?86[ -]?)?1[3-9]\d(?:[ -]?\d{4}){2}"
        r"|(?<![\w-])(?:\+?86[ -]?0?|[(（]?0)(?:10|2\d|[3-9]\d\d)[)）]?[ -]?[2-9]\d{2,3}[ -]?\d{4})(?!\d)"
    )
}
"""In an id, or a field with no Chinese such as a time or a score, only what can be nothing else is blanked."""
_WORD = "(?:^|_)(?:{})(?:_?(?:no|num|number|addr|address|code))?s?(?:$|_\\d)"
_BY_KEY = {
    EMAILS: _WORD.format("e?_?mail") + "|邮箱|邮件地址",
    IDENTITIES: _WORD.format("id_?card|identity|passport|ssn|bank_?card|id_n(?:o|umber)|national_id")
    + "|身份证|证件号|护照|卡号|驾驶证",
    VINS: _WORD.format("vin") + "|车架|vin码",
    COORDINATES: _WORD.format("lat|latitude|lon|lng|longitude|gps|coord|coordinate") + "|[经纬]度|坐标",
    CODES: _WORD.format("password|passwd|pin|otp") + "|密码|验证码",
    PLATES: _WORD.format("(?:licen[cs]e)?plate") + "|车牌",
    PHONES: _WORD.format("(?:tele|cell|mobile|user|home)?phone|mobile|tel|landline|fax")
    + "|电话|手机(?:号|$)|座机|固话|联系方式",
    DOORS: _WORD.format("house_?n(?:o|umber)|door_?n(?:o|umber)") + "|门牌|房号",
}
_AN_ID = re.compile(r"(?:^|_)(?:id|case|no)$|caseid|用例(?:编?号|id|$)|编号|序号")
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
        if kind := next((kind for kind, names in _BY_KEY.items() if re.search(names, key.lower())), None):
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
        if _AN_ID.search(key.lower()):
            return redact_text(value, found, _IN_A_CODE)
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
