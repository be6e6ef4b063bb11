"""Run the gRPC daemon. It never touches the network; SDJN answers until `car-nlu prepare` has been run."""

import argparse
import os
import queue
import signal
import socket
from contextlib import closing, suppress
from pathlib import Path

from car_nlu.service.config import SETTINGS, Config, read_config, read_setting
from car_nlu.service.logs import log_as_json, log_event

_HEALTH_SECONDS = 0.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="YAML with any of the settings below; flags win")
    for name, setting in SETTINGS.items():
        default = "" if setting.default is None else f" (default: {setting.default})"
        parser.add_argument(_flag(name), metavar=setting.metadata["metavar"], help=setting.metadata["help"] + default)


def run(arguments: argparse.Namespace) -> int:
    from car_nlu.service.server import Server  # It needs Unix; the other subcommands do not.

    flags = {name: text for name in SETTINGS if (text := getattr(arguments, name)) is not None}
    values = read_config(arguments.config) if arguments.config else {}
    config = Config(**values | {name: read_setting(name, text, _flag(name)) for name, text in flags.items()})
    log_as_json(config.log_level)

    signals: queue.SimpleQueue[int] = queue.SimpleQueue()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: signals.put(number))
    with closing(Server(config)) as server:
        log_event("listening", address=server.address, metrics=server.metrics and server.metrics.address)
        _notify("READY=1")
        while True:
            server.report_health()
            with suppress(queue.Empty):
                if signals.get(timeout=_HEALTH_SECONDS) != signal.SIGHUP:
                    break
                server.engine.primary.reload()
        _notify("STOPPING=1")
        log_event("draining")
    log_event("stopped")
    return 0


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _notify(state: str) -> None:
    """Tell systemd, if it started us (sd_notify(3))."""
    if path := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(state.encode(), "\0" + path[1:] if path.startswith("@") else path)
