"""Read one clause against the catalog, before its neighbours have a say."""

import re
from dataclasses import dataclass, field

from car_nlu.commands.catalog import Catalog, Target
from car_nlu.commands.numerals import Amount, read_amount
from car_nlu.language.clauses import OTHER, Clause, Domain, Mood, Reason, Slot
from car_nlu.language.text import normalise

REST = "rest"
"""The zone that stands for whatever the other clauses do not name."""
_STUTTER = re.compile(r"(.+?)一?\1+")  # 天天窗, 热一热


@dataclass
class Request:
    """The resolver's working copy of a clause."""

    clause: Clause
    mood: Mood
    target: Target | None
    action: str | None
    zones: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    modes: list[str] = field(default_factory=list)
    amount: Amount | None = None
    relative: bool = False
    reason: Reason | None = None

    @property
    def asks(self) -> bool:
        """Whether it is still on its way to a command."""
        return self.reason is None and self.mood in (Mood.REQUEST, Mood.COMPLAINT)

    def refuse(self, reason: Reason) -> None:
        """The first reason stands."""
        self.reason = self.reason or reason


def read_request(clause: Clause, catalog: Catalog, threshold: float) -> Request:
    target = catalog.targets.get(clause.target)
    request = Request(clause, clause.mood, target, target.action_for(clause.intent) if target else None)
    request.relative = bool(clause.named("relative"))
    if target is None:
        request.refuse(Reason.UNSUPPORTED)
    elif request.action is None or clause.confidence < threshold:
        request.refuse(Reason.UNSURE)
    elif target.names:
        _check_device(request, target, catalog)

    for name, zones in (("location", request.zones), ("excluded", request.excluded)):
        for slot in clause.named(name):
            zones += _agreed(request, slot, catalog.zone_words.get(spoken(slot))).split("+")
    request.modes = [_agreed(request, slot, catalog.read_mode(spoken(slot))) for slot in clause.named("mode")]
    _settle_zones(request)
    if target and (target.units or target.domain is Domain.VEHICLE):
        _read_offsets(request, catalog)
    return request


def spoken(slot: Slot) -> str:
    return normalise(slot.text).text


def _check_device(request: Request, target: Target, catalog: Catalog) -> None:
    """A device that was named must be one that the catalog knows as the predicted target."""
    name = "".join(spoken(slot) for slot in request.clause.named("device"))
    name = _STUTTER.sub(r"\1", name)
    if name and not target.is_called(name):
        known = any(other.is_called(name) for other in catalog.targets.values())
        request.refuse(Reason.UNSURE if known else Reason.UNSUPPORTED)


def _agreed(request: Request, slot: Slot, listed: str | None) -> str:
    """The model's value stands for a phrase that the catalog does not list, and must match one that it does."""
    if listed and slot.value and listed != slot.value:
        request.refuse(Reason.UNSURE)
        return OTHER
    return listed or slot.value or OTHER


def _settle_zones(request: Request) -> None:
    """Beside another zone, "all" only means all of that zone: 后排车窗全部打开."""
    zones = list(dict.fromkeys(request.zones))
    request.zones = [zone for zone in zones if zone != "all"] or zones


def _read_offsets(request: Request, catalog: Catalog) -> None:
    amounts = [read_amount(spoken(slot), catalog) for slot in request.clause.named("offset")]
    # A hedge gives way to the amount that follows it: 调低一点到二十度.
    firm = {amount for amount in amounts if amount != Amount(extent="little")} or set(amounts)
    if None in firm or len(firm) > 1:
        request.refuse(Reason.UNSURE)
    elif firm:
        request.amount = firm.pop()
