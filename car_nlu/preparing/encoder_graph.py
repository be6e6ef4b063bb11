"""BERT quantised, from ONNX Runtime's fused operators: eleven a layer, where the exported graph runs forty."""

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
_BLOCK = 64
_STEPS_TO_THE_LARGEST = (7.5, 8.0, 8.5, 9.0, 9.5)
"""Tried for each block. Past 8 its largest weight is clipped, and the others are finer."""
_KINDS = ("weight", "bias")


class Encoder:
    """Nodes and initialisers from `ids` [1, tokens] to `output` [1, tokens, width]."""

    def __init__(self, weights: Weights, layers: int, heads: int, output: str, *, pruned: bool) -> None:
        self._weights, self._multiply = weights, self._by_channel if pruned else self._by_block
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
        weight, bias = (np.concatenate([self._weights[f"{name}.{kind}"] for name in names]) for kind in _KINDS)
        return self._multiply(states, weight, self._constant(bias))

    def _by_block(self, states: str, weight: NDArray[Any], bias: str) -> str:
        """Weights and activations get a scale for each block, so BERT's few huge activations spoil only their own."""
        outputs, width = weight.shape
        nibbles, scales = in_four_bits(weight.reshape(outputs, -1, block := math.gcd(width, _BLOCK)))
        self.matrices.add(matrix := self._constant(nibbles[..., ::2] | nibbles[..., 1::2] << 4))
        inputs, sizes = (states, matrix, self._constant(scales), "", "", bias), {"K": width, "N": outputs}
        return self._node(
            "MatMulNBits", *inputs, domain=FUSED, bits=4, block_size=block, accuracy_level=_INT8_ARITHMETIC, **sizes
        )

    def _by_channel(self, states: str, weight: NDArray[Any], bias: str) -> str:
        """A quicker kernel, with one scale for all the activations. A pruned model loses nothing by it."""
        scales = np.abs(weight).max(1).clip(1e-9) / 63  # With all eight bits, sums overflow on x86 without VNNI.
        self.matrices.add(matrix := self._constant(np.round(weight.T / scales).astype(np.int8)))
        return self._node("DynamicQuantizeMatMul", states, matrix, self._constant(scales), "", bias, domain=FUSED)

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


def in_four_bits(blocks: NDArray[Any]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Numbers from 0 to 15, and the scale for each block that makes `(number - 8) * scale` the nearest to it."""
    largest = np.take_along_axis(blocks, np.abs(blocks).argmax(-1)[..., None], -1)
    shares = blocks / -np.where(largest, largest, 1)  # The largest takes -8, the side that has a step more.
    numbers = np.stack([np.rint(shares * steps).clip(-8, 7) for steps in _STEPS_TO_THE_LARGEST])
    overlaps = (numbers * blocks).sum(-1)
    scales = overlaps / np.square(numbers).sum(-1).clip(1)  # By least squares.
    best = (overlaps * scales).argmax(0)[None]
    chosen = np.take_along_axis(numbers, best[..., None], 0)[0]
    return (chosen + 8).astype(np.uint8), np.take_along_axis(scales, best, 0)[0]
