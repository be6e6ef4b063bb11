"""The base of every enumeration that users see."""

from enum import Enum


class Word(str, Enum):
    """An enumeration whose members are, and print as, their strings."""

    def __str__(self) -> str:
        return str(self.value)
