"""Read one clause against the catalog, before its neighbours have a say."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from car_nlu.catalog.cabin import reorient
from car_nlu.catalog.catalog import Catalog, read_option
from car_nlu.catalog.command import GET, STOP
from car_nlu.catalog.sounds import sound_alike
from car_nlu.catalog.target import Kind, Target
from car_nlu.catalog.words import words
from car_nlu.resolve.makers import lift_of
from car_nlu.resolve.numerals import HEIGHTS, Amount, read_amount
from car_nlu.resolve.spans import device_of, directions_of, offsets_of, spoken
from car_nlu.text.clauses import (
    ASKING,
    OPEN_SLOTS,
    OTHER,
    PREVIOUS,
    Clause,
    Domain,
    Missing,
    Mood,
    Reason,
    Slot,
)
from car_nlu.text.normalising import normalise

REST = "rest"
"""The zone that stands for whatever the other clauses do not name."""
_LONGEST_JOINT = 2
"""Two spans of one slot this close together are one name: 周杰伦和费玉清."""
_UNASKED: dict[Reason | None, str] = {
    Reason.NO_CONTEXT: "it names no device, and this speaker has no earlier turn for it to follow",
    Reason.MERGED: "another clause's command covers it",
}


class RefusedError(Exception):
    """A request makes no command."""

    def __init__(self, reason: Reason, why: str, missing: Missing | None = None) -> None:
        self.reason, self.why, self.missing = reason, why, missing


@dataclass(eq=False)
class Request:
    """The resolver's working copy of a clause."""

    clause: Clause
    mood: Mood
    target: Target | None
    action: str | None
    zones: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    directions: list[str] = field(default_factory=list)
    amount: Amount | None = None
    relative: bool = False
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The speaker's own characters for each open slot. Only `via` has more than one."""
    follows_up: bool = False
    """Its target is that of the turn before."""
    rivals: list["Request"] = field(default_factory=list)
    """What it may mean, if the speaker must say which."""
    stops: list[tuple[Target, list[str]]] = field(default_factory=list)
    """The moving parts that it stops, each with its zones."""
    reason: Reason | None = None
    missing: Missing | None = None
    why: str = ""
    """What gave it its reason."""
    notes: list[str] = field(default_factory=list)
    """What else changed its meaning."""

    def __post_init__(self) -> None:
        self.group = [self]
        """The requests that share its verb. They all hold the same list."""

    @property
    def names_a_zone(self) -> bool:
        return bool(set(self.zones) - {"all", REST})

    @property
    def asks(self) -> bool:
        """Whether it is still on its way to a command."""
        return self.reason is None and self.target is not None and self.mood in ASKING

    @property
    def moves(self) -> bool:
        """Whether it is about a part that can catch a hand."""
        return bool(self.target and self.target.moves)

    @property
    def is_open(self) -> bool:
        """Whether it leans on the turn before, and nothing there has answered it yet."""
        return self.reason is None and self.target is None and self.clause.target == PREVIOUS

    def outcome(self, *, answered: bool) -> Clause:
        """Its clause, with a reason unless it was `answered` with a command."""
        if answered:
            reason = None
        elif self.reason in (Reason.CANCELLED, Reason.EXCEPTION) or self.mood in ASKING:
            reason = self.reason or (Reason.NO_CONTEXT if self.is_open else Reason.MERGED)
        else:
            reason = Reason(self.mood.value)
        target = self.target.name if self.target else self.clause.target
        read_otherwise = self.stops or target != self.clause.target != OTHER  # A stop, or a follow-up.
        intent = (
            self.target.intents[self.action] if self.target and self.action and read_otherwise else self.clause.intent
        )
        missing = self.missing if reason is Reason.INCOMPLETE else None
        takes_its_domain = self.stops and self.clause.domain is not Domain.EMERGENCY
        domain = self.target.domain if self.target and takes_its_domain else self.clause.domain
        cause = self.why if reason is self.reason else _UNASKED.get(reason, f"its mood is {self.mood}")
        why = (*self.clause.why, *self.notes, *([cause] if reason else []))
        changes = {"target": target, "intent": intent, "domain": domain, "mood": self.mood}
        return replace(self.clause, **changes, reason=reason, missing=missing, why=why)  # type: ignore[arg-type]

    def refuse(self, reason: Reason, why: str, missing: Missing | None = None) -> None:
        """The first reason stands."""
        if self.reason is None:
            self.reason, self.why, self.missing = reason, why, missing

    def overrule(self, reason: Reason, why: str) -> None:
        """In place of any reason that it has."""
        self.reason, self.why = reason, why


