"""A checkpoint holds the weights that were trained, and the model's ONNX graph without any weights."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from car_nlu.bundles.bert_files import VOCABULARY, BertFiles, read_arrays
from car_nlu.bundles.config import PRUNED_BLOCKS
from car_nlu.bundles.manifest import (
    HALF,
    TRAINED,
    Manifest,
    check_unchanged,
    manifest_path,
    read_manifest,
    whole_folder,
)
from car_nlu.errors import ModelError

_FACTOR_BITS = 20
KEPT = ".kept"
"""Ends the name of a pruned block's mask."""
SCALE = ".scale"
"""Ends the name of the factors of a matrix that is stored in int8."""


def read_trained(checkpoint: Path) -> dict[str, NDArray[np.float32]]:
    stored = read_arrays(checkpoint / TRAINED)
    return {
        name: array.astype(np.float32) * stored.get(name + SCALE, 1)
        for name, array in stored.items()
        if not name.endswith(SCALE)
    }


def whole_model(checkpoint: Path, get_bert: Callable[[], BertFiles]) -> tuple[dict[str, NDArray[Any]], Path]:
    """All the model's weights in float32, and its vocabulary file. Adapters are added into BERT's weights."""
    weights = read_trained(checkpoint)
    layers = [name.removesuffix(".lora_up") for name in weights if name.endswith(".lora_up")]
    if not layers:
        return weights, checkpoint / VOCABULARY
    bert = get_bert()
    weights = kept_of(bert, weights) | weights
    for layer in layers:
        update = _exact_product(weights.pop(f"{layer}.lora_up"), weights.pop(f"{layer}.lora_down"))
        weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + update
    return {name: array for name, array in weights.items() if not name.endswith(KEPT)}, bert.vocabulary


def _exact_product(left: NDArray[Any], right: NDArray[Any]) -> NDArray[np.float32]:
    """The same bits on any CPU and any number of threads, whichever order BLAS sums in.

    Each factor is rounded to whole numbers of 20 bits. Their products and sums are then exact in float64.
    """
    steps = [2.0 ** (math.frexp(float(np.abs(factor).max(initial=0)))[1] - _FACTOR_BITS) for factor in (left, right)]
    first, second = (np.round(one.astype(np.float64) / step) for one, step in zip((left, right), steps, strict=True))
    product: NDArray[np.float32] = ((first @ second + 0.0) * (steps[0] * steps[1])).astype(np.float32)
    return product


def kept_of(bert: BertFiles, trained: Mapping[str, Any]) -> dict[str, NDArray[Any]]:
    """BERT's weights, without the heads and neurons that the masks among `trained` leave out."""
    weights = bert.read_weights()
    for name in (name for name in trained if name.endswith(KEPT)):
        kept, output = np.asarray(trained[name]) > 0, name.removesuffix(KEPT)
        block = next(block for block in PRUNED_BLOCKS if output.endswith(block))
        weights[f"{output}.weight"] = np.ascontiguousarray(weights[f"{output}.weight"][:, kept])
        for maker in (output.removesuffix(block) + one for one in PRUNED_BLOCKS[block]):
            weights |= {f"{maker}.{kind}": weights[f"{maker}.{kind}"][kept] for kind in ("weight", "bias")}
    return weights


def float_model(folder: Path, get_bert: Callable[[], BertFiles]) -> tuple[Manifest, dict[str, NDArray[Any]], Path]:
    """As `whole_model` after the manifest, from a checkpoint or from a bundle that was prepared for CUDA."""
    if not manifest_path(folder := whole_folder(folder), "bundle").exists():
        return read_manifest(folder, "checkpoint"), *whole_model(folder, get_bert)
    manifest = read_manifest(folder, "bundle")
    if not (folder / HALF).exists():
        raise ModelError(f"{folder} is for the CPU alone; `car-nlu prepare --device cuda` makes one for both")
    weights = read_arrays(folder / HALF)
    check_unchanged(folder, "bundle", manifest)
    return manifest, weights, folder / VOCABULARY
