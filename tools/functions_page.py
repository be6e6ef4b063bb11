"""Write docs/functions.md from the entries in car_nlu/domains."""

from pathlib import Path

from car_nlu.catalog.catalog import default_catalog
from car_nlu.catalog.target import Kind, Pattern, Target
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.schema import default_schema

PAGE = Path(__file__).parent.parent / "docs" / "functions.md"
_INTRODUCTION = """# Functions

These are the built-in functions. [Commands](commands.md) explains the keys, and
[the safety policy](profiles.md#safety) the risks. `tools/functions_page.py` writes this page from the
[entries](adding-a-function.md).
"""


def page() -> str:
    targets = default_catalog().targets.values()
    lines = [
        _INTRODUCTION,
        "| Target | Kind | Actions | Keys | With no zone spoken | Risk | Example |",
        "|---" * 7 + "|",
    ]
    lines += ["| " + " | ".join(_cells(target)) + " |" for target in targets]
    for target in (target for target in targets if target.options):
        lines += ["", f"## Options of `{target.name}`", "", "| Option | Heard as |", "|---|---|"]
        lines += [f"| `{option}` | {', '.join(words[:3])} |" for option, words in target.options.items()]
    return "\n".join(lines) + "\n"


def _cells(target: Target) -> list[str]:
    keys = ["zone"] * bool(target.zones) + [key for keys in target.keys.values() for key in keys]
    keys = [f"direction ({', '.join(target.directions)})" if key == "direction" else key for key in dict.fromkeys(keys)]
    keys += [
        f"{unit} ({low:g} to {high:g}{f' by {step:g}' * (step != 1)})"
        for unit, (low, high, step) in target.units.items()
    ]
    keys += ["extent", *["relative"] * (target.kind is Kind.LID)] * bool(target.units)
    examples = [(read_markup(markup, default_schema()).text, commands) for markup, commands in target.examples[:1]]
    return [
        f"`{target.name}`",
        target.kind,
        ", ".join(target.intents),
        ", ".join(keys),
        ", else ".join(target.unspoken) if target.zones else "",
        "; ".join(f"`{risk}`: {_commands(pattern)}" for risk, pattern in target.risks),
        "".join(f"{text}: `{'; '.join(commands)}`" for text, commands in examples),
    ]


def _commands(pattern: Pattern) -> str:
    top = "all the way" if pattern.at_most else pattern.over and f"over {pattern.over:g}%"
    return " ".join(
        filter(None, [pattern.action or "any", pattern.option, pattern.zone and f"at {pattern.zone}", top or ""])
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
