"""Narrow a request to the seats that its exceptions leave, or refuse it if they cannot be honoured."""

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.target import ENDS
from car_nlu.resolve.request import REST, Request
from car_nlu.text.clauses import Mood, Reason


def leave_out_zones(request: Request, others: list[Request], catalog: Catalog) -> None:
    assert request.target
    nameable = [seat for seat in catalog.seats["all"] if seat in request.target.zones]
    seated = len(nameable) > 2
    excluded = _excluded(request, others, seated)
    third = catalog.seats["third_row"]
    if "third_row" not in request.zones and set(third).isdisjoint(request.zones + excluded):  # Nobody spoke of it.
        nameable = [seat for seat in nameable if seat not in third]
    if not excluded and REST not in request.zones:
        return
    zones = [zone for zone in request.zones if zone != REST] or ["all"]
    at_other_ends = {*zones, *excluded} <= set(ENDS) and set(zones).isdisjoint(excluded)  # 开后雾灯，前面的不用
    if excluded and not seated and at_other_ends:
        return
    if not (excluded and seated and all(zone in catalog.seats for zone in zones + excluded)):
        request.refuse(Reason.UNSURE, "its exception cannot be honoured")
        return
    asked, left_out = ({seat for zone in named for seat in catalog.seats[zone]} for named in (zones, excluded))
    if not left_out.isdisjoint(request.target.served_from):
        request.refuse(Reason.UNSURE, "the seats that it leaves out share their climate with others")
    elif asked & left_out or zones == ["all"] or set(zones) & set(excluded):
        request.zones = [seat for seat in nameable if seat in asked - left_out and seat in request.target.places]
        if not request.zones:
            request.refuse(Reason.EXCEPTION, "its exceptions leave no seat")
    else:
        request.zones = zones


def _excluded(request: Request, others: list[Request], seated: bool) -> list[str]:
    """Its own exceptions, those of its shared verb, forbidden zones, and for 其他 the zones that others name."""
    excluded = list(request.excluded)
    if seated and not request.names_a_zone:
        excluded += [zone for other in request.group for zone in other.excluded]
    takes_the_rest = REST in request.zones and not excluded
    for other in others:
        same_action = other.action == request.action or {other.action, request.action} == {"on", "set"}
        forbids = other.mood is Mood.PROHIBITION and same_action
        if other.target is request.target and (forbids or takes_the_rest):
            excluded += [zone for zone in other.zones if zone != REST and not (forbids and zone == "all")]
    return excluded
