"""Time both models through the real RPC beside an eager pass of bert-base-chinese, and beside Rasa, in one run.

    python tools/benchmark.py FILE [--rasa PYTHON MODEL] [--bundle FOLDER]...

FILE is a replay file. It needs the `train` extra, a prepared bundle, Linux and a quiet machine.
train_rasa.sh makes MODEL.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import fmean

import grpc
import numpy as np
import psutil
from daemon import Daemon

from car_nlu import Names, Situation
from car_nlu.inference.backend import Scores
from car_nlu.inference.loading import Choice
from car_nlu.inference.model import Model
from car_nlu.inference.onnx_backend import OnnxBackend
from car_nlu.lab.evaluation.replay import read_cases
from car_nlu.pipeline.turn import Turn
from car_nlu.service.client import Client
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc
from car_nlu.vehicle.profile_file import default_profile

WARM_UP = 20
BLOCK = 50
"""The sides take turns at this many utterances, so that a drift in the machine's speed touches all."""
LENGTHS = (8, 32, 128, 256)
CLIENTS = (1, 4, 16)
IDLE_SECONDS = 5
ROOMY = ("--model-queue=256", "--workers=32")
"""So that no call falls back."""
DEADLINE_SECONDS = 2
SURNAMES, GIVEN_NAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗",
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英婷鑫昊琪璐梓轩",
)


class Side:
    """Something that answers, from the moment when it first has."""

    def __init__(self, pid: int, started: float, milliseconds: Callable[[str], float]) -> None:
        self.process, self.milliseconds = psutil.Process(pid), milliseconds
        milliseconds("打开空调")
        self.first_answer = time.monotonic() - started
        self.times: list[float] = []

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children()]

    def megabytes(self) -> float:
        """Resident, added up, so pages that the processes share count twice."""
        return float(sum(process.memory_info().rss for process in self.processes) / 1e6)

    def distinct_megabytes(self) -> float:
        """With each library's pages counted once, as the machine holds them."""
        own, shared = 0, Counter[str]()
        for process in self.processes:
            maps = process.memory_maps()
            own += sum(one.anonymous for one in maps)
            shared |= Counter({one.path: one.rss - one.anonymous for one in maps})
        return (own + shared.total()) / 1e6

    def cpu_seconds(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self.processes))


def daemon_side(stack: ExitStack, model: str, *options: str) -> Side:
    started, address = time.monotonic(), f"unix:{stack.enter_context(tempfile.TemporaryDirectory())}/nlu.sock"
    daemon = stack.enter_context(Daemon(f"--listen={address}", *options))
    stub = nlu_pb2_grpc.NluServiceStub(stack.enter_context(grpc.insecure_channel(address)))

    def milliseconds(text: str) -> float:
        began = time.perf_counter()
        if (answered := stub.Parse(nlu_pb2.ParseRequest(text=text), timeout=DEADLINE_SECONDS).model) != model:
            raise SystemExit(f"{answered} answered in the place of {model}")
        return 1000 * (time.perf_counter() - began)

    return Side(daemon.process.pid, started, milliseconds)


def rival_side(stack: ExitStack, python: str, *arguments: str) -> Side:
    started, command = time.monotonic(), [python, str(Path(__file__).with_name("rival.py")), *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    environment = os.environ | {"RASA_TELEMETRY_ENABLED": "false", "PYTHONUTF8": "1"}
    process = stack.enter_context(subprocess.Popen(command, encoding="utf-8", env=environment, **pipes))  # type: ignore[call-overload]

    def milliseconds(text: str) -> float:
        with suppress(OSError, ValueError):
            print(" ".join(text.split()), file=process.stdin, flush=True)
            return float(process.stdout.readline())
        raise SystemExit(f"it ended; run it alone to see why: {' '.join(command)}")

    return Side(process.pid, started, milliseconds)


def contacts_cost(texts: Sequence[str]) -> dict[str, list[float]]:
    """SDJN's median round trip for calls and for `texts`, with no contacts, a thousand, or a new thousand."""
    rng = random.Random(1)
    book = [rng.choice(SURNAMES) + "".join(rng.sample(GIVEN_NAMES, rng.randint(1, 2))) for _ in range(1200)]
    books = {"None": lambda _: [], "The same 1,000": lambda _: book[200:], "A new 1,000": lambda at: book[at:][:1000]}
    samples = ([f"给{name}打电话" for name in book[400:600]], texts[:200])
    with tempfile.TemporaryDirectory() as folder, Daemon(f"--listen=unix:{folder}/nlu.sock", "--model=sdjn"):
        client = Client(f"unix:{folder}/nlu.sock")

        def milliseconds(text: str, contacts: list[str]) -> float:
            began = time.perf_counter()
            client.parse(text, Situation(names=Names(contacts=contacts)))
            return 1000 * (time.perf_counter() - began)

        times = [
            [[milliseconds(text, listed(at)) for listed in books.values()] for at, text in enumerate(some)]
            for some in samples
        ]
    return dict(zip(books, np.median(times, axis=1).T.tolist(), strict=True))


def calls_a_second(side: Side, texts: Sequence[str], clients: int) -> float:
    started = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(side.milliseconds, texts))
    return len(texts) / (time.perf_counter() - started)


