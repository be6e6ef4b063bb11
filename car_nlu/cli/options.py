"""Options that several subcommands share."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from car_nlu.errors import ServiceError
from car_nlu.runtime.loading import DEVICES
from car_nlu.runtime.parser import Parser
from car_nlu.runtime.result import ParseResult
from car_nlu.service.client import Client


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number above zero')
    return int(text)


def add_bert(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bert", type=Path, metavar="FOLDER", help="bert-base-chinese, in place of the model hub")


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", choices=["hpif"], help="the model that answers")
    parser.add_argument("--bundle", type=Path, metavar="FOLDER", help="a bundle to run (default: the shipped model's)")
    parser.add_argument("--device", choices=DEVICES, help="cuda runs a checkpoint, and needs torch (default: cpu)")
    parser.add_argument("--checkpoint", type=Path, metavar="FOLDER", help="for cuda (default: the shipped one)")
    parser.add_argument("--threads", type=positive, metavar="N", help="threads for one call on the CPU (default: 2)")
    add_bert(parser)


def add_model_or_server(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument(
        "--server",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="ask a daemon; with no address, the one that `car-nlu serve` starts by default",
    )


def load_parser(arguments: argparse.Namespace, *, offline: bool = False) -> Parser:
    return Parser(
        arguments.bundle,
        device=arguments.device or "cpu",
        checkpoint=arguments.checkpoint,
        bert=arguments.bert,
        threads=arguments.threads,
        offline=offline,
    )


@contextmanager
def parsing(arguments: argparse.Namespace) -> Iterator[Callable[[str], ParseResult]]:
    """A parse function, in this process or through the daemon."""
    if arguments.server is None:
        yield load_parser(arguments).parse
        return
    for option in ("bundle", "device", "checkpoint", "threads", "bert"):
        if getattr(arguments, option):
            raise ServiceError(f"--{option} has no effect with --server; give it to `car-nlu serve`")
    with Client(arguments.server) as client:
        yield client.parse
