"""Copy an Auto-HPIF checkpoint with its matrices in int8, so that both sizes fit in the package's 15 MB.

python tools/ship.py run/checkpoint FOLDER
"""

import argparse
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from car_nlu.bundles.checkpoint import SCALE, read_trained
from car_nlu.bundles.known_names import names_file
from car_nlu.bundles.manifest import GRAPH, TRAINED, read_manifest, writing


def ship(checkpoint: Path, folder: Path) -> None:
    stored: dict[str, NDArray[Any]] = {}
    for name, weight in read_trained(checkpoint).items():
        if weight.ndim == 2:
            scales = np.abs(weight).max(int(np.argmax(weight.shape)), keepdims=True).clip(1e-9) / 127
            stored |= {name: np.round(weight / scales).astype(np.int8), name + SCALE: scales}
        else:
            stored[name] = weight.astype(np.float16)
    with writing(folder, "checkpoint", read_manifest(checkpoint, "checkpoint")) as draft:
        shutil.copy(checkpoint / GRAPH, draft)
        shutil.copy(names_file(checkpoint), draft)
        save_file(stored, draft / TRAINED)
        shutil.copymode(draft / GRAPH, draft / TRAINED)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for argument in ("checkpoint", "folder"):
        parser.add_argument(argument, type=Path)
    ship(**vars(parser.parse_args()))
