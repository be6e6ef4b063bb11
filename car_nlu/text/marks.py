"""Brackets that tell a model which words a profile declares: 把《播报模式》换成「极简」.

Normalised text has no punctuation, so a speaker cannot write them.
"""

from collections.abc import Iterable

from car_nlu.text.normalising import Normalised

MARKS = {"device": "《》", "mode": "「」"}
"""For a function's name, and for one of its options."""

Edit = tuple[int, int, str]
"""A span of normalised text, and what to read in its place."""


def marked(word: str, slot: str) -> str:
    return word.join(MARKS[slot])


def edited(utterance: Normalised, edits: Iterable[Edit]) -> Normalised:
    """The spans must not overlap. Offsets still lead to what was said."""
    text, offsets = utterance.text, utterance.offsets
    for start, end, new in sorted(edits, reverse=True):
        own = offsets[start:end]
        kept = new[1:-1] == text[start:end]
        inside = (own[0], *own, own[-1]) if kept else (own[0],) + (own[-1],) * (len(new) - 1)
        text, offsets = text[:start] + new + text[end:], offsets[:start] + inside + offsets[end:]
    return Normalised(utterance.original, text, offsets)
