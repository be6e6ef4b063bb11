"""The shipped weights give the same in PyTorch, in their float graph and in int8."""

import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from car_nlu import Parser
from car_nlu.bundles.bert_files import find_bert
from car_nlu.bundles.checkpoint import whole_model
from car_nlu.bundles.labels import OUTPUTS
from car_nlu.bundles.manifest import GRAPH, SHIPPED
from car_nlu.inference.torch_backend import TorchBackend
from car_nlu.preparing.bundle import fill_graph

SENTENCES = ["关天窗", "副驾温度调到二十六度座椅加热二挡", "带我去杭州西湖", "别开后备箱"]


@pytest.fixture(scope="module", params=SHIPPED)
def torch_backend(request):
    return TorchBackend(SHIPPED[request.param], find_bert, torch.device("cpu"))


def test_the_shipped_graph_matches_torch(torch_backend):
    checkpoint = SHIPPED[torch_backend.manifest.model]
    graph = fill_graph(onnx.load(checkpoint / GRAPH), whole_model(checkpoint, find_bert)[0])
    session = onnxruntime.InferenceSession(graph.SerializeToString())
    for text in ["开", *SENTENCES, "关" * 256]:
        ids = torch_backend.vocabulary.encode(text)
        expected = torch_backend.score(ids)
        for name, scores in zip(OUTPUTS, session.run(OUTPUTS, {"ids": np.array([ids])}), strict=True):
            np.testing.assert_allclose(scores[0], expected[name], atol=0.02)


@pytest.mark.parametrize("text", SENTENCES)
def test_both_back_ends_give_the_same_answer(text, torch_backend, bundle):
    int8, floating = Parser(model=torch_backend.manifest.model).parse(text), Parser.of(torch_backend).parse(text)
    assert (int8.commands, int8.label) == (floating.commands, floating.label)
