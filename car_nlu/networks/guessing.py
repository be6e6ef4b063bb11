"""SDJN's final decoder as it is exported: the same scores, from a few large operators in the place of many small."""

import torch
from torch import Tensor

from car_nlu.networks.sdjn import FinalSlotDecoder


class GuessingSlotDecoder(FinalSlotDecoder):
    """Takes the initial decoder's tags for its own, reads all the tokens at once, and repeats until they agree.

    A token depends only on the tags before it, so each pass settles at least one more. The first pass is the last for
    nineteen requests in twenty. A graph of fixed shape cannot repeat like this, so the GPU and ports use the loop.
    """

    def forward(self, reinforced: Tensor, intents: Tensor, initial_slots: Tensor) -> tuple[Tensor, Tensor]:
        """For a batch of one."""
        tokens, width = reinforced.shape[1], self.gru.width
        nodes, absent = self._predicted(intents)
        nodes, projected = nodes.expand(tokens, -1, -1), self.gru.from_input(reinforced)
        # The library's GRU projects its input. Ours is projected already, by a matrix that can be quantised.
        weight, bias = self.gru.from_state.weight, self.gru.from_state.bias
        places = (0 * bias + 1).cumsum(0)  # `torch.eye` would be written into the graph, at half a megabyte.
        weights = [(places.unsqueeze(1) == places).float(), weight, torch.zeros(3 * width), bias]
        states, scores, tags = projected, initial_slots, _fed_back(initial_slots)
        for _ in range(tokens):
            inputs, start = projected + self.gru.from_tag(tags), torch.zeros(1, 1, width)
            states = torch.gru(inputs, start, weights, True, 1, 0.0, False, False, True)[0]
            states = self._through_graph(states[0], nodes, absent).unsqueeze(0)
            scores = self.classify(states)
            guessed, tags = tags, _fed_back(scores)
            if bool((guessed == tags).all()):
                break
        return states, scores


def _fed_back(scores: Tensor) -> Tensor:  # [1, tokens, tags] -> [1, tokens]
    return torch.cat([torch.zeros(1, 1, dtype=torch.long), scores.argmax(2)[:, :-1]], dim=1)
