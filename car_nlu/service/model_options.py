"""The options that choose a model and a car. The daemon's settings and the other subcommands share them."""

from pathlib import Path
from typing import NamedTuple

from voluptuous import Invalid

from car_nlu.inference.loading import DEVICES, MODELS
from car_nlu.validation import Check, number, text, word


class Option(NamedTuple):
    read: Check
    metavar: str
    help: str


def path(value: object) -> Path:
    try:
        return Path(text(value)).expanduser()
    except RuntimeError as error:  # It names the home of a user who does not exist.
        raise Invalid(str(error)) from None


MODEL_OPTIONS = {
    "profile": Option(path, "FILE", "the vehicle's profile (default: a car that has everything)"),
    "model": Option(word(MODELS), "|".join(MODELS), "pin a model (default: hpif, and sdjn when that cannot answer)"),
    "bundle": Option(path, "FOLDER", "a bundle to run (default: the shipped model's)"),
    "device": Option(word(DEVICES), "|".join(DEVICES), "a GPU needs torch; failing one, the CPU"),
    "checkpoint": Option(path, "FOLDER", "for cuda (default: the shipped one)"),
    "bert": Option(path, "FOLDER", "bert-base-chinese, in place of the model hub"),
    "threads": Option(number(1, 256, whole=True), "N", "threads for one call (default: 2 for hpif, 1 for sdjn)"),
}
