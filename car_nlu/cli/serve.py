"""Run the gRPC daemon. It never touches the network, so `car-nlu prepare` comes first."""

import argparse
import logging
import signal
import threading

from car_nlu.cli.options import add_model, load_parser
from car_nlu.service.address import read_address
from car_nlu.service.server import Server

_log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--listen", metavar="ADDRESS", help="unix:PATH or a loopback port (default: a private socket)")
    add_model(parser)


def run(arguments: argparse.Namespace) -> int:
    address = read_address(arguments.listen)
    server = Server(load_parser(arguments, offline=True), address)
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    _log.info("Listening on %s", server.address)
    stopping.wait()
    server.stop()
    return 0
