"""Check what someone typed, with voluptuous, and name the line at fault.

A YAML file is read with every value as text, so that `on` and `0x10` mean what the schema says, not what YAML guesses.
"""

import difflib
import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from voluptuous import ALLOW_EXTRA, All, Invalid, MultipleInvalid, Schema

from car_nlu.errors import DataError
from car_nlu.files import read_yaml

Check = Callable[[Any], Any]
"""Returns the value as it is meant, or raises Invalid."""

_MOST_FAULTS = 50
_SEPARATORS = re.compile(r"\s*[,，、;；]\s*")
_FLAGS = {"true": True, "yes": True, "1": True, "是": True, "false": False, "no": False, "0": False, "否": False}


@contextmanager
def checking(path: Path, encoding: str | None = None) -> Iterator[Any]:
    """Give the file's content. An Invalid that is raised meanwhile becomes a DataError, with a line for each fault."""
    root = read_yaml(path, encoding)
    try:
        yield _plain(root, path)
    except Invalid as error:
        faults = sorted(((_line(root, one.path), one) for one in _each(error)[:_MOST_FAULTS]), key=lambda pair: pair[0])
        lines = [f"{path}:{line}: {_cause(fault)}" for line, fault in faults]
        raise DataError("\n".join(lines + ["and perhaps more"] * (len(lines) == _MOST_FAULTS))) from None


def _each(error: Invalid) -> list[Invalid]:
    return [one for part in error.errors for one in _each(part)] if isinstance(error, MultipleInvalid) else [error]


def _cause(fault: Invalid) -> str:
    keys = ".".join(key for key in fault.path if isinstance(key, str))
    return f"{keys}{': ' * bool(keys)}{fault.msg}"


class Gathering:
    """Goes on past a fault, so that all of a file's are reported at once. They are raised when its `with` ends."""

    def __init__(self) -> None:
        self._faults: list[Invalid] = []

    def __enter__(self) -> "Gathering":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._faults and error is None:
            raise MultipleInvalid(self._faults)

    @contextmanager
    def under(self, *keys: str | int) -> Iterator[None]:
        """Around one check, of what lies under these keys. Do not nest them."""
        try:
            with under(*keys):
                yield
        except Invalid as error:
            self._faults += _each(error)
            if len(self._faults) >= _MOST_FAULTS:
                raise MultipleInvalid(self._faults) from None


@contextmanager
def under(*keys: str | int) -> Iterator[None]:
    """Around checks of what lies under these keys."""
    try:
        yield
    except Invalid as error:
        error.prepend(list(keys))
        raise


def _plain(node: yaml.Node | None, path: Path) -> Any:
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, path) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return None if node is None or (node.value and node.tag.endswith(":null")) else node.value
    values = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or (name := as_word(key.value)) in values:
            cause = f'"{name}" is given twice' if isinstance(key, yaml.ScalarNode) else "a key must be one word"
            raise DataError(f"{path}:{key.start_mark.line + 1}: {cause}")
        values[name] = _plain(value, path)
    return values


def _line(node: yaml.Node | None, keys: list[Any]) -> int:
    line = node.start_mark.line if node else 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            named, node = next((pair for pair in node.value if as_word(pair[0].value) == key), (None, None))
            line = named.start_mark.line if named else line
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            line = (node := node.value[key]).start_mark.line
    return line + 1


def as_word(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().lower().replace(" ", "_").replace("-", "_")


def suggest(typed: str, known: Collection[str]) -> str:
    return ", ".join(difflib.get_close_matches(typed, known, 1) or known)


def text(value: object) -> str:
    if not isinstance(value, str | int | float):
        raise Invalid("expected one value")
    if not (typed := str(value).strip()):
        raise Invalid("expected one value, and it has no value")
    return typed


def word(known: Collection[str] | None = None, kind: str = "value") -> Check:
    """In any letter case and width, with hyphens or spaces for underscores."""

    def check(value: object) -> str:
        if (meant := as_word(text(value))) not in (known or [meant]):
            raise Invalid(f'unknown {kind} "{value}"; try {suggest(meant, known or ())}')
        return meant

    return check


def number(lowest: float = -math.inf, highest: float = math.inf, *, whole: bool = False) -> Check:
    def check(value: object) -> float:
        typed = unicodedata.normalize("NFKC", text(value)).lower()
        try:
            meant = float(int(typed, 16) if typed.startswith("0x") else typed)
        except (ValueError, OverflowError):
            meant = math.nan
        if not math.isfinite(meant) or (whole and meant % 1):
            raise Invalid(f'"{value}" is not a {"whole " * whole}number')
        if not lowest <= meant <= highest:
            raise Invalid(f"{typed} is not from {lowest:.15g} to {highest:.15g}")
        return int(meant) if whole else meant

    return check


def flag(value: object) -> bool:
    if (typed := text(value).lower()) not in _FLAGS:
        raise Invalid(f'"{value}" must be true or false')
    return _FLAGS[typed]


def listing(item: Check) -> Check:
    """A list. One value, or several between commas, is a list too."""

    def check(value: object) -> tuple[Any, ...]:
        if isinstance(value, dict):
            raise Invalid("expected a list")
        items = []
        with Gathering() as faults:
            for index, one in enumerate(value if isinstance(value, list) else [value] * bool(value)):
                for part in filter(None, _SEPARATORS.split(one)) if isinstance(one, str) else [one]:
                    with faults.under(index):
                        items.append(item(part))
        return tuple(items)

    return check


def record(fields: Mapping[Any, Any], *, open_ended: bool = False) -> Check:
    """A mapping with these keys. Unless it is `open_ended`, any other is refused."""
    known = word([str(key) for key in fields], "key")
    return Schema(All(_mapping(None if open_ended else known), dict(fields)), extra=ALLOW_EXTRA)


def table(value: Check, keys: Check | None = None) -> Check:
    """A mapping whose values are all alike."""
    return Schema(All(_mapping(keys), {str: value}))


def _mapping(keys: Check | None) -> Check:
    def check(value: object) -> dict[str, Any]:
        if value and not isinstance(value, dict):
            raise Invalid("expected lines of `key: value`, with an ASCII colon and a space after it")
        entries = value if isinstance(value, dict) else {}
        if keys:
            with Gathering() as faults:
                for key in entries:
                    with faults.under(key):
                        keys(key)
        return entries

    return check
