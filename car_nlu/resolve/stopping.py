"""The part of the guard that hears a call to stop, or a cry that something is caught, whatever the model read.

A stop needs no confidence: one too many costs nothing, and one too few closes a window on a hand.
"""

import re
from collections.abc import Sequence
from itertools import chain

from car_nlu.catalog.cabin import reorient
from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import STOP
from car_nlu.catalog.target import Kind, Target
from car_nlu.catalog.words import words
from car_nlu.resolve.outline import outline, pattern, with_slots, without_names
from car_nlu.resolve.request import Request
from car_nlu.text.clauses import ASKING, Mood, Reason

Part = tuple[Target, list[str]]
"""A moving part, with the zones that were spoken for it."""
Moving = Sequence[Sequence[str]]
"""What each recent turn set moving, the latest first. A stop is for the latest, and a cry for them all."""


def hear_stops(requests: list[Request], moving: Moving, catalog: Catalog) -> None:
    """Call it after the rules between clauses, which cannot undo a stop."""
    for index, request in enumerate(requests):
        text = without_names(request.clause)
        unfeared = pattern("{feared}").sub("_", text)
        in_danger = unfeared == text and (request.action == "close" or (moving and not request.asks))
        caught = pattern("{caught}|{hurt}" if in_danger else "{caught}").search(unfeared)
        if not (caught or _halts(text, request)):
            continue
        if request.mood not in ASKING and pattern("{not_now}").search(text):
            continue
        if parts := _named(text, request, catalog, bool(caught)):
            if (
                caught
                and request.asks
                and request.action == "open"
                and pattern("{release}").search(unfeared, caught.end())
            ):
                request.stops = parts  # It stops, and then opens.
                continue
            _stop(request, parts)
            for other in request.group:  # 天窗和遮阳帘都停
                if other is not request and other.moves and not pattern("{verb}").search(with_slots(other.clause)):
                    _stop(other, _read(other))
        elif caught or _is_only_a_stop(text) or (moving and not request.asks and pattern("{outcry}").match(text)):
            _stop_its_neighbours(request, requests[:index], requests[index + 1 :], bool(caught), moving, catalog)
        for other in requests if caught else requests[:index]:
            overtaken = any(other.target is target for target, _ in request.stops) and other.asks and not other.stops
            if overtaken and (other in requests[:index] or other.action != "open"):
                other.overrule(Reason.CANCELLED, f'"{request.clause.text}" stops it')


def _halts(text: str, request: Request) -> bool:
    if not pattern("{halt}").search(text):
        return False
    if request.target and not request.target.moves and request.target.names:
        return False  # 后视镜加热停了
    return not pattern("{at_an_amount}").search(outline(with_slots(request.clause), request))


def _is_only_a_stop(text: str) -> bool:
    return bool(pattern("{filler}*").fullmatch(pattern("{halt}").sub("", text)))


def _read(request: Request) -> list[Part]:
    return [(request.target, request.zones)] if request.target and request.target.moves else []


def _named(text: str, request: Request, catalog: Catalog, caught: bool) -> list[Part]:
    """The moving parts that the text names, or else the one that the model read.

    In a cry, a zone that is not right before the name may be where the speaker sits, so it narrows nothing.
    """
    moving = [target for target in reversed(catalog.targets.values()) if target.moves]
    names = {name: target for target in moving for name in target.names if name[1:] or target.kind is Kind.LID}
    zones, devices = (
        "|".join(map(re.escape, sorted(listed, key=len, reverse=True))) for listed in (words().zones, names)
    )
    parts: dict[str, Part] = {}
    for match in re.finditer(rf"(?:(?P<zone>{zones})的?(?:那[个扇])?)??(?P<name>{devices})", text):
        if len(match["name"]) == 1 and pattern("{no_part}").match(text, match.start("name")):
            continue
        target = names[match["name"]]
        meant = [
            reorient(one, match["zone"], catalog) for one in words().zones.get(match["zone"], "").split("+") if one
        ]
        _, spoken_zones = parts.setdefault(target.name, (target, []))
        spoken_zones += filter(None, meant)
    for target, read_zones in _read(request):
        if not parts or (target.name in parts and request.clause.named("location") and not caught):
            parts[target.name] = (target, [] if caught else read_zones)
    return list(parts.values())


def _stop_its_neighbours(
    request: Request,
    before: list[Request],
    after: list[Request],
    caught: bool,
    moving: Moving,
    catalog: Catalog,
) -> None:
    """It names nothing, so it is about the clauses beside it, or else about earlier turns."""
    if request.action == "pause" and pattern("{pause}").fullmatch(without_names(request.clause)):
        # Said alone it is the music's, but 暂停关窗 and 天窗暂停 are each one request.
        before = [other for other in before[-1:] if pattern("{bare}").fullmatch(with_slots(other.clause))]
        moving = []
    beside = [other for other in (before + after if caught else before[-1:] or after[:1]) if other.moves]
    parts = [part for other in beside for part in _read(other)]
    if not parts and (caught or not (before or after)):
        parts = [(catalog.targets[name], []) for name in dict.fromkeys(chain(*(moving if caught else moving[:1])))]
    if not parts and pattern("{bare_cry}").fullmatch(without_names(request.clause)):  # Someone may have used a switch.
        parts = [(target, []) for target in catalog.targets.values() if target.moves and target.equipped]
    for other in beside:
        if other in after and other.action == "open" and caught:
            continue
        other.overrule(Reason.CANCELLED, f'"{request.clause.text}" stops it')
    _stop(request, parts)


def _stop(request: Request, parts: list[Part]) -> None:
    if not parts:
        return
    request.stops = [(target, zones) for target, zones in parts if target.equipped]
    request.target, request.action, request.mood = parts[0][0], STOP, Mood.REQUEST
    request.reason, request.missing = None, None
    request.notes.append("the guard hears a call to stop, or a cry that something is caught")
    if not request.stops:
        request.refuse(Reason.NOT_EQUIPPED, "the profile lacks that part")