class Clocked(OnnxBackend):
    """Notes how long each network that it runs takes."""

    def __init__(self, bundle: Path) -> None:
        super().__init__(bundle)
        self.seconds: list[float] = []

    def run(self, file: str, ids: list[int]) -> Scores:
        started = time.perf_counter()
        scores = super().run(file, ids)
        self.seconds.append(time.perf_counter() - started)
        return scores


def stages(name: str, texts: Sequence[str], round_trip: float) -> list[float]:
    """Medians in this process: the network, decoding, and the resolver with the policy. The rest is transport."""
    backend = Clocked(Choice(name).folder)
    model, clock, times, whole = Model(backend), backend.seconds, [], 0
    for text in texts:
        marks = [time.perf_counter()]
        clock.clear()
        reading = model.read(text)
        marks.append(time.perf_counter())
        Turn(text, Situation(), default_profile()).answer(lambda _, read=reading: read)  # type: ignore[misc]
        read, answer = np.diff([*marks, time.perf_counter()])
        times.append([sum(clock), read - sum(clock), answer, read + answer])
        whole += len(clock) > 1
    *parts, total = 1000 * np.median(times, axis=0)
    return [*parts, round_trip - total, 100 * whole / len(texts)]


def show(title: str, columns: Sequence[object], rows: dict[str, list[float]]) -> None:
    print(f"\n| {title} |", *(f"{column} |" for column in columns), f"\n{'|---' * (len(columns) + 1)}|")
    for name, values in rows.items():
        print(
            f"| {name} |",
            *(f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} |" for value in values),
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--rasa", nargs=2, metavar=("PYTHON", "MODEL"))
    parser.add_argument("--bundle", type=Path, action="append", default=[], help="another Auto-HPIF to time")
    arguments = parser.parse_args()
    texts = [case.text for case in read_cases(arguments.file)]
    with ExitStack() as stack:
        sides = {
            "Auto-HPIF": daemon_side(stack, "hpif", *ROOMY),
            "Auto-HPIF, 1 thread": daemon_side(stack, "hpif", *ROOMY, "--threads=1"),
            **{one.name: daemon_side(stack, "hpif", f"--bundle={one}", *ROOMY) for one in arguments.bundle},
            "SDJN": daemon_side(stack, "sdjn", "--model=sdjn"),
            "SDJN, 2 threads": daemon_side(stack, "sdjn", "--model=sdjn", "--threads=2"),
        }
        daemons = dict(sides)
        sides["Eager BERT"] = eager = rival_side(stack, sys.executable, "bert", "2")
        sides["Eager BERT, 1 thread"] = rival_side(stack, sys.executable, "bert", "1")
        if arguments.rasa:
            sides["Rasa"] = rival_side(stack, arguments.rasa[0], "rasa", arguments.rasa[1])
        for side in sides.values():
            list(map(side.milliseconds, texts[:WARM_UP]))
        for start in range(0, len(texts), BLOCK):
            for side in sides.values():
                side.times += map(side.milliseconds, texts[start : start + BLOCK])
        before = {name: side.cpu_seconds() for name, side in sides.items()}
        time.sleep(IDLE_SECONDS)
        show(
            f"{len(texts)} utterances",
            (
                "p50, ms",
                "Mean",
                "p99",
                "Times faster",
                "At the mean",
                "MB",
                "Distinct MB",
                "First answer, s",
                "Idle, % of a core",
            ),
            {
                name: [
                    np.median(side.times),
                    fmean(side.times),
                    np.percentile(side.times, 99),
                    np.median(eager.times) / np.median(side.times),
                    fmean(eager.times) / fmean(side.times),
                    side.megabytes(),
                    side.distinct_megabytes(),
                    side.first_answer,
                    100 * (side.cpu_seconds() - before[name]) / IDLE_SECONDS,
                ]
                for name, side in sides.items()
            },
        )
        rates = {name: [calls_a_second(side, texts[:200], n) for n in CLIENTS] for name, side in daemons.items()}
        show("Calls a second, by clients", CLIENTS, rates)
        talk = "".join(texts) * 256
        samples = {length: [talk[at * 50 :][:length] for at in range(5)] for length in LENGTHS}
        growth = {
            name: [np.median(list(map(side.milliseconds, some))) for some in samples.values()]
            for name, side in sides.items()
        }
        show("Milliseconds, by characters", LENGTHS, growth)
    medians = {"hpif": np.median(sides["Auto-HPIF"].times), "sdjn": np.median(sides["SDJN"].times)}
    parts = {name: stages(name, texts, float(median)) for name, median in medians.items()}
    show("Milliseconds, by stage", ("Network", "Decoding", "Resolver", "gRPC and pipe", "% read twice"), parts)
    show("Milliseconds, by contacts", ("A call", "Other requests"), contacts_cost(texts))


if __name__ == "__main__":
    main()
