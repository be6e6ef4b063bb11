"""Auto-HPIF (Li et al. 2023, doi:10.3390/app13179919), one module for each box of its figure 2."""

import torch
from torch import Tensor, nn

from car_nlu.bundles.config import HpifConfig
from car_nlu.bundles.labels import Labels
from car_nlu.networks.bert import Bert
from car_nlu.networks.clause_heads import ClauseHeads
from car_nlu.networks.graph import HeterogeneousGraphLayer, edges, label_edges
from car_nlu.networks.layers import BiLstm, WordEmbedding, attend, distances, split_heads


class LstmEncoder(nn.Module):
    """What the paper puts in BERT's place for MixATIS and MixSNIPS (section 5.4)."""

    def __init__(self, config: HpifConfig) -> None:
        super().__init__()
        self.width = config.width
        self.embedding = WordEmbedding(config)
        self.dropout = nn.Dropout(config.dropout)
        self.lstm = BiLstm(config.embedding_width, config.width)

    def forward(self, ids: Tensor, mask: Tensor | None) -> Tensor:  # [batch, tokens] -> [batch, tokens, width]
        states: Tensor = self.lstm(self.dropout(self.embedding(ids)), mask)
        return states


class GaussianPriorAttention(nn.Module):
    """Self-attention with Gaussian noise on its queries and a Gaussian bias towards near tokens (eq. 2-3)."""

    def __init__(self, config: HpifConfig) -> None:
        super().__init__()
        self.heads, self.noise = config.attention_heads, config.query_noise
        self.scale = (config.node_width // self.heads) ** -0.5
        self.project = nn.Linear(config.width, 3 * config.node_width)
        sharpness = torch.linspace(-1.0, -6.0, self.heads)[:, None, None]  # From a near head to a far one.
        self.log_sharpness = nn.Parameter(sharpness) if config.distance_prior else None

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:  # -> [batch, tokens, node_width]
        query, key, value = split_heads(self.project(states), 3 * self.heads).split(self.heads, dim=1)
        if self.training and self.noise:
            query = query + self.noise * torch.randn_like(query)
        scores = query @ key.transpose(2, 3) * self.scale
        if self.log_sharpness is not None:
            scores = scores - self.log_sharpness.exp() * distances(states).to(scores.dtype) ** 2
        return attend(scores, value, mask)


class IntuitiveDecoder(nn.Module):
    """A first guess at each token's intents or slot (eq. 5-9)."""

    def __init__(self, width_in: int, width: int, classes: int) -> None:
        super().__init__()
        self.lstm = BiLstm(width_in, width)
        self.classify = nn.Sequential(nn.Linear(width, width), nn.LeakyReLU(0.2), nn.Linear(width, classes))

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:  # -> [batch, tokens, classes]
        scores: Tensor = self.classify(self.lstm(states, mask))
        return scores


class RationalDecoder(nn.Module):
    """The final decision, from the encoding and the graph's nodes (eq. 17-20)."""

    def __init__(self, config: HpifConfig, classes: int) -> None:
        super().__init__()
        self.lstm = BiLstm(
            config.node_width + (config.node_width if config.label_nodes else config.width), config.width
        )
        self.norm = nn.LayerNorm(config.width)
        self.classify = nn.Linear(config.width, classes)

    def forward(self, encoded: Tensor, nodes: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor]:
        """Its states [batch, tokens, width] and its scores [batch, tokens, classes]."""
        states = self.norm(self.lstm(torch.cat([encoded, nodes], dim=-1), mask))
        return states, self.classify(states)


class AutoHpif(nn.Module):
    def __init__(self, config: HpifConfig, labels: Labels) -> None:
        super().__init__()
        intents, tags = len(labels.intents), len(labels.tags)
        joined, node = config.width + config.node_width, config.node_width
        self.window, self.label_nodes = config.window, config.label_nodes
        self.pool = _voted if config.intent_vote else _strongest
        self.bert = LstmEncoder(config) if config.vocabulary_size else Bert(config)
        self.project = nn.Sequential(nn.Linear(self.bert.width, config.width), nn.LayerNorm(config.width))
        self.dropout = nn.Dropout(config.dropout)
        self.attention = GaussianPriorAttention(config)
        self.intuitive_intent = IntuitiveDecoder(joined, node, intents)
        self.intuitive_slot = IntuitiveDecoder(joined, node, tags)
        self.word_nodes = nn.Linear(joined, node)
        self.intent_nodes = nn.Embedding(intents, node) if config.label_nodes else nn.Linear(intents, node)
        self.slot_nodes = nn.Linear(tags, node)
        self.graph = nn.ModuleList(HeterogeneousGraphLayer(config) for _ in range(config.graph_layers))
        self.rational_intent = RationalDecoder(config, intents)
        self.rational_slot = RationalDecoder(config, tags)
        self.clause_heads = ClauseHeads(2 * config.width, config.width, labels)

    def encode(self, ids: Tensor, mask: Tensor | None) -> Tensor:  # -> [batch, characters, width]
        encoded: Tensor = self.project(self.bert(ids, mask)[:, 1:-1].float())
        return encoded

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> dict[str, Tensor]:
        """Scores for `ids` [batch, characters + 2], which hold [CLS] and [SEP]; `mask` is over the same tokens.

        `intents` and `intuitive_intents` are [batch, intents]. The others are [batch, characters, classes], and
        `encoded`, which a pupil matches, is [batch, characters, width].
        """
        projected = self.encode(ids, mask)
        encoded = self.dropout(projected)  # E, eq. 1
        mask = None if mask is None else mask[:, 2:]
        joined = torch.cat([encoded, self.attention(encoded, mask)], dim=-1)  # H, eq. 4

        first_intents, first_slots = self.intuitive_intent(joined, mask), self.intuitive_slot(joined, mask)
        words, slot_nodes = self.word_nodes(joined), self.slot_nodes(first_slots.softmax(-1))
        if self.label_nodes:
            encoded, slot_nodes = self._among_labels(words, self.pool(first_intents, mask) > 0, slot_nodes, mask)
            intent_nodes = slot_nodes  # An intent has no place in the text, so the slots guide that decoder too.
        else:
            nodes = [words, self.intent_nodes(first_intents.sigmoid()), slot_nodes]
            present = None if mask is None else mask.repeat(1, len(nodes))
            _, intent_nodes, slot_nodes = self._through_graph(nodes, edges(words, self.window), present)

        intent_states, intents = self.rational_intent(encoded, intent_nodes, mask)
        slot_states, slots = self.rational_slot(encoded, slot_nodes, mask)
        return {
            "intents": self.pool(intents, mask),
            "slots": slots,
            **self.clause_heads(torch.cat([intent_states, slot_states], dim=-1)),
            "intuitive_intents": self.pool(first_intents, mask),
            "token_intents": intents,
            "intuitive_token_intents": first_intents,
            "intuitive_slots": first_slots,
            "encoded": projected,
        }

    def _among_labels(self, words: Tensor, predicted: Tensor, slots: Tensor, mask: Tensor | None) -> list[Tensor]:
        """The word and slot nodes after the graph. Only the intents that are `predicted` [batch, intents] take part."""
        real = torch.ones_like(words[..., 0], dtype=torch.bool) if mask is None else mask
        nodes = [words, self.intent_nodes.weight.expand(words.shape[0], -1, -1), slots]
        linked = label_edges(words, predicted.shape[1], self.window)
        return self._through_graph(nodes, linked, torch.cat([real, predicted, real], dim=1))[::2]

    def _through_graph(self, nodes: list[Tensor], linked: Tensor, present: Tensor | None) -> list[Tensor]:
        for layer in self.graph:
            nodes = layer(nodes, linked, present)
        return nodes


def _strongest(scores: Tensor, mask: Tensor | None) -> Tensor:  # [batch, tokens, intents] -> [batch, intents]
    """An utterance has an intent if any of its tokens does."""
    return (scores if mask is None else scores.masked_fill(~mask[..., None], -torch.inf)).amax(1)


def _voted(scores: Tensor, mask: Tensor | None) -> Tensor:  # [batch, tokens, intents] -> [batch, intents]
    """An utterance has an intent if most of its tokens do."""
    return (scores if mask is None else scores.masked_fill(~mask[..., None], torch.nan)).nanmedian(1).values
