"""On a trip, a stop on the way must not replace the destination."""

from collections.abc import Sequence

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.dialogue.leading import Lead
from car_nlu.dialogue.phrasing import bare_forms, phrasing
from car_nlu.resolve.outline import without_names
from car_nlu.resolve.request import Request
from car_nlu.text.normalising import normalise


def keep_the_destination(requests: Sequence[Request]) -> None:
    """Unless the utterance changes it, or names a whole new trip."""
    going = [one for one in requests if one.asks and one.action == "go" and one.names]
    if len(going) == 1 and set(going[0].names) == {"landmark"}:
        around = "".join(without_names(request.clause) for request in requests)
        word = phrasing("a_stop").search(going[0].names["landmark"][0]) or phrasing("on_the_way").search(around)
        if word and not phrasing("instead").search(around):
            going[0].names = {"via": going[0].names["landmark"]}
            going[0].notes.append(f'a trip is under way, so "{word[0]}" makes it a stop')


def leads_on_a_trip(requests: Sequence[Request], catalog: Catalog) -> list[Lead]:
    """去下一个服务区 is talk or a request, and on a trip it is the second."""
    if len(requests) != 1 or requests[0].asks:
        return []
    if not any(map(phrasing("pulling_in").fullmatch, bare_forms(normalise(requests[0].clause.text).text))):
        return []
    going = [target for target in catalog.targets.values() if "go" in target.lead_ins]
    return [Lead(target.lead_ins["go"], (Command(target.name, "go"),), for_a_name=True) for target in going]
