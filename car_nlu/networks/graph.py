"""Auto-HPIF's heterogeneous graph layer (eq. 10-16). The graphs are tiny, so edges are dense masks."""

import torch
from torch import Tensor, nn

from car_nlu.bundles.config import HpifConfig
from car_nlu.networks.layers import attend, distances, split_heads

_KINDS = 3  # Of node: word, intent and slot, in that order.


def edges(words: Tensor, window: int) -> Tensor:  # -> [nodes, nodes]
    """The paper's three kinds of edge: word to near word, intent to every word, slot to near word."""
    distance = distances(words)
    near, own, every, none = distance <= window, distance == 0, distance >= 0, distance < 0
    rows = ((near, every, near), (every, own, none), (near, none, own))
    return torch.cat([torch.cat(row, dim=1) for row in rows])


def label_edges(words: Tensor, intents: int, window: int) -> Tensor:  # -> [nodes, nodes]
    """With a node for each intent, linked to all others. Words and slots link to near words and near slots."""
    near = distances(words) <= window
    to_intents = near.new_ones(len(near), intents)
    tokens = torch.cat([near, to_intents, near], dim=1)
    return torch.cat([tokens, tokens.new_ones(intents, tokens.shape[1]), tokens])


class HeterogeneousGraphLayer(nn.Module):
    """Graph attention along the edges, joined to self-attention over all nodes (eq. 10)."""

    def __init__(self, config: HpifConfig) -> None:
        super().__init__()
        width, self.heads = config.node_width, config.attention_heads
        self.graph_values = nn.ModuleList(nn.Linear(width, width) for _ in range(_KINDS))
        self.edge_scores = nn.Linear(width, 2 * self.heads, bias=False)
        self.self_attention = nn.Linear(width, 3 * width)
        self.join = nn.Linear(2 * width, width)
        self.norm = nn.LayerNorm(width)
        self.scale = (width // self.heads) ** -0.5

    def forward(self, nodes: list[Tensor], linked: Tensor, mask: Tensor | None) -> list[Tensor]:
        """`nodes` is one [batch, nodes, dim] for each kind, and so is the result. `mask` is over all the nodes."""
        states = torch.cat(nodes, dim=1)

        # Eq. 11 and 13, with weights that the kinds of node do not share.
        values = torch.cat([project(kind) for project, kind in zip(self.graph_values, nodes, strict=True)], dim=1)
        to, of = self.edge_scores(values).transpose(1, 2).split(self.heads, dim=1)  # [batch, heads, nodes] each
        scores = nn.functional.leaky_relu(to[..., None] + of[:, :, None], 0.2)
        scores = scores.masked_fill(~linked, torch.finfo(scores.dtype).min)
        along_edges = attend(scores, split_heads(values, self.heads), mask)

        # Eq. 12 and 14.
        query, key, value = split_heads(self.self_attention(states), 3 * self.heads).split(self.heads, dim=1)
        over_all = attend(query @ key.transpose(2, 3) * self.scale, value, mask)

        # Eq. 15-16.
        states = self.norm(states + nn.functional.elu(self.join(torch.cat([over_all, along_edges], dim=-1))))
        return list(states.split([kind.shape[1] for kind in nodes], dim=1))
