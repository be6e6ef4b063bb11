"""Score frames as MAC-SLU does (Peng et al. 2025), for rows in a schema that makes no commands."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from car_nlu.lab.corpus.frames import Frame, frame_of
from car_nlu.lab.evaluation.metrics import PooledF1
from car_nlu.lab.evaluation.scores import Share
from car_nlu.text.clauses import NO_INTENT, Clause

_DIGITS = str.maketrans("零一二三四五六七八九两", "01234567892")


def frames_of(clauses: Iterable[Clause]) -> list[Frame]:
    """In order. Values are in lower case, with digits for numerals and with no punctuation."""
    frames = (frame_of(clause) for clause in clauses if clause.intent != NO_INTENT)
    return [Frame(intent, tuple(sorted({(name, _plain(one)) for name, one in values}))) for intent, values in frames]


def _plain(value: str) -> str:
    return "".join(one for one in value.lower().translate(_DIGITS) if unicodedata.category(one)[0] != "P").strip()


@dataclass
class FrameScores:
    accuracy: Share = field(default_factory=Share)
    intent_accuracy: Share = field(default_factory=Share)
    values: PooledF1 = field(default_factory=PooledF1)

    def add(self, expected: Iterable[Clause], found: Iterable[Clause]) -> None:
        sides = frames_of(expected), frames_of(found)
        intents = [sorted(frame.intent for frame in frames) for frames in sides]
        self.accuracy.add(sides[0] == sides[1])
        self.intent_accuracy.add(intents[0] == intents[1])
        self.values.add(*({pair for frame in frames for pair in frame.values} for frames in sides))

    def figures(self) -> dict[str, tuple[float, float, float]]:
        return {
            "frame accuracy": self.accuracy.interval(),
            "frame intents": self.intent_accuracy.interval(),
            "value F1": self.values.interval(),
        }