def read_request(
    clause: Clause,
    target: Target | None,
    action: str | None,
    catalog: Catalog,
    threshold: float = 0.0,
    sharers: Sequence[Clause] = (),
) -> Request:
    """`threshold` is the confidence that it needs. `sharers` are the neighbours that share its verb."""
    answered = action == GET and clause.mood is Mood.QUESTION
    request = Request(clause, Mood.REQUEST if answered else clause.mood, target, action)
    request.relative = bool(clause.named("relative"))
    if target is None or (target.own and request.action is None):
        request.refuse(Reason.UNSUPPORTED, "it is read as nothing that the catalog or the profile has")
    elif request.action is None:
        request.refuse(Reason.UNSURE, f"{target.name} has no action for the intent {clause.intent}")
    elif clause.confidence < threshold:
        request.refuse(Reason.UNSURE, too_unsure(clause, threshold))
    elif _is_part_of_a_makers_name(request, target, catalog):
        request.refuse(Reason.UNSURE, "its device is part of a name that the profile declares")
    elif target.names and not (target.own and clause.target == OTHER):  # That was found by its name.
        _check_device(request, target, catalog, sharers)
    if target and not target.equipped:
        request.refuse(Reason.NOT_EQUIPPED, f"the profile lacks {target.name}")

    for name, zones in (("location", request.zones), ("excluded", request.excluded)):
        for slot in (slot for slot in clause.named(name) if spoken(slot) not in words().neutral):  # 车里 is no zone.
            for zone in _agreed(request, slot, _listed_zone(spoken(slot))).split("+"):
                if (meant := reorient(zone, spoken(slot), catalog)) is None:
                    request.refuse(Reason.UNSURE, f'"{slot.text}" is unclear from this seat of this car')
                zones.append(meant or OTHER)
    for slot in clause.named("mode"):
        request.options.append(_option(request, slot, target))
    request.directions = directions_of(clause, target) or lift_of(clause)
    request.zones = settle_zones(request.zones, catalog)
    request.names = {name: _names(clause, name) for name in OPEN_SLOTS if clause.named(name)}
    if target and "offset" not in (*target.ignored_by(action), *target.keys.get(action or "", {}).values()):
        _read_offsets(request, target, catalog)
    return request


def too_unsure(clause: Clause, threshold: float) -> str:
    return f"its confidence, {clause.confidence:g}, is under the threshold, {threshold:g}"


def _is_part_of_a_makers_name(request: Request, target: Target, catalog: Catalog) -> bool:
    """In a car whose maker has declared 电动出风口, its 出风口 is not ours."""
    if target.own or request.action == STOP or not catalog.extra_names:
        return False
    text, parts = normalise(request.clause.text).text, list(map(spoken, request.clause.named("device", "mode")))
    said = (extra for extra in catalog.extra_names if extra.slot == "device" and extra.word in text)
    theirs = [extra.word for extra in said if extra.of or extra.word not in target.names]
    return any(part in name for name in theirs for part in parts)


def _check_device(request: Request, target: Target, catalog: Catalog, sharers: Sequence[Clause]) -> None:
    """A device that was named must be one that the catalog knows as the predicted target."""
    name = device_of(request.clause, catalog)
    shared = [device_of(sharer, catalog) for sharer in sharers]  # 座椅和方向盘的加热
    endings = ["", *(other[cut:] for other in shared for cut in range(1, len(other)))]
    if name and not any(target.is_called(name + ending) for ending in endings):
        if other := next((other for other in catalog.targets.values() if other.is_called(name)), None):
            request.refuse(Reason.UNSURE, f'"{name}" names {other.name}, but the model reads {target.name}')
        elif not target.sounds_like(name):
            request.refuse(Reason.UNSUPPORTED, f'"{name}" is not one of the names of {target.name}')
    said = normalise(request.clause.text).text
    spoilers = (word for word in target.not_after if word in said)
    if word := next((word for word in spoilers for one in target.names if word + one in said), None):
        request.refuse(Reason.UNSUPPORTED, f'after "{word}", its name is not that of {target.name}')
    for slot in request.clause.named("location"):  # 前 + 行李箱 is not the trunk.
        joined = spoken(slot) + name
        if name and any(joined in other.names for other in catalog.targets.values() if other is not target):
            request.refuse(Reason.UNSURE, f'"{slot.text}{name}" names another function than {target.name}')


