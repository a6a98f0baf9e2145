"""Training embeddings to complete facts.

A fact that spans several time steps trains on a random one of them. Smoothness is a cubic penalty
on the change between consecutive steps, and can be weak when there is a `Trend`.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parametrize

from timeloom.config import multitq as config
from timeloom.kg.facts import Fact
from timeloom.multitq.embeddings.ranking import Ranker, both_directions
from timeloom.multitq.embeddings.tcomplex import TComplEx, cubed_moduli, multiply
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.training.device import job_device
from timeloom.training.loop import History, Task, fit, fitted_batch_size
from timeloom.training.run import Run

# Adagrad's steps have one size whatever the gradient, so this acts as a higher learning rate.
_DETAIL_GAIN = 3
# Between ICEWS14, which overfits with 10 facts for each entity, and ICEWS05-15 with 35.
_DENSE_FACTS_PER_ENTITY = 20


class Trend(nn.Module):
    """Time vectors as a piecewise linear trend plus each step's own detail.

    A fact then teaches the steps around it at once, where a smoothness penalty needs many updates
    to pass that on. It is only a way to train: the sum is an ordinary table of vectors.
    """

    previous_knot: Tensor
    weights: Tensor

    def __init__(self, steps: int, width: int, steps_per_knot: int) -> None:
        super().__init__()
        positions = torch.arange(steps) / steps_per_knot
        self.register_buffer("previous_knot", positions.long(), persistent=False)
        self.register_buffer("weights", positions.frac()[:, None], persistent=False)
        self.knots = nn.Parameter(torch.zeros(steps // steps_per_knot + 2, width))

    def forward(self, details: Tensor) -> Tensor:
        left = self.knots.index_select(0, self.previous_knot)
        right = self.knots.index_select(0, self.previous_knot + 1)
        return left.lerp(right, self.weights).add(details, alpha=_DETAIL_GAIN)

    def right_inverse(self, steps: Tensor) -> Tensor:
        return steps / _DETAIL_GAIN


def completion_task(
    vocabulary: Vocabulary,
    kind: config.Embedding,
    facts: Sequence[Fact],
    dev: Ranker,
    settings: config.TComplEx,
) -> Task[TComplEx, Tensor]:
    device = job_device()
    examples = both_directions(vocabulary, facts).to(device)
    frequency = examples[:, 2].bincount(minlength=len(vocabulary.entities)) / len(examples)
    size = fitted_batch_size(len(examples), settings.batch_size)
    n3 = n3_weight(settings, kind, len(facts), len(vocabulary.entities))

    def build() -> TComplEx:
        model = TComplEx(vocabulary, settings.rank, kind)
        if settings.trend_steps and kind != "complex":
            trend = Trend(len(model.steps), 2 * settings.rank, settings.trend_steps)
            parametrize.register_parametrization(model, "steps", trend)
        return model

    return Task(
        build=build,
        batches=lambda: examples[torch.randperm(len(examples), device=device)].split(size),
        loss=lambda model, batch: completion_loss(model, batch, frequency, n3, settings),
        dev_score=dev.mrr,
    )


def n3_weight(
    settings: config.TComplEx, kind: config.Embedding, facts: int, entities: int
) -> float:
    """Return the weight of the N3 penalty. With "auto" it is higher for a sparse graph.

    On ICEWS14's dev facts the higher weight helps TComplEx, but hurts TNTComplEx.
    """
    if settings.n3 != "auto":
        return settings.n3
    sparse = facts < _DENSE_FACTS_PER_ENTITY * entities
    return 1e-2 if sparse and kind != "tntcomplex" else 1e-4


def train_embeddings(
    task: Task[TComplEx, Tensor], settings: config.TComplEx, run: Run
) -> tuple[TComplEx, History]:
    model, history = fit(task, settings, run)
    if parametrize.is_parametrized(model):
        parametrize.remove_parametrizations(model, "steps")
    return model, history


def completion_loss(
    model: TComplEx, batch: Tensor, frequency: Tensor, n3: float, settings: config.TComplEx
) -> Tensor:
    """Return the cross-entropy over objects, plus the N3 and time smoothness penalties."""
    subjects, relations, objects, first, last = batch.T
    steps = first + (torch.rand(len(batch), device=batch.device) * (last - first + 1)).long()
    times = model.steps
    timed, *timeless = terms = model.relation_terms(relations, times.index_select(0, steps))
    relation = sum(timeless, timed)
    if settings.negatives == "all":
        heads, tails = model.entities.index_select(0, torch.cat([subjects, objects])).chunk(2)
        scores, targets = multiply(heads, relation) @ model.entities.T, objects
    else:
        candidates, targets, log_inclusion = _candidates(objects, frequency, settings.negatives)
        # One lookup, since the gradient of each is as large as the whole table.
        looked_up = model.entities.index_select(0, torch.cat([subjects, objects, candidates]))
        heads, tails, candidate_vectors = looked_up.split([len(batch), len(batch), len(candidates)])
        scores = torch.addmm(-log_inclusion, multiply(heads, relation), candidate_vectors.T).float()
        # A query's gold answer is always a candidate, so its score needs no correction.
        scores.scatter_add_(1, targets[:, None], log_inclusion[targets, None])
    # The paper's weighted N3 puts 2^(1/3) on each entity and 2^(-1/3) on the relation's terms.
    norms = 2 * cubed_moduli(heads) + 2 * cubed_moduli(tails) + sum(map(cubed_moduli, terms)) / 2
    roughness = cubed_moduli(times.diff(dim=0)) / max(1, len(times) - 1)
    penalties = n3 * norms / len(batch) + settings.time_smoothness * roughness
    return functional.cross_entropy(scores, targets) + penalties


def _candidates(
    objects: Tensor, frequency: Tensor, negatives: int
) -> tuple[Tensor, Tensor, Tensor]:
    """The entities that a batch's softmax runs over, and where each query's answer is among them.

    They are the batch's answers plus a uniform sample. Dividing each one's term by its chance of
    being there, whose logarithm is the third result, estimates the full softmax's denominator.
    """
    count = len(frequency)
    share = min(1.0, negatives / count)
    is_candidate = torch.rand(count, device=objects.device) < share
    is_candidate[objects] = True
    candidates = is_candidate.nonzero().squeeze(1)
    inclusion = 1 - (1 - share) * (1 - frequency[candidates]) ** (len(objects) - 1)
    return candidates, (is_candidate.cumsum(0) - 1)[objects], inclusion.log()
