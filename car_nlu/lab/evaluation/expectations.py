"""What a replay row may expect beyond its commands: such as reasons, seats, verdicts and a selection."""

from typing import Any

from car_nlu.catalog.cabin import read_seat
from car_nlu.catalog.command import Verdict
from car_nlu.lab.evaluation.situations import checked
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import Missing, Pick, Reason
from car_nlu.text.situation import Seat
from car_nlu.validation import listing, number, record, text, word

Expectations = dict[str, list[Any]]

_SEATS = listing(lambda typed: word(list(Seat), "seat")(read_seat(typed)))


def _seats_of_each(value: object) -> list[list[str]]:
    each = value if isinstance(value, list) and value and all(isinstance(one, list) for one in value) else [value]
    return [sorted(_SEATS(one)) for one in each]


def _selection(value: object) -> list[float | str]:
    is_a_word = isinstance(value, str) and value.strip()[:1].isalpha()
    return [word(list(Pick), "selection")(value) if is_a_word else number(whole=True)(value)]


_EXPECTED = {
    "expect_reason": listing(word(list(Reason), "reason")),
    "expect_missing": listing(word(list(Missing))),
    "expect_verdict": listing(word(list(Verdict), "verdict")),
    "expect_seats": _seats_of_each,
    "expect_selection": _selection,
    "expect_choices": listing(text),
}
KEYS = tuple(_EXPECTED)
_SCHEMA = record(_EXPECTED, open_ended=True)


def read_expectations(row: dict[str, Any]) -> Expectations:
    """Raises ValueError."""
    return {key: list(value) for key, value in checked(_SCHEMA, row).items() if key in KEYS}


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
        "expect_selection": [one for one in (result.selection, result.pick) if one],
        "expect_choices": [choice.notation for choice in result.choices],
    }


def _meets(key: str, wanted: list[Any], found: list[Any]) -> bool:
    if key in ("expect_reason", "expect_missing"):  # How the model cuts the rest into clauses does not matter.
        return set(wanted) <= set(found) if wanted else not found
    return wanted == found or (len(wanted) == 1 and bool(found) and all(one == wanted[0] for one in found))


def _shown(values: list[Any]) -> str:
    return "; ".join(" ".join(value) or "-" if isinstance(value, list) else str(value) for value in values) or "none"
