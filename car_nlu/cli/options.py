"""Options that several subcommands share."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from car_nlu.errors import DataError, ServiceError
from car_nlu.evaluation.situations import read_seat
from car_nlu.language.situation import Names, Seat, Situation
from car_nlu.runtime.loading import DEVICES, MODELS
from car_nlu.runtime.parser import Parser
from car_nlu.runtime.result import ParseResult
from car_nlu.service.client import Client, Tls

_LOCAL_OPTIONS = ("profile", "bundle", "device", "checkpoint", "threads", "bert")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number above zero')
    return int(text)


def add_bert(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bert", type=Path, metavar="FOLDER", help="bert-base-chinese, in place of the model hub")


def add_profile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="FILE", help="the vehicle's profile (default: a car that has everything)")


def add_situation(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seat", type=read_seat, choices=[seat.value for seat in Seat], help="where the speaker sits")
    parser.add_argument("--speed", type=float, metavar="KMH", help="for the safety policy")
    parser.add_argument("--partial", action="store_true", help="the speaker has not finished")
    parser.add_argument("--overheard", action="store_true", help="it came from an open microphone")
    parser.add_argument("--signals", action="store_true", help="give each command as VSS and VHAL signals too")
    for kind in ("place", "singer", "title"):
        parser.add_argument(f"--{kind}", action="append", default=[], metavar="NAME", help="one of the user's own")


def situation_of(arguments: argparse.Namespace) -> Situation:
    names = Names(arguments.place, arguments.singer, arguments.title)
    flags = {name: getattr(arguments, name) for name in ("seat", "speed", "partial", "overheard", "signals")}
    return Situation(names=names, **flags)


def add_model_or_server(parser: argparse.ArgumentParser) -> None:
    add_profile(parser)
    parser.add_argument("--model", choices=MODELS, help="pin a model (default: hpif, and sdjn when that cannot answer)")
    parser.add_argument("--bundle", type=Path, metavar="FOLDER", help="a bundle to run (default: the shipped model's)")
    parser.add_argument("--device", choices=DEVICES, help="a GPU needs torch; failing one, the CPU (default: cpu)")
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


@dataclass(frozen=True)
class Remote:
    """A daemon in the place of a Parser."""

    client: Client
    model: str | None

    def parse(self, text: str, situation: Situation) -> ParseResult:
        result = self.client.parse(text, situation)
        if self.model not in (None, result.model):
            raise ServiceError(f"the daemon answered with {result.model}; start it with --model {self.model}")
        return result

    def for_profile(self, profile: str) -> "Remote":
        raise DataError(f'a row names the profile "{profile}", but a daemon has its own; replay it without --server')


@contextmanager
def parsing(arguments: argparse.Namespace) -> Iterator[Parser | Remote]:
    """A parser, in this process or through the daemon."""
    given = {name: value for name in _LOCAL_OPTIONS if (value := getattr(arguments, name))}
    if arguments.server is None:
        if arguments.tls:
            raise ServiceError("--tls has no effect without --server")
        yield Parser(model=arguments.model, **given)
        return
    if given:
        raise ServiceError(f"--{next(iter(given))} has no effect with --server; give it to `car-nlu serve`")
    with Client(arguments.server, tls=arguments.tls and Tls(*arguments.tls)) as client:
        yield Remote(client, arguments.model)
