"""Print results, keeping the speaker's text from acting on the terminal."""

import json
from itertools import groupby
from typing import Any

from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import Clause
from car_nlu.text.normalising import printable


def answered_by(result: ParseResult) -> str:
    return f"{result.model} (fallback: {result.fallback})" if result.fallback else result.model


def print_json(record: dict[str, Any]) -> None:
    print(printable(json.dumps(record, ensure_ascii=False)))


def explanation(clause: Clause) -> list[str]:
    """Empty unless the request asked for one."""
    heads = (
        f"{head}: {', '.join(f'{guess.label} {guess.probability:.2f}' for guess in guesses)}"
        for head, guesses in groupby(clause.guesses, lambda guess: guess.head)
    )
    return [f"  {line}" for line in (*heads, *(f"why: {why}" for why in clause.why))]
