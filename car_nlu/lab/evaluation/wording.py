"""What reports say, in English or Chinese."""

from functools import cache
from typing import Any

from car_nlu.files import read_packaged

LANGUAGES = ("en", "zh")


def translated(english: str, language: str) -> str:
    return str(_chinese()[english]) if language == "zh" else english


def function_names() -> dict[str, str]:
    """In Chinese, for the functions that no one device's name describes."""
    return dict(_chinese()["functions"])


@cache
def _chinese() -> dict[str, Any]:
    table: dict[str, Any] = read_packaged(__package__, "chinese.yaml")
    return table
