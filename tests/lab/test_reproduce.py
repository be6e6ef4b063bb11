"""The papers' word-level experiments, on a toy data set."""

import random
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from reproduce import Guess, Utterance, read_spec, reproduce, score, with_swapped_values

from car_nlu.bundles.labels import Labels

CONFIG_FILES = Path(__file__).parents[2] / "tools" / "papers"
LINES = {
    "seq.in": "fly to new york\nfares from rome and fly to oslo\n",
    "seq.out": "O O B-to.city I-to.city\nO O B-from.city O O O B-to.city\n",
    "label": "flight\nfare#flight\n",
}


@pytest.fixture
def data(tmp_path):
    for split in ("train", "dev", "test"):
        (folder := tmp_path / "toy" / split).mkdir(parents=True)
        for name, lines in LINES.items():
            (folder / name).write_text(lines * 8)
    return tmp_path


@pytest.mark.parametrize(
    ("model", "config"), [("hpif", ""), ("hpif", "intent_vote: true"), ("sdjn", ""), ("sdjn", "teacher_forcing: true")]
)
def test_a_model_without_bert_or_clause_heads_learns_words(model, config, data, tmp_path):
    (tmp_path / "a.yaml").write_text(
        f"{{data: toy, model: {model}, patience: 30, config: {{{config}}},"
        " settings: {epochs: 30, learning_rate: 0.005}}"
    )
    result = reproduce(tmp_path / "a.yaml", data, tmp_path / "run", torch.device("cpu"), ["test"])
    assert result["test"] == {"slot_f1": 100, "intent": 100, "overall": 100}


def test_an_ensemble_trains_each_member_once(data, tmp_path, capsys):
    for model in ("hpif", "sdjn"):
        (tmp_path / f"{model}.yaml").write_text(
            f"{{data: toy, model: {model}, patience: 2, config: {{}}, settings: {{epochs: 2}}}}"
        )
    (config := tmp_path / "both.yaml").write_text("{data: toy, members: [hpif.yaml, sdjn.yaml], constrained: true}")
    first, again = (reproduce(config, data, tmp_path / "run", torch.device("cpu"), ["dev"]) for _ in range(2))
    assert first == again
    assert [cost["epochs"] for cost in first["training"]] == [2, 2]
    assert capsys.readouterr().out.count("epoch 1:") == 2


def test_members_are_averaged_and_then_constrained():
    labels = Labels(["fare", "flight"], [], ["city"], {})

    def member(tags, intents):
        guess = Guess(np.array([[odds.get(tag, 0.0) for tag in labels.tags] for odds in tags]), np.array(intents))
        return SimpleNamespace(labels=labels, guess=lambda rows: [guess])

    members = [
        member([{"O": 0.8, "B-city": 0.2}, {"I-city": 1.0}], [0.6, 0.9]),
        member([{"O": 0.4, "B-city": 0.6}, {"I-city": 1.0}], [0.1, 0.4]),
    ]
    rows = [Utterance(["new", "york"], ["B-city", "I-city"], ["flight"])]
    assert score(rows, members) == {"slot_f1": 0, "intent": 100, "overall": 0}
    assert score(rows, members, constrained=True)["overall"] == 100


def test_an_ablation_differs_from_its_model_in_one_switch():
    whole, ablated = (read_spec(CONFIG_FILES / f"hpif-mixatis{end}.yaml") for end in ("-short", "-no-graph"))
    assert ablated == whole | {"config": whole["config"] | {"graph_layers": 0}}


def test_swapped_values_keep_their_tags():
    rows = [
        Utterance(["to", "new", "york"], ["O", "B-to.city", "I-to.city"], []),
        Utterance(["rome"], ["B-from.city"], []),
    ]
    swapped = with_swapped_values(rows * 10, 0, random.Random(1))
    assert Utterance(["new", "york"], ["B-from.city", "I-from.city"], []) in swapped
