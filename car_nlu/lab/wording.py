"""What reports and `review` say, in English or Chinese."""

import re
from functools import cache
from typing import Any

from car_nlu.files import read_packaged

LANGUAGES = ("en", "zh")


def translated(english: str, language: str) -> str:
    return str(_chinese()[english]) if language == "zh" else english


def translated_message(message: str, language: str) -> str:
    """One that has been filled in. If it is not in the table, it stays in English."""
    for english, chinese in _chinese().items() if language == "zh" else ():
        if match := re.fullmatch(re.escape(english).replace(r"\{\}", "(.*?)"), message):
            return str(chinese).format(*match.groups())
    return message


def function_names() -> dict[str, str]:
    """In Chinese, for the functions that no one device's name describes."""
    return dict(_chinese()["functions"])


@cache
def _chinese() -> dict[str, Any]:
    table: dict[str, Any] = read_packaged(__package__, "chinese.yaml")
    return table
