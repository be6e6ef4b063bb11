"""Check a command that comes from outside, as those in a context do."""

from car_nlu.commands.cabin import places_of
from car_nlu.commands.catalog import Catalog
from car_nlu.commands.command import Command
from car_nlu.language.text import check_text

_EXTENTS = {"set": ("min", "mid", "max"), "open": ("little",), "close": ("little",)}
_MOVES = ("up", "down")


def check_command(command: Command, catalog: Catalog) -> None:
    """Raises KeyError, TypeError or ValueError unless the catalog can express it."""
    target = catalog.targets[command.target]
    modes = [mode for mode in catalog.modes.get(target.name, ()) if mode not in catalog.lacked_modes]
    allowed = [
        target.equipped,
        command.action in target.intents,
        command.zone in (None, *target.zones) and places_of(command, catalog) is not None,
        set(command.seats) <= set(target.places),
        command.mode in (None, *modes) and command.route in (None, *modes),
        (command.route is None) if command.action != "go" else (command.mode is None),
        command.extent in (None, *_EXTENTS.get(command.action, ())),
        isinstance(command.relative, bool),
    ]
    for unit in ("celsius", "level", "percent"):
        if (value := getattr(command, unit)) is not None:
            lowest, highest, _ = target.units[unit]
            lowest, highest = (0, highest - lowest) if command.action in _MOVES else (lowest, highest)
            allowed += [type(value) in ((int, float) if unit == "celsius" else (int,)), lowest <= value <= highest]
    if not all(allowed):
        raise ValueError("the catalog cannot express it")
    for name in (command.destination, *command.via, command.near, command.singer, command.song, command.query):
        if name is not None:
            check_text(str.strip(name))  # Which raises TypeError for what is no text.
