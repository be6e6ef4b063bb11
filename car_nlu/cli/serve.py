"""Run the gRPC daemon. It never touches the network; SDJN answers until `car-nlu prepare` has been run."""

import argparse
from pathlib import Path

from car_nlu.service.config import SETTINGS, Config, read_config, read_flag
from car_nlu.service.logs import log_as_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="YAML with any of the settings below; flags win")
    for name, setting in SETTINGS.items():
        default = "" if setting.default is None else f" (default: {setting.default})"
        parser.add_argument(_flag(name), metavar=setting.metadata["metavar"], help=setting.metadata["help"] + default)


def run(arguments: argparse.Namespace) -> int:
    from car_nlu.service.daemon import run_daemon  # It needs Unix; the other subcommands do not.

    flags = {name: text for name in SETTINGS if (text := getattr(arguments, name)) is not None}
    values = read_config(arguments.config) if arguments.config else {}
    config = Config(**values | {name: read_flag(name, text, _flag(name)) for name, text in flags.items()})
    log_as_json(config.log_level)

    return run_daemon(config)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
