"""Auto-HPIF, and the training of both models, on a tiny random BERT."""

import math
import random
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from safetensors.torch import load_file, save_file

from car_nlu import ModelError, Parser
from car_nlu.bundles.bert_files import BertFiles
from car_nlu.bundles.checkpoint import read_trained, whole_model
from car_nlu.bundles.config import HpifConfig, SdjnConfig
from car_nlu.bundles.labels import CLAUSE_HEADS, OUTPUTS, Vocabulary
from car_nlu.bundles.manifest import GRAPH, TRAINED, read_manifest
from car_nlu.inference.model import Model
from car_nlu.inference.torch_backend import TorchBackend
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.variation import Varier
from car_nlu.lab.recipes.shipping import ship
from car_nlu.lab.training import loop
from car_nlu.lab.training.batching import collate, encode
from car_nlu.lab.training.course import Course, make_job
from car_nlu.lab.training.course import train as train_recipe
from car_nlu.lab.training.processes import Processes
from car_nlu.lab.training.settings import Settings
from car_nlu.networks.bert import Bert
from car_nlu.networks.graph import edges
from car_nlu.networks.hpif import AutoHpif
from car_nlu.networks.losses import joint_loss, zlpr
from car_nlu.preparing.bundle import fill_graph, prepare

CPU = torch.device("cpu")
MARKUP = [
    "window.open 打开[l:主驾=driver][d:车窗] ; ac_mode.on 开[m:内循环=recirculate]",
    "ac.off 关[d:空调]",
    "door.open/prohibition 别开[d:门]",
]
TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *"打开主驾车窗内循环关空调别门"]
TINY = HpifConfig(
    bert={
        "vocab_size": len(TOKENS),
        "hidden_size": 32,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "intermediate_size": 64,
    },
    lora_rank=2,
    width=32,
    node_width=16,
)
TINY_PRUNED = replace(TINY, kept_heads=1, kept_neurons=32, lora_rank=4)
TINY_SDJN = SdjnConfig(vocabulary_size=len(TOKENS), embedding_width=8, lstm_width=32, decoder_width=16)
PARTS = [
    *("bert", "project", "attention", "attention.log_sharpness", "intuitive_intent", "intuitive_slot"),
    *("word_nodes", "intent_nodes", "slot_nodes", "graph.0", "graph.1.edge_scores", "graph.1.self_attention"),
]


@pytest.fixture(scope="module")
def rows(schema):
    return [read_markup(line, schema) for line in MARKUP]


@pytest.fixture(scope="module")
def examples(rows, schema):
    return [encode(row, schema.labels, Vocabulary(TOKENS)) for row in rows]


@pytest.fixture(scope="module")
def bert(tmp_path_factory, schema):
    folder = tmp_path_factory.mktemp("bert")
    torch.manual_seed(0)
    weights = AutoHpif(TINY, schema.labels).bert.state_dict()
    save_file({f"bert.{name}": weight for name, weight in weights.items()}, folder / "model.safetensors")
    (folder / "vocab.txt").write_text("\n".join(TOKENS), encoding="utf-8")
    return BertFiles(folder / "model.safetensors", folder / "vocab.txt")


@pytest.fixture(scope="module")
def train(rows, schema, bert):
    def run(folder, config=TINY, teacher=None, **changes):
        settings = replace(Settings(epochs=6, learning_rate=1e-2), **changes)
        course = Course(config, settings, schema.labels, bert, teacher=teacher)
        return train_recipe(course, rows, [], folder, Processes(CPU))

    return run


@pytest.fixture(scope="module")
def checkpoint(train, tmp_path_factory):
    return train(tmp_path_factory.mktemp("run"), epochs=20)


@pytest.fixture(scope="module")
def taught(train, tmp_path_factory):
    return train(tmp_path_factory.mktemp("taught"), epochs=150)


@pytest.fixture
def model(schema):
    torch.manual_seed(0)
    model = AutoHpif(TINY, schema.labels)
    model.bert.add_adapters(TINY.lora_rank, TINY.lora_layers)
    for name, weight in model.named_parameters():
        if name.endswith("lora_up"):  # At zero, as they start, they would pass no gradient down.
            torch.nn.init.normal_(weight, std=0.1)
    return model.eval()


@pytest.fixture
def batch(examples, schema):
    return collate(examples, schema.labels, CPU)


@pytest.mark.parametrize("part", PARTS)
def test_each_shared_part_changes_every_output(part, model, batch, changed_outputs):
    assert changed_outputs(model, batch, part) == set(OUTPUTS)


@pytest.mark.parametrize(
    ("part", "outputs"),
    [
        ("rational_intent", {"intents", *CLAUSE_HEADS}),
        ("rational_slot", {"slots", *CLAUSE_HEADS}),
        ("clause_heads", set(CLAUSE_HEADS)),
    ],
)
def test_the_heads_read_the_rational_decoders(part, outputs, model, batch, changed_outputs):
    assert changed_outputs(model, batch, part) == outputs


