"""What points to a person, as patterns. Their named groups are the parts to blank."""

import re

KINDS = EMAILS, IDENTITIES, VINS, COORDINATES, CODES, PLATES, PHONES, DOORS = (
    *("e-mail addresses", "identity and card numbers", "VINs", "coordinates", "secret codes"),
    *("plates", "phone numbers", "door numbers"),
)

_DIGIT = "0-9０-９零〇幺一二两三四五六七八九"
NUMBER = rf"[{_DIGIT}十百千]+"
LETTER = "A-Za-zＡ-Ｚａ-ｚ"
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
        r"(?P<secret>-?[1-9]\d{1,2}\.\d{3,}°?[NSEW]?[,，;\s]+-?\d{1,3}\.\d{3,})"
        rf"|(?:[北南]纬|[东西]经|[经纬]度){_IS}(?P<one>[{_DIGIT}十百点.度°分秒]+)"
    ),
}
IN_SPEECH = _ANYWHERE | {
    CODES: (
        rf"(?:{_SECRETS})[是为就改设换成置输入:：,，\s]{{0,5}}"
        rf"(?P<secret>(?:{_GAP}?(?:{_REPEAT}|[{_DIGIT}{LETTER}*#])){{3,}})"
        rf"|(?:{_SECRETS})[^{_DIGIT}]{{1,8}}(?P<further_on>[{_DIGIT}](?:{_GAP}?[{_DIGIT}]){{3,}})"
    ),
    PLATES: (
        rf"(?:[{_PROVINCE}]{_GAP}?[{LETTER}]|车牌号?码?{_IS}|使(?=\d{{6}}))"
        rf"(?P<secret>(?=[{LETTER}\s·]*[{_DIGIT}])(?:{_GAP}?[{_DIGIT}{LETTER}]){{4,7}})"
    ),
    PHONES: (
        r"\d{4}[-/]\d\d?[-/]\d\d?(?!\d)(?:[T ]\d\d?:[\d:.]+)?|\d+\.\d{1,2}(?![\d.])"  # A date or a decimal stays.
        r"|[A-Za-z]{2,}-\d{1,9}(?![\d-])"  # So does a ticket's number.
        rf"|(?P<secret>[{_DIGIT}](?:{_GAP}{{0,3}}[{_DIGIT}洞拐勾]){{6,}}|\d{{3}}\.\d{{4}}\.\d{{4}})"
        rf"|(?P<repeating>(?=.{{0,12}}{_REPEAT})(?:{_REPEAT}|[{_DIGIT}])(?:(?:{_GAP}|然后|再){{0,3}}(?:{_REPEAT}|[{_DIGIT}])){{5,}})"
        rf"|(?:打给|拨打?|呼叫|电话|号码|手机号?)(?:[^{_DIGIT}]{{0,3}}|前[三3]位是?)"
        rf"(?P<pieces>[{_DIGIT}]{{2}}(?:[^{_DIGIT}度挡档]{{0,4}}[{_DIGIT}]){{5,}})"
        rf"|(?:尾号|后[四4]位){_IS}(?P<tail>[{_DIGIT}]{{3,6}})"
    ),
    DOORS: (
        rf"(?<![月天{_DIGIT}十百千])(?P<secret>{NUMBER}(?:[\-－杠之]{NUMBER})*)\s?"
        # A short number before 号 is a door only in a street or with a building: not in 二号座位 or 25号去上海.
        rf"(?:[号號][楼院]|(?:(?<=[{_STREET}].)|(?<=[{_STREET}]..)|(?<=[{_STREET}]...)|(?<=[\d\-杠之]{{3}})|(?<=百...))"
        rf"[号號](?!{_NOT_A_DOOR})|"
        rf"[栋棟幢弄室]|[单單]元|座(?=[{_DIGIT}]))"
        rf"(?:[\s,，]?(?P<flat>[{_DIGIT}]{{3,4}}(?![{_DIGIT}度])|{NUMBER}(?=[楼层])))?"
        rf"|(?:门牌号?|房间号?|房号|[楼层座]){_IS}(?P<named>[{_DIGIT}]{{3,}}|\d+(?:[\-－]\d+)+)"
        r"|(?<![\d\-])(?P<chain>\d{1,3}[\-－]\d{1,2}[\-－]\d{3,4})(?![\d\-])"
    ),
}
IN_A_CODE = _ANYWHERE | {
    PHONES: (
        r"(?<![\d.])(?P<secret>(?:\+?86[ -]?)?1[3-9]\d(?:[ -]?\d{4}){2}"
        r"|(?<![\w-])(?:\+?86[ -]?0?|[(（]?0)(?:10|2\d|[3-9]\d\d)[)）]?[ -]?[2-9]\d{2,3}[ -]?\d{4})(?!\d)"
    )
}
"""In an id, or a field with no Chinese such as a time or a score, only what can be nothing else is blanked."""
_WORD = "(?:^|_)(?:{})(?:_?(?:no|num|number|addr|address|code))?s?(?:$|_\\d)"
BY_KEY = {
    EMAILS: _WORD.format("e?_?mail") + "|邮箱|邮件地址",
    IDENTITIES: _WORD.format("id_?card|identity|passport|ssn|bank_?card|id_n(?:o|umber)|national_id")
    + "|身份证|证件号|护照|卡号|驾驶证",
    VINS: _WORD.format("vin") + "|车架|vin码",
    COORDINATES: _WORD.format(
        "(?:start|end|from|to|dest|origin|gps|geo)?(?:lat|latitude|lon|lng|longitude)|gps|coord|coordinate"
    )
    + "|[经纬]度|坐标",
    CODES: _WORD.format("password|passwd|pin|otp") + "|密码|验证码",
    PLATES: _WORD.format("(?:licen[cs]e)?plate") + "|车牌",
    PHONES: _WORD.format("(?:tele|cell|mobile|user|home)?phone|mobile|tel|landline|fax")
    + "|电话|手机(?:号|$)|座机|固话|联系方式",
    DOORS: _WORD.format("house_?n(?:o|umber)|door_?n(?:o|umber)") + "|门牌|房号",
}
AN_ID = re.compile(r"(?:^|_)(?:id|case|no)$|caseid|用例(?:编?号|id|$)|编号|序号")
