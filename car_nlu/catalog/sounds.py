"""Characters that sound alike, tones aside, and that a recogniser therefore mixes up."""

from functools import cache, lru_cache
from importlib.resources import files


@cache
def _syllables() -> list[tuple[str, str]]:
    """The common characters of each, and then all of them, from a table that tools/generate_sounds.py writes."""
    lines = files(__package__).joinpath("sounds.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" ")[1:] for line in lines if not line.startswith("#"))
    return [(row[0], "".join(row)) for row in rows]


@lru_cache(maxsize=1024)
def homophones(character: str) -> str:
    """Itself, and every common character that shares one of its readings."""
    return "".join(common for common, _ in _syllables() if character in common) or character


@lru_cache(maxsize=4096)
def groups_of(character: str) -> tuple[str, ...]:
    """For each of its readings, all the characters that have it."""
    return tuple(every for _, every in _syllables() if character in every)


def sound_alike(heard: str, listed: str) -> bool:
    return len(heard) == len(listed) and all(one in homophones(other) for one, other in zip(heard, listed, strict=True))