def test_every_trained_weight_gets_gradient_and_bert_none(model, batch):
    joint_loss(model.train()(batch.ids, batch.mask), batch.targets, TINY).backward()
    moved = {name for name, weight in model.named_parameters() if weight.grad is not None and weight.grad.any()}
    assert moved == {name for name, _ in model.named_parameters() if "lora" in name or not name.startswith("bert.")}


def test_the_queries_are_noisy_in_training_alone(model):
    states = torch.randn(1, 5, TINY.width)
    assert torch.equal(model.attention(states, None), model.attention(states, None))
    assert not torch.equal(model.attention.train()(states, None), model.attention(states, None))


def test_the_prior_and_the_graph_switch_off(schema, batch):
    plain = AutoHpif(replace(TINY, query_noise=0, distance_prior=False, graph_layers=0, dropout=0), schema.labels)
    assert not [name for name, _ in plain.named_parameters() if "graph" in name or "sharpness" in name]
    assert torch.equal(plain(batch.ids, batch.mask)["slots"], plain(batch.ids, batch.mask)["slots"])


def test_the_graph_has_the_papers_edges():
    linked = edges(torch.zeros(1, 4, 1), window=1).int().tolist()
    assert linked[0] == [1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0]  # A word: near words, every intent, near slots.
    assert linked[4] == [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]  # An intent: every word, and itself.
    assert linked[8] == [1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]  # A slot: near words, and itself.


def test_only_a_predicted_intents_node_takes_part_and_padding_does_not(schema, batch, examples):
    model = AutoHpif(replace(TINY, label_nodes=True), schema.labels).eval()
    with torch.no_grad():
        model.intuitive_intent.classify[-1].bias.fill_(-9)[0] = 9
        before, alone = model(batch.ids, batch.mask)["slots"], model(torch.tensor([examples[1].ids.tolist()]))["slots"]
        torch.testing.assert_close(before[1, : alone.shape[1]], alone[0])
        model.intent_nodes.weight[1:].normal_()
        torch.testing.assert_close(model(batch.ids, batch.mask)["slots"], before)
        model.intent_nodes.weight[0].normal_()
        assert not torch.allclose(model(batch.ids, batch.mask)["slots"], before)


def test_zlpr_is_equation_21():
    loss = zlpr(torch.tensor([2.0, -1.0, 0.5]), torch.tensor([True, False, False]))
    assert loss.item() == pytest.approx(math.log(1 + math.exp(-1) + math.exp(0.5)) + math.log(1 + math.exp(-2)))


def test_padding_changes_nothing(model, batch, examples):
    together, alone = model(batch.ids, batch.mask), model(torch.tensor([examples[1].ids.tolist()]))
    for name in OUTPUTS:
        torch.testing.assert_close(together[name][1, : alone[name].shape[1]], alone[name][0])


def test_a_vote_needs_most_tokens_and_padding_has_none(schema, batch):
    config = replace(TINY, intent_vote=True)
    outputs = AutoHpif(config, schema.labels).eval()(batch.ids, batch.mask)
    votes, real = outputs["token_intents"], batch.mask[:, 2:]
    for row, own in enumerate(real):
        assert torch.equal(outputs["intents"][row] > 0, (votes[row, own] > 0).float().mean(0) > 0.5)
    (gradient,) = torch.autograd.grad(joint_loss(outputs, batch.targets, config), votes)
    assert torch.equal(gradient.any(-1), real)


@pytest.mark.parametrize("characters", [1, 2, 5, 31, 256])
def test_the_merged_graph_matches_torch_with_adapters(characters, checkpoint, bert, model):
    model.load_state_dict(load_file(bert.weights) | load_file(checkpoint / TRAINED))
    graph = fill_graph(onnx.load(checkpoint / GRAPH), whole_model(checkpoint, lambda: bert)[0])
    ids = torch.randint(1, len(TOKENS), (1, characters + 2))
    exported = onnxruntime.InferenceSession(graph.SerializeToString()).run(OUTPUTS, {"ids": ids.numpy()})
    expected = model(ids)
    for name, scores in zip(OUTPUTS, exported, strict=True):
        np.testing.assert_allclose(scores, expected[name].detach(), atol=2e-3)


@pytest.mark.parametrize("config", [TINY, TINY_SDJN], ids=["hpif", "sdjn"])
def test_what_was_taught_comes_out_of_the_bundle(config, train, bert, tmp_path):
    prepare(train(tmp_path / "run", config, epochs=150), tmp_path / "bundle", lambda: bert)
    result = Parser(tmp_path / "bundle", model=config.name).parse("打开主驾车窗开内循环")
    assert [command.notation for command in result.commands] == [
        "window.open zone=driver",
        "ac_mode.on mode=recirculate",
    ]
    assert result.label == "open_ac_mode#open_car_device"


