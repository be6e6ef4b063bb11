"""Print results, keeping the speaker's text from acting on the terminal."""

import json
from typing import Any


def printable(text: str) -> str:
    """Write control characters as JSON escapes."""
    return "".join(character if character.isprintable() else json.dumps(character)[1:-1] for character in text)


def print_json(record: dict[str, Any]) -> None:
    print(printable(json.dumps(record, ensure_ascii=False)))
