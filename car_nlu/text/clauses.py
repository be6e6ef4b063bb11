"""What a model finds in an utterance, and what a corpus row states about one."""

from dataclasses import dataclass, field, replace

from car_nlu.enums import Word

OTHER = "other"
"""The class of a target, zone or mode that the catalog does not have."""
PREVIOUS = "previous"
"""The target of a follow-up or a reply: whatever the turn before was about."""
NO_INTENT = "none"
REPLIES = CONFIRM, DECLINE, SELECT = "confirm", "decline", "select"
"""The intents of replies, which make no command of their own."""
SWITCH_ON, SWITCH_OFF, HALT = "open_car_device", "close_car_device", "stop_car_device"
SET, CHOOSE, MOVE = "set_device_level", "choose_option", "move_device"
REPEAT, REVERSE = "repeat_previous", "reverse_previous"
LIFTS = {"up": "raise_device_level", "down": "lower_device_level"}
"""These are the intents that belong to no one function."""


class Relation(Word):
    """How a clause stands to those before it."""

    NEW = "new"
    CONTINUES = "continues"
    CORRECTS = "corrects"
    CANCELS = "cancels"
    EXCEPTS = "excepts"


UNDOING_NOTHING = (Relation.NEW, Relation.CONTINUES)


class Mood(Word):
    """What the speaker does with a clause. Only a request or a complaint can make a command."""

    REQUEST = "request"
    COMPLAINT = "complaint"
    QUESTION = "question"
    PROHIBITION = "prohibition"
    CONDITION = "condition"
    REPORT = "report"
    CHAT = "chat"


class Domain(Word):
    """Where an app should route a clause that made no command."""

    VEHICLE = "vehicle"
    NAVIGATION = "navigation"
    MUSIC = "music"
    PHONE = "phone"
    WEATHER = "weather"
    RADIO = "radio"
    VIDEO = "video"
    OTHER = "other"
    CHAT = "chat"
    APP = "app"
    EMERGENCY = "emergency"


class Reason(Word):
    """Why a clause made no command."""

    UNSUPPORTED = "unsupported"
    UNSURE = "unsure"
    INCOMPLETE = "incomplete"
    OUT_OF_RANGE = "out_of_range"
    QUESTION = "question"
    PROHIBITION = "prohibition"
    CONDITION = "condition"
    REPORT = "report"
    CHAT = "chat"
    CORRECTED = "corrected"
    CANCELLED = "cancelled"
    EXCEPTION = "exception"
    MERGED = "merged"
    NOT_EQUIPPED = "not_equipped"
    REFUSED = "refused"
    NO_CONTEXT = "no_context"
    SELECTION = "selection"
    PARTIAL = "partial"
    OVERHEARD = "overheard"
    DICTATED = "dictated"
    AMBIGUOUS = "ambiguous"
    PHRASE = "phrase"
    NEEDS_DRIVER = "needs_driver"


class Missing(Word):
    """What an incomplete clause lacks, for the app to ask."""

    AMOUNT = "amount"
    MODE = "mode"
    PLACE = "place"
    DEVICE = "device"
    DIRECTION = "direction"
    NAME = "name"


class Pick(Word):
    """A selection that only the app can turn into an item."""

    NEXT_PAGE = "next_page"
    PREVIOUS_PAGE = "previous_page"
    NEAREST = "nearest"
    CHEAPEST = "cheapest"
    BEST_RATED = "best_rated"


ZONE_SLOTS = ("location", "excluded")
VALUED_SLOTS = (*ZONE_SLOTS, "mode")
NAME_SLOTS = ("landmark", "via", "near", "song", "singer")
OPEN_SLOTS = (*NAME_SLOTS, "query", "contact", "number", "name", "place", "time")
"""Those that hold the speaker's own characters."""
ASKING = (Mood.REQUEST, Mood.COMPLAINT)
"""The moods that can make a command."""


@dataclass(frozen=True)
class Slot:
    """A labelled span. Offsets count code points of the original text; the end is exclusive."""

    name: str
    start: int
    end: int
    text: str
    value: str | None = None
    """The zone that a `location` or `excluded` span means, the option of a `mode` span, or a move's `direction`."""


@dataclass(frozen=True, order=True)
class Implied:
    """A value that is no span of its clause. Only a model trained on rows that have such values finds any."""

    name: str
    value: str


@dataclass(frozen=True)
class Guess:
    """A class that one of the model's heads gave to a clause, or nearly did."""

    head: str
    label: str
    probability: float


@dataclass(frozen=True)
class Clause:
    """One thing that the speaker said."""

    start: int
    end: int
    text: str
    intent: str
    target: str
    """A target of the catalog, `other`, or `previous` for a reply and for a follow-up that found none."""
    relation: Relation = Relation.NEW
    mood: Mood = Mood.REQUEST
    domain: Domain = Domain.VEHICLE
    slots: tuple[Slot, ...] = ()
    confidence: float = 1.0
    """The chance that it is read rightly, apart from where a place, singer or title begins and ends."""
    reason: Reason | None = None
    """Set by the resolver when the clause made no command."""
    missing: Missing | None = None
    """Set with the reason `incomplete`."""
    guesses: tuple[Guess, ...] = field(default=(), compare=False)
    why: tuple[str, ...] = field(default=(), compare=False)
    """The words, rules and thresholds that decided. The two are filled in when the request asks to explain."""
    implied: tuple[Implied, ...] = ()

    def named(self, *names: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.name in names]

    def surer(self, doubt_left: float = 0.5) -> "Clause":
        """For a clause whose words or situation settle part of what the model was in doubt about."""
        return replace(self, confidence=round(1 - (1 - self.confidence) * doubt_left, 4))

    def because(self, why: str) -> "Clause":
        return replace(self, why=(*self.why, why))
