"""Show that converting, checking and replaying stream: their CPU time and peak memory at two sizes. Needs Linux."""

import argparse
import os
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

COMMANDS = {
    "convert to CSV": "convert {rows}.jsonl {rows}.csv",
    "convert that to Label Studio": "convert {rows}.csv {rows}.json",
    "check that": "check {rows}.json",
    "replay": "replay {rows}.jsonl --model sdjn --json",
}


def measure(arguments: list[str], folder: str) -> str:
    process = subprocess.Popen([sys.executable, "-m", "car_nlu", *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # `check` gives 1 when it has found faults.
        raise SystemExit(f"car-nlu {' '.join(arguments)} failed")
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss * 1024 / 1e6:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path, help="a train.jsonl from `car-nlu corpus`")
    parser.add_argument("--sizes", type=int, nargs="+", default=[20_000, 200_000])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for size in arguments.sizes:
            with arguments.rows.open("rb") as source, Path(folder, f"{size}.jsonl").open("wb") as part:
                part.writelines(islice(source, size))
        for name, command in COMMANDS.items():
            figures = [measure(command.format(rows=size).split(), folder) for size in arguments.sizes]
            print("", name, *figures, "", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
