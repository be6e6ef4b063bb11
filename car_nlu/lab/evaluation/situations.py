"""A replay row's situation: the fields that it shares with a request, and the turns before it."""

import re
from typing import Any

from voluptuous import Invalid

from car_nlu.catalog.cabin import read_gear, read_seat
from car_nlu.dialogue.tokens import aged
from car_nlu.text.normalising import check_text
from car_nlu.text.situation import CHOICES, FLAGS, Call, Names, Situation, Source
from car_nlu.validation import Check, flag, number, record, text, word

FIELDS = (*CHOICES, *FLAGS, "speed", "screen")
"""Those that a row and a request have alike, besides `names`."""
_KMH = re.compile(r"(?<=\d)\s*(?:km/?h|kph|码|(?:公里|千米)(?:[/每]小?时)?)$", re.IGNORECASE)
_NAMES = record(dict.fromkeys(vars(Names()), object))
_SITUATION = record(
    {
        "seat": read_seat,
        "speed": lambda typed: number()(_KMH.sub("", typed) if isinstance(typed, str) else typed),
        "recorded_context": text,
        "gear": read_gear,
        "call": word(list(Call), "state of a call"),
        "playing": word(list(Source), "player"),
        **dict.fromkeys(("screen", "contacts"), object),
        **dict.fromkeys(FLAGS, flag),
        "names": lambda names: _NAMES(
            {key.lower(): one for key, one in names.items()} if isinstance(names, dict) else names
        ),
    },
    open_ended=True,
)


def checked(schema: Check, row: dict[str, Any]) -> dict[str, Any]:
    """The row's fields as they are meant. An empty one is an absent one. Raises ValueError."""
    try:
        return dict(schema({key: value for key, value in row.items() if value not in (None, "")}))
    except Invalid as error:
        raise ValueError(f'"{error.path[0]}": {error.msg}') from None


def read_situation(row: dict[str, Any]) -> Situation:
    given = checked(_SITUATION, row)
    plain = {key: given[key] for key in FIELDS if key in given}
    names = given.get("names", {}) | ({"contacts": given["contacts"]} if "contacts" in given else {})
    return Situation(context=aged(given.get("recorded_context", ""), 0), names=Names(**names), **plain)


def read_previous(row: dict[str, Any]) -> tuple[tuple[str, Situation], ...]:
    """The turns before, oldest first. Each has the row's seat, speed, gear and names unless it gives its own."""
    previous = row.get("previous") or []
    shared = {key: row.get(key) for key in ("seat", "speed", "gear", "names", "contacts")}
    turns = []
    for turn in previous if isinstance(previous, list) else [previous]:
        fields = {key.lower(): value for key, value in turn.items()} if isinstance(turn, dict) else {"text": turn}
        if not isinstance(fields.get("text"), str):
            raise ValueError('"previous" must be a text, an object with a "text", or a list of those')
        check_text(fields["text"])
        turns.append((fields["text"], read_situation(shared | fields)))
    return tuple(turns)
