"""How a model is trained. This module needs no torch."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    seed: int = 1
    epochs: int = 1
    batch_tokens: int = 512
    batch_rows: int = 0
    """Above 0, a batch is so many rows of any lengths instead. Padding makes that slower."""
    learning_rate: float = 1e-3
    warm_up: float = 0.04
    """The share of the steps over which the rate rises."""
    last_share: float = 0.0
    """It then falls to this share of itself."""
    weight_decay: float = 0.01
    perturbation: float = 0.0
    """Above 0, Auto-HPIF also learns each row with BERT's embeddings moved by this share, at twice the cost."""
    threshold: float = 0.8
    """Stored with the weights. Acting pays when the confidence is over cost / (cost + 1), where a wrong command costs
    `cost` times as much as a missed one: 4 for the car itself."""
    media_threshold: float = 0.86
    """For navigation and the players, which chatter resembles more often than the calibration's rows show."""


FINE_TUNING = {
    "hpif": Settings(learning_rate=2e-4, warm_up=0.1),
    "sdjn": Settings(epochs=2, batch_tokens=1000, learning_rate=5e-4, warm_up=0.1),
}
DEFAULTS = {
    "hpif": Settings(),
    "sdjn": Settings(
        epochs=4, batch_tokens=1800, learning_rate=4e-3, weight_decay=0.05, threshold=0.9, media_threshold=0.9
    ),
}