def _listed_zone(said: str) -> str | None:
    """As it is spelt. A front seat also by ear, since 付驾 for 副驾 leaves the models guessing between the two."""
    zones, front = words().zones, words().seats["front"]
    heard = (zone for word, zone in zones.items() if zone in front and sound_alike(said, word))
    return zones.get(said) or next(heard, None)


def _option(request: Request, slot: Slot, target: Target | None) -> str:
    """A listed word is its function's option even if the model knows none of it. It cannot guess at a maker's."""
    listed = read_option(spoken(slot), target) if target else None
    if target and (target.own or (listed and slot.value not in target.options)):
        return listed or OTHER
    return _agreed(request, slot, listed)


def _agreed(request: Request, slot: Slot, listed: str | None) -> str:
    """The model's value stands for a phrase that the catalog does not list, and must match one that it does."""
    if listed and slot.value and listed != slot.value:
        request.refuse(Reason.UNSURE, f'"{slot.text}" is listed as {listed}, but the model reads {slot.value}')
        return OTHER
    return listed or slot.value or OTHER


def settle_zones(spoken_zones: list[str], catalog: Catalog) -> list[str]:
    """Beside another zone, "all" only means all of that zone (后排车窗全部打开), and a side narrows a row."""
    zones = list(dict.fromkeys(spoken_zones))
    zones = [zone for zone in zones if zone != "all"] or zones
    if len(zones) == 2 and {"front", "rear"} & set(zones) and {"left", "right"} & set(zones):
        return [seat for seat in catalog.seats[zones[0]] if seat in catalog.seats[zones[1]]]
    return zones


def _read_offsets(request: Request, target: Target, catalog: Catalog) -> None:
    amounts = [_read_offset(spoken(slot), request) for slot in offsets_of(request.clause)]
    if not amounts and any(word in normalise(request.clause.text).text for word in target.all_the_way):
        amounts = [Amount(extent="full")]
    # A hedge gives way to the amount that follows it: 调低一点到二十度.
    firm = {amount for amount in amounts if amount != Amount(extent="little")} or set(amounts)
    firm -= {Amount(extent=height) for strength, height in HEIGHTS.items() if Amount(extent=strength) in firm}
    if None in firm or len(firm) > 1:
        said = "".join(slot.text for slot in request.clause.named("offset"))
        request.refuse(Reason.UNSURE, f'"{said}" is not one amount')
    elif firm:
        request.amount = firm.pop()
    if target.kind is Kind.LID and request.amount and request.amount.value and _is_a_count(request.clause):
        request.refuse(Reason.UNSURE, "its number counts them, and does not say which")
    if request.action == "close" and request.amount and _leaves_open(request.clause):
        request.action, request.relative = "open", False
    if target.scale and request.amount and request.amount.extent in ("most", "least"):
        device = device_of(request.clause, catalog)
        if not any(word in device for word in target.scale):
            request.refuse(Reason.UNSURE, f"a strength says nothing of which end of {target.name} is meant")


def _read_offset(said: str, request: Request) -> Amount | None:
    utmost = request.action == "move" and said.startswith(words().utmost)  # The direction holds the rest of 最前.
    return Amount(extent="full") if utmost else read_amount(said)


def _is_a_count(clause: Clause) -> bool:
    """车窗开三个."""
    return any(spoken(slot).endswith(tuple(words().counting)) for slot in clause.named("offset"))


def _leaves_open(clause: Clause) -> bool:
    """关到只剩一成 says how far open it ends up."""
    end = clause.named("offset")[-1].end - clause.start
    return any(word in normalise(clause.text[:end]).text for word in words().leaving)


def _names(clause: Clause, slot_name: str) -> tuple[str, ...]:
    """Each stop is a name of its own. Of other spans that lie apart, the last is the one meant."""
    slots = clause.named(slot_name)
    if slot_name == "via":
        return tuple(slot.text for slot in slots)
    start = slots[0].start
    for before, after in pairwise(slots):
        if after.start - before.end > _LONGEST_JOINT or before.text in after.text:
            start = after.start
    return (clause.text[start - clause.start : slots[-1].end - clause.start],)
