"""Print the words for this car's devices, zones and modes, one a line, for a speech recogniser to favour."""

import argparse

from car_nlu.cli.options import add_profile
from car_nlu.vehicle.profile_file import read_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_profile(parser)


def run(arguments: argparse.Namespace) -> int:
    print("\n".join(read_profile(arguments.profile).hotwords()))
    return 0
