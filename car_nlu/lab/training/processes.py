"""Where a run trains: in this process alone, or in all those that `torchrun` started, on any number of machines."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Processes:
    device: torch.device
    rank: int = 0
    count: int = 1

    @property
    def leads(self) -> bool:
        """The first process alone reads and writes the run's folder."""
        return self.rank == 0

    def share(self, batches: Sequence[_Item]) -> list[_Item]:
        """This process's part. All take as many steps, so the first batches fill the last step."""
        steps = -(-len(batches) // self.count)
        return [batches[(step * self.count + self.rank) % len(batches)] for step in range(steps)]

    def average_gradients(self, weights: Sequence[Tensor]) -> None:
        if self.count == 1:
            return
        gradients = [weight.grad for weight in weights if weight.grad is not None]
        joined = torch.cat([gradient.flatten() for gradient in gradients]) / self.count
        distributed.all_reduce(joined)
        for gradient, mean in zip(gradients, joined.split([one.numel() for one in gradients]), strict=True):
            gradient.copy_(mean.view_as(gradient))

    def from_the_leader(self, value: Any) -> Any:
        box = [value]
        if self.count > 1:
            distributed.broadcast_object_list(box)
        return box[0]

    def agree(self, value: str) -> bool:
        values: list[str | None] = [value] * self.count
        if self.count > 1:
            distributed.all_gather_object(values, value)
        return len(set(values)) == 1


@contextmanager
def joining(device: torch.device) -> Iterator[Processes]:
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
        torch.cuda.set_device(device)
        torch.set_float32_matmul_precision("high")
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield Processes(device)
        return
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield Processes(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
