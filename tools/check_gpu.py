"""Check the CUDA path on this machine: graph capture, parity with float32, speed, and a short training run.

    python tools/check_gpu.py [--bert FOLDER] [--device cpu] [--utterances N]

It needs no network, and exits 1 if a mark is missed. Without --bert the encoder's weights are random. Auto-HPIF then
makes next to no commands, so its parity is that of its clauses' labels. `--device cpu` tries the script itself.
"""

import argparse
import random
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from random_bert import random_bert

from car_nlu import Parser, ParseResult
from car_nlu.bundles.bert_files import BertFiles, find_bert
from car_nlu.bundles.config import CONFIGS
from car_nlu.bundles.labels import Vocabulary
from car_nlu.bundles.manifest import SHIPPED
from car_nlu.inference.torch_backend import BUCKETS, TorchBackend, find_device
from car_nlu.lab.corpus.generate import Generator
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.training.batching import collate, encode, plan_batches
from car_nlu.lab.training.course import Course, make_job
from car_nlu.lab.training.loop import fit, uses_bfloat16
from car_nlu.lab.training.processes import Processes
from car_nlu.lab.training.settings import DEFAULTS
from car_nlu.networks.losses import joint_loss

LEAST_SAME, LEAST_SPEED_UP, MOST_LOSS_LEFT = 0.995, 5.0, 0.7

Mark = tuple[bool, str]


def serving(name: str, bert: BertFiles, device: torch.device, texts: Sequence[str], *, real: bool) -> Iterator[Mark]:
    """Against eager float32 PyTorch on the same card. `real` is whether the model understands anything."""
    eager = Parser.of(TorchBackend(SHIPPED[name], lambda: bert, device, half=False))
    graphed = Parser.of(TorchBackend(SHIPPED[name], lambda: bert, device, BUCKETS))
    if device.type == "cuda":
        yield True, f"{len(BUCKETS)} graphs were captured"
    results = [[parser.parse(text) for text in texts] for parser in (eager, graphed)]  # This warms them up too.
    same = sum(_answer(one, real) == _answer(other, real) for one, other in zip(*results, strict=True))
    made = sum(bool(one.commands) for one in results[0])
    compared = f"commands ({made} made any)" if real else "labels, with a random encoder,"
    yield same >= LEAST_SAME * len(texts), f"the same {compared} on {same} of {len(texts)}"
    if device.type == "cuda":
        slow, fast = (_median_ms(parser, texts) for parser in (eager, graphed))
        yield slow >= LEAST_SPEED_UP * fast, f"eager {slow:.2f} ms, graphs {fast:.2f} ms: {slow / fast:.1f} times"


def training(name: str, bert: BertFiles, device: torch.device, rows: Sequence[Row], run: Path) -> Iterator[Mark]:
    labels = default_schema().labels
    settings = replace(DEFAULTS[name], epochs=4, batch_tokens=256)
    job, tokens = make_job(Course(CONFIGS[name](), settings, labels, bert), rows, device)
    vocabulary = Vocabulary(tokens)
    examples = [encode(row, labels, vocabulary) for row in rows]
    batch = collate(max(plan_batches(examples, 512, random.Random(0)), key=len), labels, device)

    @torch.no_grad()
    def loss() -> float:
        with torch.autocast(device.type, torch.bfloat16, enabled=uses_bfloat16(job.config, device)):
            return float(joint_loss(job.model.to(device).eval()(batch.ids, batch.mask), batch.targets, job.config))

    before, start = loss(), time.perf_counter()
    fit(job, examples, run, Processes(device))
    speed, after = settings.epochs * len(rows) / (time.perf_counter() - start), loss()
    yield (
        after < MOST_LOSS_LEFT * before,
        f"training cut the loss from {before:.1f} to {after:.1f}, {speed:.0f} rows/s",
    )


def _answer(result: ParseResult, real: bool) -> list[object]:
    if real:
        return [command.notation for command in result.commands]
    return [(clause.intent, clause.target, clause.mood) for clause in result.clauses]


def _median_ms(parser: Parser, texts: Sequence[str]) -> float:
    marks = [time.perf_counter(), *((parser.parse(text), time.perf_counter())[1] for text in texts)]
    return 1000 * float(np.median(np.diff(marks)))


def main(argv: Sequence[str] | None = None) -> int:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--bert", type=Path, metavar="FOLDER")
    options.add_argument("--device", choices=("cuda", "cpu"), default="cuda")
    options.add_argument("--utterances", type=int, default=600)
    arguments, missed = options.parse_args(argv), 0
    device = find_device(arguments.device)
    rows = list(islice(Generator(default_schema(), 1).block("test", 0), arguments.utterances))
    print(f"{torch.cuda.get_device_name() if device.type == 'cuda' else 'CPU'}, PyTorch {torch.__version__}")
    with tempfile.TemporaryDirectory() as scratch:
        bert = find_bert(arguments.bert) if arguments.bert else random_bert(Path(scratch))
        for name in SHIPPED:
            real = name == "sdjn" or bool(arguments.bert)
            served = serving(name, bert, device, [row.text for row in rows], real=real)
            for marks in (served, training(name, bert, device, rows, Path(scratch, name))):
                for met, figure in marks:
                    missed += not met
                    print(f"{name}: {figure}{'' if met else '  MISSED'}", flush=True)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
