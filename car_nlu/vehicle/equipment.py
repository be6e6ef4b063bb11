"""Fit the catalog to what a profile says that its car has."""

import re
from dataclasses import replace

from car_nlu.commands.catalog import ENDS, Catalog, Range, Target, make_target
from car_nlu.language.clauses import OTHER, PREVIOUS
from car_nlu.language.text import normalise
from car_nlu.vehicle.entries import Entry
from car_nlu.vehicle.profile import ExtraName

_TARGET_KEYS = ("zones", "unspoken", "range", "names")
_KINDS = {"switch": "switch", "lid": "lid", "level": "seat"}
"""The catalog's kind for each kind of maker's device."""
_PARTS = {"level": "挡位 档位 强度 等级 力度", "celsius": "温度", "percent": "强度"}
_IDENTIFIER = re.compile(r"[a-z][a-z0-9_]*")
_LONGEST_NAME = 20


class Equipment:
    """Reads the keys `rows`, `targets`, `devices`, `modes` and `lacks`."""

    def __init__(self, catalog: Catalog, entries: dict[str, Entry]) -> None:
        self.catalog = replace(catalog, targets=dict(catalog.targets), mode_words=dict(catalog.mode_words))
        self.extra_names: list[ExtraName] = []
        self.risky: list[str] = []
        """The maker's devices that are not marked as being for comfort alone."""
        self._targets = self.catalog.targets
        rows = int(entries["rows"].number(1, 3, whole=True)) if "rows" in entries else 3
        self._seats = catalog.seats["all"][: 2 * rows]
        for name, target in catalog.targets.items():
            self._targets[name] = replace(target, places=self._existing(target.places))
        for name, entry in entries["targets"].mapping(catalog.targets).items() if "targets" in entries else ():
            self._targets[name] = self._fit(self._targets[name], entry.mapping(_TARGET_KEYS))
        for name, entry in entries["devices"].mapping().items() if "devices" in entries else ():
            self._targets[name] = self._own_device(name, entry)
        modes = catalog.modes["ac_mode"]
        for mode, entry in entries["modes"].mapping(modes).items() if "modes" in entries else ():
            self._name_mode(mode, entry)
        every_mode = [mode for modes in catalog.modes.values() for mode in modes]
        lacked = entries["lacks"].words([*catalog.targets, *every_mode], "target or mode") if "lacks" in entries else []
        for name in set(lacked) - set(every_mode):
            self._targets[name] = replace(self._targets[name], equipped=False)
        self.catalog = replace(self.catalog, lacked_modes=frozenset(lacked) & frozenset(every_mode))

    def _existing(self, places: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(place for place in places if place in (*self._seats, *ENDS))

    def _fit(self, target: Target, fields: dict[str, Entry]) -> Target:
        for key in {"zones", "unspoken"}.intersection(fields):
            if not target.zones:
                fields[key].refuse(f'"{target.name}" has no zones')
        if "zones" in fields:
            target = replace(target, places=self._places(target, fields["zones"]))
        if "unspoken" in fields:
            zones = fields["unspoken"].words(target.zones, "zone")
            if not zones or not (zones[-1] == "speaker" or self._covered(target, zones[-1]) & set(target.places)):
                fields["unspoken"].refuse(f'it must name a zone where the car has a "{target.name}"')
            target = replace(target, unspoken=tuple(zones))
        if "range" in fields:
            unit = next(iter(target.units), None)
            if unit is None or (unit == "percent" and not target.own):
                fields["range"].refuse(f'"{target.name}" has no levels')
            target = replace(target, units=target.units | {unit: _range(fields["range"], unit)})
        if "names" in fields:
            if not target.names and not target.own:
                fields["names"].refuse(f'"{target.name}" is not called by a name')
            words = [self._new_word(entry, target.name) for entry in fields["names"].items()]
            stand_in = self.catalog.stand_ins["device"] if target.own else target.called
            self.extra_names += [ExtraName(word, stand_in, "device") for word in words if word not in target.names]
            target = replace(target, names=target.names.union(words))
        return target

    def _covered(self, target: Target, zone: str) -> set[str]:
        if "driver" in target.zones:
            return set(self.catalog.seats[zone])
        return set(ENDS) if zone == "all" else {zone}

    def _places(self, target: Target, entry: Entry) -> tuple[str, ...]:
        places: set[str] = set()
        for item in entry.items():
            zone = item.word([zone for zone in target.zones if zone != "speaker"], "zone")
            if not (there := self._covered(target, zone) & set(target.places)):
                item.refuse(f'the car has no "{zone}"; see `rows`')
            places |= there
        if not places:
            entry.refuse("it names no zone; put a target that the car does not have under `lacks`")
        return tuple(place for place in target.places if place in places)

    def _own_device(self, name: str, entry: Entry) -> Target:
        fields = entry.mapping(("kind", "unit", "raised", "risk", "intents", *_TARGET_KEYS))
        if not _IDENTIFIER.fullmatch(name):
            entry.refuse("a device's key is its target in commands, so use ASCII letters; Chinese goes under `names`")
        if name in (*self._targets, OTHER, PREVIOUS):
            entry.refuse(f'the catalog already has "{name}"; change it under `targets`, or choose another key')
        if "kind" not in fields or "names" not in fields or not fields["names"].items():
            entry.refuse(f"a device needs `names` and a `kind`, one of {', '.join(_KINDS)}")
        kind = fields["kind"].word(_KINDS, "kind")
        for key, needed in (("unit", "level"), ("range", "level"), ("raised", "lid")):
            if key in fields and kind != needed:
                fields[key].refuse(f"only a device of the kind `{needed}` has it")
        if not ("risk" in fields and fields["risk"].word(["comfort"], "risk")):
            self.risky.append(name)
        source: dict[str, object] = {"kind": _KINDS[kind], "parts": "", "zones": (), "unspoken": ["speaker", "all"]}
        if kind == "level":
            unit = fields["unit"].word(_PARTS, "unit") if "unit" in fields else "level"
            if "range" not in fields and unit != "percent":
                entry.refuse("a device with levels needs a `range`")
            source |= {"units": [unit], "ranges": {unit: (0, 100, 1)}, "parts": _PARTS[unit]}
            source |= {"warms": unit == "celsius"}
        if "raised" in fields:
            raised = fields["raised"].word(("open", "closed"))
            source["lifts"] = ("open", "close") if raised == "open" else ("close", "open")
        if "zones" in fields:
            source["zones"] = self._targets["ac"].zones
        target = make_target(name, source)
        if "intents" in fields:
            own = {action: intent.word(None) for action, intent in fields["intents"].mapping(target.intents).items()}
            target = replace(target, intents=target.intents | own)
        return self._fit(replace(target, own=True, places=self._existing(target.places)), fields)

    def _name_mode(self, mode: str, entry: Entry) -> None:
        usual = next(word for word, meant in self.catalog.mode_words.items() if meant == mode)
        for item in entry.items():
            word = self._new_word(item, mode)
            self.catalog.mode_words[word] = mode
            self.extra_names.append(ExtraName(word, self.catalog.stand_ins.get(mode, usual), "mode", mode))

    def _new_word(self, entry: Entry, owner: str) -> str:
        word = normalise(entry.text()).text
        if not 2 <= len(word) <= _LONGEST_NAME:
            entry.refuse(f'"{entry.text()}" must have from 2 to {_LONGEST_NAME} characters')
        if re.search(r"[^\x00-\x7f]\s+[^\x00-\x7f]", entry.text()):
            entry.refuse(f'"{entry.text()}" holds a space; put commas between names')
        owners = [name for name, target in self._targets.items() if target.is_called(word)]
        owners += filter(None, [self.catalog.read_mode(word), self.catalog.zone_words.get(word)])
        if owners and owner not in owners:
            entry.refuse(f'"{entry.text()}" already means {owners[0]}')
        return word


def _range(entry: Entry, unit: str) -> Range:
    items = entry.items()
    if len(items) not in (2, 3):
        entry.refuse("expected [lowest, highest] or [lowest, highest, step]")
    limits = {"celsius": (-100, 300), "percent": (0, 100), "level": (0, 1000)}[unit]
    lowest, highest = (item.number(*limits, whole=unit != "celsius") for item in items[:2])
    step = items[2].number(0.01, 1000, whole=unit != "celsius") if items[2:] else 1
    if lowest >= highest:
        entry.refuse(f"the lowest, {lowest:g}, is not below the highest, {highest:g}")
    if round((highest - lowest) / step, 6) % 1:
        entry.refuse(f"steps of {step:g} do not lead from {lowest:g} to {highest:g}")
    return Range(lowest, highest, step) if unit == "celsius" else Range(int(lowest), int(highest), int(step))
