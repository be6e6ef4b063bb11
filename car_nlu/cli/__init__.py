"""The `car-nlu` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from car_nlu.cli.offline_cores import hide_offline_cores
from car_nlu.errors import CarNluError
from car_nlu.text.normalising import printable

_LAB = (
    "replay",
    "redact",
    "mine",
    "annotate",
    "deal",
    "review",
    "merge",
    "convert",
    "check",
    "compose",
    "corpus",
    "train",
    "make",
    "export",
    "evaluate",
    "compare",
)
_SUBCOMMANDS = {name: f"{__name__}.{name}" for name in ("parse", "serve", "prepare", "hotwords")} | {
    name: f"car_nlu.lab.cli.{name}" for name in _LAB
}
"""Each one's module, which is imported only when it is asked for."""
_OBJECTS_BETWEEN_COLLECTIONS = 7_000
"""A start makes many objects and little garbage, so Python's 700 would only slow it."""
_ERROR, _INTERRUPTED, _BROKEN_PIPE = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # The process is ours.
        hide_offline_cores()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    parser = argparse.ArgumentParser(
        prog="car-nlu", description="Turn recognised Chinese speech into vehicle commands."
    )
    argv = sys.argv[1:] if argv is None else argv
    chosen = [name for name in argv[:1] if name in _SUBCOMMANDS]  # The others' imports would only slow the start.
    if not chosen:
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=f"%(prog)s {version('car-nlu')}")
    subparsers = parser.add_subparsers(required=True, metavar="SUBCOMMAND")
    for name in chosen or _SUBCOMMANDS:
        try:
            module = import_module(_SUBCOMMANDS[name])
        except ModuleNotFoundError as error:
            if chosen:
                return _lacks(error)
            continue
        subparser = subparsers.add_parser(
            name, help=str(module.__doc__).replace("%", "%%"), description=str(module.__doc__)
        )
        subparser.set_defaults(run=module.run)
        module.add_arguments(subparser)
    arguments = parser.parse_args(argv)

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Whatever the locale, which on a head unit may be C.
    log = logging.getLogger("car_nlu")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # As in `car-nlu replay --json | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except ModuleNotFoundError as error:
        return _lacks(error)
    except (CarNluError, OSError) as error:
        print("car-nlu:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return _ERROR


def _lacks(error: ModuleNotFoundError) -> int:
    way_out = "which the car's install lacks; `pip install .` has it"
    if error.name in ("av", "transformers", "torch"):
        way_out = "which `pip install '.[audio]'` brings"
    print(f"car-nlu: this needs {error.name}, {way_out}", file=sys.stderr)
    return _ERROR
