"""The rules between clauses: scope, sharing, corrections, withdrawals, exceptions and complaints."""

from itertools import pairwise, permutations

from car_nlu.catalog.catalog import Catalog
from car_nlu.resolve.exclusions import leave_out_zones
from car_nlu.resolve.outline import pattern, with_slots
from car_nlu.resolve.pieces import has_a_verb
from car_nlu.resolve.request import REST, Request
from car_nlu.text.clauses import Domain, Mood, Reason, Relation

_SCOPES = (Mood.QUESTION, Mood.PROHIBITION, Mood.CONDITION, Mood.REPORT)


def apply_structure(requests: list[Request], catalog: Catalog) -> None:
    """Fill in what each request shares with the others, and refuse those that the others undo."""
    for before, request in pairwise(requests):
        if request.clause.relation in (Relation.CONTINUES, Relation.CORRECTS) and before.mood in _SCOPES:
            request.mood = before.mood
    for index, request in enumerate(requests):
        earlier = [other for other in requests[:index] if other.reason is not Reason.EXCEPTION]
        match request.clause.relation:
            case Relation.CONTINUES if earlier:
                _share(request, earlier[-1].group)
            case Relation.CORRECTS if earlier:
                _correct(request, earlier)
            case Relation.CANCELS:
                _cancel(request, earlier)
            case Relation.EXCEPTS:
                _except(request, earlier)
            case Relation.NEW if earlier and (_is_about(request, earlier[-1]) or _has_its_topic(request, earlier[-1])):
                _inherit_zones(request, earlier[-1])
    for request in requests:
        if _only_sums_up_a_list(request):
            request.zones = []
        others = [other for other in requests if other is not request]
        if request.asks:
            leave_out_zones(request, others, catalog)
        if request.mood is Mood.COMPLAINT:
            _yield_to_requests(request, others)


def _only_sums_up_a_list(request: Request) -> bool:
    """The 都 of 车窗天窗都关了 is about both devices, and is no zone."""
    others = [other for other in request.group if other is not request]
    said = [slot.text for slot in request.clause.named("location")]
    listed = any(other.target is not request.target for other in others)
    return said == ["都"] and listed and request is request.group[-1] and not any(other.zones for other in others)


def _is_about(request: Request, last: Request) -> bool:
    """It names no device, just after a clause about the same one: 右后窗是不是没关，关一下."""
    unnamed = not request.clause.named("device", "mode") and request.mood is Mood.REQUEST
    return unnamed and request.target is last.target and last.mood is not Mood.PROHIBITION


def _has_its_topic(request: Request, last: Request) -> bool:
    """A zone holds for two remarks on the climate that have no verb: 后排风小一点温度高一点."""
    both = (last, request)
    if not (last.zones and all(one.target and one.target.climate and one.mood is Mood.REQUEST for one in both)):
        return False
    return all(pattern("{remark}").fullmatch(with_slots(one.clause)) for one in both)


def _share(request: Request, group: list[Request]) -> None:
    """A zone carries forward; an amount, a direction or a mode carries both ways."""
    if zoned := [other for other in group if other.zones]:
        if request.zones == ["all"] and request.target is zoned[-1].target:  # 后排车窗打开，都开一半
            request.zones = []
        _inherit_zones(request, zoned[-1])
    for one, other in permutations((group[-1], request)):
        if one.action == other.action == "move" and not one.directions:
            one.directions = other.directions
    for other in group:
        apart = other.target is request.target and other.zones and other.zones != request.zones  # 前排全降后排降一半
        if REST not in request.zones + other.zones and not apart:
            _inherit_values(other, request)
    if REST not in request.zones and not pattern("{all_the_way}").match(with_slots(request.clause)):  # 副驾的全打开
        _inherit_values(request, group[-1])
    group.append(request)
    request.group = group


