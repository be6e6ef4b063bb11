"""What a replay row may expect beyond its commands: reasons, seats, verdicts, what is missing, and a selection."""

from collections.abc import Collection
from typing import Any

from car_nlu.commands.command import Verdict
from car_nlu.evaluation.situations import read_number, read_seat
from car_nlu.language.clauses import Missing, Reason
from car_nlu.language.situation import Seat
from car_nlu.runtime.result import ParseResult

Expectations = dict[str, list[Any]]
KEYS = ("expect_reason", "expect_missing", "expect_verdict", "expect_seats", "expect_selection")


def read_expectations(record: dict[str, Any]) -> Expectations:
    """Raises ValueError."""
    given = {key: _listed(record[key]) for key in KEYS if record.get(key) not in (None, "")}
    for key, known in (("expect_reason", Reason), ("expect_missing", Missing), ("expect_verdict", Verdict)):
        if key in given:
            given[key] = [_known(key, str(word).strip().lower(), list(known)) for word in given[key]]
    if (seats := given.get("expect_seats")) is not None:
        each = seats if seats and all(isinstance(one, list) for one in seats) else [seats]
        given["expect_seats"] = [sorted(_known("expect_seats", read_seat(s), list(Seat)) for s in one) for one in each]
    if "expect_selection" in given:
        given["expect_selection"] = [read_number(record, "expect_selection")]
    return given


def unmet(expectations: Expectations, result: ParseResult) -> list[str]:
    """A line for each expectation that the result does not meet."""
    found = _found(result)
    return [
        f"{key} {_shown(wanted)}, got {_shown(found[key])}"
        for key, wanted in expectations.items()
        if not _meets(key, wanted, found[key])
    ]


def _found(result: ParseResult) -> Expectations:
    verdicts = [(command.clause, command.verdict.value) for command in result.commands]
    verdicts += [(index, "refuse") for index, clause in enumerate(result.clauses) if clause.reason is Reason.REFUSED]
    return {
        "expect_reason": [clause.reason.value for clause in result.clauses if clause.reason],
        "expect_missing": [clause.missing.value for clause in result.clauses if clause.missing],
        "expect_verdict": [verdict for _, verdict in sorted(verdicts, key=lambda pair: pair[0])],
        "expect_seats": [sorted(seat.value for seat in command.seats) for command in result.commands],
        "expect_selection": [] if result.selection is None else [result.selection],
    }


def _meets(key: str, wanted: list[Any], found: list[Any]) -> bool:
    if key in ("expect_reason", "expect_missing"):  # How the model cuts the rest into clauses does not matter.
        return set(wanted) <= set(found) if wanted else not found
    return wanted == found or (len(wanted) == 1 and bool(found) and all(one == wanted[0] for one in found))


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _known(key: str, word: str, known: Collection[str]) -> str:
    if word not in known:
        raise ValueError(f'"{key}" has "{word}"; it takes {", ".join(known)}')
    return word


def _shown(values: list[Any]) -> str:
    return "; ".join(" ".join(value) or "-" if isinstance(value, list) else str(value) for value in values) or "none"
