"""Time Parse round trips against one eager PyTorch pass of bert-base-chinese, on the same utterances in one run.

    python tools/benchmark.py FILE [options of `car-nlu serve`]

FILE is a replay file. It needs the `train` extra, a prepared bundle, Linux and a quiet machine.
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import grpc
import numpy as np
import torch
from daemon import Daemon
from transformers import AutoTokenizer, BertModel

from car_nlu.evaluation.replay import read_cases
from car_nlu.runtime.bert_files import REPOSITORY
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc

WARM_UP = 20
BLOCK = 50
"""The two sides take turns at this many utterances, so that a drift in the machine's speed touches both."""


def milliseconds(work: Callable[[str], object], texts: Sequence[str]) -> list[float]:
    times = []
    for text in texts:
        started = time.perf_counter()
        work(text)
        times.append(1000 * (time.perf_counter() - started))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--torch-threads", type=int, default=2, help="for the eager pass (default: %(default)s)")
    arguments, options = parser.parse_known_args()
    texts = [case.text for case in read_cases(arguments.file)]

    torch.set_num_threads(arguments.torch_threads)
    tokenizer = AutoTokenizer.from_pretrained(REPOSITORY)
    bert = BertModel.from_pretrained(REPOSITORY, add_pooling_layer=False).eval()
    encoded = {text: tokenizer(text, return_tensors="pt") for text in texts}  # Outside the clock.

    with (
        tempfile.TemporaryDirectory() as folder,
        Daemon(f"--listen=unix:{folder}/nlu.sock", *options) as daemon,
        grpc.insecure_channel(daemon.address) as channel,
        torch.inference_mode(),
    ):
        models: Counter[str] = Counter()
        stub = nlu_pb2_grpc.NluServiceStub(channel)
        sides: dict[str, Callable[[str], object]] = {
            "Parse round trip": lambda text: models.update([stub.Parse(nlu_pb2.ParseRequest(text=text)).model]),
            "eager BERT pass": lambda text: bert(**encoded[text]),
        }
        times: dict[str, list[float]] = {name: [] for name in sides}
        for work in sides.values():
            milliseconds(work, texts[:WARM_UP])
        for start in range(0, len(texts), BLOCK):
            for name, work in sides.items():
                times[name] += milliseconds(work, texts[start : start + BLOCK])
        resident, peak = daemon.megabytes("VmRSS"), daemon.megabytes("VmHWM")

    print(f"{len(texts)} utterances; with the warm-up, answered by {dict(models)}")
    for name, values in times.items():
        print(f"{name}: median {np.median(values):.2f} ms, p99 {np.percentile(values, 99):.2f} ms")
    ours, eager = (np.median(values) for values in times.values())
    print(f"Parse is {eager / ours:.1f} times faster")
    print(f"daemon memory: {resident:.0f} MB resident, {peak:.0f} MB at its peak")


if __name__ == "__main__":
    main()
