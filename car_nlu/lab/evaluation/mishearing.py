"""How well the recogniser did, and whether it or we caused each miss."""

from collections import Counter
from dataclasses import dataclass, field

from car_nlu.lab.evaluation.playing import RECOGNISER, US, Played
from car_nlu.lab.evaluation.scores import Share


@dataclass
class Mishearing:
    """Over the recordings that have a true transcript."""

    character_errors: Share = field(default_factory=Share)
    causes: Counter[str] = field(default_factory=Counter)

    def add(self, played: Played) -> None:
        if played.case.recording:
            wrong, said = played.case.recording.errors()
            self.character_errors.count += wrong
            self.character_errors.total += said
            self.causes.update(filter(None, [played.cause]))

    def lines(self) -> list[str]:
        causes = f"; misses caused by the recogniser {self.causes[RECOGNISER]}, by car-nlu {self.causes[US]}"
        line = f"character error rate {self.character_errors}{causes if self.causes else ''}"
        return [line] if self.character_errors.total else []


def what_was_heard(played: Played) -> list[str]:
    """Nothing for a row that is no recording."""
    if not (recording := played.case.recording):
        return []
    said = f' for "{recording.said}"' if recording.is_misheard else ""
    return [f'heard "{recording.heard}"{said}', *([f"cause: {played.cause}"] if played.cause else [])]
