"""Fit the catalog to what a profile says that its car has."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from voluptuous import Invalid

from car_nlu.catalog.catalog import Catalog, ExtraName, core_functions
from car_nlu.catalog.entry import (
    FITTED,
    SEAT_ZONES,
    check_references,
    covered_by,
    make_target,
    name,
    places_in,
    ranged_unit,
    read_range,
)
from car_nlu.catalog.target import ENDS, Target
from car_nlu.catalog.words import words
from car_nlu.validation import Gathering, listing, record, under, word

_CHANGES, _FITTED_OF = record(FITTED), record(FITTED, open_ended=True)
_WHOLE_DOMAIN = ".*"
_CABIN_ZONE = word([zone for zone in SEAT_ZONES if zone != "speaker"], "zone")


def equipped(catalog: Catalog, profile: Mapping[str, Any], faults: Gathering) -> Catalog:
    """From a profile's keys on what the car has. An entry with a fault is left out."""
    car = _Car(catalog, profile.get("rows", 3))
    for key, fields in profile.get("targets", {}).items():
        with faults.under("targets", key):
            car.fit(car.targets[word(catalog.targets, "key")(key)], _CHANGES(fields))
    devices = profile.get("devices", {})
    for key, entry in devices.items():
        with faults.under("devices", key):
            car.add(key, entry)
    for key in devices if devices.keys() <= car.targets.keys() else ():  # Or it may refer to one that was left out.
        with faults.under("devices", key):
            check_references(car.targets[key], car.targets)
    core = [target for target in catalog.targets.values() if target.name in core_functions()]
    modes = {option: target.name for target in reversed(core) for option in target.options}
    modes |= {f"{key}.{option}": key for key, target in car.targets.items() for option in target.options}
    for option, names in profile.get("modes", {}).items():
        with faults.under("modes", option):
            target = car.targets[modes[word(modes, "key")(option)]]
            car.name_option(target, option.rpartition(".")[2], listing(name)(names))
    lacked, domains = set[str](), {f"{target.domain}{_WHOLE_DOMAIN}" for target in catalog.targets.values()}
    with faults.under("lacks"):
        lacked.update(listing(word([*car.targets, *modes, *domains], "target, mode or domain"))(profile.get("lacks")))
    for zone, served in profile.get("shared_climate", {}).items():
        with faults.under("shared_climate", zone):
            car.share_climate(_CABIN_ZONE(zone), listing(_CABIN_ZONE)(served))
    targets = {
        key: replace(
            target,
            equipped=lacked.isdisjoint([key] if target.own else [key, f"{target.domain}{_WHOLE_DOMAIN}"]),
            lacked_options=frozenset(one.rpartition(".")[2] for one in lacked if modes.get(one) == key),
        )
        for key, target in car.targets.items()
    }
    extra_names = (*car.extra_names, *_makers_words(targets))
    return replace(catalog, targets=targets, rows=profile.get("rows", 3), extra_names=extra_names)


def _makers_words(targets: Mapping[str, Target]) -> Iterator[ExtraName]:
    having = Counter(one for target in targets.values() for listed in target.options.values() for one in listed)
    for target in (target for target in targets.values() if target.own):
        for option, listed in target.options.items():
            yield from (ExtraName(one, one, "mode", option, target, having[one] > 1 or len(one) < 2) for one in listed)
        yield from (ExtraName(one, words().stand_ins["device"], "device", of=target) for one in sorted(target.names))


