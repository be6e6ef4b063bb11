"""Fit a model's confidence to how often its commands are right (Platt scaling)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from car_nlu.bundles.confidence import Calibration, log_odds
from car_nlu.catalog.catalog import default_catalog
from car_nlu.catalog.command import Command
from car_nlu.inference.model import Model
from car_nlu.lab.corpus.rows import Row
from car_nlu.resolve.resolver import resolve

_PULL = 1.0
"""Towards no change, so that a few rows cannot fit an extreme."""


def calibrate(model: Model, rows: Sequence[Row]) -> Calibration:
    """`model` must be uncalibrated, and `rows` new to it."""
    catalog, outcomes = default_catalog(), []
    for row in {row.text: row for row in rows}.values():
        right = [_without_names(command) for command in resolve(row.clauses, catalog).commands]
        commands = resolve(model.read(row.text).clauses, catalog).commands
        outcomes += [(command.confidence, _without_names(command) in right) for command in commands]
    return fit_calibration(outcomes)


def fit_calibration(outcomes: Sequence[tuple[float, bool]]) -> Calibration:
    """Logistic regression on the log-odds, by damped Newton steps."""
    features = np.array([(log_odds(confidence), 1.0) for confidence, _ in outcomes]).reshape(-1, 2)
    right = np.array([hit for _, hit in outcomes], dtype=float)
    unchanged = np.array(Calibration())
    weights = np.zeros(2)
    for _ in range(100):
        predicted = 1 / (1 + np.exp(-features @ weights))
        slope = features.T @ (predicted - right) + _PULL * (weights - unchanged)
        curvature = (features.T * (predicted * (1 - predicted))) @ features + _PULL * np.eye(2)
        weights -= 0.5 * np.linalg.solve(curvature, slope)
    return Calibration(round(max(float(weights[0]), 0.05), 4), round(float(weights[1]), 4))


def _without_names(command: Command) -> Command:
    return replace(
        command,
        destination=None,
        via=(),
        near=None,
        singer=None,
        song=None,
        query=None,
        name=None,
        place=None,
        time=None,
    )
