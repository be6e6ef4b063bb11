"""Each paper's joint loss, plus cross-entropy for the clause heads."""

import torch
from torch import Tensor
from torch.nn import functional

from car_nlu.language.labels import CLAUSE_HEADS
from car_nlu.models.config import Config, HpifConfig, SdjnConfig

IGNORED = -100
"""The class of a token that has no label."""

_TAUGHT_INTENT_WEIGHT = 0.2
_FIRST_STAGE_WEIGHT = 0.3
_SOFTENING = 2.0
_HEAD_WEIGHTS = {"start": 2.0, "zone": 0.5, "mode": 0.5, "domain": 0.5}


def zlpr(scores: Tensor, positive: Tensor) -> Tensor:  # [..., classes] -> [...]
    """Auto-HPIF eq. 21 (Su et al. 2022): push every positive class above zero and every negative one below."""
    zero = torch.zeros_like(scores[..., :1])
    negatives = torch.cat([zero, scores.masked_fill(positive, -torch.inf)], dim=-1)
    positives = torch.cat([zero, (-scores).masked_fill(~positive, -torch.inf)], dim=-1)
    return negatives.logsumexp(-1) + positives.logsumexp(-1)


def joint_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor], config: Config) -> Tensor:
    outputs = {name: scores.float() for name, scores in outputs.items()}
    loss = (
        _hpif_loss(outputs, targets, config) if isinstance(config, HpifConfig) else _sdjn_loss(outputs, targets, config)
    )
    for head in CLAUSE_HEADS:
        if head in outputs:
            loss = loss + _HEAD_WEIGHTS.get(head, 1.0) * _class_loss(outputs[head], targets[head])
    return loss


def distillation_loss(outputs: dict[str, Tensor], taught: dict[str, Tensor], targets: dict[str, Tensor]) -> Tensor:
    """Hinton et al. (2015): match the teacher's softened distribution, on every head at every labelled character."""
    loss = _TAUGHT_INTENT_WEIGHT * _intent_loss(outputs["intents"].float(), taught["intents"].float().sigmoid())
    for head in ("slots", *CLAUSE_HEADS):
        ours, theirs = ((scores[head].float() / _SOFTENING).log_softmax(-1) for scores in (outputs, taught))
        divergence = (theirs.exp() * (theirs - ours)).sum(-1)
        loss = loss + _HEAD_WEIGHTS.get(head, 1.0) * _SOFTENING * _mean(divergence, targets[head])
    return loss


def _hpif_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor], config: HpifConfig) -> Tensor:
    """Eq. 21-23, on both stages."""
    slots = targets["slots"]
    tags = slots[..., None] == torch.arange(outputs["slots"].shape[-1], device=slots.device)

    def stage(prefix: str) -> Tensor:
        scores = outputs[f"{prefix}slots"]
        slot_loss = _mean(zlpr(scores, tags), slots) if config.zlpr else _class_loss(scores, slots)
        intent_loss = _intent_loss(outputs[f"{prefix}intents"], targets["intents"])
        return config.slot_weight * slot_loss + config.intent_weight * intent_loss

    return stage("") + _FIRST_STAGE_WEIGHT * stage("intuitive_")


def _sdjn_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor], config: SdjnConfig) -> Tensor:
    """Eq. 11-12. The hint teaches the initial decoder and leaves its teacher alone."""
    hint = _mean((outputs["initial_states"] - outputs["final_states"].detach()).square().mean(-1), targets["slots"])
    final, initial = (_class_loss(outputs[name], targets["slots"]) for name in ("slots", "initial_slots"))
    slots, intents = final + _FIRST_STAGE_WEIGHT * initial, _intent_loss(outputs["intents"], targets["intents"])
    return config.hint_weight * hint + config.slot_weight * slots + config.intent_weight * intents


def _class_loss(scores: Tensor, classes: Tensor) -> Tensor:
    losses = functional.cross_entropy(scores.flatten(0, 1), classes.flatten(), ignore_index=IGNORED, reduction="none")
    return _mean(losses.view_as(classes), classes)


def _mean(losses: Tensor, classes: Tensor) -> Tensor:
    """Over the labelled tokens, or zero if there are none. Indexing them out would make a GPU wait."""
    labelled = classes != IGNORED
    return (losses * labelled).sum() / labelled.sum().clamp(min=1)


def _intent_loss(scores: Tensor, intents: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, intents, reduction="none").sum(-1).mean()
