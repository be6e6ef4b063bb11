"""The values of a YAML file that someone typed, each able to refuse itself with its line."""

import difflib
import math
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import yaml

from car_nlu.errors import DataError

_SEPARATORS = re.compile(r"\s*[,，、;；]\s*")


@dataclass(frozen=True)
class Entry:
    path: Path
    node: yaml.Node
    name: str = ""
    """The keys that lead to it."""

    def refuse(self, cause: str) -> NoReturn:
        raise DataError(f"{self.path}:{self.node.start_mark.line + 1}: {self.name + ': ' if self.name else ''}{cause}")

    @property
    def is_empty(self) -> bool:
        return self.node.tag.endswith(":null")

    def mapping(self, keys: Collection[str] | None = None) -> dict[str, "Entry"]:
        if self.is_empty:
            return {}
        if not isinstance(self.node, yaml.MappingNode):
            self.refuse("expected lines of `key: value`, with an ASCII colon and a space after it")
        entries = {}
        for key_node, value in self.node.value:
            key = Entry(self.path, key_node, self.name)
            name = key.word(keys, "key")
            if name in entries:
                key.refuse(f'"{name}" is given twice')
            entries[name] = Entry(self.path, value, f"{self.name}.{name}".lstrip("."))
        return entries

    def items(self) -> list["Entry"]:
        """A list. One value, or several between commas, is a list too."""
        if isinstance(self.node, yaml.MappingNode):
            self.refuse("expected a list")
        nodes = [] if self.is_empty else self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        items: list[yaml.Node] = []
        for node in nodes:
            if isinstance(node, yaml.ScalarNode):
                parts = filter(None, _SEPARATORS.split(node.value))
                items += [yaml.ScalarNode("", part, node.start_mark, node.end_mark) for part in parts]
            else:
                items.append(node)
        return [Entry(self.path, node, self.name) for node in items]

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode) or self.is_empty or not self.node.value.strip():
            self.refuse("expected one value")
        return unicodedata.normalize("NFKC", self.node.value).strip()

    def word(self, known: Collection[str] | None, kind: str = "value") -> str:
        word = re.sub(r"[ -]", "_", self.text().lower())
        if known is not None and word not in known:
            self.refuse(f'unknown {kind} "{self.text()}"; try {suggest(word, known)}')
        return word

    def words(self, known: Collection[str], kind: str) -> list[str]:
        return [item.word(known, kind) for item in self.items()]

    def number(self, lowest: float = -math.inf, highest: float = math.inf, *, whole: bool = False) -> float:
        text = self.text().lower()
        try:
            value = float(int(text, 16) if text.startswith("0x") else text)
        except (ValueError, OverflowError):
            value = math.nan
        if not math.isfinite(value) or (whole and value % 1):
            self.refuse(f'"{self.text()}" is not a {"whole " if whole else ""}number')
        if not lowest <= value <= highest:
            self.refuse(f"{value:g} is not from {lowest:g} to {highest:g}")
        return value


def suggest(word: str, known: Collection[str]) -> str:
    return ", ".join(difflib.get_close_matches(word, known, 1) or known)
