"""Label the MAC-SLU training rows whose own labels bear out a model's reading, and list the rest for a labeller.

    python tools/settle_mac_slu.py FOLDER > rows.tsv

Each line is an id, `settled` or `open`, the text and its markup. It holds MAC-SLU's sentences: do not commit it.
"""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from car_nlu import Parser
from car_nlu.inference.titles import PLAY_PROGRAMME
from car_nlu.lab.corpus.mac_slu import TRAIN_FILE, query_of
from car_nlu.lab.corpus.markup import write_markup
from car_nlu.lab.corpus.rows import Row, covering
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import OPEN_SLOTS, Clause, Domain, Slot

_DOMAINS = {
    "车载控制": Domain.VEHICLE,
    "音乐": Domain.MUSIC,
    "地图": Domain.NAVIGATION,
    "影视": Domain.VIDEO,
    "天气": Domain.WEATHER,
}
_NAMES = {"song": ("歌曲名",), "singer": ("歌手名",), "landmark": ("终点名称", "poi类型", "poi名称")}
_NO_SPAN = ("intent", "操作", "操作_concrete", "调节内容", "__act__", "__tgt__", "hotdegree", "searchlevel")
_WEATHER = dict.fromkeys(("日期", "时间"), "time") | dict.fromkeys(("城市", "区域", "省份", "国家", "地点"), "place")
_SURE = 0.9

Pairs = list[tuple[str, str]]


def settled(clause: Clause, domain: str, pairs: Pairs) -> Clause | None:
    """The clause as both labellings have it, or None if they differ."""
    if _DOMAINS.get(domain) is not clause.domain and not (clause.target == "volume" and domain == "车载控制"):
        return None
    if clause.domain is Domain.WEATHER:
        slots = _spans(clause, [(_WEATHER[name], value) for name, value in pairs if name in _WEATHER])
        plain = slots is not None and not any(name in ("温度", "阴历日期", "节日节气") for name, _ in pairs)
        return replace(clause, target="weather", intent="ask_weather", slots=slots or ()) if plain else None
    values = [(name, value) for name, value in pairs if name not in _NO_SPAN and value in clause.text]
    if clause.domain is Domain.VIDEO:
        slots = _spans(clause, [("query", value) for name, value in values if name == "片名"])
        plain = [name for name, _ in values] == ["片名"] and ("intent", "播放影视") in pairs
        whole = slots and slots[0].end == clause.end
        return replace(clause, target="video", intent=PLAY_PROGRAMME, slots=slots or ()) if plain and whole else None
    return clause if clause.reason is None and clause.confidence >= _SURE and _agrees(clause, pairs, values) else None


def _agrees(clause: Clause, pairs: Pairs, values: Pairs) -> bool:
    spanned = "".join(slot.text for slot in clause.slots)
    named = [value for name, value in values if name != "对象" or clause.domain is Domain.VEHICLE]
    verb = "".join(value for name, value in pairs if name == "操作")
    return (
        bool(clause.slots)
        and all(set(value.removesuffix("模式")) <= set(spanned) for value in named)
        and all(
            any(value == slot.text and name in _NAMES.get(slot.name, [name]) for name, value in values)
            for slot in clause.named(*OPEN_SLOTS)
        )
        and ("关" in verb) == clause.intent.startswith("close")
    )


def _spans(clause: Clause, values: Pairs) -> tuple[Slot, ...] | None:
    """None unless each value stands in the text once, and each slot has one."""
    if any(clause.text.count(value) != 1 for _, value in values) or len(dict(values)) < len(values):
        return None
    starts = sorted((clause.start + clause.text.index(value), name, value) for name, value in values)
    return tuple(Slot(name, start, start + len(value), value) for start, name, value in starts)


def lines(folder: Path, read: Callable[[dict[str, Any]], ParseResult]) -> Iterator[str]:
    for record in map(json.loads, (folder / TRAIN_FILE).read_text(encoding="utf-8").splitlines()):
        if not (text := query_of(record)):
            continue
        ours = covering(read(record).clauses, text)
        theirs = [
            (domain, [(pair["name"], str(pair["value"])) for pair in pairs])
            for frame in record["semantics"].values()
            for domain, pairs in frame.items()
        ]
        agreed = [settled(clause, *frame) for clause, frame in zip(ours, theirs, strict=False)]
        is_settled = len(ours) == len(theirs) > 0 and all(agreed)
        markup = write_markup(Row(text, (), tuple(filter(None, agreed) if is_settled else ours)), default_schema())
        yield "\t".join([record["id"], "settled" if is_settled and markup else "open", text, markup or "?"])


if __name__ == "__main__":
    parser = Parser()
    print(*lines(Path(sys.argv[1]), lambda record: parser.parse(query_of(record))), sep="\n")
