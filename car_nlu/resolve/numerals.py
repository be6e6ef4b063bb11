"""Read spoken amounts: 二十二点五度, 两挡, 百分之三十, 三分之一, 最大, 一条缝."""

import re
import unicodedata
from dataclasses import dataclass

from car_nlu.catalog.words import words
from car_nlu.text.normalising import FRACTIONS

DIGITS = str.maketrans("零一幺二两俩三仨四五六七八九", "01122233456789")
_NUMBER = r"[\d十百千万]+(?:[点.]\d+)?"
_FRACTION = re.compile(rf"(?P<whole>{_NUMBER})分之(?P<part>{_NUMBER})|(?P<above>\d+)/(?P<below>\d+)")
_PERCENT = re.compile(rf"(?:%|百分)(?P<after>{_NUMBER})|(?P<before>{_NUMBER})%|(?P<tenths>{_NUMBER})成")
_MEASURE = re.compile(rf"第?(?P<minus>[负-])?(?P<number>{_NUMBER})?(?P<unit>\D*?)(?P<tail>半|\d)?")
_PLACES = {"千": 1000, "百": 100, "十": 10}
_UNDER_A_MYRIAD = re.compile(r"(?:\d?千0?)?(?:\d?百0?)?(?:\d?十)?\d?")
HEIGHTS = {"most": "max", "least": "min"}
"""The end of the range that each strength is at."""
_LONGEST_LIST = 999
_VAGUE = re.compile("一两|一二|两三|二三|三四|三五|四五|五六|六七|七八|八九|几")


@dataclass(frozen=True)
class Amount:
    """Either a number, with its unit if one was spoken, or an extent."""

    value: float | None = None
    unit: str | None = None
    extent: str | None = None


def read_amount(spoken: str) -> Amount | None:
    """Read normalised text; None when it states no single amount (两三度, 七十华氏度)."""
    for hedge in words().hedges:
        spoken = spoken.replace(hedge, "")
    spoken = f"0{spoken}" if spoken.startswith(".") else spoken
    if _VAGUE.search(spoken):
        return None
    if spoken in ("一半", "半", "一半儿", "半截", "半开", "半扇", "对半", "半个"):
        return Amount(50, "percent")
    if len(spoken) == 1 and spoken in FRACTIONS:
        return Amount(100 * unicodedata.numeric(spoken), "percent")
    digits = (
        re.sub("^[挡档]位?|(?<=[挡档])[挡档]", "", spoken).replace("廿", "二十").replace("零下", "-").translate(DIGITS)
    )
    if (percent := _read_percent(digits)) is not None:
        return Amount(percent, "percent")
    if measure := _read_measure(digits):
        return measure
    if re.search(rf"[\d十百千万半{FRACTIONS}]", spoken.replace("一", "").translate(DIGITS)):
        return None
    found = [word for word in words().extents if word in spoken]
    whole = [word for word in found if not any(word != longer and word in longer for longer in found)]
    extents = sorted((words().extents[word] for word in whole), key=lambda extent: extent == "little")
    return Amount(extent=extents[0]) if extents else None


def read_ordinal(spoken: str) -> int | None:
    """A place in a list, from 1; from the end, -1 for 最后一个 and -2 for 倒数第二个."""
    numbers = re.findall(r"[\d十百千万]+", spoken.translate(DIGITS))
    from_the_end = any(word in spoken for word in words().last)
    number = _read_number(numbers[0]) if len(numbers) == 1 else 1 if from_the_end and not numbers else None
    if not number or number > _LONGEST_LIST:
        return None
    return int(-number if from_the_end else number)


def _read_number(digits: str) -> float | None:
    whole, _, decimals = digits.replace("点", ".").partition(".")
    value = whole if whole.isdecimal() else _read_places(whole)
    return None if value is None else float(f"{value}.{decimals}")


def _read_places(digits: str) -> int | None:
    """A whole number with its places spoken, such as 1千08."""
    high, myriad, low = digits.partition("万")
    if myriad:
        above, below = (
            _read_places(high),
            _read_places(f"{low}千" if len(low) == 1 and low.isdecimal() else low.lstrip("0")),
        )
        return above * 10_000 + below if above and below is not None else None
    if not _UNDER_A_MYRIAD.fullmatch(digits):
        return None
    value = sum(int(count or 1) * _PLACES[place] for count, place in re.findall(r"([1-9]?)([千百十])", digits))
    last = re.search(r"([千百]?)(\d)$", digits)  # Right after a place, it counts the next one down: 一百二 is 120.
    return value + (int(last[2]) * _PLACES.get(last[1], 10) // 10 if last else 0)


def _read_percent(digits: str) -> float | None:
    if match := _FRACTION.fullmatch(digits):
        part, whole = _read_number(match["part"] or match["above"]), _read_number(match["whole"] or match["below"])
        return 100 * part / whole if part is not None and whole else None
    if match := _PERCENT.fullmatch(digits):
        number = _read_number(match["after"] or match["before"] or match["tenths"])
        return number * 10 if number and match["tenths"] else number
    return None


def _read_measure(digits: str) -> Amount | None:
    if digits.startswith("半"):
        digits = "0.5" + digits[1:]
    match = _MEASURE.fullmatch(digits)
    if not match or not match["number"] or (match["unit"] and match["unit"] not in words().units):
        return None
    value = _read_number(match["number"])
    if value is None:
        return None
    if match["tail"] and not match["unit"] and value < 10:  # 两半
        return None
    if match["tail"]:  # 二十三度半, 二十三度五
        value += 0.5 if match["tail"] == "半" else int(match["tail"]) / 10
    return Amount(-value if match["minus"] else value, words().units.get(match["unit"]) or None)
