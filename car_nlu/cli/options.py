"""Options that several subcommands share."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from voluptuous import Invalid

from car_nlu.catalog.cabin import read_gear, read_seat
from car_nlu.errors import DataError, ServiceError
from car_nlu.pipeline.parser import Parser
from car_nlu.pipeline.result import ParseResult
from car_nlu.service.client import Client, Tls
from car_nlu.service.model_options import MODEL_OPTIONS, Option
from car_nlu.text.situation import CHOICES, FLAGS, Call, Gear, Names, Seat, Situation, Source

_MOST_AT_ONCE = 4
"""More would only wait for Python's interpreter lock."""


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number above zero')
    return int(text)


def add_model_options(parser: argparse.ArgumentParser, *names: str) -> None:
    def add(name: str, option: Option) -> None:
        def read(typed: str) -> object:
            try:
                return option.read(typed)
            except Invalid as error:
                raise argparse.ArgumentTypeError(error.msg) from None

        parser.add_argument(f"--{name}", type=read, metavar=option.metavar, help=option.help)

    for name in names:
        add(name, MODEL_OPTIONS[name])


def add_situation(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seat", type=read_seat, choices=[seat.value for seat in Seat], help="where the speaker sits")
    parser.add_argument("--speed", type=float, metavar="KMH", help="for the safety policy")
    parser.add_argument("--gear", type=read_gear, choices=[gear.value for gear in Gear], help="for the safety policy")
    parser.add_argument(
        "--call", type=str.lower, choices=[call.value for call in Call], help="a telephone call's state"
    )
    parser.add_argument("--playing", type=str.lower, choices=[one.value for one in Source], help="which player is on")
    parser.add_argument("--navigating", action="store_true", help="a trip is under way")
    parser.add_argument("--dictating", action="store_true", help="it is part of a message")
    parser.add_argument("--screen", action="append", default=[], metavar="LABEL", help="one that the screen shows")
    parser.add_argument("--explain", action="store_true", help="show what made or stopped each command")
    parser.add_argument("--partial", action="store_true", help="the speaker has not finished")
    parser.add_argument("--overheard", action="store_true", help="it came from an open microphone")
    parser.add_argument("--signals", action="store_true", help="give each command as VSS and VHAL signals too")
    for kind in ("place", "singer", "title", "contact"):
        parser.add_argument(f"--{kind}", action="append", default=[], metavar="NAME", help="one of the user's own")


def situation_of(arguments: argparse.Namespace) -> Situation:
    names = Names(arguments.place, arguments.singer, arguments.title, arguments.contact)
    flags = {name: getattr(arguments, name) for name in (*CHOICES, *FLAGS, "speed", "screen", "signals", "explain")}
    return Situation(names=names, **flags)


def add_model_or_server(parser: argparse.ArgumentParser) -> None:
    add_model_options(parser, *MODEL_OPTIONS)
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

    def version_of(self, model: str) -> str:
        return next(one.version for one in self.client.info().models if one.name == model)

    def for_profile(self, profile: str) -> "Remote":
        raise DataError(f'a row names the profile "{profile}", but a daemon has its own; replay it without --server')


def rows_at_once(arguments: argparse.Namespace) -> int:
    """A core for each row gets through a file sooner than all the cores for one. A daemon would answer `busy`."""
    one_by_one = arguments.threads or arguments.server is not None or arguments.device not in (None, "cpu")
    return 1 if one_by_one else min(os.cpu_count() or 1, _MOST_AT_ONCE)


@contextmanager
def parsing(arguments: argparse.Namespace, at_once: int = 1) -> Iterator[Parser | Remote]:
    """A parser, in this process or through the daemon, for so many calls at a time."""
    given = {name: value for name in MODEL_OPTIONS if name != "model" and (value := getattr(arguments, name))}
    if arguments.server is None:
        if arguments.tls:
            raise ServiceError("--tls has no effect without --server")
        if at_once > 1:
            given["threads"] = 1
        yield Parser(model=arguments.model, **given)
        return
    if given:
        raise ServiceError(f"--{next(iter(given))} has no effect with --server; give it to `car-nlu serve`")
    with Client(arguments.server, tls=arguments.tls and Tls(*arguments.tls)) as client:
        yield Remote(client, arguments.model)
