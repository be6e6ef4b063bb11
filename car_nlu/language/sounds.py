"""Characters that sound alike, tones aside, and that a recogniser therefore mixes up."""

from functools import cache

from car_nlu.files import read_packaged


@cache
def homophones() -> dict[str, str]:
    """For each character in sounds.yaml, all those of its syllable."""
    groups: dict[str, str] = read_packaged(__package__, "sounds.yaml")
    return {character: group for group in groups.values() for character in group}


def by_ear(text: str) -> str:
    """One spelling for all that sound alike."""
    groups = homophones()
    return "".join(groups.get(character, character)[0] for character in text)
