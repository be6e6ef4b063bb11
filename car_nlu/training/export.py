"""Write a trained model as a checkpoint."""

import io
import warnings
from pathlib import Path

import onnx
import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from car_nlu.language.labels import OUTPUTS
from car_nlu.models.config import HpifConfig
from car_nlu.models.hpif import AutoHpif
from car_nlu.runtime.manifest import GRAPH, TRAINED, Manifest, writing


class _Served(nn.Module):
    """The outputs that decoding reads, for one utterance."""

    def __init__(self, model: AutoHpif) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        outputs = self.model(ids)
        return tuple(outputs[name] for name in OUTPUTS)


def trained_weights(model: nn.Module) -> dict[str, Tensor]:
    return {name: weight.detach().cpu() for name, weight in model.named_parameters() if weight.requires_grad}


def write_checkpoint(folder: Path, weights: dict[str, Tensor], manifest: Manifest) -> None:
    with writing(folder, "checkpoint", manifest) as draft:
        save_file({name: weight.half().contiguous() for name, weight in weights.items()}, draft / TRAINED)
        (draft / TRAINED).chmod(0o644)
        onnx.save(weightless_graph(AutoHpif(HpifConfig(**manifest.config), manifest.labels)), draft / GRAPH)


def weightless_graph(model: AutoHpif) -> onnx.ModelProto:
    """The ONNX graph of a model without adapters. Its initialisers keep their names and shapes but hold no data."""
    with torch.no_grad():
        for weight in model.parameters():
            weight.normal_(std=0.02)  # The exporter would merge equal ones, such as every LayerNorm's.
    exported = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # That this exporter is the old one, and that its LSTMs want a batch of one.
        torch.onnx.export(
            _Served(model).eval(),
            (torch.ones(1, 7, dtype=torch.long),),
            exported,  # type: ignore[arg-type]
            input_names=["ids"],
            output_names=list(OUTPUTS),
            dynamic_axes={"ids": {1: "tokens"}} | {name: {1: "characters"} for name in OUTPUTS if name != "intents"},
            opset_version=17,
            dynamo=False,
            do_constant_folding=False,  # Folding would transpose and rename the weights.
        )
    graph = onnx.load_from_string(exported.getvalue())
    for tensor in graph.graph.initializer:
        tensor.ClearField("raw_data")
    return graph
