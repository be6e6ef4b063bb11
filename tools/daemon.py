"""Run a daemon for the other tools. Needs Linux."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import psutil


class Daemon:
    """Its main model is loaded by the time that it is entered."""

    def __init__(self, *options: str, python: str = sys.executable) -> None:
        command = [python, "-m", "car_nlu", "serve", *options]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        self.address = ""

    def wait_for(self, name: str) -> None:
        """Read the log up to the next such event, once the address is known."""
        assert self.process.stderr
        seen = False
        for line in self.process.stderr:
            if not line.startswith("{"):  # A library's warning, or the reason why it ends.
                print(line, end="", file=sys.stderr)
                continue
            event: dict[str, Any] = json.loads(line)
            if event["level"] == "error":
                self.process.terminate()
                raise SystemExit(f"the daemon said: {line}")
            self.address = event.get("address", self.address)
            seen = seen or event["event"] == name
            if seen and self.address:
                return
        raise SystemExit("the daemon ended")

    def megabytes(self, field: str) -> float:
        """A field of /proc/PID/status, summed over the daemon and its worker. Pages that they share count twice."""
        pids = [self.process.pid, *(child.pid for child in psutil.Process(self.process.pid).children())]
        statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in pids)
        return sum(map(int, re.findall(rf"{field}:\s*(\d+)", statuses))) * 1024 / 1e6

    def __enter__(self) -> "Daemon":
        self.wait_for("model_loaded")
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.terminate()
        self.process.communicate()
