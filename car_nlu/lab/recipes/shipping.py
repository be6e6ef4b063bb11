"""Copy a checkpoint as the package holds it.

Auto-HPIF's matrices and SDJN's embeddings go in int8, so that the two fit in 15 MB and 6 MB.
"""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from car_nlu.bundles.checkpoint import SCALE
from car_nlu.bundles.known_names import write_names
from car_nlu.bundles.manifest import FILES, GRAPH, TRAINED, Manifest, writing
from car_nlu.lab.corpus.lexicons import known_names


def ship(checkpoint: Path, weights: dict[str, NDArray[Any]], folder: Path, manifest: Manifest) -> None:
    """With `weights` in the place of its own."""
    stored: dict[str, NDArray[Any]] = {}
    for name, weight in weights.items():
        if weight.ndim == 2 and (manifest.model == "hpif" or name == "embedding.weight"):
            scales = np.abs(weight).max(int(np.argmax(weight.shape)), keepdims=True).clip(1e-9) / 127
            stored |= {name: np.round(weight / scales).astype(np.int8), name + SCALE: scales}
        else:
            stored[name] = weight.astype(np.float16)
    with writing(folder, "checkpoint", manifest) as draft:
        for name in (name for name in FILES["checkpoint"] if (checkpoint / name).exists()):
            shutil.copy(checkpoint / name, draft)
        write_names(draft, known_names())  # They play no part in training, and may have grown since.
        save_file(stored, draft / TRAINED)
        shutil.copymode(draft / GRAPH, draft / TRAINED)
