"""Print the words for this car's devices, zones and modes, one a line, for a speech recogniser to favour."""

import argparse

from car_nlu.cli.options import add_model_options
from car_nlu.vehicle.profile_file import read_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_options(parser, "profile")


def run(arguments: argparse.Namespace) -> int:
    print("\n".join(read_profile(arguments.profile).catalog.hotwords()))
    return 0
