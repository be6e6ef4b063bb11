"""Coverage by construction: every name of every function, with each action, in each common word order."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, product
from typing import Any

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.target import Kind, Target
from car_nlu.catalog.words import words
from car_nlu.files import read_packaged


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = read_packaged(__package__, "orders.yaml")
    return table


def covering_lines(target: Target, catalog: Catalog) -> Iterator[str]:
    """Lines of markup. Zones, verbs and values take turns, so each is met without every combination."""
    table = _table()
    spoken_zones = [
        f"[l:{word}={words().zones[word]}]" for word in table["zones"] if words().zones[word] in target.zones
    ]
    zones = cycle(spoken_zones or [""])
    for action in () if target.verb_decides else target.intents:
        for verbs, orders, values in (
            ("verbs", "orders", [""] * (not target.needs.get(action))),
            ("verbs_with_a_value", "with_a_value", _values(target, action)),
        ):
            if not (values and action in table[verbs]):
                continue
            frames = table[orders]["plain"] + table[orders]["zoned"] * bool(spoken_zones)
            each_verb, each_value = cycle(table[verbs][action]), cycle(values)
            for name, frame in product(_own_names(target, catalog), frames):
                text = frame.format(name=f"[d:{name}]", verb=next(each_verb), zone=next(zones), value=next(each_value))
                yield f"{target.name}.{action} {text}"


def _own_names(target: Target, catalog: Catalog) -> list[str]:
    """Those that mean it alone. 空调 and 加热 need another word to say which function."""
    others = [other for other in catalog.targets.values() if other is not target]
    options = {word for word, _ in catalog.option_words()}
    names = sorted(target.names - target.hints - options)
    own = (name for name in names if name[1:] and not any(one.is_called(name) for one in others))
    return list(filter(None, dict.fromkeys([target.called, *own])))


def _values(target: Target, action: str) -> list[str]:
    if action == "move":
        ways = {way: word for word, way in reversed(words().directions.items())}
        return [f"[w:{ways[way]}={way}]{end}" for way in target.directions for end in ("调", "[o:一点]")]
    if target.kind is Kind.CHOICE:
        return [f"[m:{listed[0]}={option}]" for option, listed in target.options.items()]
    kind = "step" if action in ("up", "down") else "set"
    return [f"[o:{amount}]" for unit in target.units for amount in _table()["amounts"][unit][kind]]
