"""The layers that the heads and DocTime have in common."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.inference import arrays
from timeloom.nlp.parsed import DEPENDENCIES, TAGS
from timeloom.training.segments import in_blocks, joined_ranges

_FARTHEST = arrays.DISTANCE_LIMITS[-1] + 1
_BUCKETS = torch.from_numpy(arrays.distance_bucket(np.arange(-_FARTHEST, _FARTHEST + 1)))
_CALIBRATION_WORDS = 200
_INPUT_DEVIATION = 0.3


def on_arrays(method: Callable[..., Any], module: nn.Module) -> arrays.Network:
    """Make a module's method take and give numpy arrays, as an ONNX session does."""
    device = next(module.parameters()).device

    @torch.no_grad()
    def network(*inputs: arrays.Vectors) -> list[arrays.Array]:
        outputs = method(*(torch.as_tensor(array, device=device) for array in inputs))
        tensors = outputs if isinstance(outputs, tuple) else (outputs,)
        return [tensor.cpu().numpy() for tensor in tensors]

    return network


def distance_bucket(distance: Tensor) -> Tensor:
    """`arrays.distance_bucket` for tensors."""
    return _BUCKETS.to(distance.device)[distance.clamp(-_FARTHEST, _FARTHEST) + _FARTHEST]


def span_means(states: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
    """[words, width], [spans], [spans] → [spans, width]: the mean state of each span's words."""
    lengths = ends - starts
    if torch.jit.is_tracing():
        # In ONNX, an embedding bag would be a slow loop.
        sums = nn.functional.pad(states.cumsum(0), (0, 0, 1, 0))
        return (sums[ends] - sums[starts]) / lengths[:, None]
    words, offsets = joined_ranges(starts, lengths), lengths.cumsum(0) - lengths
    span_words = states.index_select(0, words).float()
    rows = torch.arange(len(words), device=words.device)
    return nn.functional.embedding_bag(rows, span_words, offsets, mode="mean")


def feed_forward(inputs: int, hidden: int, outputs: int, dropout: float) -> nn.Sequential:
    layers = nn.Linear(inputs, hidden), nn.GELU(), nn.Dropout(dropout), nn.Linear(hidden, outputs)
    return nn.Sequential(*layers)


class Categories(nn.Module):
    """[..., features] of small integers → [..., width]: the sum of their embeddings."""

    offsets: Tensor

    def __init__(self, sizes: Sequence[int], width: int) -> None:
        super().__init__()
        self.table = nn.EmbeddingBag(sum(sizes), width, mode="sum")
        nn.init.normal_(self.table.weight, std=0.2)
        offsets = torch.tensor([0, *accumulate(sizes[:-1])])
        self.register_buffer("offsets", offsets, persistent=False)

    def forward(self, features: Tensor) -> Tensor:
        if torch.jit.is_tracing():
            return self.table.weight[features + self.offsets].sum(-2)
        sums: Tensor = self.table((features + self.offsets).flatten(0, -2))
        return sums.unflatten(0, features.shape[:-1])


class WordEncoder(nn.Module):
    """Projects frozen features, and adds the embeddings of spaCy's tag and dependency label."""

    mean: Tensor
    scale: Tensor

    def __init__(self, width: int, hidden: int, dropout: float, feature_dropout: float = 0) -> None:
        super().__init__()
        self.feature_dropout = nn.Dropout(feature_dropout)
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))
        self.project = nn.Linear(width, hidden)
        self.labels = Categories([len(TAGS), len(DEPENDENCIES)], hidden)
        self.finish = nn.Sequential(nn.LayerNorm(hidden), nn.Dropout(dropout))

    def calibrate(self, texts: Sequence[Text]) -> None:
        """Standardise each dimension: a few of a transformer's are far larger than the rest."""
        sample = torch.cat([text.features[:_CALIBRATION_WORDS] for text in texts]).float()
        self.mean.copy_(sample.mean(0))
        # The inputs are kept small, since Adam moves each of the many weights by the same step.
        self.scale.copy_(_INPUT_DEVIATION / (sample.std(0) + 1e-4))

    def forward(self, features: Tensor, labels: Tensor) -> Tensor:
        """[..., width], [..., 2] → [..., hidden]."""
        states: Tensor = self.finish(
            self.project(self.feature_dropout(self.standardised(features))) + self.labels(labels)
        )
        return states

    def standardised(self, features: Tensor) -> Tensor:
        return (features.float() - self.mean) * self.scale


class Context(nn.Module):
    """A residual BiLSTM over [length, width] or [batch, length, width], with no padding."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.finish = nn.Sequential(nn.LayerNorm(width), nn.Dropout(dropout))

    def forward(self, states: Tensor) -> Tensor:
        mixed: Tensor = self.finish(states + self.lstm(states)[0])
        return mixed


class PairScorer(nn.Module):
    """Scores (child, parent) pairs from both states, their product and the pair's features."""

    def __init__(self, width: int, hidden: int, features: Sequence[int], outputs: int) -> None:
        super().__init__()
        self.as_child = nn.Linear(width, 2 * hidden)
        self.as_parent = nn.Linear(width, 2 * hidden)
        self.features = Categories(features, hidden)
        self.score = nn.Sequential(
            nn.GELU(), nn.Linear(hidden, hidden), nn.GELU(), nn.Linear(hidden, outputs)
        )

    def forward(
        self,
        states: Tensor,
        children: Tensor,
        parents: Tensor,
        features: Tensor,
        shift: Tensor | None = None,
    ) -> Tensor:
        """[items, width], [pairs], [pairs], [pairs, features] → [pairs, outputs].

        `shift`: [pairs, hidden] is added to each pair's state before it is scored.
        """
        as_child, as_parent = self.as_child(states), self.as_parent(states)

        def score(rows: slice) -> Tensor:
            child, child_factor = as_child.index_select(0, children[rows]).chunk(2, dim=1)
            parent, parent_factor = as_parent.index_select(0, parents[rows]).chunk(2, dim=1)
            joined = child + parent + child_factor * parent_factor + self.features(features[rows])
            scores: Tensor = self.score(joined if shift is None else joined + shift[rows])
            return scores

        return in_blocks(score, len(children))
