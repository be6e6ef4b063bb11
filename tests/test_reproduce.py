"""The papers' word-level experiments, on a toy data set."""

import random
from pathlib import Path

import pytest
import torch
from reproduce import Utterance, read_spec, reproduce, with_swapped_values

from car_nlu.models.config import CONFIGS

CONFIG_FILES = Path(__file__).parent.parent / "tools" / "papers"
LINES = {
    "seq.in": "fly to new york\nfares from rome and fly to oslo\n",
    "seq.out": "O O B-to.city I-to.city\nO O B-from.city O O O B-to.city\n",
    "label": "flight\nfare#flight\n",
}


@pytest.mark.parametrize("model", CONFIGS)
def test_a_model_without_bert_or_clause_heads_learns_words(model, tmp_path):
    for split in ("train", "dev", "test"):
        (folder := tmp_path / "toy" / split).mkdir(parents=True)
        for name, lines in LINES.items():
            (folder / name).write_text(lines * 8)
    (tmp_path / "a.yaml").write_text(
        f"{{data: toy, model: {model}, patience: 30, config: {{}}, settings: {{epochs: 30, learning_rate: 0.005}}}}"
    )
    result = reproduce(tmp_path / "a.yaml", tmp_path, tmp_path / "run", torch.device("cpu"), ["test"])
    assert result["test"] == {"slot_f1": 100, "intent": 100, "overall": 100}


def test_an_ablation_differs_from_its_model_in_one_switch():
    whole, ablated = (read_spec(CONFIG_FILES / f"hpif-mixatis{end}.yaml") for end in ("", "-no-graph"))
    assert ablated == whole | {"config": whole["config"] | {"graph_layers": 0}}


def test_swapped_values_keep_their_tags():
    rows = [
        Utterance(["to", "new", "york"], ["O", "B-to.city", "I-to.city"], []),
        Utterance(["rome"], ["B-from.city"], []),
    ]
    swapped = with_swapped_values(rows * 10, 0, random.Random(1))
    assert Utterance(["new", "york"], ["B-from.city", "I-from.city"], []) in swapped
