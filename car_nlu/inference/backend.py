"""What the parser needs of a back end."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from car_nlu.bundles.known_names import KnownNames
from car_nlu.bundles.labels import Vocabulary
from car_nlu.bundles.manifest import Manifest

Scores = dict[str, NDArray[np.float32]]
"""Each of `Labels.outputs` for one utterance: [intents] for `intents`, and [characters, classes] for the others."""


class Backend(Protocol):
    manifest: Manifest
    vocabulary: Vocabulary
    names: KnownNames
    device: str

    def score(self, ids: list[int]) -> Scores:
        """Run the model on one utterance's token ids. Safe to call from several threads."""

    def score_early(self, ids: list[int]) -> Scores | None:
        """The same with the pruned model, if there is one."""
