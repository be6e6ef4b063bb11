"""Read the numbers that are no level: a length of time, a radio frequency and a telephone number."""

import re

from car_nlu.resolve.numerals import DIGITS, read_amount

_TIME = re.compile(
    r"(?:(?P<hours>[^时分秒]+?)个?(?P<and_a_half>半)?小时)?(?:(?P<minutes>[^时分秒]+?)(?:分钟?|min)(?P<half>半钟?)?)?"
    r"(?:零?(?P<seconds>[^时分秒]+?)(?:秒钟?|s)?)?"
)
_LONGEST_SEEK = 6 * 3600
_BANDS = ((64, 108), (520, 1710))
"""FM in megahertz, and AM in kilohertz."""


def read_seconds(spoken: str) -> int | None:
    """三十秒, 一分半, 半个小时."""
    if not (match := _TIME.fullmatch(spoken)):
        return None
    total = 1800.0 * bool(match["and_a_half"]) + 30 * bool(match["half"])
    for part, seconds in (("hours", 3600), ("minutes", 60), ("seconds", 1)):
        if (count := _number(match[part]) if match[part] else 0) is None:
            return None
        total += count * seconds
    return round(total) if 1 <= total <= _LONGEST_SEEK else None


def read_frequency(spoken: str) -> float | None:
    """九十七点四, 一零三点九, or 九七四 as stations call themselves."""
    number = _number(re.sub("^(?:[fa]m|调[频幅])|(?:[兆千]?赫兹?|[mk]hz|兆)$", "", spoken).translate(DIGITS))
    if number is None:
        return None
    if number == int(number) and 875 <= number <= 1080 and number % 9:  # AM stations are 9 kHz apart.
        number /= 10
    return number if any(lowest <= number <= highest for lowest, highest in _BANDS) else None


def read_phone_number(spoken: str) -> str | None:
    """Its digits, if it is spoken one by one."""
    digits = spoken.translate(DIGITS).replace(",", "").replace("-", "")
    return digits if re.fullmatch("[0-9]{3,20}", digits) else None


def _number(spoken: str) -> float | None:
    if spoken == "半":
        return 0.5
    amount = read_amount(spoken)
    return amount.value if amount and not amount.unit else None


READERS = {"seconds": read_seconds, "frequency": read_frequency}
