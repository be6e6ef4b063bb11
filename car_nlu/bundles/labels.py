"""The classes of each model head, in the order of its outputs. They are stored with the weights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from car_nlu.text.normalising import FRACTIONS

SPECIAL_TOKENS = ("[PAD]", "[UNK]", "[CLS]", "[SEP]")
CLAUSE_HEADS = ("start", "intent", "target", "relation", "mood", "domain", "zone", "mode")
OUTPUTS = ("intents", "slots", *CLAUSE_HEADS)
"""What a back end returns: the paper's two heads, then ours."""
IMPLIED = "implied"
"""One more output, of a model whose labels have implied values."""


@dataclass(frozen=True)
class Labels:
    cads_intents: list[str]
    """The paper's 17 single intents."""
    extra_intents: list[str]
    """What the catalog needs beyond them."""
    slots: list[str]
    clause_heads: dict[str, list[str]]
    """The classes of each of `CLAUSE_HEADS`."""
    implied: list[str] = field(default_factory=list, repr=False)
    """A clause may have several. `inference.implied` gives their form."""

    @property
    def are_own(self) -> bool:
        """Whether they are a user's own schema, of which the catalog knows nothing."""
        return not self.cads_intents

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        return (*OUTPUTS, IMPLIED) if self.implied else OUTPUTS

    @cached_property
    def intents(self) -> list[str]:
        return self.cads_intents + self.extra_intents

    @cached_property
    def tags(self) -> list[str]:
        """`O`, then `B-` and `I-` of each slot."""
        return ["O", *(f"{edge}-{slot}" for slot in self.slots for edge in "BI")]

    def cads_label(self, intents: Iterable[str]) -> str:
        """Join the paper's intents as CADS does: once each, in alphabetical order."""
        return "#".join(sorted(set(intents).intersection(self.cads_intents)))


class Vocabulary:
    """BERT's token ids, one for each character, so that Latin words and numbers never become one `[UNK]`."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self._ids = {token: index for index, token in enumerate(tokens) if len(token) == 1}
        if "半" in self._ids:  # So that a model finds the amount. Its value is read from the text.
            self._ids |= dict.fromkeys(FRACTIONS, self._ids["半"])
        self._first, self._last, self._unknown = (tokens.index(token) for token in ("[CLS]", "[SEP]", "[UNK]"))

    def encode(self, text: str) -> list[int]:
        return [self._first, *(self._ids.get(character, self._unknown) for character in text), self._last]