class _Car:
    def __init__(self, catalog: Catalog, rows: int) -> None:
        self._seats = catalog.seats
        self._places = (*catalog.seats["all"][: 2 * rows], *ENDS)
        self.targets = {key: self._within_its_rows(target) for key, target in catalog.targets.items()}
        self.extra_names: list[ExtraName] = []

    def fit(self, target: Target, fields: Mapping[str, Any]) -> None:
        for key in {"zones", "unspoken"}.intersection(fields):
            if not target.zones:
                raise Invalid(f'"{target.name}" has no zones', [key])
            with under(key):
                listing(word(target.zones, "zone"))(list(fields[key]))
        if "zones" in fields:
            with under("zones"):
                target = replace(target, places=places_in(fields["zones"], target))
        if "unspoken" in fields:
            last = fields["unspoken"][-1:]
            if not any(zone == "speaker" or covered_by(zone, target).intersection(target.places) for zone in last):
                raise Invalid(f'it must name a zone where the car has a "{target.name}"', ["unspoken"])
            target = replace(target, unspoken=fields["unspoken"])
        if "range" in fields:
            unit = ranged_unit(target.units) if target.units else None
            with under("range"):
                if unit is None or (unit == "percent" and not target.own):
                    raise Invalid(f'"{target.name}" has no levels')
                target = replace(target, units=target.units | {unit: read_range(fields["range"], unit)})
        if "names" in fields:
            with under("names"):
                if not (target.names or target.own):
                    raise Invalid(f'"{target.name}" is not called by a name')
                self._check_new(fields["names"], target.name)
            aliases = [new for new in fields["names"] if not (target.own or new in target.names)]
            self.extra_names += [ExtraName(alias, target.called, "device") for alias in aliases]
            target = replace(target, names=target.names.union(fields["names"]))
        self.targets[target.name] = target

    def add(self, key: str, entry: object) -> None:
        """A maker's function is an entry like ours, which is then fitted to the car as ours are."""
        if key in core_functions():
            raise Invalid(f'the catalog already has "{key}"; change it under `targets`, or choose another key')
        target, fields = make_target(key, entry), _FITTED_OF(entry)
        if next(iter(target.units), None) == "celsius" and not target.takes_over:  # 再热一点 is then for it.
            warmed = (one.name for one in self.targets.values() if "celsius" in one.units and not one.own)
            target = replace(target, takes_over=tuple(warmed))
        if "driver" in target.zones:
            target = replace(target, parts=target.parts.union(words().beside_a_seat))
        self.fit(self._within_its_rows(replace(target, own=True, names=frozenset())), fields)

    def share_climate(self, zone: str, served: tuple[str, ...]) -> None:
        """A seat is served from its own side of the zone, where that has one."""
        seats = self._seats
        serving = [seat for seat in seats[zone] if seat in self._places]
        others = [seat for one in served for seat in seats[one] if seat in self._places and seat not in serving]
        if not (serving and others):
            raise Invalid("it must name a zone of the car, and then other seats that the car has; see `rows`")
        for target in [target for target in self.targets.values() if target.climate]:
            servers = {seat for some in target.served_from.values() for seat in some}
            if chained := servers.intersection(others) or target.served_from.keys() & serving:
                raise Invalid(f"{min(chained)} cannot both serve other seats and be served")
            if twice := target.served_from.keys() & others:
                raise Invalid(f"{min(twice)} is already served by another zone")
            if not (own := tuple(seat for seat in serving if seat in target.places)):
                raise Invalid(f'the car has no "{target.name}" at {zone}')
            beside = {
                seat: tuple(one for one in own if (one in seats["left"]) == (seat in seats["left"])) or own
                for seat in others
            }
            places = tuple(place for place in target.places if place not in others)
            self.targets[target.name] = replace(target, places=places, served_from=target.served_from | beside)

    def name_option(self, target: Target, option: str, names: tuple[str, ...]) -> None:
        self._check_new(names, option)
        stand_in = target.stand_ins.get(option, target.options[option][0])
        self.extra_names += [ExtraName(new, stand_in, "mode", option) for new in names]
        self.targets[target.name] = replace(target, options=target.options | {option: target.options[option] + names})

    def _within_its_rows(self, target: Target) -> Target:
        return replace(target, places=tuple(place for place in target.places if place in self._places))

    def _check_new(self, names: tuple[str, ...], owner: str) -> None:
        ours = [target for target in self.targets.values() if target.name in core_functions()]
        named = [*ours, *(target for target in self.targets.values() if target.own)]
        for index, new in enumerate(names):
            if len(new) < 2:
                raise Invalid(f'"{new}" must have at least 2 characters', [index])
            owners = [target.name for target in named if new in target.names]
            owners += [option for target in ours for option, listed in target.options.items() if new in listed]
            owners += filter(None, [words().zones.get(new)])
            if owners and owner not in owners:
                raise Invalid(f'"{new}" already means {owners[0]}', [index])
