"""Time the CUDA back end against the same model in eager float32 PyTorch on the same card, and compare their commands.

    python tools/benchmark_gpu.py [--bert FOLDER]

It needs no network: without --bert the encoder's weights are random, and the utterances are the built-in corpus's.
"""

import argparse
import tempfile
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from random_bert import random_bert

from car_nlu import Parser
from car_nlu.bundles.bert_files import find_bert
from car_nlu.bundles.manifest import SHIPPED
from car_nlu.inference.torch_backend import BUCKETS, TorchBackend, find_device
from car_nlu.lab.corpus.generate import Generator
from car_nlu.lab.corpus.schema import default_schema

UTTERANCES = 600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--bert", type=Path, metavar="FOLDER")
    folder, device = parser.parse_args().bert, find_device("cuda")
    texts = [row.text for row in islice(Generator(default_schema(), 1).block("test", 0), UTTERANCES)]
    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}, {len(texts)} utterances")
    with tempfile.TemporaryDirectory() as scratch:
        bert = find_bert(folder) if folder else random_bert(Path(scratch))
        for name, checkpoint in SHIPPED.items():
            graphed = TorchBackend(checkpoint, lambda: bert, device, BUCKETS)
            eager = TorchBackend(checkpoint, lambda: bert, device, half=False)
            medians, commands = [], []
            for model in (Parser.of(eager), Parser.of(graphed)):
                commands.append([model.parse(text).commands for text in texts])  # This warms it up too.
                marks = [time.perf_counter(), *((model.parse(text), time.perf_counter())[1] for text in texts)]
                medians.append(1000 * np.median(np.diff(marks)))
            same, made = sum(one == other for one, other in zip(*commands, strict=True)), sum(map(bool, commands[0]))
            slow, fast = medians
            print(f"{name}: eager {slow:.2f} ms, graphs {fast:.2f} ms, {slow / fast:.1f} times faster")
            print(f"  the same commands on {same} of {len(texts)}; {made} made any")


if __name__ == "__main__":
    main()
