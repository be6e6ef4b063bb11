"""SDJN's parts. test_model.py trains and exports both models."""

from dataclasses import replace

import numpy as np
import onnxruntime
import pytest
import torch

from car_nlu.bundles.config import SdjnConfig
from car_nlu.bundles.labels import CLAUSE_HEADS, OUTPUTS, Vocabulary
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.training.batching import collate, encode
from car_nlu.lab.training.export import weightless_graph
from car_nlu.networks.layers import WordEmbedding
from car_nlu.networks.losses import joint_loss
from car_nlu.networks.sdjn import FeedbackGru, Sdjn
from car_nlu.preparing.bundle import fill_graph

SMALL = SdjnConfig(vocabulary_size=20, embedding_width=8, lstm_width=16, attention_width=8, decoder_width=12)
MARKUP = ["ac_mode.on [l:主驾=driver]开[m:内循环=recirculate]", "ac.off 关[d:空调]"]
FINAL = {"slots", *CLAUSE_HEADS}


@pytest.fixture
def examples(schema):
    vocabulary = Vocabulary(["[PAD]", "[UNK]", "[CLS]", "[SEP]", *"主驾开内循环关空调"])
    return [encode(read_markup(line, schema), schema.labels, vocabulary) for line in MARKUP]


@pytest.fixture
def batch(examples, schema):
    return collate(examples, schema.labels, torch.device("cpu"))


@pytest.fixture
def model(schema):
    torch.manual_seed(0)
    return Sdjn(SMALL, schema.labels).eval()


@pytest.mark.parametrize(
    ("part", "outputs"),
    [
        *((part, OUTPUTS) for part in ("encoder.lstm", "encoder.project", "initial_slot.gru.from_tag", "intent.gru")),
        ("intent.weigh", {"intents"}),
        *((f"final_slot.{part}", FINAL) for part in ("gru.from_tag", "intent_nodes", "graph.0", "graph.1")),
    ],
)
def test_each_part_changes_the_outputs(part, outputs, model, batch, changed_outputs):
    assert changed_outputs(model, batch, part) >= set(outputs)


def test_every_weight_gets_gradient(model, batch):
    joint_loss(model.train()(batch.ids, batch.mask), batch.targets, SMALL).backward()
    assert [name for name, weight in model.named_parameters() if not weight.grad.any()] == []


def test_the_hint_moves_the_student_and_not_the_teacher(model, batch):
    outputs = model(batch.ids, batch.mask)
    hint = joint_loss(outputs, batch.targets, SMALL) - joint_loss(outputs, batch.targets, replace(SMALL, hint_weight=0))
    student, teacher = torch.autograd.grad(hint, [outputs["initial_states"], outputs["final_states"]])
    assert hint > 0
    assert student.abs().max() > 1e-3 > 1e-6 > teacher.abs().max()


def test_the_student_can_meet_the_hint_however_large_the_teachers_states(model, batch):
    outputs = model(batch.ids, batch.mask)
    signs = outputs["final_states"].sign()
    outputs |= {"initial_states": signs, "final_states": 50 * signs}
    with_hint, without = (joint_loss(outputs, batch.targets, replace(SMALL, hint_weight=one)) for one in (1, 0))
    assert with_hint == without


def test_forcing_a_decoders_own_tags_changes_nothing_and_other_tags_do(model, batch):
    free = model(batch.ids, batch.mask)
    for name in ("initial_slots", "slots"):
        decoder = model.initial_slot if name == "initial_slots" else model.final_slot
        inputs = [torch.randn(2, 5, decoder.gru.from_input.in_features), *[free["intents"]] * (name == "slots")]
        scores = decoder(*inputs, *[free["initial_slots"]] * (name == "slots"))[1]
        torch.testing.assert_close(decoder.forced(*inputs, scores.argmax(-1))[1], scores)
        assert not torch.allclose(model(batch.ids, batch.mask, batch.targets["slots"])[name], free[name])


def test_only_predicted_intents_join_the_graph(model, schema):
    states, scores = torch.randn(1, 3, 36), -torch.ones(1, len(schema.labels.intents))
    scores[0, :2] = torch.tensor([2.0, -0.5])
    before = model.final_slot(states, scores, None)[1]
    model.final_slot.intent_nodes.weight.data[1:] += 1
    assert torch.equal(model.final_slot(states, scores, None)[1], before)
    model.final_slot.intent_nodes.weight.data[0] += 1
    assert not torch.equal(model.final_slot(states, scores, None)[1], before)


def test_the_written_out_gates_are_a_gru():
    ours, theirs = FeedbackGru(5, 4, tags=2), torch.nn.GRUCell(5, 4)
    theirs.weight_ih, theirs.bias_ih = ours.from_input.weight, ours.from_input.bias
    theirs.weight_hh, theirs.bias_hh = ours.from_state.weight, ours.from_state.bias
    torch.nn.init.zeros_(ours.from_tag.weight)
    token, state = torch.randn(3, 5), torch.randn(3, 4)
    torch.testing.assert_close(ours(ours.from_input(token), torch.zeros(3).long(), state), theirs(token, state))


def test_padding_changes_nothing(model, batch, examples):
    together, alone = model(batch.ids, batch.mask), model(torch.tensor([examples[1].ids.tolist()]))
    for name in OUTPUTS:
        torch.testing.assert_close(together[name][1, : alone[name].shape[1]], alone[name][0])


def test_the_exported_graph_reaches_the_loops_scores_from_bad_guesses(model, schema):
    model.final_slot.gru.from_tag.weight.data *= 30  # So that one wrong guess would spoil the tokens after it.
    weights = {name: weight.numpy() for name, weight in model.state_dict().items()}
    graph = onnxruntime.InferenceSession(
        fill_graph(weightless_graph(SMALL, schema.labels), weights).SerializeToString()
    )
    for characters in (1, 2, 9, 60):
        expected = model(ids := torch.randint(4, SMALL.vocabulary_size, (1, characters + 2)))
        for name, scores in zip(OUTPUTS, graph.run(OUTPUTS, {"ids": ids.numpy()}), strict=True):
            np.testing.assert_allclose(scores, expected[name].detach(), atol=1e-4)
    assert (expected["slots"].argmax(-1) != expected["initial_slots"].argmax(-1)).float().mean() > 0.5


def test_training_hides_rare_tokens_and_spares_common_ones():
    torch.manual_seed(0)
    counts = torch.tensor([0, 0, 20_000, *[5] * 400])
    embedding = WordEmbedding(replace(SMALL, vocabulary_size=len(counts), unknown_share=0.05))
    ids = torch.arange(len(counts)).repeat_interleave(counts)
    embedding.favour_rare(counts)
    hidden = (embedding(ids) == embedding.weight[1]).all(1).float()
    assert hidden.mean().item() == pytest.approx(0.05, abs=0.01)
    assert hidden[ids == 2].mean() < 0.01 < 0.4 < hidden[ids > 2].mean()


def test_word_dropout_hides_common_tokens_too():
    torch.manual_seed(0)
    embedding = WordEmbedding(replace(SMALL, unknown_share=0, word_dropout=0.1))
    embedding.favour_rare(torch.full((SMALL.vocabulary_size,), 5000))
    hidden = (embedding(torch.full((5000,), 2)) == embedding.weight[1]).all(1).float()
    assert hidden.mean().item() == pytest.approx(0.1, abs=0.02)
