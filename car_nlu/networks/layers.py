"""Building blocks of the models. A mask is [batch, tokens] and true on real tokens, or None when nothing is padded."""

from typing import cast

import torch
from torch import Tensor, nn

from car_nlu.bundles.config import Config

_UNKNOWN = 1  # The id of [UNK] in a vocabulary of our own.
_ROUNDS = 30


def split_heads(states: Tensor, heads: int) -> Tensor:  # [batch, tokens, dim] -> [batch, heads, tokens, dim / heads]
    return states.reshape(states.shape[0], states.shape[1], heads, -1).transpose(1, 2)


def attend(scores: Tensor, values: Tensor, mask: Tensor | None) -> Tensor:
    """Sum each head's values by the softmax of its scores, and join the heads: -> [batch, tokens, dim]."""
    if mask is not None:
        scores = scores.masked_fill(~mask[:, None, None, :], torch.finfo(scores.dtype).min)
    return (scores.softmax(-1) @ values).transpose(1, 2).flatten(2)


def distances(states: Tensor) -> Tensor:  # [batch, tokens, dim] -> [tokens, tokens]
    positions = torch.arange(states.shape[1], device=states.device)
    return (positions[:, None] - positions[None, :]).abs()


class WordEmbedding(nn.Embedding):
    """In training it takes a share of the tokens for `[UNK]`, so that the model learns to read one."""

    def __init__(self, config: Config) -> None:
        super().__init__(config.vocabulary_size, config.embedding_width)
        self.unknown_share, self.word_dropout = config.unknown_share, config.word_dropout
        self._odds = torch.full((config.vocabulary_size,), self.unknown_share)

    def favour_rare(self, counts: Tensor) -> None:
        """Take each token with odds of c / (c + its count), for the c that gives the share.

        An unknown word is a rare one, mostly a name. Taken evenly, `[UNK]` would come to mean a hidden common word.
        """
        counts, scale = counts.double().clamp(min=1), 1.0
        for _ in range(_ROUNDS if self.unknown_share else 0):
            self._odds = scale / (scale + counts)
            scale *= self.unknown_share / float((self._odds * counts).sum() / counts.sum())
        self._odds = self._odds.float()

    def forward(self, input: Tensor) -> Tensor:
        if self.training:
            self._odds = self._odds.to(input.device)
            hidden = torch.rand_like(input, dtype=torch.float) < self._odds[input] + self.word_dropout
            input = input.masked_fill(hidden, _UNKNOWN)
        return super().forward(input)

    def reset_parameters(self) -> None:
        nn.init.normal_(self.weight, std=0.3)


class BiLstm(nn.Module):
    """A bidirectional LSTM that padding does not reach."""

    def __init__(self, width_in: int, width_out: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width_in, width_out // 2, batch_first=True, bidirectional=True)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:  # -> [batch, tokens, width_out]
        if states.is_cuda:
            with torch.autocast("cuda", enabled=False):  # cuDNN would take float16, in which gradients vanish.
                return self._run(states.float(), mask)
        return self._run(states, mask)

    def _run(self, states: Tensor, mask: Tensor | None) -> Tensor:
        if mask is None:
            return cast(Tensor, self.lstm(states)[0])
        # The backward direction reads a copy whose padding comes first. Packing would need the lengths on the CPU.
        batch, tokens, half = *mask.shape, self.lstm.hidden_size
        positions, padding = torch.arange(tokens, device=states.device), (~mask).sum(1, keepdim=True)
        output, _ = self.lstm(torch.cat([states, _at(states, (positions - padding) % tokens)]))
        return torch.cat([output[:batch, :, :half], _at(output[batch:, :, half:], (positions + padding) % tokens)], -1)


def _at(states: Tensor, positions: Tensor) -> Tensor:  # [batch, tokens, dim], [batch, tokens] -> [batch, tokens, dim]
    return states.gather(1, positions[..., None].expand_as(states))
