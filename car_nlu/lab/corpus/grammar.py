"""Expand the corpus's grammar into lines of markup. dataset/cads/README.md gives the notation."""

import random
import re
from collections.abc import Mapping, Sequence

import yaml

from car_nlu.errors import DataError
from car_nlu.lab.corpus.schema import SOURCES

_WEIGHT = re.compile(r"([\d.]+)\* ")
_BINDING = re.compile(r"\$(\w)=(\S+) ")
_CHOICE = re.compile(r"\(([^()]*)\)")
_VARIABLE = re.compile(r"\$(\w)")
_REFERENCE = re.compile(r"\{([^{}]+)\}")
_DIGITS = "零一二三四五六七八九"
_SHARE_IN_DIGITS = 0.25

Rules = dict[str, tuple[list[str], list[float]]]
"""Each rule's templates and their weights."""


def read_rules(folder: str = "grammar") -> Rules:
    rules: Rules = {}
    for path in sorted(SOURCES.joinpath(folder).iterdir(), key=lambda path: path.name):
        for name, block in yaml.safe_load(path.read_text(encoding="utf-8")).items():
            if name in rules:
                raise DataError(f'{path.name}: the rule "{name}" is defined twice')
            lines = [(_WEIGHT.match(line), line) for line in block.splitlines() if not line.startswith("# ")]
            rules[name] = (
                [line[weight.end() :] if weight else line for weight, line in lines],
                [float(weight[1]) if weight else 1.0 for weight, _ in lines],
            )
    return rules


class Grammar:
    def __init__(self, rules: Rules, lexicons: Mapping[str, Sequence[str]], rng: random.Random) -> None:
        self._rules, self._lexicons, self._rng = rules, lexicons, rng

    def expand(self, rule: str, variables: Mapping[str, str] | None = None) -> str:
        if rule.startswith("@"):
            return self._rng.choice(self._lexicons[rule[1:]])
        if rule.startswith("#"):
            return self._say_number(self._rng.randint(*map(int, rule[1:].split("-"))))
        name = rule
        while name not in self._rules:  # verb.on.window falls back to verb.on.
            name, dot, _ = name.rpartition(".")
            if not dot:
                raise DataError(f'the grammar has no rule "{rule}"')
        return self._fill(self._rng.choices(*self._rules[name])[0], dict(variables or {}))

    def _fill(self, template: str, variables: dict[str, str]) -> str:
        while binding := _BINDING.match(template):
            variables[binding[1]] = self._fill(binding[2], variables)
            template = template[binding.end() :]
        template, chosen = f"({template})", 1
        while chosen:
            template, chosen = _CHOICE.subn(lambda group: self._rng.choice(group[1].split("|")), template)
        template = _VARIABLE.sub(lambda name: variables[name[1]], template)
        return _REFERENCE.sub(lambda rule: self.expand(rule[1], variables), template)

    def _say_number(self, number: int) -> str:
        if number > 99 or self._rng.random() < _SHARE_IN_DIGITS:
            return str(number)
        tens, ones = divmod(number, 10)
        if not tens:
            return _DIGITS[ones]
        return f"{_DIGITS[tens] if tens > 1 else ''}十{_DIGITS[ones] if ones else ''}"
