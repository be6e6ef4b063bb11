"""One HTML page that needs nothing outside itself."""

from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from car_nlu.catalog.catalog import Catalog
from car_nlu.lab.evaluation.evaluating import Evaluation, expected_of, found_of, slots_of
from car_nlu.lab.wording import function_names, translated
from car_nlu.text.clauses import NO_INTENT, Slot


class About(NamedTuple):
    file: str
    bundles: str
    date: str
    language: str


def render_report(evaluation: Evaluation, catalog: Catalog, about: About) -> str:
    import jinja2

    source = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    misses = [
        {
            "place": f"{Path(played.case.place).name} {played.case.id}",
            "labelled": _pieces(played.case.text, played.case.row.slots if played.case.row else []),
            "read": _pieces(played.case.text, slots_of(played)),
            "expected": expected_of(played),
            "found": found_of(played),
            "confidence": min((clause.confidence for clause in played.result.clauses), default=1.0),
            "recording": played.case.recording,
            "cause": played.cause,
            "actuated": played.outcome is not None and played.outcome.wrongly_actuated,
        }
        for played in evaluation.misses
    ]
    called = {NO_INTENT: translated(NO_INTENT, about.language)}
    if about.language == "zh":
        named = {name: target.called for name, target in catalog.targets.items()} | function_names()
        called |= {name: f"{named[name]} {name}".strip() for name in catalog.targets}
    return template.render(
        about=about,
        t=partial(translated, language=about.language),
        called=called,
        evaluation=evaluation,
        classes=sorted({name for pair in evaluation.confusion for name in pair}, key=lambda n: (n != NO_INTENT, n)),
        tallest=max(evaluation.confidence.values(), default=1),
        misses=sorted(misses, key=lambda miss: not miss["actuated"]),
    )


def _pieces(text: str, slots: Sequence[Slot]) -> list[tuple[str, str]]:
    """The text in pieces, each with its slot's name or none."""
    pieces, position = [], 0
    for slot in slots:
        pieces += [(text[position : slot.start], ""), (slot.text, slot.name)]
        position = slot.end
    return [*pieces, (text[position:], "")]