def test_a_stopped_run_resumes_to_the_same_weights(train, tmp_path, monkeypatch):
    whole = (train(tmp_path / "whole") / TRAINED).read_bytes()
    steps = []

    def stop_once_at_the_fourth(*arguments):
        steps.append(None)
        if len(steps) == 4:
            raise KeyboardInterrupt
        return joint_loss(*arguments)

    monkeypatch.setattr(loop, "SAVE_EVERY", 2)
    monkeypatch.setattr(loop, "joint_loss", stop_once_at_the_fourth)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "stopped")
    assert (train(tmp_path / "stopped") / TRAINED).read_bytes() == whole
    assert len(steps) == 4 + 4  # It went on from the save after step 2.
    assert (train(tmp_path / "reseeded", seed=2) / TRAINED).read_bytes() != whole
    with pytest.raises(ModelError, match="other data or settings"):
        train(tmp_path / "stopped", seed=2)


@pytest.mark.parametrize("config", [TINY_PRUNED, TINY_SDJN], ids=["pruned", "sdjn"])
def test_a_pupil_learns_what_only_its_teacher_knows(config, taught, rows, schema, bert, tmp_path):
    unlabelled = [Row(row.text) for row in rows] * 4
    course = Course(config, Settings(epochs=150, learning_rate=1e-2), schema.labels, bert, teacher=taught)
    pupil = Model(TorchBackend(train_recipe(course, unlabelled, [], tmp_path, Processes(CPU)), lambda: bert, CPU))
    for row in rows:
        assert [clause.target for clause in pupil.read(row.text).clauses] == [clause.target for clause in row.clauses]


def test_pruning_that_keeps_everything_changes_nothing(checkpoint, rows, schema, bert, batch):
    config = replace(TINY_PRUNED, kept_heads=2, kept_neurons=64)
    job, _ = make_job(Course(config, Settings(), schema.labels, bert, teacher=checkpoint), rows, CPU)
    ours, theirs = job.model.float().eval()(batch.ids, batch.mask), job.teacher(batch)
    torch.testing.assert_close(ours["encoded"], theirs["encoded"].float(), atol=0.15, rtol=0)


def test_a_pruned_model_is_smaller_fine_tunes_and_serves(checkpoint, train, rows, schema, bert, tmp_path):
    pruned = train(tmp_path / "pruned", TINY_PRUNED, checkpoint)
    course = Course(TINY_PRUNED, Settings(epochs=150, learning_rate=5e-3), schema.labels, bert, start=pruned)
    tuned = train_recipe(course, rows, [], tmp_path / "tuned", Processes(CPU))
    weights, layer = whole_model(tuned, lambda: bert)[0], "bert.encoder.layer.1"
    assert weights[f"{layer}.attention.self.key.weight"].shape == (16, 32)
    assert weights[f"{layer}.output.dense.weight"].shape == (32, 32)
    assert torch.equal(*(load_file(one / TRAINED)[f"{layer}.output.dense.kept"] for one in (pruned, tuned)))
    prepare(tuned, tmp_path / "bundle", lambda: bert)
    assert [one.notation for one in Parser(tmp_path / "bundle", model="hpif").parse("关空调").commands] == ["ac.off"]


def test_a_shipped_checkpoint_holds_nearly_the_same_weights(checkpoint, tmp_path):
    ship(checkpoint, read_trained(checkpoint), tmp_path / "shipped", read_manifest(checkpoint, "checkpoint"))
    before, after = read_trained(checkpoint), read_trained(tmp_path / "shipped")
    assert before.keys() == after.keys()
    for name, weight in before.items():
        np.testing.assert_allclose(after[name], weight, atol=np.abs(weight).max() / 250)


def test_varied_rows_are_unlabelled_new_and_the_same_for_a_seed(rows):
    varier = Varier()
    varied, again = (list(varier.vary(rows * 50, random.Random(1))) for _ in range(2))
    assert varied == again
    assert all(row.intents is None and row.text for row in varied)
    assert len({row.text for row in varied}) > 50


def test_our_bert_encodes_as_that_of_transformers():
    from transformers import BertConfig, BertModel

    torch.manual_seed(0)
    theirs, ours = BertModel(BertConfig(**TINY.bert, initializer_range=0.5), add_pooling_layer=False).eval(), Bert(TINY)
    ours.load_state_dict(theirs.state_dict())
    ids = torch.tensor([[2, 5, 6, 7, 3], [2, 8, 3, 0, 0]])
    expected = theirs(ids, attention_mask=ids != 0).last_hidden_state
    torch.testing.assert_close(ours(ids, ids != 0)[ids != 0], expected[ids != 0], atol=1e-4, rtol=1e-4)
