"""Print results, keeping the speaker's text from acting on the terminal."""

import json
from typing import Any

from car_nlu.pipeline.result import ParseResult
from car_nlu.text.normalising import printable


def answered_by(result: ParseResult) -> str:
    return f"{result.model} (fallback: {result.fallback})" if result.fallback else result.model


def print_json(record: dict[str, Any]) -> None:
    print(printable(json.dumps(record, ensure_ascii=False)))
