"""Choose the attention heads and feed-forward neurons of BERT that a trained Auto-HPIF leans on most.

At the same speed, twelve narrow layers keep far more of what the whole model knows than four wide ones.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from car_nlu.bundles.config import PRUNED_BLOCKS, HpifConfig
from car_nlu.lab.training.batching import Batch
from car_nlu.lab.training.starting import trained_tensors
from car_nlu.lab.training.teacher import Teacher
from car_nlu.networks.bert import Bert
from car_nlu.networks.hpif import AutoHpif


def pruned_weights(
    checkpoint: Path, teacher: Teacher, config: HpifConfig, batches: Sequence[Batch]
) -> dict[str, Tensor]:
    """The checkpoint's trained weights, cut down, with the masks of what is kept. `teacher` is that checkpoint."""
    model = teacher.model
    assert isinstance(model, AutoHpif)
    assert isinstance(model.bert, Bert)
    blocks = [
        (f"bert.encoder.layer.{layer}.{output}", [f"bert.encoder.layer.{layer}.{name}" for name in inputs], *sizes)
        for layer in range(len(model.bert.layers))
        for (output, inputs), sizes in zip(
            PRUNED_BLOCKS.items(), ((config.kept_heads, model.bert.head_width), (config.kept_neurons, 1)), strict=True
        )
    ]
    outputs: list[Any] = [model.get_submodule(block[0]) for block in blocks]
    means, harms = [torch.zeros(()) for _ in blocks], [torch.zeros(()) for _ in blocks]
    for batch in batches:
        for index, (units, slopes) in enumerate(_units_and_slopes(teacher, outputs, batch)):
            effects = ((units - units.mean(0)) * slopes).view(len(units), -1, blocks[index][3]).sum(2)
            means[index] = means[index] + units.mean(0).cpu() / len(batches)
            harms[index] = harms[index] + effects.square().sum(0).cpu()

    weights = trained_tensors(checkpoint)
    for (name, inputs, count, size), output, mean, harm in zip(blocks, outputs, means, harms, strict=True):
        kept = torch.zeros_like(harm, dtype=torch.bool).index_fill(0, harm.topk(count).indices, True)
        weights[f"{name}.kept"] = kept = kept.repeat_interleave(size)
        # What is cut is replaced by its mean.
        weights[f"{name}.bias"] = output.bias.float().cpu() + output.weight.float().cpu() @ (mean * ~kept)
        if f"{name}.lora_down" in weights:
            weights[f"{name}.lora_down"] = weights[f"{name}.lora_down"][:, kept]
            weights |= {f"{one}.lora_up": weights[f"{one}.lora_up"][kept] for one in inputs}
    return weights


def _units_and_slopes(teacher: Teacher, outputs: list[nn.Module], batch: Batch) -> Iterator[tuple[Tensor, Tensor]]:
    """What each of `outputs` reads, [tokens, units], and the slope to it of the encoding along a random direction."""
    read: list[Tensor] = []

    def note(_: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        read.append(inputs[0].requires_grad_())

    hooks = [output.register_forward_pre_hook(note) for output in outputs]
    encoded = teacher.encode(batch)
    for hook in hooks:
        hook.remove()
    slopes = torch.autograd.grad((encoded * torch.randn_like(encoded)).sum(), read)
    for units, slope in zip(read, slopes, strict=True):
        yield units.detach().float().flatten(0, 1), slope.float().flatten(0, 1)
