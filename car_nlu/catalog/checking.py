"""Check a command that did not come straight from the resolver, as those in a context do not."""

from car_nlu.catalog.cabin import places_of
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import OPTION_KEYS, TEXT_KEYS, Command
from car_nlu.catalog.entry import UNITS
from car_nlu.text.normalising import check_text

_EXTENTS = {"set": ("min", "mid", "max"), "open": ("little",), "close": ("little",), "move": ("max",)}
_MOVES = ("up", "down", "move")


def is_expressible(command: Command, catalog: Catalog) -> bool:
    """Whether this car's catalog could have made it. Its fields may hold anything."""
    try:
        return _fits(command, catalog)
    except (KeyError, TypeError, ValueError):
        return False


def _fits(command: Command, catalog: Catalog) -> bool:
    target = catalog.targets[command.target]
    allowed = [
        target.equipped and command.action in target.intents,
        command.zone in (None, *target.zones),
        command.zone in (None, "speaker") or places_of(command, catalog) is not None,
        set(command.seats) <= set(target.places),
        command.choice in (None, *set(target.options) - target.lacked_options),
        all(getattr(command, key) is None for key in OPTION_KEYS if key != target.option_key(command.action)),
        command.direction in (None, *target.directions),
        command.extent in (None, *_EXTENTS.get(command.action, ())),
        isinstance(command.relative, bool),
    ]
    for unit in UNITS:
        if (value := getattr(command, unit)) is not None:
            lowest, highest, _ = target.units[unit]
            lowest, highest = (0, highest - lowest) if command.action in _MOVES else (lowest, highest)
            allowed += [type(value) in ((int, float) if unit == "celsius" else (int,)), lowest <= value <= highest]
    allowed += [type(command.seconds) in (int, type(None)), type(command.frequency) in (int, float, type(None))]
    for name in (*command.via, *(getattr(command, key) for key in TEXT_KEYS if key != "via")):
        if name is not None:
            check_text(str.strip(name))  # Which raises TypeError for what is no text.
    return all(allowed)
