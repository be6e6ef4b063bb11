"""Send many calls to a daemon on loopback, reloading it as they run. Exits 1 if one is lost or memory drifts.

    python tools/soak.py

It needs a prepared bundle and Linux.
"""

import argparse
import signal
import statistics
import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from daemon import Daemon

from car_nlu.errors import ServiceError
from car_nlu.lab.corpus.generate import generate
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.service.client import Client

WARM_UP_SHARE = 0.2
MOST_DRIFT = 0.05


def send(client: Client, texts: Sequence[str]) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for text in texts:
        try:
            result = client.parse(text)
            ours = all(clause.text == text[clause.start : clause.end] for clause in result.clauses)
            outcomes[f"{result.model} {result.fallback or ''}".strip() if ours else "lost: another's answer"] += 1
        except ServiceError as error:
            outcomes[f"lost: {error}"] += 1
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--rounds", type=int, default=20, help="each has a reload (default: %(default)s)")
    arguments = parser.parse_args()
    _, rows = next(generate(default_schema(), seed=7, train_rows=arguments.calls, held_out_rows=1))
    texts = [row.text for row in rows]

    outcomes: Counter[str] = Counter()
    memory, started = [], time.monotonic()
    with Daemon("--listen=127.0.0.1:0") as daemon, ThreadPoolExecutor(arguments.clients) as pool:
        clients = [Client(daemon.address) for _ in range(arguments.clients)]
        for number in range(arguments.rounds):
            share = texts[number :: arguments.rounds]
            threading.Timer(0.2, daemon.process.send_signal, [signal.SIGHUP]).start()
            for counts in pool.map(send, clients, (share[start :: len(clients)] for start in range(len(clients)))):
                outcomes += counts
            daemon.wait_for("model_loaded")  # While it loads there are two models in memory.
            memory.append(daemon.megabytes("VmRSS"))
            print(f"round {number + 1}: {outcomes.total()} calls, {memory[-1]:.1f} MB", flush=True)

    warm = memory[int(WARM_UP_SHARE * len(memory)) :]
    drift = (max(warm) - min(warm)) / statistics.median(warm)
    lost = sum(count for outcome, count in outcomes.items() if outcome.startswith("lost"))
    print(f"{outcomes.total()} calls in {time.monotonic() - started:.0f} s, {lost} lost: {dict(outcomes)}")
    print(f"memory after warm-up: {min(warm):.1f} to {max(warm):.1f} MB, a spread of {drift:.1%}")
    return int(lost > 0 or drift > MOST_DRIFT)


if __name__ == "__main__":
    raise SystemExit(main())
