"""Options that several subcommands share."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from car_nlu.errors import ServiceError
from car_nlu.runtime.loading import DEVICES, MODELS
from car_nlu.runtime.parser import Parser
from car_nlu.runtime.result import ParseResult
from car_nlu.service.client import Client, Tls

_LOCAL_OPTIONS = ("bundle", "device", "checkpoint", "threads", "bert")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number above zero')
    return int(text)


def add_bert(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bert", type=Path, metavar="FOLDER", help="bert-base-chinese, in place of the model hub")


def add_model_or_server(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", choices=MODELS, help="pin a model (default: hpif, and sdjn when that cannot answer)")
    parser.add_argument("--bundle", type=Path, metavar="FOLDER", help="a bundle to run (default: the shipped model's)")
    parser.add_argument("--device", choices=DEVICES, help="cuda runs a checkpoint, and needs torch (default: cpu)")
    parser.add_argument("--checkpoint", type=Path, metavar="FOLDER", help="for cuda (default: the shipped one)")
    parser.add_argument("--threads", type=positive, metavar="N", help="threads for one call on the CPU")
    add_bert(parser)
    parser.add_argument(
        "--server",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="ask a daemon; with no address, the one that `car-nlu serve` starts by default",
    )
    parser.add_argument(
        "--tls", nargs=3, type=Path, metavar=("CA", "CERTIFICATE", "KEY"), help="PEM files, for a daemon with TLS"
    )


@contextmanager
def parsing(arguments: argparse.Namespace) -> Iterator[Callable[[str], ParseResult]]:
    """A parse function, in this process or through the daemon."""
    given = {name: value for name in _LOCAL_OPTIONS if (value := getattr(arguments, name))}
    if arguments.server is None:
        if arguments.tls:
            raise ServiceError("--tls has no effect without --server")
        yield Parser(model=arguments.model, **given).parse
        return
    if given:
        raise ServiceError(f"--{next(iter(given))} has no effect with --server; give it to `car-nlu serve`")

    def parse(text: str) -> ParseResult:
        result = client.parse(text)
        if arguments.model not in (None, result.model):
            raise ServiceError(f"the daemon answered with {result.model}; start it with --model {arguments.model}")
        return result

    with Client(arguments.server, tls=arguments.tls and Tls(*arguments.tls)) as client:
        yield parse
