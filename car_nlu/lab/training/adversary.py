"""Adversarial training (Miyato et al. 2017): learn each row again with its embeddings moved for the worse."""

from collections.abc import Callable

import torch
from torch import Tensor, nn


def backward_twice(loss_of: Callable[[], Tensor], embeddings: nn.Module, share: float) -> Tensor:
    """Gather the gradients of the loss as it is, and after a move of `share` of each row's norm. Returns the first."""
    seen: list[Tensor] = []

    def note(_: nn.Module, __: object, output: Tensor) -> Tensor:
        seen.append(output.detach().requires_grad_())
        return seen[0]

    with embeddings.register_forward_hook(note):
        (loss := loss_of()).backward()
    assert seen[0].grad is not None
    slope, size = seen[0].grad.float(), torch.linalg.matrix_norm(seen[0].detach().float(), keepdim=True)
    move = share * size * slope / torch.linalg.matrix_norm(slope, keepdim=True).clamp(min=1e-12)
    with embeddings.register_forward_hook(lambda _, __, output: output + move.to(output.dtype)):
        loss_of().backward()
    return loss
