"""Training the small model on every task at once.

Each document teaches the tasks for which its corpus has labels. On every word of every corpus, the
heads also learn to get from the small encoder what the teacher's heads get from the large one.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from timeloom.config.distilled import Distillation
from timeloom.corpora.event_labels import NO_FACT, EventLabel
from timeloom.corpora.tdg import LABELS
from timeloom.distilled.model import SmallModel
from timeloom.distilled.reader import AGE, MODALITIES, MODALITY, POLARITY
from timeloom.distilled.teacher import (
    Teacher,
    encoded_by,
    projections,
    start_student,
    word_encoders,
)
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.head import Head
from timeloom.doctime.candidates import gold_labels
from timeloom.doctime.inputs import Inputs
from timeloom.doctime.timex_ages import age_of, stated_day
from timeloom.metrics.overlap import Overlap, f1
from timeloom.nlp.annotations import Edge, Node
from timeloom.time.grammar.values import read_period
from timeloom.training.loop import Task, fit, shuffled
from timeloom.training.run import Run

logger = logging.getLogger(__name__)

# A head's own loss is scaled for its own batches. These even out what the tasks ask of the encoder.
_HEAD_WEIGHTS = {"triggers": 3.0, "srl": 1.0, "coref": 0.7}
_EDGES_PER_STEP, _EVENTS_PER_STEP = 40, 80
_AGE_WEIGHT = 0.5
# The share of the teacher's probabilities in the graph's targets. The rest is the gold edge.
_TEACHER_SHARE = 0.6
_SAMPLE_WORDS, _DEV_WORDS = 20_000, 9000
_POLARITIES = ("positive", "negative")


@dataclass
class Lesson:
    """A document with whichever labels it has. `text` has the teacher's features, if `imitated`.

    `gold` has the rows of a head's layer, by the head's name.
    """

    corpus: str
    text: Text
    imitated: bool = True
    gold: dict[str, list[Any]] = field(default_factory=dict)
    graph: tuple[list[Node], list[Edge]] | None = None
    events: Sequence[EventLabel] = ()
    # [pairs, LABELS]: the probability that the student is to give each candidate edge.
    edge_targets: Tensor | None = None

    @property
    def words(self) -> int:
        return len(self.text.tokens)


def distil(
    location: str, teacher: Teacher, lessons: Sequence[Lesson], settings: Distillation, run: Run
) -> SmallModel:
    """Trains on the train split, and keeps the epoch with the tasks' best mean score on dev."""
    train = [lesson for lesson in lessons if lesson.text.document.split == "train"]
    dev = [lesson for lesson in lessons if lesson.text.document.split == "dev"]
    dev = [lesson for corpus in _by_corpus(dev) for lesson in _first_words(corpus, _DEV_WORDS)]
    teacher.requires_grad_(False)
    for lesson in train:
        if lesson.graph:
            lesson.edge_targets = _edge_targets(teacher, lesson.text, *lesson.graph)

    def build() -> SmallModel:
        sample = _first_words(shuffled([one for one in train if one.imitated]), _SAMPLE_WORDS)
        student = start_student(location, teacher, [lesson.text for lesson in sample], settings)
        # Most pieces are too rare in these corpora to learn from, and would drift from the rest.
        student.encoder.transformer.get_input_embeddings().requires_grad_(False)
        return student

    def loss(student: SmallModel, batch: Sequence[Lesson]) -> Tensor:
        return torch.stack(list(step_losses(student, teacher, batch, settings).values())).sum()

    task = Task(
        build=build,
        batches=lambda: shuffled(list(_steps(train, settings))),
        loss=loss,
        dev_score=lambda student: _dev_score(student, dev, settings),
        learning_rates={"encoder": settings.encoder_learning_rate},
    )
    # Only the encoder gains from bfloat16, so `encoded_by` applies it and the loop doesn't.
    student, history = fit(task, settings.model_copy(update={"mixed_precision": False}), run)
    student.description["history"] = history
    return student


def step_losses(
    student: SmallModel, teacher: Teacher, batch: Sequence[Lesson], settings: Distillation
) -> dict[str, Tensor]:
    """Returns each task's loss on some documents of one corpus."""
    texts = encoded_by(student, [lesson.text for lesson in batch], settings.mixed_precision)
    losses: dict[str, Any] = defaultdict(float)
    if batch[0].imitated:
        members = len(student.parser.members)
        teacher_features = torch.cat([lesson.text.features for lesson in batch])
        targets = projections(word_encoders(teacher, members), teacher_features)
        given = projections(word_encoders(student, members), torch.cat([t.features for t in texts]))
        share_of_step = len(targets) / settings.batch_size
        unexplained = functional.mse_loss(given, targets) / targets.var(0, correction=0).mean()
        losses["imitation"] = settings.imitation_weight * share_of_step * unexplained
    for name in batch[0].gold:
        head: Head[Any, Any] = getattr(student, name)
        examples = [
            example
            for lesson, text in zip(batch, texts, strict=True)
            for example in head.examples(text, lesson.gold[name], head.labels)
        ]
        for group in head.batches(examples, max(1, len(examples))):
            losses[name] += _HEAD_WEIGHTS[name] * head.loss(group)
    for lesson, text in zip(batch, texts, strict=True):
        if lesson.graph and lesson.edge_targets is not None:
            losses["graph"] += _graph_loss(student, text, lesson.graph[0], lesson.edge_targets)
        if lesson.events:
            losses["events"] += _event_loss(student, text, lesson.events)
    return losses


