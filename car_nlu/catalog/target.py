"""A function of the car as the code uses it: the target of commands."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from car_nlu.catalog.command import GET, STOP
from car_nlu.catalog.sounds import sound_alike
from car_nlu.enums import Word
from car_nlu.text.clauses import LIFTS, Domain

ENDS = ("front", "rear")


class Kind(Word):
    SWITCH = "switch"
    LID = "lid"
    LEVEL = "level"
    MOVER = "mover"
    CHOICE = "choice"


class Risk(Word):
    """What the default safety policy does about a command. vehicle/risks.yaml has the rule for each."""

    PARKED_ONLY = "parked_only"
    ASK_WHEN_MOVING = "ask_when_moving"
    DRIVERS_OWN = "drivers_own"
    RELEASES_A_LOCK = "releases_a_lock"


class Range(NamedTuple):
    lowest: float
    highest: float
    step: float


@dataclass(frozen=True)
class Pattern:
    """Some of a target's commands: all of them, narrowed by whatever else is given."""

    target: str
    action: str | None = None
    zone: str | None = None
    option: str | None = None
    at_most: bool = False
    """Only a command that takes it to the top of its range, in whichever words."""
    over: float | None = None
    """Only a command that takes it above this percentage of its range."""


@dataclass(frozen=True)
class Target:
    """Made from an entry, whose keys docs/adding-a-function.md explains."""

    name: str
    kind: Kind
    domain: Domain
    intents: dict[str, str]
    """The clause intent of each action."""
    keys: dict[str, dict[str, str]]
    """For each action, the slot that fills each key of its command."""
    needs: dict[str, tuple[str, ...]]
    """For each action, the keys of which its command needs one."""
    ignores: tuple[str, ...]
    """Slots, alone or after the one action that ignores them."""
    names: frozenset[str]
    hints: frozenset[str]
    """Those of its names that do not mean it by themselves: 方向盘 for the wheel's heating."""
    parts: frozenset[str]
    not_after: tuple[str, ...]
    called: str
    zones: tuple[str, ...]
    """Those that may be spoken with it."""
    places: tuple[str, ...]
    """Where the car has one: seats, or its two ends."""
    unspoken: tuple[str, ...]
    lies_in: tuple[str, ...]
    units: dict[str, Range]
    scale: tuple[str, ...]
    options: dict[str, tuple[str, ...]]
    """The words for each."""
    options_at_ends: tuple[str, ...]
    stand_ins: dict[str, str]
    directions: tuple[str, ...]
    all_the_way: tuple[str, ...]
    lifts: tuple[str, ...]
    """The actions that 升起 and 降下 ask for."""
    said: dict[str, str]
    verb_decides: bool
    complaints: dict[str, str]
    alone: dict[str, str]
    """The two give the action or the option that each word asks for."""
    eased_by: tuple[str, ...]
    verbs: dict[str, str]
    steps: dict[str, str]
    """The action that each word of a follow-up asks for."""
    passes_to: tuple[str, ...]
    takes_over: tuple[str, ...]
    signals: dict[str, tuple[dict[str, Any], ...]]
    """For `vss` and for `vhal`."""
    examples: tuple[tuple[str, tuple[str, ...]], ...]
    """Lines of markup, each with the commands that it makes."""
    climate: bool = False
    """Whether it is at the climate's zones."""
    lead_ins: dict[str, str] = field(default_factory=dict)
    """For an action that needs a name, what is said before the name."""
    served_from: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For a seat that has none, the seats whose own serve it."""
    risks: tuple[tuple[Risk, Pattern], ...] = ()
    equipped: bool = True
    lacked_options: frozenset[str] = frozenset()
    own: bool = False
    """Whether it is a maker's, which the models know only as `other`."""

    @property
    def moves(self) -> bool:
        """Whether it is a part that can catch a hand, and can be stopped."""
        return self.kind in (Kind.LID, Kind.MOVER) and STOP in self.intents

    def actuates(self, action: str) -> bool:
        """Whether the action changes the car or a call, so that a wrong one is a wrong actuation."""
        return (
            self.domain in (Domain.VEHICLE, Domain.PHONE) and action not in (STOP, GET) and "mute" not in self.intents
        )

    def action_for(self, intent: str) -> str | None:
        return self._actions.get(intent)

    def ignored_by(self, action: str | None) -> list[str]:
        return [slot for only, _, slot in (one.rpartition(".") for one in self.ignores) if only in ("", action)]

    def option_key(self, action: str) -> str | None:
        """The key under which the action's command has its option."""
        return next((key for key, slot in self.keys.get(action, {}).items() if slot == "mode"), None)

    def is_called(self, spoken: str) -> bool:
        """Whether `spoken` is made of this target's words alone, with a name among them."""
        return spoken in self.names or self._is_made_of(spoken, lambda word, words: word in words)

    def sounds_like(self, spoken: str) -> bool:
        """The same by ear, for a name that the recogniser misspelt (空条)."""
        return self._is_made_of(spoken, lambda word, words: any(sound_alike(word, other) for other in words))

    @cached_property
    def _actions(self) -> dict[str, str]:
        lifts = {intent: one for intent, one in zip(LIFTS.values(), self.lifts, strict=False) if one in self.intents}
        return lifts | {intent: name for name, intent in self.intents.items()}

    def _is_made_of(self, spoken: str, among: Callable[[str, Set[str]], bool]) -> bool:
        reached = {(0, False)}  # How far the words cover it, and whether one of them was a name.
        for end in range(1, len(spoken) + 1):
            for start, named in list(reached):
                if among(spoken[start:end], self.names):
                    reached.add((end, True))
                elif among(spoken[start:end], self.parts):
                    reached.add((end, named))
        return (len(spoken), True) in reached
