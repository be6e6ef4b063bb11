"""Clients that stall, memory that runs out, and outages: the daemon answers or exits, and tells no one."""

import os
import resource
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from daemons import PATIENCE, eventually
from grpc_health.v1 import health_pb2, health_pb2_grpc

from car_nlu.errors import ServiceError
from car_nlu.service.client import Client

STALLED = ["/car_nlu.v1.NluService/Parse", "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo"]
ISOLATED = """
import subprocess, sys, time
from car_nlu import Parser
from car_nlu.service.client import Client
bundle, address = sys.argv[1:]
assert Parser(bundle).parse("关闭天窗").model == "hpif"
daemon = subprocess.Popen([sys.executable, "-m", "car_nlu", "serve", "--bundle", bundle, "--listen", address], stderr=subprocess.PIPE)
next(line for line in daemon.stderr if b"model_loaded" in line)
assert Client(address).parse("关闭天窗").model == "hpif"
time.sleep(3)
daemon.terminate()
assert daemon.wait() == 0
names, counts = (line.split() for line in open("/proc/self/net/snmp") if line.startswith("Ip:"))
print(sum(int(count) for name, count in zip(names, counts) if name in ("OutRequests", "OutNoRoutes")))
"""


@pytest.mark.parametrize("method", STALLED)
def test_calls_that_never_send_their_message_hold_up_no_one(method, serve):
    daemon, over = serve("--model", "sdjn", "--workers", 2, "--queue", 2), threading.Event()

    def never():
        over.wait()
        yield from ()

    stalled = [daemon.channel.stream_stream(method)(never()) for _ in range(20)]
    try:
        check = health_pb2_grpc.HealthStub(daemon.channel).Check
        assert check(health_pb2.HealthCheckRequest(), timeout=30).status == health_pb2.HealthCheckResponse.SERVING
        assert daemon.parse("关闭天窗", timeout=30).commands[0].notation == "sunroof.close"
        assert not any(call.done() for call in stalled)
    finally:
        over.set()


def test_after_running_out_of_memory_it_answers_or_has_exited(serve):
    daemon = serve("--model", "sdjn")
    process = psutil.Process(daemon.process.pid)
    process.rlimit(resource.RLIMIT_AS, (process.memory_info().vms + 4_000_000, resource.RLIM_INFINITY))

    def answers(seconds):
        with Client(daemon.address, timeout=seconds) as client:
            try:
                return bool(client.parse("关闭天窗" * 60).commands)
            except ServiceError:
                return False

    with ThreadPoolExecutor(6) as clients:
        list(clients.map(answers, [3] * 18))
    if daemon.process.poll() is None:
        process.rlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
    eventually(lambda: daemon.process.poll() or answers(3))
    assert daemon.process.poll() or daemon.stop() == 0


def test_the_watchdog_is_fed_only_while_calls_get_through(serve, short_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(path := str(short_path / "notify"))
        systemd.settimeout(PATIENCE)
        daemon = serve("--model", "sdjn", NOTIFY_SOCKET=path, WATCHDOG_USEC="1000000")
        assert [systemd.recv(100) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        Path(daemon.address.removeprefix("unix:")).unlink()
        systemd.settimeout(1.5)
        with pytest.raises(TimeoutError):
            [systemd.recv(100) for _ in range(20)]


def test_a_client_may_ping_as_often_as_it_likes(serve):
    """gRPC's default sends GOAWAY at the third ping. A PING frame is written here by hand, since clients pace theirs."""
    daemon, ping = serve("--model", "sdjn"), b"\0\0\x08\x06\0\0\0\0\0"
    with socket.socket(socket.AF_UNIX) as client, client.makefile("rb") as frames:
        client.connect(daemon.address.removeprefix("unix:"))
        client.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0")
        for number in range(10):
            client.sendall(ping + (payload := bytes([number + 1]) * 8))
            while (head := frames.read(9)) and frames.read(int.from_bytes(head[:3], "big")) != payload:
                assert head[3] != 7, "GOAWAY"
            assert head, "the connection was closed"


def test_a_client_keeps_trying_to_reconnect_without_backing_off(short_path):
    """By default the pauses grow from a second by 1.6 times, so 30 tries would outlast anyone's patience."""
    with socket.socket(socket.AF_UNIX) as deaf, Client(f"unix:{short_path}/s") as client:
        deaf.bind(f"{short_path}/s")
        deaf.listen()
        deaf.settimeout(0.05)
        tries = []

        def count_tries():
            with pytest.raises(ServiceError):
                client.parse("关闭天窗", timeout=0.05)
            try:
                tries.append(deaf.accept()[0].close())
            except TimeoutError:
                return False
            return len(tries) >= 30

        eventually(count_tries)


def test_nothing_is_sent_and_nothing_is_left_in_an_empty_home(bundle, short_path):
    if subprocess.run(["unshare", "--map-root-user", "--net", "true"], capture_output=True).returncode:
        pytest.skip("network namespaces are not allowed here")
    (home := short_path / "home").mkdir()
    command = ["unshare", "--map-root-user", "--net", sys.executable, "-c", ISOLATED, bundle, f"unix:{short_path}/s"]
    done = subprocess.run(command, env={"HOME": str(home), "PATH": os.environ["PATH"]}, capture_output=True, text=True)
    assert (done.stdout, list(home.iterdir())) == ("0\n", []), done.stderr
