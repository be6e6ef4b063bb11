"""The folder that `car-nlu export` writes."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from car_nlu.bundles.bert_files import VOCABULARY, BertFiles
from car_nlu.bundles.known_names import names_file
from car_nlu.bundles.labels import IMPLIED
from car_nlu.bundles.manifest import NAMES
from car_nlu.inference.torch_backend import TorchBackend
from car_nlu.lab.porting.golden import golden_vectors
from car_nlu.lab.porting.graphs import WEIGHTS, graph_name, write_graphs

DESCRIPTION, GOLDEN = "model.json", "golden.jsonl"


def files_of(lengths: Sequence[int]) -> list[str]:
    return [*map(graph_name, lengths), WEIGHTS, VOCABULARY, NAMES, GOLDEN, DESCRIPTION]


def export(checkpoint: Path, get_bert: Callable[[], BertFiles], lengths: Sequence[int], folder: Path) -> None:
    backend = TorchBackend(checkpoint, get_bert, torch.device("cpu"))
    manifest, labels = backend.manifest, backend.manifest.labels
    write_graphs(backend.model, labels.outputs, lengths, folder)
    (folder / VOCABULARY).write_text("\n".join(backend.tokens), encoding="utf-8")
    shutil.copyfile(names_file(checkpoint), folder / NAMES)
    with (folder / GOLDEN).open("w", encoding="utf-8") as file:
        for vector in golden_vectors(backend, max(lengths)):
            print(json.dumps(vector, ensure_ascii=False, separators=(",", ":")), file=file)
    classes = {"intents": labels.intents, "slots": labels.tags, IMPLIED: labels.implied, **labels.clause_heads}
    description = {
        "model": manifest.model,
        "version": manifest.version,
        "graphs": {length: graph_name(length) for length in lengths},
        "classes": {name: classes[name] for name in labels.outputs},
        "cads_intents": len(labels.cads_intents),
        "calibration": manifest.calibration._asdict(),
        "thresholds": manifest.thresholds._asdict(),
    }
    (folder / DESCRIPTION).write_text(json.dumps(description, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
