"""Characters that sound alike, tones aside, and that a recogniser therefore mixes up."""

from functools import cache, lru_cache
from importlib.resources import files


@cache
def _syllables() -> list[str]:
    """The characters of each, from a table that tools/generate_sounds.py writes."""
    lines = files(__package__).joinpath("sounds.txt").read_text(encoding="utf-8").splitlines()
    return [line.partition(" ")[2] for line in lines if not line.startswith("#")]


@lru_cache(maxsize=1024)
def homophones(character: str) -> str:
    """Itself, and every character that shares one of its readings."""
    return "".join(group for group in _syllables() if character in group) or character


def sound_alike(heard: str, listed: str) -> bool:
    return len(heard) == len(listed) and all(one in homophones(other) for one, other in zip(heard, listed, strict=True))
