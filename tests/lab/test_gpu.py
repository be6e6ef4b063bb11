"""The PyTorch back end. All but graph capture runs on a CPU; `pytest -m gpu` runs the rest, and needs no network."""

from itertools import islice

import numpy as np
import pytest
import torch
from random_bert import random_bert

from car_nlu import ModelError, Parser
from car_nlu.bundles.bert_files import find_bert
from car_nlu.bundles.labels import OUTPUTS
from car_nlu.bundles.manifest import SDJN_BUNDLE, SHIPPED
from car_nlu.inference import loading
from car_nlu.inference.torch_backend import BUCKETS, TorchBackend
from car_nlu.lab.corpus.generate import Generator
from car_nlu.preparing.bundle import prepare

CPU = torch.device("cpu")
GPU = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")]


def no_bert():
    raise AssertionError("a bundle needs nothing outside its folder")


@pytest.fixture(scope="module", params=list(SHIPPED))
def folder(request, tmp_path_factory):
    """A bundle for CUDA, on an encoder of seeded random weights."""
    root = tmp_path_factory.mktemp("cuda")
    prepare(SHIPPED[request.param], root / "bundle", lambda: random_bert(root), cuda=True)
    return root / "bundle"


@pytest.mark.parametrize(("device", "tolerance"), [("cpu", 1e-3), pytest.param("cuda", 0.1, marks=GPU)])
def test_neither_padding_nor_the_call_before_changes_the_scores(device, tolerance, folder):
    eager, padded = TorchBackend(folder, no_bert, CPU), TorchBackend(folder, no_bert, torch.device(device), BUCKETS)
    for text in ("关" * 256, "打开主驾车窗温度调到二十二度", "打开主驾车窗温度调到二十二度吧", "开"):
        expected, scores = (backend.score(backend.vocabulary.encode(text)) for backend in (eager, padded))
        for name in OUTPUTS:
            np.testing.assert_allclose(scores[name], expected[name], atol=tolerance)


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=GPU)])
@pytest.mark.parametrize("model", SHIPPED)
def test_the_padded_pass_gives_the_commands_of_float32(device, model, schema):
    """On the real weights, since an encoder of random ones makes no commands."""
    try:
        bert = find_bert(offline=device == "cuda") if model == "hpif" else None
    except ModelError:
        pytest.skip("needs bert-base-chinese in the hub's cache")
    texts = [row.text for row in islice(Generator(schema, 1).block("test", 0), 400 if device == "cuda" else 60)]
    ours, reference = (
        Parser.of(TorchBackend(SHIPPED[model], lambda: bert, *where))
        for where in ((torch.device(device), BUCKETS), (CPU,))
    )
    expected = [reference.parse(text).commands for text in texts]
    assert sum(map(bool, expected)) > 0.3 * len(texts)
    assert sum(ours.parse(text).commands == one for text, one in zip(texts, expected, strict=True)) >= 0.995 * len(
        texts
    )


@pytest.mark.parametrize("fault", [torch.OutOfMemoryError("CUDA out of memory"), RuntimeError("CUDA error: unknown")])
@pytest.mark.parametrize("when", ["loading", "answering"])
def test_a_gpu_that_fails_hands_over_to_the_cpu_and_says_so(fault, when, monkeypatch, caplog):
    def fail(*_):
        raise fault

    faulty = TorchBackend(SHIPPED["sdjn"], no_bert, CPU)
    faulty.device, faulty.score = "cuda", fail
    monkeypatch.setattr(loading, "_load_cuda", fail if when == "loading" else lambda *_: faulty)
    parser = Parser(model="sdjn", device="cuda")
    assert [parser.parse("关闭天窗").commands[0].notation for _ in range(2)] == ["sunroof.close"] * 2
    assert caplog.text.count("runs on the CPU") == 1


@pytest.mark.parametrize("device", ["cuda", "auto"])
def test_a_daemon_with_no_gpu_serves_from_the_cpu_and_says_so(device, serve):
    daemon = serve("--model", "sdjn", "--bundle", SDJN_BUNDLE, "--device", device)
    assert "`train` extra" in daemon.wait_for("gpu_unused")["cause"]
    assert (daemon.parse("关闭天窗").commands[0].target, daemon.client.info().models[0].device) == ("sunroof", "cpu")
