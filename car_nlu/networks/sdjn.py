"""SDJN (Chen, Zhou and Zou 2022, arXiv:2108.08042), one module for each box of its figure 2.

The slot decoders are fed their own last prediction, so they loop over the tokens. They are written in the subset of
Python that TorchScript compiles, because tracing would freeze the loop's length in the exported graph. Their
`forced` methods, which are fed the true tags, are for training alone.
"""

import torch
from torch import Tensor, nn

from car_nlu.bundles.config import SdjnConfig
from car_nlu.bundles.labels import Labels
from car_nlu.networks.clause_heads import ClauseHeads
from car_nlu.networks.layers import BiLstm, WordEmbedding, attend, split_heads


class SelfAttentiveEncoder(nn.Module):
    """A BiLSTM's states joined to self-attention over them (eq. 1)."""

    def __init__(self, config: SdjnConfig) -> None:
        super().__init__()
        self.heads = config.attention_heads
        self.scale = (config.attention_width // self.heads) ** -0.5
        self.lstm = BiLstm(config.embedding_width, config.lstm_width)
        self.norm = nn.LayerNorm(config.lstm_width)
        self.project = nn.Linear(config.lstm_width, 3 * config.attention_width)

    def forward(self, embedded: Tensor, mask: Tensor | None) -> Tensor:  # -> [batch, tokens, lstm + attention width]
        states = self.norm(self.lstm(embedded, mask))
        query, key, value = split_heads(self.project(states), 3 * self.heads).split(self.heads, dim=1)
        return torch.cat([states, attend(query @ key.transpose(2, 3) * self.scale, value, mask)], dim=-1)


class FeedbackGru(nn.Module):
    """One step of a GRU that also reads the last slot prediction (eq. 2). `nn.GRUCell` does not export."""

    __constants__ = ("width",)

    def __init__(self, width_in: int, width: int, tags: int) -> None:
        super().__init__()
        self.width = width
        self.from_input = nn.Linear(width_in, 3 * width)
        self.from_tag = nn.Embedding(tags, 3 * width)
        self.from_state = nn.Linear(width, 3 * width)
        nn.init.normal_(self.from_tag.weight, std=0.1)

    def forward(self, projected: Tensor, tag: Tensor, state: Tensor) -> Tensor:
        """`projected` is `from_input` of this token, which the caller computes for all tokens at once."""
        gates_in, new_in = (projected + self.from_tag(tag)).split([2 * self.width, self.width], dim=1)
        gates_state, new_state = self.from_state(state).split([2 * self.width, self.width], dim=1)
        reset, update = (gates_in + gates_state).sigmoid().split([self.width, self.width], dim=1)
        new: Tensor = (new_in + reset * new_state).tanh()
        return new.add(update * (state - new))

    def forced(self, inputs: Tensor, tags: Tensor) -> Tensor:  # -> [batch, tokens, width]
        last_tags = nn.functional.pad(tags[:, :-1].clamp(min=0), (1, 0))  # Padding's tags are negative.
        states = [torch.zeros(inputs.shape[0], self.width, device=inputs.device)]
        for projected, tag in zip(self.from_input(inputs).unbind(1), last_tags.unbind(1), strict=True):
            states.append(self(projected, tag, states[-1]))
        return torch.stack(states[1:], dim=1)


class InitialSlotDecoder(nn.Module):
    """Eq. 2-4."""

    def __init__(self, width_in: int, width: int, tags: int) -> None:
        super().__init__()
        self.gru = FeedbackGru(width_in, width, tags)
        self.classify = nn.Linear(width, tags)

    def forward(self, encoded: Tensor) -> tuple[Tensor, Tensor]:
        """Its states [batch, tokens, width] and its scores [batch, tokens, tags]."""
        steps = self.gru.from_input(encoded)
        state = torch.zeros(encoded.shape[0], self.gru.width, device=encoded.device)
        tag = torch.zeros(encoded.shape[0], dtype=torch.long, device=encoded.device)
        states = []
        for index in range(steps.shape[1]):
            state = self.gru(steps[:, index], tag, state)
            tag = self.classify(state).argmax(1)
            states.append(state)
        stacked = torch.cat(states, dim=1).reshape(steps.shape[0], -1, self.gru.width)
        return stacked, self.classify(stacked)

    def forced(self, encoded: Tensor, tags: Tensor) -> tuple[Tensor, Tensor]:
        states = self.gru.forced(encoded, tags)
        return states, self.classify(states)


class MilIntentDecoder(nn.Module):
    """Weigh each token's evidence and sum it into the utterance's intents (eq. 5-7)."""

    def __init__(self, width_in: int, width: int, intents: int) -> None:
        super().__init__()
        self.gru = nn.GRU(width_in, width, batch_first=True)
        self.weigh = nn.Linear(width, 1, bias=False)  # A bias cancels in the softmax.
        self.classify = nn.Linear(width, intents)

    def forward(self, reinforced: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor]:
        """Its states [batch, tokens, width] and its scores [batch, intents]."""
        states, _ = self.gru(reinforced)
        pooled = attend(self.weigh(states).transpose(1, 2)[:, None], states[:, None], mask)
        return states, self.classify(pooled[:, 0])


class IntentSlotGraphLayer(nn.Module):
    """Graph attention among a token's slot node and the predicted intents' nodes (eq. 8)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(width, width, bias=False)
        self.score = nn.Linear(width, 2, bias=False)

    def forward(self, nodes: Tensor, absent: Tensor) -> Tensor:
        """`nodes` is [batch, nodes, width]. `absent` [batch, 1, nodes] is very negative for a node left out."""
        values = self.project(nodes)
        to, of = self.score(values).split([1, 1], dim=2)
        weights = (nn.functional.leaky_relu(to + of.transpose(1, 2), 0.2) + absent).softmax(-1)
        return nodes + nn.functional.elu(weights @ values)


class FinalSlotDecoder(nn.Module):
    """The initial decoder's GRU again, with each state passed through the intent-slot graph (eq. 8-10)."""

    def __init__(self, width_in: int, config: SdjnConfig, intents: int, tags: int) -> None:
        super().__init__()
        width = config.decoder_width
        self.most_intents = min(config.graph_intents, intents)
        self.gru = FeedbackGru(width_in, width, tags)
        self.intent_nodes = nn.Embedding(intents, width)
        self.graph = nn.ModuleList(IntentSlotGraphLayer(width) for _ in range(config.graph_layers))
        self.classify = nn.Linear(width, tags)
        nn.init.normal_(self.intent_nodes.weight, std=0.3)

    def forward(self, reinforced: Tensor, intents: Tensor, initial_slots: Tensor) -> tuple[Tensor, Tensor]:
        """Its states after the graph [batch, tokens, width] and its scores [batch, tokens, tags].

        `initial_slots` do not change the result. `GuessingSlotDecoder` reaches it sooner with them.
        """
        intent_nodes, absent = self._predicted(intents)
        steps = self.gru.from_input(reinforced)
        state = torch.zeros(reinforced.shape[0], self.gru.width, device=reinforced.device)
        tag = torch.zeros(reinforced.shape[0], dtype=torch.long, device=reinforced.device)
        states = []
        for index in range(steps.shape[1]):
            state = self.gru(steps[:, index], tag, state)
            slot_node = self._through_graph(state, intent_nodes, absent)
            tag = self.classify(slot_node).argmax(1)
            states.append(slot_node)
        stacked = torch.cat(states, dim=1).reshape(steps.shape[0], -1, self.gru.width)
        return stacked, self.classify(stacked)

    def forced(self, reinforced: Tensor, intents: Tensor, tags: Tensor) -> tuple[Tensor, Tensor]:
        """No step waits for the graph, so it takes all the tokens at once."""
        states = self.gru.forced(reinforced, tags)
        intent_nodes, absent = (one.repeat_interleave(states.shape[1], dim=0) for one in self._predicted(intents))
        states = self._through_graph(states.flatten(0, 1), intent_nodes, absent).reshape(states.shape)
        return states, self.classify(states)

    def _predicted(self, intents: Tensor) -> tuple[Tensor, Tensor]:
        """The likeliest intents' nodes, and the graph layers' `absent`."""
        scores, chosen = intents.topk(self.most_intents, dim=1)
        unpredicted = (scores <= 0).float() * -1e4
        absent = torch.cat([torch.zeros_like(unpredicted[:, :1]), unpredicted], dim=1).unsqueeze(1)
        return self.intent_nodes(chosen), absent

    def _through_graph(self, state: Tensor, intent_nodes: Tensor, absent: Tensor) -> Tensor:
        nodes = torch.cat([state.unsqueeze(1), intent_nodes], dim=1)
        for layer in self.graph:
            nodes = layer(nodes, absent)
        return nodes[:, 0]


class Sdjn(nn.Module):
    def __init__(self, config: SdjnConfig, labels: Labels, final: type[FinalSlotDecoder] = FinalSlotDecoder) -> None:
        super().__init__()
        intents, tags = len(labels.intents), len(labels.tags)
        encoded, width = config.lstm_width + config.attention_width, config.decoder_width
        self.embedding = WordEmbedding(config)
        self.dropout = nn.Dropout(config.dropout)
        self.encoder = SelfAttentiveEncoder(config)
        self.initial_slot = InitialSlotDecoder(encoded, width, tags)
        self.intent = MilIntentDecoder(encoded + tags, width, intents)
        self.final_slot = final(encoded + width, config, intents, tags)
        self.clause_heads = ClauseHeads(encoded + 2 * width, config.clause_width, labels)

    def forward(self, ids: Tensor, mask: Tensor | None = None, tags: Tensor | None = None) -> dict[str, Tensor]:
        """As `AutoHpif.forward`, with the slot decoders' states for the hint. `tags` are the true ones, to force."""
        encoded = self.dropout(self.encoder(self.dropout(self.embedding(ids)), mask)[:, 1:-1])
        mask = None if mask is None else mask[:, 2:]

        initial_states, initial_slots = (
            self.initial_slot(encoded) if tags is None else self.initial_slot.forced(encoded, tags)
        )
        intent_states, intents = self.intent(torch.cat([encoded, initial_slots.softmax(-1)], dim=-1), mask)
        reinforced = torch.cat([encoded, intent_states], dim=-1)
        if tags is None:
            final_states, slots = self.final_slot(reinforced, intents.detach(), initial_slots)
        else:
            final_states, slots = self.final_slot.forced(reinforced, intents.detach(), tags)
        return {
            "intents": intents,
            "slots": slots,
            **self.clause_heads(torch.cat([reinforced, final_states], dim=-1)),
            "initial_slots": initial_slots,
            "initial_states": initial_states,
            "final_states": final_states,
        }
