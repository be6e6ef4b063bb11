"""What a model reads in one utterance, before the car and the situation have a say."""

from dataclasses import dataclass
from typing import NamedTuple

from car_nlu.errors import Fallback
from car_nlu.text.clauses import Clause, Domain

_MEDIA = (Domain.NAVIGATION, Domain.MUSIC, Domain.RADIO, Domain.VIDEO, Domain.WEATHER, Domain.APP)


class Thresholds(NamedTuple):
    """The confidence under which a clause makes no command."""

    vehicle: float = 0.0
    """For the car itself, and calls."""
    media: float = 0.0
    """For navigation, the players, apps and the weather."""

    def of(self, clause: Clause) -> float:
        return self.media if clause.domain in _MEDIA else self.vehicle

    def passed_by(self, clause: Clause) -> bool:
        return clause.confidence >= self.of(clause)


@dataclass(frozen=True)
class Reading:
    model: str
    thresholds: Thresholds
    clauses: tuple[Clause, ...]
    intents: tuple[str, ...]
    label: str
    fallback: Fallback | None = None
    off_the_gpu: str | None = None
    own_schema: bool = False
    """Its labels are a user's own, so they make no commands."""
