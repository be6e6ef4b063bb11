"""Frozen Chinese BERT with low-rank adapters (LoRA, Hu et al. 2021)."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from car_nlu.bundles.config import PRUNED_BLOCKS, HpifConfig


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


class Bert(nn.Module):
    """Auto-HPIF eq. 1. Its parameters have the names that they have in the hub's file."""

    def __init__(self, config: HpifConfig) -> None:
        super().__init__()
        # Dropout inside BERT would cost a tenth of the training time.
        settings: dict[str, Any] = {
            "attention_probs_dropout_prob": 0.0,
            "hidden_dropout_prob": 0.0,
            "attn_implementation": "eager",
        }
        bert = BertModel(BertConfig(**settings | config.bert), add_pooling_layer=False).requires_grad_(False)
        self.embeddings, self.encoder = bert.embeddings, bert.encoder
        self.width: int = bert.config.hidden_size
        self.head_width: int = self.width // bert.config.num_attention_heads
        if config.kept_heads:
            for layer in self.encoder.layer:
                self._narrow(layer, config.kept_heads * self.head_width, config.kept_neurons)

    def _narrow(self, layer: nn.Module, *sizes: int) -> None:
        for (output, inputs), size in zip(PRUNED_BLOCKS.items(), sizes, strict=True):
            layer.set_submodule(output, nn.Linear(size, self.width).requires_grad_(False))
            for name in inputs:
                layer.set_submodule(name, nn.Linear(self.width, size).requires_grad_(False))

    def add_adapters(self, rank: int, layers: int) -> None:
        """Adapt every linear map of the top `layers` layers."""
        for layer in self.encoder.layer[-layers:]:
            for name, module in list(layer.named_modules()):
                if isinstance(module, nn.Linear):
                    layer.set_submodule(name, LoraLinear(module, rank))

    def forward(self, ids: Tensor, mask: Tensor | None) -> Tensor:  # [batch, tokens] -> [batch, tokens, width]
        positions = torch.arange(ids.shape[1], device=ids.device)[None]
        states: Tensor = self.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids), position_ids=positions)
        bias = None if mask is None else (~mask[:, None, None, :]).to(states.dtype) * torch.finfo(states.dtype).min
        for layer in self.encoder.layer:
            states = layer(states, bias)
        return states
