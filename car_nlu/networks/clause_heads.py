"""The per-character heads that find clauses. They are ours, not the paper's."""

from torch import Tensor, nn

from car_nlu.bundles.labels import CLAUSE_HEADS, IMPLIED, Labels


class ClauseHeads(nn.Module):
    def __init__(self, width_in: int, width: int, labels: Labels) -> None:
        super().__init__()
        self.sizes = [len(labels.clause_heads[head]) for head in CLAUSE_HEADS if labels.clause_heads]
        if not self.sizes:  # Labels without clause heads switch them off.
            return
        self.hidden = nn.Sequential(nn.Linear(width_in, width), nn.GELU(), nn.LayerNorm(width))
        self.classify = nn.Linear(width, sum(self.sizes))
        self.imply = nn.Linear(width, len(labels.implied)) if labels.implied else None

    def forward(self, states: Tensor) -> dict[str, Tensor]:  # [batch, tokens, dim] -> [batch, tokens, classes] each
        if not self.sizes:
            return {}
        hidden = self.hidden(states)
        scores = dict(zip(CLAUSE_HEADS, self.classify(hidden).split(self.sizes, dim=-1), strict=True))
        return scores if self.imply is None else scores | {IMPLIED: self.imply(hidden)}
