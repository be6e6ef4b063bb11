"""The models' sizes and switches. This module needs no torch."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

PRUNED_BLOCKS = {
    "attention.output.dense": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "output.dense": ("intermediate.dense",),
}
"""In a layer of BERT, the map that reads the heads or the neurons, with those that make them."""


@dataclass(frozen=True)
class HpifConfig:
    name: ClassVar[str] = "hpif"
    bert: dict[str, Any] = field(default_factory=lambda: {"vocab_size": 21128})
    """Its vocabulary's size, and any other that is not bert-base-chinese's, under the names of its config.json."""
    lora_rank: int = 24
    lora_layers: int = 9
    """How many of BERT's layers, from the top, get adapters."""
    kept_heads: int = 0
    kept_neurons: int = 0
    """Above 0, each of BERT's layers keeps only so many of its attention heads and feed-forward neurons."""
    width: int = 256
    """BERT's states are projected to this, to keep the heads small."""
    node_width: int = 128
    """Of the Gaussian attention, the intuitive decoders and the graph's nodes."""
    attention_heads: int = 4
    graph_layers: int = 2
    """0 leaves the graph out."""
    label_nodes: bool = False
    """The predicted intents are nodes with embeddings of their own, as in GL-GIN, and the rational decoders read
    nothing but the graph. False has an intent node for each token."""
    window: int = 2
    """How many neighbours on each side a word's edges reach."""
    query_noise: float = 1.0
    """The deviation of the noise on the queries, in training only. 0 leaves it out."""
    distance_prior: bool = True
    """The Gaussian distance bias of Guo et al. (2019), which the paper cites for its prior."""
    dropout: float = 0.1
    zlpr: bool = True
    """False trains the slots with plain cross-entropy."""
    slot_weight: float = 1.0
    intent_weight: float = 0.2
    """Eq. 23's lambdas."""
    intent_vote: bool = False
    """Teach each tagged token all its utterance's intents, and take their vote. False takes the strongest token."""
    vocabulary_size: int = 0
    """Above 0, a BiLSTM over this many tokens takes BERT's place, as in the paper's English experiments."""
    embedding_width: int = 128
    unknown_share: float = 0.02
    word_dropout: float = 0.0
    """The three are that BiLSTM's, as in SDJN."""
    marks: bool = False
    """It was taught to read the marks around a maker's words."""

    def pruned(self) -> "HpifConfig":
        """With 22% of the weights of BERT's layers."""
        return replace(self, kept_heads=4, kept_neurons=512, lora_layers=12, lora_rank=max(64, self.lora_rank))


@dataclass(frozen=True)
class SdjnConfig:
    name: ClassVar[str] = "sdjn"
    vocabulary_size: int = 2800
    embedding_width: int = 112
    lstm_width: int = 320
    attention_width: int = 96
    attention_heads: int = 4
    decoder_width: int = 112
    graph_layers: int = 2
    graph_intents: int = 4
    """The most predicted intents that join the graph, the likeliest first."""
    clause_width: int = 224
    hint_weight: float = 1.0
    """Eq. 12's alpha. 0 leaves the self-distillation out."""
    slot_weight: float = 1.0
    intent_weight: float = 0.2
    """Eq. 12's beta and lambda."""
    dropout: float = 0.1
    unknown_share: float = 0.02
    """The share of tokens that training replaces with `[UNK]`, mostly rare ones."""
    word_dropout: float = 0.0
    """A further share, of all tokens alike."""
    teacher_forcing: bool = False
    """Train the slot decoders on the last token's true tag, not on their own guess. Every row must have tags."""
    marks: bool = False
    """It was taught to read the marks around a maker's words."""


Config = HpifConfig | SdjnConfig
CONFIGS: dict[str, type[HpifConfig] | type[SdjnConfig]] = {"hpif": HpifConfig, "sdjn": SdjnConfig}
