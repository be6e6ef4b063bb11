"""Lines of markup from a function's entry alone: its examples, and the frames of its kind filled with its words."""

from collections.abc import Iterator
from functools import cache

from car_nlu.catalog.target import Target
from car_nlu.catalog.words import words
from car_nlu.files import read_packaged


@cache
def _frames() -> dict[str, dict[str, list[str]]]:
    frames: dict[str, dict[str, list[str]]] = read_packaged("car_nlu.cads", "frames.yaml")
    return frames


def lines_of(target: Target) -> Iterator[str]:
    yield from (markup for markup, _ in target.examples)
    fillers = {
        "{option}": [f"[m:{word}={option}]" for option, listed in target.options.items() for word in listed],
        "{direction}": [f"[w:{word}={way}]" for way in target.directions for word in _first_word_for(way)],
    }
    for action, frames in _frames()[target.kind].items():
        if action not in target.intents or not target.called or target.verb_decides:
            continue
        for frame in frames:
            mark = next((mark for mark in fillers if mark in frame), "")
            if mark or not target.needs.get(action):
                line = f"{target.name}.{action} " + frame.replace("{name}", f"[d:{target.called}]")
                yield from (line.replace(mark, filler) for filler in fillers.get(mark, [""]))


def _first_word_for(direction: str) -> list[str]:
    return [word for word, way in words().directions.items() if way == direction][:1]
