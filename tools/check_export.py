"""Run what `car-nlu export` wrote in OpenVINO, and compare it with its golden vectors.

    python tools/check_export.py FOLDER

It exits 1 if a graph has an operator or a shape that is not portable, or if under 99% of the commands are the same.
It reads only that folder, and so shows what a port has to do before our decoder takes over.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx

from car_nlu import Parser
from car_nlu.bundles.bert_files import VOCABULARY, read_tokens
from car_nlu.bundles.confidence import Calibration
from car_nlu.bundles.known_names import read_names
from car_nlu.bundles.labels import CLAUSE_HEADS, IMPLIED, Labels, Vocabulary
from car_nlu.bundles.manifest import Manifest
from car_nlu.inference.backend import Scores

LEAST_SAME = 0.99
_NOT_PORTABLE = {"Loop", "If", "Scan", "Shape", "NonZero", "SequenceConstruct"}


class OpenVino:
    """A back end."""

    device = "cpu"

    def __init__(self, folder: Path) -> None:
        sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]  # Importing it sends telemetry.
        import openvino

        about = json.loads((folder / "model.json").read_text(encoding="utf-8"))
        classes, thresholds = about["classes"], about["thresholds"]
        slots = [tag[2:] for tag in classes["slots"] if tag.startswith("B-")]
        intents, first, heads = classes["intents"], about["cads_intents"], {one: classes[one] for one in CLAUSE_HEADS}
        labels = Labels(intents[:first], intents[first:], slots, heads, classes.get(IMPLIED, []))
        calibration = Calibration(**about["calibration"])
        self.manifest = Manifest(about["model"], labels, thresholds["vehicle"], {}, thresholds["media"], calibration)
        self.vocabulary, self.names = Vocabulary(read_tokens(folder / VOCABULARY)), read_names(folder)
        core, precise = openvino.Core(), {"INFERENCE_PRECISION_HINT": "f32"}  # Its default may be bfloat16.
        files = about["graphs"].items()
        self.graphs = {int(length): core.compile_model(folder / name, "CPU", precise) for length, name in files}

    def score(self, ids: list[int], length: int | None = None) -> Scores:
        length = length or min(size for size in self.graphs if size >= len(ids))
        outputs = self.graphs[length](np.array([ids + [0] * (length - len(ids))], np.int32))
        names = self.manifest.labels.outputs
        return {name: outputs[name][0, : None if name == "intents" else len(ids) - 2] for name in names}

    def score_early(self, ids: list[int]) -> None:
        """An export holds one model."""


class Agreement(NamedTuple):
    vectors: int
    with_commands: int
    same_commands: int
    typical_error: float
    """The median, over the vectors, of the largest difference in a score."""


def unportable(path: Path) -> set[str]:
    """What a graph has besides standard operators on fixed shapes."""
    graph = onnx.load(path, load_external_data=False).graph
    faults = {node.op_type for node in graph.node if node.domain or node.op_type in _NOT_PORTABLE}
    edges = (*graph.input, *graph.output)
    return faults | {edge.name for edge in edges if not all(one.dim_value for one in edge.type.tensor_type.shape.dim)}


def agreement(folder: Path) -> Agreement:
    """The commands come from the shortest graph that fits, and the scores from the longest too."""
    backend, lines = OpenVino(folder), (folder / "golden.jsonl").read_text(encoding="utf-8").splitlines()
    vectors: list[dict[str, Any]] = list(map(json.loads, lines))
    parser, errors, same = Parser.of(backend), [], 0
    for vector in vectors:
        runs = (backend.score(vector["ids"], length) for length in {None, max(backend.graphs)})
        errors.append(max(np.abs(run[name] - vector["scores"][name]).max() for run in runs for name in run))
        commands = [command.notation for command in parser.parse(vector["text"]).commands]
        same += commands == [command["notation"] for command in vector["commands"]]
    return Agreement(len(vectors), sum(bool(one["commands"]) for one in vectors), same, float(np.median(errors)))


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("folder", type=Path)
    folder = options.parse_args().folder
    if faults := {fault for path in folder.glob("*.onnx") for fault in unportable(path)}:
        print("not portable:", *sorted(faults))
    found = agreement(folder)
    print(f"the same commands on {found.same_commands} of {found.vectors}; {found.with_commands} make any")
    print(f"a vector's largest difference in a score is {found.typical_error:.3f} at the median")
    return int(bool(faults) or found.same_commands < LEAST_SAME * found.vectors)


if __name__ == "__main__":
    sys.exit(main())
