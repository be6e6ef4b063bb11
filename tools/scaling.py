"""Time each subcommand that reads rows, and Parser, on files of several sizes. It prints seconds and peak memory.

Needs Linux and a prepared bundle.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

_PARSER = "import car_nlu; parse = car_nlu.Parser().parse; [parse(line) and None for line in open('{rows}.txt')]"
COMMANDS = {
    "convert to CSV": "convert {rows}.jsonl {rows}.csv",
    "convert that to Label Studio": "convert {rows}.csv {rows}.json",
    "convert to text": "convert {rows}.jsonl {rows}.txt",
    "check": "check {rows}.jsonl",
    "deal": "deal {rows}.jsonl {rows} --people a b c",
    "merge": "merge {rows}/a.jsonl {rows}/b.jsonl {rows}/c.jsonl --output {rows}.merged.jsonl",
    "redact": "redact {rows}.jsonl {rows}.redacted.jsonl",
}
WITH_A_MODEL = {
    "replay": "replay {rows}.txt --json",
    "replay with SDJN": "replay {rows}.txt --json --model sdjn",
    "annotate": "annotate {rows}.txt {rows}.suggested.jsonl",
    "mine": "mine {rows}.txt",
    "evaluate": "evaluate {rows}.jsonl",
    "compare": "compare {rows}.jsonl sdjn hpif",
}


def measure(arguments: list[str], folder: str) -> str:
    started = time.monotonic()
    process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # `check` gives 1 when it has found faults.
        raise SystemExit(f"python {' '.join(arguments)} failed")
    return f"{time.monotonic() - started:.1f} s, {usage.ru_maxrss * 1024 / 1e6:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path, help="a train.jsonl from `car-nlu corpus`")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 2000, 50_000])
    parser.add_argument("--most-parsed", type=int, default=2000, help="a model runs on no larger size")
    arguments = parser.parse_args()
    commands = {name: ["-m", "car_nlu", *line.split()] for name, line in (COMMANDS | WITH_A_MODEL).items()}
    with tempfile.TemporaryDirectory() as folder:
        for size in arguments.sizes:
            with arguments.rows.open("rb") as source, Path(folder, f"{size}.jsonl").open("wb") as part:
                part.writelines(islice(source, size))
        for name, command in (commands | {"Parser": ["-c", _PARSER]}).items():
            sizes = (size for size in arguments.sizes if name in COMMANDS or size <= arguments.most_parsed)
            figures = [measure([one.format(rows=size) for one in command], folder) for size in sizes]
            print("", name, *figures, "", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
