"""Each paper's joint loss, plus cross-entropy for the clause heads."""

import torch
from torch import Tensor
from torch.nn import functional

from car_nlu.bundles.config import Config, HpifConfig, SdjnConfig
from car_nlu.bundles.labels import CLAUSE_HEADS, IMPLIED

IGNORED = -100
"""The class of a token that has no label, and each intent of a row that has none."""

_TAUGHT_INTENT_WEIGHT = 0.2
_FIRST_STAGE_WEIGHT = 0.3
_SOFTENING = 2.0
_ENCODING_WEIGHT = 4.0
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
    if IMPLIED in outputs:
        loss = loss + _mean(zlpr(outputs[IMPLIED], targets[IMPLIED]), targets["start"] != IGNORED)
    return loss


def distillation_loss(outputs: dict[str, Tensor], taught: dict[str, Tensor], mask: Tensor | None) -> Tensor:
    """Match the teacher's softened distributions (Hinton et al. 2015), and its encoding where both models have one."""
    real = torch.ones_like(taught["slots"][..., 0], dtype=torch.bool) if mask is None else mask[:, 2:]
    in_a_slot = real & (taught["slots"].argmax(-1) != 0)
    loss = _TAUGHT_INTENT_WEIGHT * _intent_loss(outputs["intents"].float(), taught["intents"].float().sigmoid())
    for head in ("slots", *CLAUSE_HEADS):
        ours, theirs = ((scores[head].float() / _SOFTENING).log_softmax(-1) for scores in (outputs, taught))
        divergence = _mean((theirs.exp() * (theirs - ours)).sum(-1), in_a_slot if head in ("zone", "mode") else real)
        loss = loss + _HEAD_WEIGHTS.get(head, 1.0) * _SOFTENING * divergence
    if IMPLIED in outputs:
        loss = loss + _mean(zlpr(outputs[IMPLIED].float(), taught[IMPLIED] > 0), real)
    if "encoded" in outputs and "encoded" in taught:
        loss = loss + _ENCODING_WEIGHT * _mean((outputs["encoded"].float() - taught["encoded"]).square().mean(-1), real)
    return loss


def _hpif_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor], config: HpifConfig) -> Tensor:
    """Eq. 21-23, on both stages."""
    slots = targets["slots"]
    tags = slots[..., None] == torch.arange(outputs["slots"].shape[-1], device=slots.device)

    def stage(prefix: str) -> Tensor:
        scores = outputs[f"{prefix}slots"]
        slot_loss = _mean(zlpr(scores, tags), slots != IGNORED) if config.zlpr else _class_loss(scores, slots)
        if config.intent_vote:
            votes = outputs[f"{prefix}token_intents"]
            wanted = targets["intents"][:, None].expand_as(votes).masked_fill(slots[..., None] == IGNORED, IGNORED)
            intent_loss = _intent_loss(votes, wanted)
        else:
            intent_loss = _intent_loss(outputs[f"{prefix}intents"], targets["intents"])
        return config.slot_weight * slot_loss + config.intent_weight * intent_loss

    return stage("") + _FIRST_STAGE_WEIGHT * stage("intuitive_")


def _sdjn_loss(outputs: dict[str, Tensor], targets: dict[str, Tensor], config: SdjnConfig) -> Tensor:
    """Eq. 11-12. The hint teaches the initial decoder and leaves its teacher alone.

    The graph's states have no bound, so they are squashed into the range that a GRU can reach.
    """
    distance = (outputs["initial_states"] - outputs["final_states"].detach().tanh()).square().mean(-1)
    hint = _mean(distance, targets["slots"] != IGNORED)
    final, initial = (_class_loss(outputs[name], targets["slots"]) for name in ("slots", "initial_slots"))
    slots, intents = final + _FIRST_STAGE_WEIGHT * initial, _intent_loss(outputs["intents"], targets["intents"])
    return config.hint_weight * hint + config.slot_weight * slots + config.intent_weight * intents


def _class_loss(scores: Tensor, classes: Tensor) -> Tensor:
    losses = functional.cross_entropy(scores.flatten(0, 1), classes.flatten(), ignore_index=IGNORED, reduction="none")
    return _mean(losses.view_as(classes), classes != IGNORED)


def _mean(losses: Tensor, counted: Tensor) -> Tensor:
    """Over those that count, or zero if none does. Indexing them out would make a GPU wait."""
    return (losses * counted).sum() / counted.sum().clamp(min=1)


def _intent_loss(scores: Tensor, intents: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(scores, intents, reduction="none").sum(-1)
    return _mean(losses, intents[..., 0] != IGNORED)
