"""Run both bundles' networks on another CPU, or an emulated one, and compare their commands with this CPU's.

    python tools/other_cpu.py FILE qemu-x86_64 -cpu Haswell .venv/bin/python

FILE is a replay file. The rest is a command that starts a Python with onnxruntime, and that can read the bundles.
"""

import argparse
import json
import subprocess
from pathlib import Path

import numpy as np

from car_nlu import Parser
from car_nlu.bundles.labels import OUTPUTS
from car_nlu.inference.backend import Scores
from car_nlu.inference.loading import MODELS, Choice
from car_nlu.inference.onnx_backend import SLOWER_FUSED, OnnxBackend
from car_nlu.lab.evaluation.replay import read_cases

_THERE = f"""
import functools, json, sys, onnxruntime
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
session = functools.cache(lambda path: onnxruntime.InferenceSession(path, options, disabled_optimizers={SLOWER_FUSED}))
for path, ids in map(json.loads, sys.stdin):
    print(json.dumps([one[0].tolist() for one in session(path).run({OUTPUTS}, {{"ids": [ids]}})]), flush=True)
"""


class Elsewhere(OnnxBackend):
    def __init__(self, bundle: Path, process: "subprocess.Popen[str]") -> None:
        super().__init__(bundle)
        self._bundle, self._process = bundle, process

    def run(self, file: str, ids: list[int]) -> Scores:
        assert self._process.stdout
        print(json.dumps([str(self._bundle / file), ids]), file=self._process.stdin, flush=True)
        outputs = json.loads(self._process.stdout.readline())
        return {name: np.array(output, np.float32) for name, output in zip(OUTPUTS, outputs, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("python", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    texts = [case.text for case in read_cases(arguments.file)]
    for name in MODELS:
        bundle = Choice(name).folder
        command = [*arguments.python, "-c", _THERE]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            here, there = (
                [[one.notation for one in model.parse(text).commands] for text in texts]
                for model in (Parser.of(OnnxBackend(bundle)), Parser.of(Elsewhere(bundle, process)))
            )
        same = sum(ours == theirs for ours, theirs in zip(here, there, strict=True))
        print(f"{name}: the same commands on {same} of {len(texts)}; {sum(map(bool, here))} made any", flush=True)


if __name__ == "__main__":
    main()
