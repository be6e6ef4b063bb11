"""What a clause's spans say."""

import re

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import DIRECTIONS
from car_nlu.catalog.target import Target
from car_nlu.catalog.words import words
from car_nlu.text.clauses import Clause, Mood, Slot
from car_nlu.text.normalising import normalise

_STUTTER = re.compile(r"(.+?)一?\1+")  # 天天窗, 热一热
_DOUBLED = re.compile(r"([^\d一二两三四五六七八九十点挡档格级度])一\1")


def spoken(slot: Slot) -> str:
    return normalise(slot.text).text


def device_of(clause: Clause, catalog: Catalog) -> str:
    """The device's name without a stutter or a 的, unless the name has one (宝宝椅)."""
    name = "".join(spoken(slot) for slot in clause.named("device"))
    plain = _STUTTER.sub(r"\1", name.replace("的", ""))
    return name if plain != name and any(target.is_called(name) for target in catalog.targets.values()) else plain


def directions_of(clause: Clause, target: Target | None) -> list[str]:
    """The model's value stands for 放倒, for a backrest's 往下, and in 太靠前了. Otherwise it must match the word."""
    ways = []
    for slot in clause.named("direction"):
        listed = [way for word, way in words().directions.items() if word in spoken(slot)]
        if slot.value in DIRECTIONS:
            plain = spoken(slot) in words().directions and clause.mood is not Mood.COMPLAINT
            listed = [slot.value, *(way for way in listed if plain and target and way in target.directions)]
        ways += listed
    for slot in () if ways else clause.named("offset"):  # 调到最低
        rest = normalise(clause.text[slot.start - clause.start :]).text
        ways += [
            way for word, way in words().directions.items() for top in words().utmost if rest.startswith(top + word)
        ]
    return list(dict.fromkeys(ways))


def offsets_of(clause: Clause) -> list[Slot]:
    """Its amounts. The 一 of a doubled verb (顶一顶) is none."""
    if not (offsets := clause.named("offset")):
        return []
    doubled = {clause.start + match.start() + 1 for match in _DOUBLED.finditer(clause.text)}
    return [slot for slot in offsets if not (slot.start in doubled and len(slot.text) <= 2)]
