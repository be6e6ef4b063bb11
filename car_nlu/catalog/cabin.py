"""Which seats a zone means, in this car and from this speaker."""

from dataclasses import replace

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import STOP, Command
from car_nlu.catalog.target import ENDS
from car_nlu.catalog.words import words
from car_nlu.text.situation import Gear, Seat
from car_nlu.validation import as_word

_FRONT = ("driver", "passenger")
_OPPOSITE = {"driver": "passenger", "passenger": "driver", "rear_left": "rear_right", "rear_right": "rear_left"}


def read_seat(typed: object) -> str:
    """A seat as people type it: `Rear-Left`, or 副驾."""
    word = as_word(str(typed))
    return words().zones.get(word, word)


def read_gear(typed: object) -> str:
    """A gear as people type it: `Park`, `P` or P挡."""
    word = as_word(str(typed)).rstrip("挡档")
    return next((gear.value for gear in Gear if gear[0] == word), word)


def driven_from_the_right(catalog: Catalog) -> Catalog:
    sides = {
        side: [_OPPOSITE[seat] if seat in _FRONT else seat for seat in catalog.seats[side]]
        for side in ("left", "right")
    }
    return replace(catalog, seats=catalog.seats | sides, right_hand_drive=True)


def seen_from(catalog: Catalog, seat: str | None) -> Catalog:
    return replace(catalog, seats=catalog.seats | {"speaker": [seat]}, speaker=seat) if seat else catalog


def bearings_in(phrase: str) -> set[str]:
    """What it counts from: a `side`, a `role` or the speaker's `self`."""
    return {kind for word, kind in words().bearings.items() if word in phrase}


def reorient(zone: str, phrase: str, catalog: Catalog) -> str | None:
    """The zone that `phrase` means here, given the one that it means to the driver of a left-hand-drive car.

    None when that cannot be told: 我后面 from the back seat, or 司机右边 where the driver sits on the right.
    """
    if zone == "last_row":
        return "third_row" if catalog.rows > 2 else "rear"
    bearings = bearings_in(phrase)
    speaker, mirrored = catalog.speaker or "driver", catalog.right_hand_drive
    if "self" in bearings and "role" not in bearings and zone in (*_OPPOSITE, "speaker"):
        if zone == "speaker" and "side" not in bearings:
            return zone
        if speaker not in _FRONT or ("side" in bearings and (mirrored or speaker != "driver")):
            return None
        on_the_right = (speaker == "passenger") != mirrored
        swapped = speaker == "passenger" if zone in _FRONT else on_the_right
        return _OPPOSITE[zone] if swapped else zone
    if not mirrored or zone not in _OPPOSITE:
        return zone
    if bearings >= {"side", "role"}:
        return None
    return _OPPOSITE[zone] if ("side" if zone in _FRONT else "role") in bearings else zone


def places_of(command: Command, catalog: Catalog) -> list[str] | None:
    """The seats or the ends of the car that a command applies to. None when the car has no such thing there."""
    target = catalog.targets[command.target]
    places, unspoken = (ENDS, ENDS) if command.choice in target.options_at_ends else (target.places, target.unspoken)
    if command.action == STOP:  # The hand may be anyone's.
        unspoken = ("all",)
    if not (target.zones and (command.zone or unspoken)) or (command.zone == "speaker" and not catalog.speaker):
        return []
    for zone in [command.zone] if command.zone else unspoken:
        seats = set(catalog.seats.get(zone, ["driver"]))  # With no seat given, the speaker is taken for the driver.
        seats.update(*(target.served_from.get(seat, ()) for seat in tuple(seats)))
        ends = {"front" if seat in _FRONT else "rear" for seat in seats}
        if found := [place for place in places if place in seats | ends]:
            return found
    return None


def seated(command: Command, catalog: Catalog) -> Command | None:
    """With the seats that it is for, or None if the car has none there."""
    places = places_of(command, catalog)
    return None if places is None else replace(command, seats=tuple(seat for seat in Seat if seat in places))
