"""BIO tags: the spans that they mark, and the likeliest sequence that is well formed."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

Span = tuple[str, int, int]
"""A slot's name, its first token, and the token after its last."""


def spans_of(tags: Sequence[str]) -> list[Span]:
    """As conlleval reads them: an I- tag that continues nothing opens a span."""
    spans: list[Span] = []
    for index, tag in enumerate(tags):
        if tag.startswith("I-") and spans and spans[-1][::2] == (tag[2:], index):
            spans[-1] = (tag[2:], spans[-1][1], index + 1)
        elif tag != "O":
            spans.append((tag[2:], index, index + 1))
    return spans


class TagDecoder:
    """Viterbi, where an I- tag must follow a tag of its own slot."""

    def __init__(self, tags: Sequence[str], whole: str | None = None) -> None:
        """`whole` is a slot whose spans may neither begin nor end between joined tokens."""
        self.inside = np.array([tag.startswith("I-") for tag in tags])
        allowed = np.array([[not to.startswith("I-") or of[2:] == to[2:] for to in tags] for of in tags])
        when_joined = allowed.copy()
        if whole:
            begins, goes_on = tags.index(f"B-{whole}"), tags.index(f"I-{whole}")
            when_joined[[begins, goes_on]] = when_joined[:, begins] = False
            when_joined[[begins, goes_on], goes_on] = True
        self._transitions = np.where([allowed, when_joined], 0.0, -np.inf).astype(np.float32)

    def best(self, scores: NDArray[np.float32], joined: Collection[int] = ()) -> NDArray[np.intp]:
        """`scores` is [tokens, tags], in logs. `joined` holds the tokens that are one thing with the token before."""
        kinds = [int(index in joined) for index in range(1, len(scores))]
        greedy: NDArray[np.intp] = scores.argmax(-1)
        if not self.inside[greedy[0]] and not self._transitions[kinds, greedy[:-1], greedy[1:]].any():
            return greedy
        best = np.where(self.inside, -np.inf, scores[0])
        came_from = []
        for kind, emission in zip(kinds, scores[1:], strict=True):
            paths = best[:, None] + self._transitions[kind]
            came_from.append(paths.argmax(0))
            best = paths.max(0) + emission
        path = [best.argmax()]
        for pointers in reversed(came_from):
            path.append(pointers[path[-1]])
        return np.array(path[::-1])
