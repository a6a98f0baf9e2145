"""Training TComplEx to complete facts, and ranking its completions."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from timeloom.config import settings as config
from timeloom.kg.facts import Fact
from timeloom.kg.tcomplex import TComplEx, cubed_moduli, multiply
from timeloom.kg.vocabulary import Vocabulary
from timeloom.training.device import job_device
from timeloom.training.loop import History, Task, fit
from timeloom.training.run import Run

_QUERIES_PER_BATCH = 500


def both_directions(vocabulary: Vocabulary, facts: Sequence[Fact]) -> Tensor:
    """[2 × facts, 5]: the rows of `Vocabulary.number`, then their inverses."""
    forward = torch.tensor(vocabulary.number(facts), dtype=torch.long).view(-1, 5)
    inverse = forward[:, [2, 1, 0, 3, 4]]
    inverse[:, 1] += len(vocabulary.relations)
    return torch.cat([forward, inverse])


class Ranker:
    """Time-aware filtered ranks in both directions. An interval is asked about at its start."""

    def __init__(
        self, vocabulary: Vocabulary, facts: Sequence[Fact], known: Sequence[Fact]
    ) -> None:
        self.queries = both_directions(vocabulary, facts)
        asked: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for row, (subject, relation, _, step, _) in enumerate(self.queries.tolist()):
            asked[subject, relation][step].append(row)
        true_answers = []
        for subject, relation, answer, first, last in both_directions(vocabulary, known).tolist():
            if by_step := asked.get((subject, relation)):
                for step in (first,) if first == last else by_step:
                    if first <= step <= last:
                        true_answers += [(row, answer) for row in by_step.get(step, ())]
        self._true_answers = torch.tensor(true_answers, dtype=torch.long).view(-1, 2)

    @torch.no_grad()
    def ranks(self, model: TComplEx) -> Tensor:
        """A tie counts against the model."""
        device = model.entities.device
        rows, answers = self._true_answers.to(device).T
        ranks = []
        for start in range(0, len(self.queries), _QUERIES_PER_BATCH):
            batch = self.queries[start : start + _QUERIES_PER_BATCH].to(device)
            scores = model(batch[:, 0], batch[:, 1], batch[:, 3])
            target = scores.gather(1, batch[:, 2:3])
            scores.scatter_(1, batch[:, 2:3], -torch.inf)
            here = (rows >= start) & (rows < start + len(batch))
            scores[rows[here] - start, answers[here]] = -torch.inf
            ranks.append(1 + (scores >= target).sum(1))
        return torch.cat(ranks).cpu()


def train_tcomplex(
    vocabulary: Vocabulary, facts: Sequence[Fact], dev: Ranker, settings: config.TComplEx, run: Run
) -> tuple[TComplEx, History]:
    examples = both_directions(vocabulary, facts).to(job_device())
    frequency = examples[:, 2].bincount(minlength=len(vocabulary.entities)) / len(examples)
    task: Task[TComplEx, Tensor] = Task(
        build=lambda: TComplEx(vocabulary, settings.rank),
        batches=lambda: examples[torch.randperm(len(examples))].split(settings.batch_size),
        loss=lambda model, batch: completion_loss(model, batch, frequency, settings),
        dev_score=lambda model: dev.ranks(model).reciprocal().mean().item(),
    )
    return fit(task, settings, run)


def completion_loss(
    model: TComplEx, batch: Tensor, frequency: Tensor, settings: config.TComplEx
) -> Tensor:
    """Cross-entropy over objects, N3, and smoothness between consecutive time steps."""
    subjects, relations, objects, first, last = batch.T
    steps = first + (torch.rand(len(batch), device=batch.device) * (last - first + 1)).long()
    candidates, targets, log_inclusion = _candidates(objects, frequency, settings.negatives)
    # One lookup, since the gradient of each is as large as the whole table.
    looked_up = model.entities.index_select(0, torch.cat([subjects, objects, candidates]))
    heads, tails, rivals = looked_up.split([len(batch), len(batch), len(candidates)])
    timed = model.timed_relations(relations, steps)
    scores = torch.addmm(-log_inclusion, multiply(heads, timed), rivals.T)
    # A query's own answer is always a candidate, so it takes no weight.
    scores.scatter_add_(1, targets[:, None], log_inclusion[targets, None])
    # The paper's weighted N3 puts 2^(1/3) on each entity and 2^(-1/3) on the timed relation.
    n3 = 2 * cubed_moduli(heads) + 2 * cubed_moduli(tails) + cubed_moduli(timed) / 2
    roughness = cubed_moduli(model.steps.diff(dim=0)) / max(1, len(model.steps) - 1)
    penalties = settings.n3 * n3 / len(batch) + settings.time_smoothness * roughness
    return functional.cross_entropy(scores, targets) + penalties


def _candidates(
    objects: Tensor, frequency: Tensor, negatives: int | str
) -> tuple[Tensor, Tensor, Tensor]:
    """The entities that a batch's softmax runs over, and where each query's answer is among them.

    They are the batch's answers plus a uniform sample. Dividing each one's term by its chance of
    being there, whose logarithm is the third result, estimates the full softmax's denominator.
    """
    count = len(frequency)
    share = min(1.0, negatives / count) if isinstance(negatives, int) else 1.0
    chosen = torch.rand(count, device=objects.device) < share
    chosen[objects] = True
    candidates = chosen.nonzero().squeeze(1)
    inclusion = 1 - (1 - share) * (1 - frequency[candidates]) ** (len(objects) - 1)
    return candidates, (chosen.cumsum(0) - 1)[objects], inclusion.log()
