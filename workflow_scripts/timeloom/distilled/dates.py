"""The network that chooses each event's date among candidates, and its training."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from timeloom.config.timeline import Dates
from timeloom.distilled.date_inputs import DateInputs, Example
from timeloom.doctime.annotators.layers import Categories
from timeloom.nlp.parsed import DEPENDENCIES, TAGS
from timeloom.training.device import job_device
from timeloom.training.loop import History, Task, chunks, fit, shuffled
from timeloom.training.run import Run

_ATTENTION_HEADS = 4
_TINY = 1e-6


class _Chooser(nn.Module):
    """Chooses twice: for each event by itself, and then knowing what related events chose."""

    def __init__(self, widths: Mapping[str, int], settings: Dates) -> None:
        super().__init__()
        hidden, width = settings.hidden, widths["event_vectors"]
        self.vector_dropout = nn.Dropout(settings.vector_dropout)
        self.dropout = nn.Dropout(settings.dropout)
        self.event_vectors = nn.Linear(2 * width, hidden)
        self.event_labels = Categories([len(TAGS), len(DEPENDENCIES)], hidden)
        self.event_cues = nn.Linear(widths["event_cues"], hidden)
        self.candidate_vectors = nn.Linear(width, hidden)
        self.candidate_cues = nn.Linear(widths["candidate_cues"], hidden)
        self.anchors = nn.Linear(hidden, hidden)
        self.as_event = nn.Linear(hidden, 2 * hidden)
        self.as_candidate = nn.Linear(hidden, 2 * hidden)
        self.pair_cues = nn.Linear(widths["pair_cues"], hidden)
        self.first = nn.Sequential(nn.GELU(), nn.Linear(hidden, 1))
        self.attention = nn.Linear(widths["link_cues"], _ATTENTION_HEADS)
        self.salience = nn.Linear(hidden, _ATTENTION_HEADS)
        self.votes = nn.Linear(2 * _ATTENTION_HEADS + 1, hidden)
        self.neighbours = nn.Linear(_ATTENTION_HEADS * hidden, hidden)
        self.second = nn.Sequential(
            nn.GELU(), nn.Linear(hidden, hidden), nn.GELU(), nn.Linear(hidden, 1)
        )

    def forward(self, inputs: Any) -> Tensor:
        """A DateInputs of tensors → [2, events, candidates]: both choices' probabilities."""
        events = self.event_vectors(self.vector_dropout(inputs.event_vectors.flatten(1)))
        events = events + self.event_labels(inputs.event_labels)
        events = self.dropout(nn.functional.gelu(events + self.event_cues(inputs.event_cues)))
        # A date is also known by the events for which it is stated.
        stated = inputs.stated[..., 0]
        anchors = (stated / stated.sum(0).clamp(min=1)).T @ events
        candidates = self.candidate_vectors(self.vector_dropout(inputs.candidate_vectors))
        candidates = candidates + self.candidate_cues(inputs.candidate_cues) + self.anchors(anchors)
        candidates = self.dropout(nn.functional.gelu(candidates))
        event, event_factor = self.as_event(events)[:, None].chunk(2, dim=2)
        candidate, candidate_factor = self.as_candidate(candidates)[None].chunk(2, dim=2)
        pairs = event + candidate + event_factor * candidate_factor
        pairs = pairs + self.pair_cues(inputs.pair_cues)
        first_logits = self.first(pairs)[..., 0]
        first = first_logits.softmax(1)

        places = torch.arange(events.shape[0], device=events.device)
        links = 4 * self.attention(inputs.link_cues) + self.salience(events)
        links = links.masked_fill((places[:, None] == places)[..., None], -30)
        weights = links.permute(2, 0, 1).softmax(2)
        by_period = first @ (inputs.periods[:, None] == inputs.periods).float()
        among_dates = by_period / (1 - first[:, :1]).clamp(min=0.1)
        votes = torch.cat(
            [weights @ by_period, weights @ among_dates.clamp(max=1), by_period[None]]
        )
        neighbours = self.neighbours((weights @ events).transpose(0, 1).flatten(1))
        pairs = pairs + self.votes(3 * votes.permute(1, 2, 0)) + neighbours[:, None]
        second = (first_logits + self.second(pairs)[..., 0]).softmax(1)
        return torch.stack([first, second])


class DateHead(nn.Module):
    """The mean of several networks. `widths` has the length of each input's last axis."""

    mean: Tensor
    scale: Tensor

    def __init__(self, widths: Mapping[str, int], settings: Dates) -> None:
        super().__init__()
        self.members = nn.ModuleList(_Chooser(widths, settings) for _ in range(settings.members))
        self.register_buffer("mean", torch.zeros(widths["event_vectors"]))
        self.register_buffer("scale", torch.ones(widths["event_vectors"]))

    def forward(self, *arrays: Tensor) -> Tensor:
        """The tensors of DateInputs → [events, candidates] of probabilities."""
        return self.choices(*arrays)[:, -1].mean(0)

    def choices(self, *arrays: Tensor) -> Tensor:
        """[members, 2, events, candidates]"""
        inputs: Any = DateInputs._make(arrays)
        inputs = inputs._replace(
            event_vectors=(inputs.event_vectors - self.mean) * self.scale,
            candidate_vectors=(inputs.candidate_vectors - self.mean) * self.scale,
        )
        return torch.stack([member(inputs) for member in self.members])


def widths_of(inputs: DateInputs) -> dict[str, int]:
    return {name: array.shape[-1] for name, array in inputs._asdict().items()}


def train_date_head(
    train: Sequence[Example], dev: Sequence[Example], settings: Dates, run: Run
) -> tuple[DateHead, History]:
    """Maximises the summed probability of the right candidates, which name the same period."""

    def build() -> DateHead:
        head = DateHead(widths_of(train[0].inputs), settings)
        vectors = np.concatenate([example.inputs.event_vectors[:, 0] for example in train])
        head.mean.copy_(torch.from_numpy(vectors.mean(0)))
        head.scale.copy_(torch.from_numpy(settings.vector_scale / (vectors.std(0) + _TINY)))
        return head

    def loss(head: DateHead, batch: Sequence[Example]) -> Tensor:
        losses = [-_likelihoods(head, example).log().mean((0, 1)) for example in batch]
        return torch.cat(losses).mean()

    def dev_score(head: DateHead) -> float:
        likelihoods = [_likelihoods(head, example)[:, -1].mean(0) for example in dev]
        return float(torch.cat(likelihoods).log().mean())

    task = Task(build, lambda: chunks(shuffled(train), settings.batch_size), loss, dev_score)
    return fit(task, settings, run)


def _likelihoods(head: DateHead, example: Example) -> Tensor:
    """[members, 2, labelled events]"""
    right, *inputs = (
        torch.as_tensor(array, device=job_device()) for array in (example.right, *example.inputs)
    )
    return (head.choices(*inputs) * right).sum(-1)[..., right.any(1)] + _TINY