def _inherit_zones(request: Request, source: Request) -> None:
    if request.zones or request.target is None:
        return
    # A seat does not carry to a device that no seat has (主驾车窗和天窗); anything else does, even to be refused.
    if "driver" in request.target.zones or set(source.zones) <= set(request.target.zones):
        request.zones = list(source.zones)
        request.excluded += source.excluded
        request.notes += [f'its zone is that of "{source.clause.text}"'] * bool(source.zones)


def _inherit_values(request: Request, source: Request) -> None:
    if not (request.target and source.target):
        return
    if request.target is source.target and not request.options:
        request.options = source.options
    alike = request.action == source.action or {request.action, source.action} == {"up", "down"}
    if source.amount and request.amount is None and alike:
        unit = source.amount.unit or next(iter(source.target.units), None)
        if unit in request.target.units or (source.amount.extent and request.target.units):
            request.amount, request.relative = source.amount, source.relative


def _about_the_same(request: Request, earlier: list[Request]) -> list[Request]:
    """The earlier requests for its target (outside the catalog, its domain), narrowed to its zone or mode."""
    same = [
        other for other in earlier if other.target is request.target and other.clause.domain is request.clause.domain
    ]
    same = [other for other in same if set(other.zones) & set(request.zones)] or same
    return [other for other in same if set(other.options) & set(request.options)] or same


def _correct(request: Request, earlier: list[Request]) -> None:
    """Replace the last request for the same thing, or else the last one, keeping what was not said again."""
    same, last = _about_the_same(request, earlier), earlier[-1]
    source = (same or earlier)[-1]
    corrected = [source]
    if source.action != request.action == last.action:  # 关窗开门不对是开窗 may mean either, so neither stands.
        corrected.append(last)
    if source.action != request.action and not request.clause.slots:  # The verb alone, and so all that share it.
        corrected += source.group
    if len(same) > 1 and not same[-2].clause.slots and with_slots(source.clause) == "D":  # 解锁, cut from its 车门
        corrected.append(same[-2])
    elif same and source.action == request.action and not request.clause.slots and has_a_verb(source.clause):
        request.refuse(Reason.UNSURE, "it is read as the very request that it corrects")  # 空调关了，哦不，开着
    if same and request.clause.domain is Domain.NAVIGATION:  # A trip may have come in pieces.
        corrected += [other for other in source.group if other.target is request.target]
        for other in corrected:
            request.names = (other.names if other.action == request.action else {}) | request.names
    for other in corrected:
        other.overrule(Reason.CORRECTED, f'"{request.clause.text}" corrects it')
    request.relative |= source.relative and source.action == request.action
    if request.zones != ["all"] or request.action == "set":  # 车窗开一半不对全打开 takes the amount back.
        _inherit_values(request, source)
    _inherit_zones(request, source)


def _cancel(request: Request, earlier: list[Request]) -> None:
    """Withdraw what it names, with all that share the verb if it names only that. A bare 算了 withdraws everything."""
    same = [] if request.clause.domain is Domain.CHAT else _about_the_same(request, earlier)
    if not request.clause.slots:
        same = [member for other in same for member in other.group]
    for other in [*(same or earlier), request]:
        other.overrule(Reason.CANCELLED, f'"{request.clause.text}" withdraws the request')


def _except(request: Request, earlier: list[Request]) -> None:
    zones = request.excluded or request.zones
    request.overrule(Reason.EXCEPTION, "it only takes a zone out of another clause")
    same = [other for other in earlier if other.target is request.target]
    for other in (same or earlier)[-1].group if earlier else []:
        if other in same or not same:
            other.excluded += [zone for zone in zones if zone != REST]
            if not zones:
                other.refuse(Reason.UNSURE, f'the exception "{request.clause.text}" names no zone')


def _yield_to_requests(complaint: Request, others: list[Request]) -> None:
    """A complaint beside a request that answers it is only that request's reason: 太热了打开车窗."""
    if complaint.target:
        answers = (complaint.target.name, *complaint.target.eased_by)
        if any(
            other.mood is Mood.REQUEST and (other.target.name if other.target else None) in answers for other in others
        ):
            complaint.refuse(Reason.MERGED, "a request beside the complaint answers it")