def _edge_targets(teacher: Teacher, text: Text, nodes: list[Node], edges: list[Edge]) -> Tensor:
    parser = teacher.parser
    inputs = Inputs.of(Annotated(text, nodes), parser.shape, parser.settings)
    labels = text.tensor(gold_labels(inputs.candidates, nodes, edges))
    gold = functional.one_hot(labels + 1, len(LABELS) + 1)[:, 1:]
    return _TEACHER_SHARE * parser.log_probabilities(inputs).exp() + (1 - _TEACHER_SHARE) * gold


def _graph_loss(student: SmallModel, text: Text, nodes: list[Node], targets: Tensor) -> Tensor:
    parser = student.parser
    inputs = Inputs.of(Annotated(text, nodes), parser.shape, parser.settings)
    scores = torch.stack([links[:, None] + labels for links, labels, _ in parser(inputs)])
    return -(scores.mean(0).nan_to_num(neginf=0) * targets).sum() / _EDGES_PER_STEP


def _event_loss(student: SmallModel, text: Text, labels: Sequence[EventLabel]) -> Tensor:
    """A label allows one stance, or with NO_FACT any but the actual and positive one."""
    words = [label.word for label in labels]
    scores = student.events(text.features[words], text.labels[words])
    stances = scores[:, MODALITY, None] + scores[:, None, POLARITY]
    allowed = torch.zeros_like(stances, dtype=torch.bool)
    for row, (_, modality, polarity, _) in enumerate(labels):
        if modality == NO_FACT:
            allowed[row] = True
            allowed[row, MODALITIES.index("actual"), _POLARITIES.index("positive")] = False
        else:
            allowed[row, MODALITIES.index(modality), _POLARITIES.index(polarity)] = True
    loss = -stances.masked_fill(~allowed, -torch.inf).logsumexp((1, 2)).sum()
    if any(label.date for label in labels) and (written := stated_day(text.document.sentences[0])):
        ages = [age_of(read_period(label.date), written) for label in labels]
        age_loss = functional.nll_loss(scores[:, AGE], text.tensor(ages), reduction="sum")
        loss = loss + _AGE_WEIGHT * age_loss
    return loss / _EVENTS_PER_STEP


def _steps(lessons: Sequence[Lesson], settings: Distillation) -> Iterator[list[Lesson]]:
    """Groups the documents of each corpus by their windows' length, so that little is padded."""

    def window_words(lesson: Lesson) -> int:
        windows = -(-lesson.words * 6 // (5 * settings.window))
        return lesson.words // windows // 8

    for corpus in _by_corpus(lessons):
        step: list[Lesson] = []
        for lesson in sorted(shuffled(corpus), key=window_words):
            if step and sum(one.words for one in step) + lesson.words / 2 > settings.batch_size:
                yield step
                step = []
            step.append(lesson)
        yield step


def _by_corpus(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    corpora = defaultdict(list)
    for lesson in lessons:
        corpora[lesson.corpus].append(lesson)
    return list(corpora.values())


def _first_words(lessons: Sequence[Lesson], words: int) -> list[Lesson]:
    before = accumulate((lesson.words for lesson in lessons), initial=0)
    return [lesson for lesson, count in zip(lessons, before, strict=False) if count < words]


def _dev_score(student: SmallModel, dev: Sequence[Lesson], settings: Distillation) -> float:
    texts = encoded_by(student, [lesson.text for lesson in dev], settings.mixed_precision)
    pairs, reader = list(zip(dev, texts, strict=True)), student.reader(1)
    scores = {}
    for name in _HEAD_WEIGHTS:
        gold = {text.document.name: one.gold[name] for one, text in pairs if name in one.gold}
        labelled = [text for lesson, text in pairs if name in lesson.gold]
        scores[name] = getattr(student, name).dev_score(labelled, gold)
    graphs, stances = [], []
    for lesson, text in pairs:
        vectors = text.features.cpu().numpy()
        if lesson.graph:
            nodes, edges = lesson.graph
            predicted = [edge for edge, _ in reader.graph(text, vectors, nodes)]
            graphs.append(f1(Overlap.of(edges, predicted)))
        read = reader.stances(text, vectors)
        stances += [read[label.word].happened == label.happened for label in lesson.events]
    scores |= {"graph": fmean(graphs), "factuality": fmean(stances)}
    logger.info("dev: %s", ", ".join(f"{name} {score:.4f}" for name, score in scores.items()))
    return fmean(scores.values())
