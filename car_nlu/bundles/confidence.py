"""From a model's raw probability to the chance that a command is right."""

import math
from typing import NamedTuple

_LEAST_DOUBT = 1e-4


class Calibration(NamedTuple):
    """A line through the log-odds. The default changes nothing."""

    slope: float = 1.0
    intercept: float = 0.0

    def apply(self, probability: float) -> float:
        if self == Calibration():
            return probability
        return 1 / (1 + math.exp(-self.slope * log_odds(probability) - self.intercept))


def log_odds(probability: float) -> float:
    probability = min(max(probability, _LEAST_DOUBT), 1 - _LEAST_DOUBT)
    return math.log(probability / (1 - probability))
