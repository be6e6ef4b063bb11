"""A network as float16 ONNX of standard operators, one graph for each fixed length."""

import hashlib
import warnings
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from onnx.external_data_helper import set_external_data
from onnxruntime.transformers.float16 import convert_float_to_float16
from torch import Tensor, nn

from car_nlu.lab.training.export import OPSET
from car_nlu.preparing.bundle import fold

WEIGHTS = "weights.bin"
_SHARED_FROM, _ALIGNMENT = 1024, 64
"""Bytes."""


class _Padded(nn.Module):
    def __init__(self, model: nn.Module, names: Sequence[str]) -> None:
        super().__init__()
        self.model, self.names = model, names

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:  # [1, length] in int32, which every accelerator has
        outputs = self.model(ids, ids != 0)
        return tuple(outputs[name] for name in self.names)


def graph_name(length: int) -> str:
    return f"model-{length}.onnx"


def write_graphs(model: nn.Module, names: Sequence[str], lengths: Sequence[int], folder: Path) -> None:
    """`names` are those of the outputs. The graphs share one file of weights."""
    offsets: dict[bytes, int] = {}
    with (folder / WEIGHTS).open("wb") as shared:
        for length in lengths:
            graph = _in_float16(_Padded(model, names), length, folder / graph_name(length))
            for tensor in (one for one in graph.graph.initializer if len(one.raw_data) >= _SHARED_FROM):
                data = tensor.raw_data
                if (key := hashlib.sha256(data).digest()) not in offsets:
                    shared.write(bytes(-shared.tell() % _ALIGNMENT))
                    offsets[key] = shared.tell()
                    shared.write(data)
                set_external_data(tensor, WEIGHTS, offsets[key], len(data))
                tensor.ClearField("raw_data")
            (folder / graph_name(length)).write_bytes(graph.SerializeToString())


def _in_float16(model: _Padded, length: int, scratch: Path) -> onnx.ModelProto:
    """Tracing unrolls SDJN's loops, and folding leaves no shape to be worked out at run time."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Of the old exporter, of tracing, and of masks that float16 cannot hold.
        torch.onnx.export(
            model.eval(),
            (torch.ones(1, length, dtype=torch.int32),),
            scratch,
            input_names=["ids"],
            output_names=list(model.names),
            opset_version=OPSET,
            dynamo=False,
        )
        fold(onnx.load(scratch), scratch)
        graph: onnx.ModelProto = convert_float_to_float16(onnx.load(scratch), keep_io_types=True, op_block_list=[])
    standard = [one for one in graph.opset_import if not one.domain]  # ONNX Runtime lists its own too, unused.
    graph.ClearField("opset_import")
    graph.opset_import.extend(standard)
    return graph
