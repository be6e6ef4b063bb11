"""The options of subcommands that take recordings."""

import argparse

from car_nlu.lab.audio.hearing import TEXT_ONLY, Hearing
from car_nlu.lab.audio.recognisers import WHISPER, Program, Whisper


def add_recogniser(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--speech-model", default=WHISPER, metavar="NAME", help="a Whisper on the hub or in a folder, for recordings")
    add("--recogniser", metavar="COMMAND", help="your own: it is given an audio file, and prints what it hears")
    add("--text-only", action="store_true", help="read the transcripts, and not the recordings")


def hearing_of(arguments: argparse.Namespace) -> Hearing:
    if arguments.text_only:
        return TEXT_ONLY
    return Hearing(Program(arguments.recogniser) if arguments.recogniser else Whisper(arguments.speech_model))
