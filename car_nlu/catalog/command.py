"""A vehicle command, and its one-line notation."""

import json
import re
from dataclasses import dataclass, field
from operator import attrgetter

from car_nlu.enums import Word
from car_nlu.text.situation import Seat

STOP, GET = "stop", "get"
ACTIONS = (
    *("on", "off", "open", "close", "tilt", STOP, "set", "up", "down", "move", "mute", "unmute"),
    *("go", "search", "start", "help", "view", "zoom_in", "zoom_out", "play", "pause", "next", "previous", "add"),
    *("forward", "rewind", "restart", "remove", "overview", "switch", "main_road", "side_road", "remove_stop", "save"),
    *("call", "answer", "hang_up", "redial", "home", "back", GET),
)
DIRECTIONS = ("forward", "backward", "up", "down", "left", "right")
ROUTES = ("avoid_highway", "prefer_highway", "avoid_congestion", "avoid_toll", "shortest", "fastest", "avoid_elevated")
ITEMS = (
    *("battery", "range", "fuel", "tyre_pressure", "odometer", "outside_temperature", "cabin_temperature"),
    *("location", "eta", "distance", "traffic", "now_playing"),
)
"""The four are enumerations of the RPC, so an entry cannot add to them."""
OPTION_KEYS = ("option", "mode", "route", "item")
TEXT_KEYS = ("destination", "via", "singer", "song", "query", "near", "contact", "number", "name", "place", "time")
MEASURE_KEYS = ("seconds", "frequency")
KEYS = (
    *("zone", "mode", "option", "direction", "celsius", "level", "percent", "extent", "relative"),
    *("name", "destination", "via", "route", "singer", "song", "query", "near"),
    *("seconds", "frequency", "contact", "number", "item", "place", "time"),
)
_VALUES = attrgetter(*KEYS)
_NAME = re.compile(r"\w+\.\w+")
_PAIR = re.compile(r'\s+(\w+)=("(?:[^"\\]|\\.)*"|[^\s"]+)')


class Verdict(Word):
    """What the safety policy says of a command, from the mildest to the strictest."""

    ALLOW = "allow"
    CONFIRM = "confirm"
    REFUSE = "refuse"


@dataclass(frozen=True)
class Signal:
    """One value to set."""

    name: str
    """A VSS path, or the name of a VHAL property."""
    value: bool | int | float | str
    delta: bool = False
    """Add the value to the present one, and keep the sum from `lowest` to `highest`."""
    lowest: float | None = None
    highest: float | None = None
    property_id: int | None = None
    area_id: int | None = None


@dataclass(frozen=True)
class Mapped:
    """A command in the terms of one standard."""

    signals: tuple[Signal, ...] = ()
    not_mappable: bool = False
    """The standard has nothing for it, or for the seats in `left_out`."""
    left_out: tuple[Seat, ...] = ()
    conditional: tuple[Signal, ...] = ()
    """Deltas to apply only if the present value is already from `lowest` to `highest`."""


@dataclass(frozen=True)
class Command:
    """One thing for the car to do. A key that does not apply is None; docs/commands.md defines them all."""

    target: str
    action: str
    zone: str | None = None
    mode: str | None = None
    celsius: float | None = None
    level: int | None = None
    percent: int | None = None
    extent: str | None = None
    relative: bool = False
    destination: str | None = None
    via: tuple[str, ...] = ()
    route: str | None = None
    singer: str | None = None
    song: str | None = None
    query: str | None = None
    near: str | None = None
    option: str | None = field(default=None, kw_only=True)
    direction: str | None = field(default=None, kw_only=True)
    seconds: int | None = field(default=None, kw_only=True)
    frequency: float | None = field(default=None, kw_only=True)
    contact: str | None = field(default=None, kw_only=True)
    number: str | None = field(default=None, kw_only=True)
    name: str | None = field(default=None, kw_only=True)
    item: str | None = field(default=None, kw_only=True)
    place: str | None = field(default=None, kw_only=True)
    time: str | None = field(default=None, kw_only=True)
    confidence: float = field(default=1.0, compare=False)
    """That of the clause that asked for it."""
    clause: int = field(default=0, compare=False)
    """The index of that clause."""
    seats: tuple[Seat, ...] = field(default=(), compare=False)
    """The seats that it applies to. Empty for a target that is at no seat."""
    verdict: Verdict = field(default=Verdict.ALLOW, compare=False)
    """`allow`, or `confirm` when the app must ask first."""
    driver_confirms: bool = field(default=False, compare=False, kw_only=True)
    """With `confirm`, only the driver's yes counts."""
    vss: Mapped | None = field(default=None, compare=False)
    vhal: Mapped | None = field(default=None, compare=False)
    """The two are present when the request asked for signals."""

    @property
    def choice(self) -> str | None:
        """Its option, under whichever key."""
        return self.option or self.mode or self.route or self.item

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """The keys that are present, with their values as text. `via` comes once for each stop."""
        pairs = []
        for key, value in zip(KEYS, _VALUES(self), strict=True):
            if value is None:
                continue
            if isinstance(value, bool):
                pairs += [(key, "true")] if value else []
            elif isinstance(value, tuple):
                pairs += [(key, item) for item in value]
            else:
                pairs.append((key, value if isinstance(value, str) else f"{value:g}"))
        return pairs

    @property
    def notation(self) -> str:
        """`target.action key=value ...`"""
        return " ".join([f"{self.target}.{self.action}", *(f"{key}={_quote(value)}" for key, value in self.pairs)])


def read_notation(notation: str) -> tuple[str, list[tuple[str, str]]]:
    """Split a notation into `target.action` and its pairs. Raises ValueError if it is not one."""
    name = _NAME.match(notation := notation.strip())
    if not name or _PAIR.sub("", notation[name.end() :]):
        raise ValueError(f'{notation!r} is not of the form "target.action key=value ..."')
    pairs = _PAIR.findall(notation[name.end() :])
    return name[0], [(key, json.loads(value) if value.startswith('"') else value) for key, value in pairs]


def _quote(value: str) -> str:
    plain = value.isprintable() and not re.search(r"""[\s"']""", value)
    return value if plain else json.dumps(value, ensure_ascii=False)
