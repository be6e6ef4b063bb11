"""Each paper's joint loss, plus cross-entropy for the clause heads."""

import torch
from torch import Tensor
from torch.nn import functional

from car_nlu.language.labels import CLAUSE_HEADS
from car_nlu.models.config import Config, HpifConfig

IGNORED = -100
"""The class of a token that has no label."""

_SLOT_WEIGHT, _INTENT_WEIGHT = 1.0, 0.2  # Auto-HPIF's lambdas; SDJN's beta and lambda.
_FIRST_STAGE_WEIGHT = 0.3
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
        _hpif_loss(outputs, targets)
        if isinstance(config, HpifConfig)
        else _sdjn_loss(outputs, targets, config.hint_weight)
    )
    for head in CLAUSE_HEADS:
        labelled = targets[head] != IGNORED
        if labelled.any():
            term = functional.cross_entropy(outputs[head][labelled], targets[head][labelled])
            loss = loss + _HEAD_WEIGHTS.get(head, 1.0) * term
    return loss


def _hpif_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor]) -> Tensor:
    """Eq. 21-23, on both stages."""
    real = targets["slots"] != IGNORED
    tags = functional.one_hot(targets["slots"][real], outputs["slots"].shape[-1]).bool()
    rational, intuitive = (
        _SLOT_WEIGHT * zlpr(outputs[f"{stage}slots"][real], tags).mean()
        + _INTENT_WEIGHT * _intent_loss(outputs[f"{stage}intents"], targets["intents"])
        for stage in ("", "intuitive_")
    )
    return rational + _FIRST_STAGE_WEIGHT * intuitive


def _sdjn_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor], hint_weight: float) -> Tensor:
    """Eq. 11-12. The hint teaches the initial decoder and leaves its teacher alone."""
    real = targets["slots"] != IGNORED
    hint = functional.mse_loss(outputs["initial_states"][real], outputs["final_states"][real].detach())
    final, initial = (
        functional.cross_entropy(outputs[name][real], targets["slots"][real]) for name in ("slots", "initial_slots")
    )
    intents = _intent_loss(outputs["intents"], targets["intents"])
    return hint_weight * hint + _SLOT_WEIGHT * (final + _FIRST_STAGE_WEIGHT * initial) + _INTENT_WEIGHT * intents


def _intent_loss(scores: Tensor, intents: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, intents, reduction="none").sum(-1).mean()
