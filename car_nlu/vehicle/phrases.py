"""A profile's phrases: sentences that get the maker's commands, whatever a model reads in them."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from voluptuous import Invalid, Required

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.checking import is_expressible
from car_nlu.catalog.command import KEYS, TEXT_KEYS, Command, read_notation
from car_nlu.catalog.entry import UNITS
from car_nlu.catalog.patterns import read_pattern
from car_nlu.catalog.target import Kind, Target
from car_nlu.dialogue.phrasing import bare_forms
from car_nlu.text.normalising import MAX_CHARACTERS, normalise
from car_nlu.validation import Check, flag, listing, number, record, text, under, word

_INCOMPLETE = "a phrase needs `say` and `commands`; `commands: []` makes none"
_MOST_COMMANDS = 32
_VALUES: dict[str, Check] = {
    **dict.fromkeys(TEXT_KEYS, text),
    **dict.fromkeys(("level", "percent", "seconds"), number(0, 1 << 16, whole=True)),
    **dict.fromkeys(("celsius", "frequency"), number()),
    "relative": flag,
}


def sentences_of(value: object) -> list[str]:
    """In normalised form. Raises Invalid."""
    sentences = []
    for index, item in enumerate(value if isinstance(value, list) and value else [value]):
        with under(index):
            if re.search("[,，、;；]", typed := text(item)):
                raise Invalid(f'"{typed}" may be one sentence or several; list each, with no punctuation in it')
            if not 1 <= len(sentence := normalise(typed).text) <= MAX_CHARACTERS:
                raise Invalid(f"a sentence has from 1 to {MAX_CHARACTERS} characters")
            sentences.append(sentence)
    return sentences


_PHRASE = record({Required("say", msg=_INCOMPLETE): sentences_of, Required("commands", msg=_INCOMPLETE): listing(text)})


def read_phrase(entry: object, catalog: Catalog, taken: Collection[str]) -> dict[str, tuple[Command, ...]]:
    """The commands of each of its sentences. Raises Invalid."""
    fields = _PHRASE(entry)
    if again := next((sentence for sentence in fields["say"] if sentence in taken), None):
        raise Invalid(f'"{again}" is in an earlier phrase', ["say"])
    if len(fields["commands"]) > _MOST_COMMANDS:
        raise Invalid(f"a phrase has at most {_MOST_COMMANDS} commands", ["commands"])
    with under("commands"):
        commands: tuple[Command, ...] = listing(lambda typed: _command(typed, fields["say"][0], catalog))(
            list(fields["commands"])
        )
    return dict.fromkeys(fields["say"], commands)


def find_phrase(said: str, phrases: Mapping[str, tuple[Command, ...]]) -> str | None:
    """The sentence that the normalised text is, but for a polite opening or a particle."""
    return next((form for form in bare_forms(said, "polite_") if form in phrases), None) if phrases else None


def _command(typed: str, sentence: str, catalog: Catalog) -> Command:
    head = typed.split()[0]
    pattern = read_pattern(head, catalog.targets)
    try:
        pairs = [(word(KEYS, "key")(key), value) for key, value in read_notation(f"any.any{typed[len(head) :]}")[1]]
    except ValueError:
        pairs = None
    if pairs is None or pattern.action is None:
        raise Invalid(
            f'"{typed}" is not of the form "target.action key=value"; '
            "put commas between commands, and quotes round a value with a space"
        )
    target, values = catalog.targets[pattern.target], dict[str, Any]()
    allowed = _keys_of(target, pattern.action)
    for key, value in pairs:
        if key not in allowed or (key in values and key != "via"):
            raise Invalid(f'"{head}" takes {", ".join(allowed) or "no keys"}, each once; not {key}={value}')
        meant = _VALUES.get(key, word())(value)
        values[key] = (*values.get(key, ()), meant) if key == "via" else meant
    amounts = [key for key in allowed if key in (*UNITS, "extent")]
    needs = target.needs.get(pattern.action) or amounts * (pattern.action == "set")
    if needs and values.keys().isdisjoint(needs):
        raise Invalid(f'"{head}" needs {" or ".join(needs)}')
    command = Command(target.name, pattern.action, **values)
    if len(values.keys() & amounts) > 1 or not (is_expressible(command, catalog) and _is_usual(command, target)):
        raise Invalid(f'this car cannot do "{typed}", for {sentence}; see its zones, options and ranges, and `lacks`')
    return command


def _is_usual(command: Command, target: Target) -> bool:
    """Whether a spoken request could have come out so."""
    for unit, (lowest, _, step) in target.units.items():
        value = getattr(command, unit)
        if value is not None and (round((value - lowest) / step, 6) % 1 or (command.action != "set" and not value)):
            return False
    return (command.number or "0").isdecimal() and not (command.relative and not (command.percent or command.extent))


def _keys_of(target: Target, action: str) -> list[str]:
    by_degrees = target.units and action in ("set", "up", "down", "move", "open", "close")
    amounts = [*target.units, "extent", *["relative"] * (target.kind is Kind.LID)] if by_degrees else []
    return [*["zone"] * bool(target.zones), *target.keys.get(action, {}), *amounts]
