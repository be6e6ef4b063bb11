"""Run the daemon with each model on an emulated CPU, and compare its commands with this CPU's.

    python tools/other_cpu.py FILE PYTHON

FILE is a replay file. PYTHON starts an emulated Python that has the car's install. The daemon starts its model's
process with the same one, so make it a script beside the real one, which passes on its own name:

    #!/bin/sh
    exec qemu-aarch64 -cpu cortex-a76 -L /usr/aarch64-linux-gnu -0 "$0" "$(dirname "$0")/python" "$@"
"""

import argparse
import tempfile
from pathlib import Path

from daemon import Daemon

from car_nlu import Parser
from car_nlu.inference.loading import MODELS, default_bundle
from car_nlu.lab.evaluation.replay import read_cases
from car_nlu.service.client import Client

PATIENCE = 600
"""Seconds a call, since an emulator is slow."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("python")
    arguments = parser.parse_args()
    texts = [case.text for case in read_cases(arguments.file)]
    for name in MODELS:
        here = list(map(Parser(model=name).parse, texts))
        options = [f"--bundle={default_bundle()}", f"--hang-seconds={PATIENCE}"] if name == "hpif" else ["--model=sdjn"]
        with (
            tempfile.TemporaryDirectory() as folder,
            Daemon(f"--listen=unix:{folder}/nlu.sock", *options, python=arguments.python) as daemon,
            Client(daemon.address, timeout=PATIENCE) as client,
        ):
            there = list(map(client.parse, texts))
        same = sum(
            theirs.model == name
            and [one.notation for one in ours.commands] == [one.notation for one in theirs.commands]
            for ours, theirs in zip(here, there, strict=True)
        )
        acted = sum(bool(one.commands) for one in here)
        print(f"{name}: the same commands on {same} of {len(texts)}; {acted} made any", flush=True)


if __name__ == "__main__":
    main()
