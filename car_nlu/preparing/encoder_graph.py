"""BERT in int8, built from ONNX Runtime's fused operators: eleven a layer, where the exported graph runs forty."""

import math
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from car_nlu.text.normalising import LONGEST_READING

Weights = dict[str, NDArray[Any]]

FUSED = "com.microsoft"
_EPSILON = 1e-12
_INT8_ARITHMETIC = 4
_KINDS = ("weight", "bias")


class Encoder:
    """Nodes and initialisers from `ids` [1, tokens] to `output` [1, tokens, width]."""

    def __init__(self, weights: Weights, layers: int, heads: int, block: int, output: str) -> None:
        self._weights, self._block = weights, block
        self.nodes: list[onnx.NodeProto] = []
        self.initialisers: list[onnx.TensorProto] = []
        self.matrices: set[str] = set()
        states = self._embeddings("bert.embeddings")
        for layer in range(layers):
            states = self._layer(f"bert.encoder.layer.{layer}", states, heads)
        self.nodes.append(helper.make_node("Identity", [states], [output]))

    def _embeddings(self, name: str) -> str:
        words = self._weights[f"{name}.word_embeddings.weight"]
        scales = np.abs(words).max(1, keepdims=True).clip(1e-9) / 127
        rows = self._node("Gather", self._constant(np.round(words / scales).astype(np.int8)), "ids")
        rows = self._node("Cast", rows, to=onnx.TensorProto.FLOAT)
        rows = self._node("Mul", rows, self._node("Gather", self._constant(scales), "ids"))
        positions = (
            self._weights[f"{name}.position_embeddings.weight"][: LONGEST_READING + 2]
            + self._weights[f"{name}.token_type_embeddings.weight"][0]
        )
        start, tokens = self._constant(np.zeros(1, np.int64)), self._node("Shape", "ids", start=1)
        return self._norm(f"{name}.LayerNorm", rows, self._node("Slice", self._constant(positions), start, tokens))

    def _layer(self, name: str, states: str, heads: int) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        self.nodes.append(helper.make_node("Split", [self._linear(states, *parts)], parts, axis=2))
        attended = self._node("MultiHeadAttention", *parts, domain=FUSED, num_heads=heads)
        attended = self._linear(attended, f"{name}.attention.output.dense")
        states = self._norm(f"{name}.attention.output.LayerNorm", attended, states)
        inner = self._node("Gelu", self._linear(states, f"{name}.intermediate.dense"), domain=FUSED)
        return self._norm(f"{name}.output.LayerNorm", self._linear(inner, f"{name}.output.dense"), states)

    def _linear(self, states: str, *names: str) -> str:
        """Weights and activations get a scale for each block, so BERT's few huge activations spoil only their own."""
        weight, bias = (np.concatenate([self._weights[f"{name}.{kind}"] for name in names]) for kind in _KINDS)
        outputs, width = weight.shape
        blocks = weight.reshape(outputs, -1, math.gcd(width, self._block))
        scales = np.abs(blocks).max(2).clip(1e-9) / 127
        self.matrices.add(matrix := self._constant((np.round(blocks / scales[..., None]) + 128).astype(np.uint8)))
        inputs = (states, matrix, self._constant(scales), "", "", self._constant(bias))
        sizes = {"K": width, "N": outputs, "bits": 8, "block_size": blocks.shape[2]}
        return self._node("MatMulNBits", *inputs, domain=FUSED, accuracy_level=_INT8_ARITHMETIC, **sizes)

    def _norm(self, name: str, states: str, skipped: str) -> str:
        gain, bias = (self._constant(self._weights[f"{name}.{kind}"]) for kind in _KINDS)
        return self._node("LayerNormalization", self._node("Add", states, skipped), gain, bias, epsilon=_EPSILON)

    def _constant(self, array: NDArray[Any]) -> str:
        self.initialisers.append(numpy_helper.from_array(array, name := f"encoder.constant.{len(self.initialisers)}"))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        self.nodes.append(
            helper.make_node(operator, inputs, [name := f"encoder.{len(self.nodes)}"], name, **attributes)
        )
        return name
