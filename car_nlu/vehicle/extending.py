"""Lay a profile's content over that of the one which it extends."""

from collections.abc import Mapping
from typing import Any

from voluptuous import Invalid

from car_nlu.validation import listing, under, word
from car_nlu.vehicle.phrases import sentences_of

_BY_ENTRY = ("targets", "devices", "modes", "vhal", "shared_climate")
_ITEMS = listing(lambda item: item)


def extended(base: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """`base` is known to be sound. In a list its items come last, so that a fault's index leads to the right line."""
    content = {**base, **own}
    for key in (key for key in _BY_ENTRY if isinstance(base.get(key), dict) and isinstance(own.get(key) or {}, dict)):
        content[key] = base[key] | {
            name: _entry(base[key].get(name), one) for name, one in (own.get(key) or {}).items()
        }
    for option in own["modes"].keys() & (base.get("modes") or {}).keys() if isinstance(own.get("modes"), dict) else ():
        with under("modes", option):
            content["modes"][option] = [*_ITEMS(own["modes"][option]), *_ITEMS(base["modes"][option])]
    lacked = listing(word())(base.get("lacks"))
    with under("has"):
        has = listing(word(lacked or ["what the base lacks"], "lack of the base"))(content.pop("has", None))
    with under("lacks"):
        if both := set(has).intersection(listing(word())(own.get("lacks"))):
            raise Invalid(f'"{min(both)}" is under `has` too')
    for key, theirs in (
        ("lacks", [one for one in lacked if one not in has]),
        ("safety", _ITEMS(base.get("safety"))),
        ("phrases", _unreplaced(_ITEMS(base.get("phrases")), own.get("phrases"))),
    ):
        if key in base:
            with under(key):
                content[key] = [*_ITEMS(own.get(key)), *theirs]
    return content


def _entry(theirs: object, own: object) -> object:
    return theirs | own if isinstance(theirs, dict) and isinstance(own, dict) else own


def _unreplaced(phrases: tuple[dict[str, Any], ...], own: object) -> list[dict[str, Any]]:
    """The base's phrases, without the sentences that the profile gives again."""
    if not phrases:
        return []
    again = set[str]()
    for index, entry in enumerate(own if isinstance(own, list) else []):
        with under("phrases", index, "say"):
            again.update(sentences_of(entry["say"]) if isinstance(entry, dict) and "say" in entry else ())
    kept = (entry | {"say": [one for one in sentences_of(entry["say"]) if one not in again]} for entry in phrases)
    return [entry for entry in kept if entry["say"]]
