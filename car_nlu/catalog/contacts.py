"""Find the user's contacts by sound, tones aside, since a recogniser cannot know how a name is written."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, filterfalse, repeat

from car_nlu.catalog.sounds import groups_of
from car_nlu.text.normalising import normalise

_MOST_REMEMBERED = 30_000
_WORD = re.compile(r"[\u3400-\u9fff]+")
_NOTE = re.compile(r"[(（\[【].*?[)）\]】]")


class _Keys(dict[int, str]):
    """For `str.translate`: a character as the first that has its one reading. One with several stays itself."""

    def __missing__(self, code: int) -> str:
        character = normalise(chr(code)).text
        groups = groups_of(character) if character else ()
        key = next((one for one in groups[0] if len(groups_of(one)) == 1), character) if len(groups) == 1 else character
        return self.setdefault(code, key) if len(self) < _MOST_REMEMBERED else key


_KEYS = _Keys()


class Contacts:
    """Making one loops in Python only over decorated names, since a thousand may come with every call."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names, self._keys = names, list(map(str.translate, names, repeat(_KEYS)))
        self._by_word: dict[str, list[str]] = defaultdict(list)
        for name in filterfalse(_WORD.fullmatch, names):
            for key in _words_of(name)[1:]:
                self._by_word[key].append(name)
        self._known = {*self._keys, *self._by_word}
        self._all = "\n".join(["", *self._known])

    def sounding_like(self, said: str) -> list[str]:
        """For normalised text. They come in the order of the list, as it spells them.

        张伟(公司) and A张伟 are both 张伟.
        A later word or a note (公司) finds nobody by itself, but keeps another's match from being sure.
        """
        starts = list(self._starts(said))
        keys = self._known.intersection(starts[-1] if said and len(starts) == len(said) else ())
        whole = set(compress(self._names, map(keys.__contains__, self._keys)))
        partly = {name for key in keys for name in self._by_word.get(key, ())}
        if not (whole or any(_words_of(name)[0] in keys for name in partly)):
            return []
        return list(dict.fromkeys(map(str.strip, filter((whole | partly).__contains__, self._names))))

    def heard_in(self, said: str) -> list[str]:
        """Each piece of the normalised text that sounds like one, and has two characters or more."""
        return [
            said[at : at + length]
            for at in range(len(said))
            for length, starts in enumerate(self._starts(said[at:]), 1)
            if length > 1 and not self._known.isdisjoint(starts)
        ]

    def _starts(self, said: str) -> Iterator[list[str]]:
        """For ever more of the text, the keys that sound like it, for as long as some name begins with one."""
        starts = [""]
        for character in said:
            longer = (start + key for start in starts for key in _keys_like(character))
            if not (starts := [start for start in longer if f"\n{start}" in self._all]):
                return
            yield starts


@lru_cache(maxsize=2)
def contacts_of(names: tuple[str, ...]) -> Contacts:
    """Cached, as an app sends the same names with every call."""
    return Contacts(names)


@lru_cache(maxsize=4096)
def _words_of(name: str) -> tuple[str, ...]:
    """The key of its first Chinese word outside brackets, which may be empty, and then those of all of them."""
    first = _WORD.search(_NOTE.sub(" ", name))
    return tuple(word.translate(_KEYS) for word in (first[0] if first else "", *_WORD.findall(name)))


@lru_cache(maxsize=4096)
def _keys_like(character: str) -> frozenset[str]:
    return frozenset("".join(groups_of(character)).translate(_KEYS) or character)
