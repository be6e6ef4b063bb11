"""Find the user's contacts by sound, tones aside, since a recogniser cannot know how a name is written."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from car_nlu.catalog.sounds import readings
from car_nlu.text.normalising import normalise

_MOST_READINGS = 16
"""Of one name."""


class Contacts:
    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = list(dict.fromkeys(names))
        self._by_sound: dict[tuple[int | str, ...], list[int]] = defaultdict(list)
        for index, name in enumerate(self._names):
            for sound in _sounds(normalise(name).text):
                self._by_sound[sound].append(index)
        self._starts = {sound[:2] for sound in self._by_sound}
        self._lengths = sorted({len(sound) for sound in self._by_sound if sound[1:]})

    def sounding_like(self, said: str) -> list[str]:
        """For normalised text. They come in the order of the list, as it spells them."""
        indices = {index for sound in _sounds(said) if sound for index in self._by_sound.get(sound, ())}
        return [self._names[index] for index in sorted(indices)]

    def heard_in(self, said: str) -> list[str]:
        """Each piece of the normalised text that sounds like one, and has two characters or more."""
        starts = (at for at in range(len(said) - 1) if not self._starts.isdisjoint(_sounds(said[at : at + 2])))
        pieces = (said[at : at + length] for at in starts for length in self._lengths if at + length <= len(said))
        return list(filter(self.sounding_like, pieces))


@lru_cache(maxsize=4)
def contacts_of(names: tuple[str, ...]) -> Contacts:
    """Cached, as an app sends the same names with every call."""
    return Contacts(names)


def _sounds(said: str) -> Iterator[tuple[int | str, ...]]:
    return islice(product(*map(readings, said)), _MOST_READINGS)
