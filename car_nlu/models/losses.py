"""Auto-HPIF's joint loss (eq. 21-23), plus cross-entropy for the clause heads."""

import torch
from torch import Tensor
from torch.nn import functional

from car_nlu.language.labels import CLAUSE_HEADS

IGNORED = -100
"""The class of a token that has no label."""

_SLOT_WEIGHT, _INTENT_WEIGHT = 1.0, 0.2  # Eq. 23's lambdas.
_INTUITIVE_WEIGHT = 0.3
_HEAD_WEIGHTS = {"start": 2.0, "zone": 0.5, "mode": 0.5, "domain": 0.5}


def zlpr(scores: Tensor, positive: Tensor) -> Tensor:  # [..., classes] -> [...]
    """Eq. 21 (Su et al. 2022): push every positive class above zero and every negative one below."""
    zero = torch.zeros_like(scores[..., :1])
    negatives = torch.cat([zero, scores.masked_fill(positive, -torch.inf)], dim=-1)
    positives = torch.cat([zero, (-scores).masked_fill(~positive, -torch.inf)], dim=-1)
    return negatives.logsumexp(-1) + positives.logsumexp(-1)


def joint_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor]) -> Tensor:
    outputs = {name: scores.float() for name, scores in outputs.items()}
    real = targets["slots"] != IGNORED
    tags = functional.one_hot(targets["slots"][real], outputs["slots"].shape[-1]).bool()
    terms = []
    for stage, weight in (("", 1.0), ("intuitive_", _INTUITIVE_WEIGHT)):
        intents = functional.binary_cross_entropy_with_logits(  # Eq. 22
            outputs[f"{stage}intents"], targets["intents"], reduction="none"
        )
        slots = zlpr(outputs[f"{stage}slots"][real], tags)
        terms.append(weight * (_SLOT_WEIGHT * slots.mean() + _INTENT_WEIGHT * intents.sum(-1).mean()))
    for head in CLAUSE_HEADS:
        labelled = targets[head] != IGNORED
        if labelled.any():
            loss = functional.cross_entropy(outputs[head][labelled], targets[head][labelled])
            terms.append(_HEAD_WEIGHTS.get(head, 1.0) * loss)
    return torch.stack(terms).sum()
