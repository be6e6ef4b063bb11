"""The rules between clauses: scope, sharing, corrections, withdrawals, exceptions and complaints."""

from itertools import pairwise

from car_nlu.commands.catalog import Catalog
from car_nlu.commands.request import REST, Request
from car_nlu.language.clauses import Mood, Reason, Relation

_SCOPES = (Mood.QUESTION, Mood.PROHIBITION, Mood.CONDITION, Mood.REPORT)


def apply_structure(requests: list[Request], catalog: Catalog) -> None:
    """Fill in what each request shares with the others, and refuse those that the others undo."""
    for before, request in pairwise(requests):
        if request.clause.relation in (Relation.CONTINUES, Relation.CORRECTS) and before.mood in _SCOPES:
            request.mood = before.mood
    group: list[Request] = []  # The requests so far that share a verb.
    for index, request in enumerate(requests):
        match request.clause.relation:
            case Relation.CONTINUES if group:
                _share(request, group)
                group.append(request)
            case Relation.CORRECTS if index:
                _correct(request, requests[:index])
                group = [request]
            case Relation.CANCELS:
                _cancel(request, requests[:index])
            case Relation.EXCEPTS:
                _except(request, group)
            case _:
                group = [request]
    for request in requests:
        others = [other for other in requests if other is not request]
        if request.asks:
            _leave_out_zones(request, others, catalog)
        if request.mood is Mood.COMPLAINT:
            _yield_to_requests(request, others)


def _share(request: Request, group: list[Request]) -> None:
    """A zone carries forward; an amount or a mode carries both ways."""
    _inherit_zones(request, group[-1])
    for other in group:
        _inherit_values(other, request)
    _inherit_values(request, group[-1])


def _inherit_zones(request: Request, source: Request) -> None:
    if request.zones or request.target is None:
        return
    # A seat does not carry to a device that no seat has (主驾车窗和天窗); anything else does, even to be refused.
    if "driver" in request.target.zones or set(source.zones) <= set(request.target.zones):
        request.zones = list(source.zones)
        request.excluded += source.excluded


def _inherit_values(request: Request, source: Request) -> None:
    if not (request.target and source.target):
        return
    if request.target is source.target and not request.modes:
        request.modes = source.modes
    if source.amount and request.amount is None and request.action == source.action:
        unit = source.amount.unit or next(iter(source.target.units), None)
        if unit in request.target.units or (source.amount.extent and request.target.units):
            request.amount, request.relative = source.amount, source.relative


def _correct(request: Request, earlier: list[Request]) -> None:
    """Replace the last request for the same target, or else the last one, keeping what was not said again."""
    same = [other for other in earlier if request.target and other.target is request.target]
    corrected = (same or earlier)[-1]
    corrected.reason = Reason.CORRECTED
    _inherit_zones(request, corrected)
    _inherit_values(request, corrected)


def _cancel(request: Request, earlier: list[Request]) -> None:
    """Withdraw the requests for the target that it names, or else all of them."""
    same = [other for other in earlier if request.target and other.target is request.target]
    for other in [*(same or earlier), request]:
        other.reason = Reason.CANCELLED


def _except(request: Request, group: list[Request]) -> None:
    zones = request.excluded or request.zones
    request.reason = Reason.EXCEPTION
    for other in [other for other in group if other.target is request.target] or group:
        other.excluded += [zone for zone in zones if zone != REST]
        if not zones:
            other.refuse(Reason.UNSURE)


def _leave_out_zones(request: Request, others: list[Request], catalog: Catalog) -> None:
    """Narrow a request to the seats that its exceptions leave, or refuse it if they cannot be honoured."""
    assert request.target
    excluded = list(request.excluded)
    for other in others:
        forbids = other.mood is Mood.PROHIBITION and other.action == request.action
        if other.target is request.target and (forbids or (REST in request.zones and not request.excluded)):
            excluded += [zone for zone in other.zones if zone != REST and not (forbids and zone == "all")]
    if not excluded and REST not in request.zones:
        return
    zones = [zone for zone in request.zones if zone != REST] or ["all"]
    seated = set(catalog.seats["all"]) <= set(request.target.zones)
    if not (excluded and seated and all(zone in catalog.seats for zone in zones + excluded)):
        request.refuse(Reason.UNSURE)
        return
    asked, left_out = ({seat for zone in named for seat in catalog.seats[zone]} for named in (zones, excluded))
    if asked & left_out or zones == ["all"] or set(zones) & set(excluded):
        request.zones = [seat for seat in catalog.seats["all"] if seat in asked - left_out]
        if not request.zones:
            request.refuse(Reason.EXCEPTION)
    else:
        request.zones = zones


def _yield_to_requests(complaint: Request, others: list[Request]) -> None:
    """A complaint beside a request that answers it is only that request's reason: 太热了打开车窗."""
    if complaint.target:
        answers = (complaint.target.name, *complaint.target.eased_by)
        if any(other.mood is Mood.REQUEST and other.clause.target in answers for other in others):
            complaint.refuse(Reason.MERGED)
