"""Write a trained model as a checkpoint."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from car_nlu.bundles.bert_files import VOCABULARY
from car_nlu.bundles.checkpoint import KEPT
from car_nlu.bundles.config import CONFIGS, Config, SdjnConfig
from car_nlu.bundles.known_names import write_names
from car_nlu.bundles.labels import Labels
from car_nlu.bundles.manifest import GRAPH, TRAINED, Manifest, writing
from car_nlu.lab.corpus.lexicons import known_names
from car_nlu.networks.guessing import GuessingSlotDecoder
from car_nlu.networks.hpif import AutoHpif
from car_nlu.networks.sdjn import Sdjn

OPSET = 17


class _Served(nn.Module):
    """The outputs that decoding reads, for one utterance."""

    def __init__(self, model: nn.Module, names: Sequence[str]) -> None:
        super().__init__()
        self.model, self.names = model, names

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        outputs = self.model(ids)
        return tuple(outputs[name] for name in self.names)


def trained_weights(model: nn.Module) -> dict[str, Tensor]:
    weights = model.state_dict(keep_vars=True).items()
    return {name: weight.detach().cpu() for name, weight in weights if weight.requires_grad or name.endswith(KEPT)}


def write_checkpoint(folder: Path, weights: dict[str, Tensor], tokens: list[str], manifest: Manifest) -> None:
    with writing(folder, "checkpoint", manifest) as draft:
        save_file({name: weight.half().contiguous() for name, weight in weights.items()}, draft / TRAINED)
        (draft / TRAINED).chmod(0o644)
        config = CONFIGS[manifest.model](**manifest.config)
        onnx.save(weightless_graph(config, manifest.labels), draft / GRAPH)
        write_names(draft, known_names())
        if isinstance(config, SdjnConfig):  # Auto-HPIF's comes with BERT.
            (draft / VOCABULARY).write_text("\n".join(tokens), encoding="utf-8")


def weightless_graph(config: Config, labels: Labels) -> onnx.ModelProto:
    """The ONNX graph of a model without adapters. Its initialisers keep their names and shapes but hold no data."""
    model = Sdjn(config, labels, GuessingSlotDecoder) if isinstance(config, SdjnConfig) else AutoHpif(config, labels)
    names = labels.outputs
    with torch.no_grad():
        for weight in model.parameters():
            weight.normal_(std=0.02)  # The exporter would merge equal ones, such as every LayerNorm's.
    served, example, exported = _Served(model, names).eval(), (torch.ones(1, 7, dtype=torch.long),), io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # That this exporter is the old one, and that its LSTMs want a batch of one.
        if isinstance(model, Sdjn):
            for name in ("initial_slot", "final_slot"):
                setattr(model, name, torch.jit.script(getattr(model, name)))
            served = torch.jit.trace(served, example, check_trace=False)
        torch.onnx.export(
            served,
            example,
            exported,  # type: ignore[arg-type]
            input_names=["ids"],
            output_names=list(names),
            dynamic_axes={"ids": {1: "tokens"}} | {name: {1: "characters"} for name in names if name != "intents"},
            opset_version=OPSET,
            dynamo=False,
            do_constant_folding=False,  # Folding would transpose and rename the weights.
        )
    graph = onnx.load_from_string(exported.getvalue())
    for tensor in graph.graph.initializer:
        tensor.ClearField("raw_data")
    return graph
