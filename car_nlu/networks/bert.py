"""Frozen Chinese BERT (Devlin et al. 2019) with low-rank adapters (LoRA, Hu et al. 2021).

It is written out here because `transformers` needs a newer PyTorch than a Jetson has. The modules are nested so that
the parameters have the names that they have in the hub's file.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from car_nlu.bundles.config import HpifConfig
from car_nlu.networks.layers import attend, split_heads

_EPSILON = 1e-12


@dataclass(frozen=True)
class _Sizes:
    """Those of bert-base-chinese, under the names of its config.json."""

    vocab_size: int
    hidden_size: int = 768
    num_hidden_layers: int = 12
    num_attention_heads: int = 12
    intermediate_size: int = 3072
    max_position_embeddings: int = 512


class LoraLinear(nn.Module):
    """A frozen linear layer plus the trained product `lora_up @ lora_down`."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.weight, self.bias = frozen.weight, frozen.bias
        self.lora_down = nn.Parameter(torch.randn(rank, frozen.in_features) / frozen.in_features**0.5)
        self.lora_up = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        frozen = nn.functional.linear(rows, self.weight, self.bias)
        adapted = frozen.addmm_(rows @ self.lora_down.T, self.lora_up.T.to(frozen.dtype))  # In place, for speed.
        return adapted.view(*states.shape[:-1], -1)


class Embeddings(nn.Module):
    def __init__(self, sizes: _Sizes) -> None:
        super().__init__()
        self.word_embeddings = nn.Embedding(sizes.vocab_size, sizes.hidden_size)
        self.position_embeddings = nn.Embedding(sizes.max_position_embeddings, sizes.hidden_size)
        self.token_type_embeddings = nn.Embedding(2, sizes.hidden_size)
        self.LayerNorm = nn.LayerNorm(sizes.hidden_size, _EPSILON)

    def forward(self, ids: Tensor) -> Tensor:  # [batch, tokens] -> [batch, tokens, width]
        positions = self.position_embeddings.weight[: ids.shape[1]]
        states: Tensor = self.LayerNorm(self.word_embeddings(ids) + self.token_type_embeddings.weight[0] + positions)
        return states


class SelfAttention(nn.Module):
    def __init__(self, width: int, heads: int, head_width: int) -> None:
        super().__init__()
        self.heads, self.scale = heads, head_width**-0.5
        self.query, self.key, self.value = (nn.Linear(width, heads * head_width) for _ in range(3))

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:  # -> [batch, tokens, heads * head_width]
        query, key, value = (split_heads(part(states), self.heads) for part in (self.query, self.key, self.value))
        return attend(query * self.scale @ key.transpose(2, 3), value, mask)


class AddAndNorm(nn.Module):
    def __init__(self, width_in: int, width: int) -> None:
        super().__init__()
        self.dense, self.LayerNorm = nn.Linear(width_in, width), nn.LayerNorm(width, _EPSILON)

    def forward(self, inner: Tensor, states: Tensor) -> Tensor:
        added: Tensor = self.LayerNorm(self.dense(inner) + states)
        return added


class Layer(nn.Module):
    """It has no dropout, which would cost a tenth of the training time."""

    def __init__(self, width: int, heads: int, head_width: int, neurons: int) -> None:
        super().__init__()
        self.attention = nn.ModuleDict(
            {"self": SelfAttention(width, heads, head_width), "output": AddAndNorm(heads * head_width, width)}
        )
        self.intermediate = nn.ModuleDict({"dense": nn.Linear(width, neurons)})
        self.output = AddAndNorm(neurons, width)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        states = self.attention["output"](self.attention["self"](states, mask), states)
        encoded: Tensor = self.output(nn.functional.gelu(self.intermediate["dense"](states)), states)
        return encoded


class Bert(nn.Module):
    """Auto-HPIF eq. 1."""

    def __init__(self, config: HpifConfig) -> None:
        super().__init__()
        sizes = _Sizes(**config.bert)
        self.width, self.head_width = sizes.hidden_size, sizes.hidden_size // sizes.num_attention_heads
        heads, neurons = config.kept_heads or sizes.num_attention_heads, config.kept_neurons or sizes.intermediate_size
        self.embeddings, self.encoder = Embeddings(sizes), nn.Module()
        self.encoder.layer = nn.ModuleList(
            Layer(self.width, heads, self.head_width, neurons) for _ in range(sizes.num_hidden_layers)
        )
        self.requires_grad_(False)

    @property
    def layers(self) -> list[nn.Module]:
        return list(self.get_submodule("encoder.layer").children())

    def add_adapters(self, rank: int, layers: int) -> None:
        """Adapt every linear map of the top `layers` layers."""
        for layer in self.layers[-layers:]:
            for name, module in list(layer.named_modules()):
                if isinstance(module, nn.Linear):
                    layer.set_submodule(name, LoraLinear(module, rank))

    def forward(self, ids: Tensor, mask: Tensor | None) -> Tensor:  # [batch, tokens] -> [batch, tokens, width]
        states: Tensor = self.embeddings(ids)
        for layer in self.layers:
            states = layer(states, mask)
        return states
