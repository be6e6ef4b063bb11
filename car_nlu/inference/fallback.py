"""When the main model cannot read an utterance, SDJN does, and the reading says why."""

from collections.abc import Callable
from dataclasses import replace

from car_nlu.errors import ModelError
from car_nlu.inference.model import Model
from car_nlu.inference.query import Query
from car_nlu.text.reading import Reading


def read_or_fall_back(main: Callable[[], Reading], fallback: Callable[[], Model] | None, query: Query) -> Reading:
    """With no `fallback`, the main model's ModelError is raised."""
    try:
        return main()
    except ModelError as error:
        if fallback is None:
            raise
        return replace(fallback().read(*query), fallback=error.fallback)
