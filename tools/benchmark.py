"""Time Parse round trips against one eager PyTorch pass of bert-base-chinese, on the same utterances in one run.

    python tools/benchmark.py FILE

FILE is a replay file. It needs the `train` extra, a prepared bundle, Linux and a quiet machine.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import grpc
import numpy as np
import torch
from transformers import AutoTokenizer, BertModel

from car_nlu.corpus.replay import read_cases
from car_nlu.runtime.bert_files import REPOSITORY
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc

WARM_UP = 20
BLOCK = 50
"""The two sides take turns at this many utterances, so that a drift in the machine's speed touches both."""


@contextmanager
def daemon(options: Sequence[str]) -> Iterator[tuple[int, grpc.Channel]]:
    with tempfile.TemporaryDirectory() as folder:
        address = f"unix:{folder}/nlu.sock"
        command = [sys.executable, "-m", "car_nlu", "serve", "--listen", address, *options]
        with subprocess.Popen(command) as process, grpc.insecure_channel(address) as channel:
            try:
                while not Path(folder, "nlu.sock").exists():
                    if process.poll() is not None:
                        raise SystemExit("the daemon did not start")
                    time.sleep(0.05)
                yield process.pid, channel
            finally:
                process.terminate()


def milliseconds(work: Callable[[str], object], texts: Sequence[str]) -> list[float]:
    times = []
    for text in texts:
        started = time.perf_counter()
        work(text)
        times.append(1000 * (time.perf_counter() - started))
    return times


def megabytes(pid: int, field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--threads", type=int, default=2, help="for both sides (default: %(default)s)")
    parser.add_argument("--bundle")
    arguments = parser.parse_args()
    texts = [case.text for case in read_cases(arguments.file)]

    torch.set_num_threads(arguments.threads)
    tokenizer = AutoTokenizer.from_pretrained(REPOSITORY)
    bert = BertModel.from_pretrained(REPOSITORY, add_pooling_layer=False).eval()
    encoded = {text: tokenizer(text, return_tensors="pt") for text in texts}  # Outside the clock.

    options = [f"--threads={arguments.threads}", *([f"--bundle={arguments.bundle}"] if arguments.bundle else [])]
    with daemon(options) as (pid, channel), torch.inference_mode():
        stub = nlu_pb2_grpc.NluServiceStub(channel)
        sides: dict[str, Callable[[str], object]] = {
            "Parse round trip": lambda text: stub.Parse(nlu_pb2.ParseRequest(text=text), wait_for_ready=True),
            "eager BERT pass": lambda text: bert(**encoded[text]),
        }
        times: dict[str, list[float]] = {name: [] for name in sides}
        for work in sides.values():
            milliseconds(work, texts[:WARM_UP])
        for start in range(0, len(texts), BLOCK):
            for name, work in sides.items():
                times[name] += milliseconds(work, texts[start : start + BLOCK])
        resident, peak = megabytes(pid, "VmRSS"), megabytes(pid, "VmHWM")

    print(f"{len(texts)} utterances, {arguments.threads} threads")
    for name, values in times.items():
        print(f"{name}: median {np.median(values):.2f} ms, p99 {np.percentile(values, 99):.2f} ms")
    ours, eager = (np.median(values) for values in times.values())
    print(f"Parse is {eager / ours:.1f} times faster")
    print(f"daemon memory: {resident:.0f} MB resident, {peak:.0f} MB at its peak")


if __name__ == "__main__":
    main()
