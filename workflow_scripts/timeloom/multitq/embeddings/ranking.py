"""Ranking a model's completions of facts."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.utils import parametrize

from timeloom.kg.facts import Fact
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.training.segments import joined_ranges

# The allocator reuses a table of scores of this size; a larger one comes fresh from the system.
_SCORES_PER_BATCH = 6_000_000
# Against all entities of a large graph at once, a batch would be too small to pay for reading them.
_ENTITIES_PER_BLOCK = 12_000
# A batch's targets come from a square table of its queries.
_QUERIES_PER_BATCH = 1000


def both_directions(vocabulary: Vocabulary, facts: Sequence[Fact]) -> Tensor:
    """Return the rows of `Vocabulary.fact_ids` and then their inverses: [2 × facts, 5]."""
    forward = torch.tensor(vocabulary.fact_ids(facts), dtype=torch.long).view(-1, 5)
    inverse = forward[:, [2, 1, 0, 3, 4]]
    inverse[:, 1] += len(vocabulary.relations)
    return torch.cat([forward, inverse])


def at_most(facts: Sequence[Fact], count: int, seed: int) -> Sequence[Fact]:
    return facts if len(facts) <= count else random.Random(seed).sample(facts, count)


class Ranker:
    """Time-aware filtered ranks in both directions. An interval is asked about at its start."""

    def __init__(
        self, vocabulary: Vocabulary, facts: Sequence[Fact], known: Sequence[Fact]
    ) -> None:
        def keys(rows: Tensor, step: int) -> Tensor:
            topics = rows[:, 0] * 2 * len(vocabulary.relations) + rows[:, 1]
            return topics * len(vocabulary.steps) + rows[:, step]

        self.queries, known_rows = (
            both_directions(vocabulary, facts),
            both_directions(vocabulary, known),
        )
        # In this order, the queries that a known fact answers are consecutive.
        query_keys, order = keys(self.queries, 3).sort()
        starts = torch.searchsorted(query_keys, keys(known_rows, 3))
        counts = torch.searchsorted(query_keys, keys(known_rows, 4), right=True) - starts
        rows = torch.cat([order[joined_ranges(starts, counts)], torch.arange(len(query_keys))])
        answers = torch.cat([known_rows[:, 2].repeat_interleave(counts), self.queries[:, 2]])
        self._rows, by_row = rows.sort()
        self._true_answers = answers[by_row]

    @torch.no_grad()
    def ranks(self, model: TComplEx) -> Tensor:
        """Return each query's rank, counting a tie against the model."""
        device = model.entities.device
        width = min(len(model.entities), _ENTITIES_PER_BLOCK)
        size = min(_SCORES_PER_BATCH // width, _QUERIES_PER_BATCH)
        starts = range(0, len(self.queries), size)
        bounds = torch.searchsorted(self._rows, torch.tensor([*starts, len(self.queries)])).tolist()
        queries, rows, answers = (
            tensor.to(device) for tensor in (self.queries, self._rows, self._true_answers)
        )
        # Filled in place: small results kept between the batches would pin their freed memory.
        ranks = queries.new_ones(len(queries))
        with parametrize.cached():
            for start, low, high in zip(starts, bounds, bounds[1:], strict=False):
                batch = queries[start : start + size]
                vectors = model.queries(batch[:, 0], batch[:, 1], batch[:, 3])
                # A matrix product like those below, so that equal entities get equal scores.
                target = (vectors @ model.entities[batch[:, 2]].T).diagonal().unsqueeze(1)
                known_rows, known = rows[low:high] - start, answers[low:high]
                for fact_ids, block in enumerate(model.entities.split(_ENTITIES_PER_BLOCK)):
                    scores, inside = vectors @ block.T, known // _ENTITIES_PER_BLOCK == fact_ids
                    scores[known_rows[inside], known[inside] % _ENTITIES_PER_BLOCK] = -torch.inf
                    ranks[start : start + size] += scores.ge_(target).sum(1).long()
        return ranks.cpu()

    def mrr(self, model: TComplEx) -> float:
        return self.ranks(model).reciprocal().mean().item()
