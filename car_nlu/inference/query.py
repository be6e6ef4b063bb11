"""What a model is asked to read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from car_nlu.inference.mentions import Mention
from car_nlu.text.reading import Reading


class Query(NamedTuple):
    """The arguments of `Model.read`."""

    text: str
    mentions: Sequence[Mention] = ()
    explain: bool = False


Reader = Callable[[Query], Reading]
