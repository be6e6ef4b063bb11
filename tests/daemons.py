"""A real daemon in a child process, and the means to watch it and to hurt it."""

import json
import os
import signal
import subprocess
import sys
import threading
import time

import grpc
import psutil

from car_nlu.service.client import Client
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc

# Runs the command as the plain install would, where neither library exists.
WITHOUT_TORCH = [
    sys.executable,
    "-c",
    "import sys; sys.modules.update(torch=None, transformers=None); "
    "from car_nlu.cli import main; raise SystemExit(main())",
]
PATIENCE = 120
"""Seconds after which a test gives up waiting. Nothing is asserted about speed."""


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return value


class Daemon:
    def __init__(self, *arguments, program=WITHOUT_TORCH, **environment):
        command = [*program, "serve", *map(str, arguments)]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | environment)
        self.log = []
        self._reader = threading.Thread(target=lambda: [self.log.append(line) for line in self.process.stderr])
        self._reader.start()
        eventually(lambda: self.events("listening") or not self._reader.is_alive())
        assert self.events("listening"), self.log
        self.address = self.events("listening")[0]["address"]
        self.client = Client(self.address, timeout=PATIENCE)
        self.parse = self.client.parse
        self.channel = grpc.insecure_channel(self.address)

    def events(self, name):
        return [event for line in list(self.log) if line[0] == "{" and (event := json.loads(line))["event"] == name]

    def wait_for(self, name, count=1):
        return eventually(lambda: self.events(name)[count - 1 :])[0]

    def start_call(self, text, timeout=PATIENCE):
        return nlu_pb2_grpc.NluServiceStub(self.channel).Parse.future(nlu_pb2.ParseRequest(text=text), timeout=timeout)

    def workers(self):
        return [child.pid for child in psutil.Process(self.process.pid).children()]

    def signal_worker(self, number):
        os.kill(eventually(self.workers)[0], number)

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        status = self.process.wait(PATIENCE)
        self._reader.join()
        return status

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.client.close()
        self.channel.close()
        self.stop()
        self.process.stderr.close()
