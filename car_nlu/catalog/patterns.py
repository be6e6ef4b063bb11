"""Patterns of commands, as safety rules and an entry's `risk` name them: `window.open zone=driver`."""

import unicodedata
from collections.abc import Mapping

from voluptuous import Invalid

from car_nlu.catalog.command import read_notation
from car_nlu.catalog.target import Pattern, Target
from car_nlu.validation import suggest


def read_pattern(typed: str, targets: Mapping[str, Target]) -> Pattern:
    """Raises Invalid."""
    head, space, keys = unicodedata.normalize("NFKC", typed).lower().partition(" ")
    name, _, action = head.partition(".")
    if name not in targets:
        raise Invalid(f'unknown target "{name}"; try {suggest(name, targets)}')
    target = targets[name]
    if action and action not in target.intents:
        raise Invalid(f'"{name}" has no action "{action}"; it has {", ".join(target.intents)}')
    try:
        pairs = dict(read_notation(f"{name}.any{space}{keys}")[1])
    except ValueError:
        raise Invalid(f'"{typed}" is not of the form "target.action key=value"; put commas between commands') from None
    has_a_top = any(one in target.intents and action in ("", one) for one in ("set", "move")) and bool(target.units)
    option_key = next(filter(None, map(target.option_key, target.intents)), "option")
    allowed = {
        "zone": [zone for zone in target.zones if zone != "speaker"],
        option_key: list(target.options),
        "extent": ["max"] * has_a_top,
        "over": [str(percent) for percent in range(100)] * has_a_top,
    }
    for key, value in pairs.items():
        if value not in allowed.get(key, ()):
            shown = allowed | {"over": ["0...99"] * has_a_top}
            choices = ", ".join(f"{key}={'|'.join(values)}" for key, values in shown.items() if values)
            raise Invalid(f'a rule cannot narrow "{head}" by {key}={value}; it takes {choices or "no keys"}')
    over = int(pairs["over"]) if "over" in pairs else None
    return Pattern(name, action or None, pairs.get("zone"), pairs.get(option_key), "extent" in pairs, over)
