"""A replay row's situation: the fields that it shares with a request, and the turns before it."""

from dataclasses import asdict
from typing import Any

from car_nlu.commands.catalog import default_catalog
from car_nlu.language.situation import Names, Situation
from car_nlu.language.text import check_text
from car_nlu.vehicle.context import aged

_FLAGS = {"true": True, "yes": True, "1": True, "是": True, "false": False, "no": False, "0": False, "否": False}


def read_seat(text: object) -> str:
    """A seat as people type it: `Rear-Left`, or 副驾."""
    word = str(text).strip().lower().replace("-", "_").replace(" ", "_")
    return default_catalog().zone_words.get(word, word)


def read_situation(record: dict[str, Any]) -> Situation:
    """Raises ValueError. An empty value is an absent one."""
    given = {key: value for key, value in record.items() if value not in (None, "")}
    names = given.get("names", {})
    lists = {str(kind).lower(): listed for kind, listed in names.items()} if isinstance(names, dict) else None
    if lists is None or not set(lists) <= set(vars(Names())):
        raise ValueError('"names" must be an object with lists of "places", "singers" and "titles"')
    return Situation(
        seat=read_seat(given["seat"]) if "seat" in given else None,
        speed=read_number(given, "speed"),
        context=aged(str(given.get("recorded_context", "")), 0),
        partial=_flag(given, "partial"),
        overheard=_flag(given, "overheard"),
        names=Names(**lists),
    )


def situation_fields(situation: Situation) -> dict[str, Any]:
    """The fields of a row that `read_situation` reads back."""
    names = {kind: listed for kind, listed in asdict(situation.names).items() if listed}
    fields = {key: getattr(situation, key) for key in ("seat", "partial", "overheard")}
    present = {key: value for key, value in (fields | {"names": names}).items() if value}
    if situation.speed is not None:
        present["speed"] = situation.speed
    return present | ({"recorded_context": situation.context} if situation.context else {})


def read_previous(record: dict[str, Any]) -> tuple[tuple[str, Situation], ...]:
    """The turns before, oldest first. Each has the row's seat, speed and names unless it gives its own."""
    previous = record.get("previous") or []
    shared = {key: record.get(key) for key in ("seat", "speed", "names")}
    turns = []
    for turn in previous if isinstance(previous, list) else [previous]:
        fields = {key.lower(): value for key, value in turn.items()} if isinstance(turn, dict) else {"text": turn}
        if not isinstance(fields.get("text"), str):
            raise ValueError('"previous" must be a text, an object with a "text", or a list of those')
        check_text(fields["text"])
        turns.append((fields["text"], read_situation(shared | fields)))
    return tuple(turns)


def read_number(record: dict[str, Any], key: str) -> float | None:
    if record.get(key) in (None, ""):
        return None
    try:
        return float(str(record[key]))
    except ValueError:
        raise ValueError(f'"{key}" must be a number, not "{record[key]}"') from None


def _flag(record: dict[str, Any], key: str) -> bool:
    word = str(record.get(key, False)).strip().lower()
    if word not in _FLAGS:
        raise ValueError(f'"{key}" must be true or false, not "{record[key]}"')
    return _FLAGS[word]
