"""The format of a recording: JSON Lines that `replay` reads, each line of which begins alike."""

import json
from dataclasses import asdict

from car_nlu.pipeline.result import ParseResult
from car_nlu.text.situation import CHOICES, FLAGS, Situation

LINE_START = b'{"recorded":'


def recorded_line(time: str, result: ParseResult, situation: Situation) -> bytes:
    names = {kind: listed for kind, listed in asdict(situation.names).items() if listed}
    given = {key: getattr(situation, key) for key in (*CHOICES, *FLAGS, "screen")} | {"names": names}
    row = {"recorded": time, "text": result.text, "model": result.model} | {
        key: one for key, one in given.items() if one
    }
    row |= {} if situation.speed is None else {"speed": situation.speed}
    row |= {"recorded_context": situation.context} if situation.context else {}
    row["expect"] = [command.notation for command in result.commands]
    return f"{json.dumps(row, ensure_ascii=False)}\n".encode()


def is_recording(start: bytes) -> bool:
    """Whether a file that starts so is a recording. A power cut may have torn even its first line."""
    lines = [line.strip(b"\0") for line in start.split(b"\n")]
    return any(line.startswith(LINE_START) for line in lines) or all(map(LINE_START.startswith, lines))
