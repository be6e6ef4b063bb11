"""A run that a release saved can be resumed, so the digest that it is known by must not move."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from car_nlu import ModelError
from car_nlu.language.labels import Labels
from car_nlu.models.build import build_model
from car_nlu.models.config import HpifConfig, SdjnConfig
from car_nlu.training.batching import Example
from car_nlu.training.loop import STATE, Job, fit
from car_nlu.training.processes import Processes
from car_nlu.training.settings import Settings

LABELS = Labels(["flight"], [], ["city"], {})
SAVED_BY_0_2_0 = [
    (HpifConfig(vocabulary_size=5), "c8ef50d76ff264ea95db729d8e5db3c9d49a520fd4d32f077a5346eb896d3a22"),
    (SdjnConfig(vocabulary_size=5), "347a714e2977f8f4b635acc9cf4934ba78d24c37044d651a0393f71a1d4aaf77"),
]


def train(config, run):
    examples = [Example(np.array([2, 4, 3], np.int32), [0], np.array([[1]], np.int16))]
    fit(Job(build_model(config, LABELS), config, LABELS, Settings()), examples, run, Processes(torch.device("cpu")))


@pytest.mark.parametrize(("config", "digest"), SAVED_BY_0_2_0, ids=["hpif", "sdjn"])
def test_a_newer_switch_counts_only_when_it_is_on(config, digest, tmp_path):
    train(config, tmp_path)
    assert torch.load(tmp_path / STATE)["digest"] == digest
    with pytest.raises(ModelError, match="other data or settings"):
        train(replace(config, word_dropout=0.1), tmp_path)
