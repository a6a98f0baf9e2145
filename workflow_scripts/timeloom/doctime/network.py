"""The output that DocTime and its baselines share, and the layer that most of them end in."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from timeloom.config import doctime as config
from timeloom.corpora.tdg import LABELS
from timeloom.doctime.annotators.layers import PairScorer
from timeloom.doctime.cues import cue_sizes
from timeloom.doctime.inputs import Inputs
from timeloom.nlp.annotations import ROOT

OUTPUTS = 1 + len(LABELS)


class Logits(NamedTuple):
    """A network's output, with the value of any regulariser as `penalty`.

    `pairs` is [pairs, OUTPUTS]: the logit of the link, and then that of each label.
    """

    pairs: Tensor
    penalty: Tensor | float = 0.0


class ParentScorer(nn.Module):
    """Scores each candidate pair from the states of its two nodes. ROOT has a learned state."""

    def __init__(self, settings: config.DocTime) -> None:
        super().__init__()
        hidden = settings.hidden
        self.root = nn.Parameter(torch.zeros(1, hidden))
        self.pairs = PairScorer(hidden, hidden, cue_sizes(settings.cues).pairs, OUTPUTS)

    def forward(self, nodes: Tensor, inputs: Inputs, shift: Tensor | None = None) -> Tensor:
        """[nodes, hidden] → [pairs, OUTPUTS]. `shift`: [pairs, hidden] is added to each pair."""
        candidates = inputs.candidates
        return self.score(nodes, candidates.children, candidates.parents, inputs.pair_cues, shift)

    def score(
        self,
        nodes: Tensor,
        children: Tensor,
        parents: Tensor,
        cues: Tensor,
        shift: Tensor | None = None,
    ) -> Tensor:
        states = torch.cat([self.root, nodes])
        scores: Tensor = self.pairs(states, children - ROOT, parents - ROOT, cues, shift)
        return scores
