"""A checkpoint holds what was trained: adapters, heads, and the model's ONNX graph without any weights."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from car_nlu.runtime.bert_files import BertFiles
from car_nlu.runtime.manifest import TRAINED

SHIPPED = Path(__file__).parent.parent / "weights" / "hpif"


def merged_weights(checkpoint: Path, bert: BertFiles) -> dict[str, NDArray[Any]]:
    """All the model's weights in float32, with the adapters added into BERT's."""
    weights = bert.read_weights()
    weights |= {name: array.astype(np.float32) for name, array in load_file(checkpoint / TRAINED).items()}
    for layer in [name.removesuffix(".lora_up") for name in weights if name.endswith(".lora_up")]:
        update = weights.pop(f"{layer}.lora_up") @ weights.pop(f"{layer}.lora_down")
        weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + update
    return weights
