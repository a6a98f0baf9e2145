"""Training the relation encoder's adapter on generated questions."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from timeloom.ask.examples import Example, as_label, as_question, bare_phrase
from timeloom.ask.lexicon import Lexicon, build_lexicon
from timeloom.config.ask import RelationEncoder
from timeloom.training.device import job_device
from timeloom.training.loop import History, Task, chunks, fit
from timeloom.training.low_rank import adapt
from timeloom.training.pretrained import embed_texts, load_encoder
from timeloom.training.run import Run

_LOGIT_SCALE = 15.0
# The cosine at which two clauses are as likely as not to mean the same.
_BOUNDARY = 0.6
_RUN_LENGTH = 6
# How often a run is drawn from the benchmark, the listed acts, a family and the unseen acts.
_RUN_WEIGHTS = (1, 4, 3, 1.5)
_DEV_BATCHES = 8
_TEXTS_PER_PASS = 24


class Batch(NamedTuple):
    """For each meaning, a question and a label."""

    meanings: list[str]
    questions: list[Example]
    labels: list[Example]


class AdaptedEncoder(nn.Module):
    """The model of `encoder.Encoder` in torch, so that it can be trained."""

    def __init__(self, location: str, rank: int) -> None:
        super().__init__()
        self.tokenizer, self.base = load_encoder(location)
        self.base.requires_grad_(False)
        adapt(self.base.encoder, rank)
        self.voice = nn.Linear(self.base.config.hidden_size, 1)

    def forward(self, clauses: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Return the clauses' unit vectors [clauses, width] and voices [clauses]."""
        # Dropout would take a fifth of the time, and no example is seen twice.
        self.base.eval()
        by_length = sorted(range(len(clauses)), key=lambda position: len(clauses[position]))
        means, firsts = [], []
        for part in chunks(by_length, _TEXTS_PER_PASS):
            batch = self.tokenizer(
                [clauses[position] for position in part], padding=True, return_tensors="pt"
            )
            states = self.base(**batch.to(job_device())).last_hidden_state
            means.append((states * batch["attention_mask"].unsqueeze(-1)).sum(1))
            firsts.append(states[:, 0])
        original_order = torch.tensor(by_length).argsort()
        voices = self.voice(torch.cat(firsts)[original_order]).squeeze(1)
        return functional.normalize(torch.cat(means)[original_order]), voices

    def adapter(self) -> dict[str, Tensor]:
        trained = (
            (name, values) for name, values in self.named_parameters() if values.requires_grad
        )
        return {name.removeprefix("base."): values.half() for name, values in trained}


def train_adapter(
    location: str, settings: RelationEncoder, run: Run
) -> tuple[dict[str, Tensor], History]:
    tokenizer, pretrained = load_encoder(location)
    lexicon = build_lexicon(tokenizer.get_vocab(), run.seed)
    pretrained_vectors = _pretrained_meanings(lexicon, tokenizer, pretrained)

    def batches(count: int, seed: int) -> list[Batch]:
        rng = random.Random(seed)
        return [_batch(lexicon, settings.batch_size, rng) for _ in range(count)]

    dev = batches(min(_DEV_BATCHES, settings.steps), -1)
    task = Task(
        build=lambda: AdaptedEncoder(location, settings.rank),
        batches=lambda: batches(settings.steps, int(torch.randint(2**31, ()))),
        loss=lambda model, batch: _loss(
            model, batch, pretrained_vectors, settings.pretrained_weight
        ),
        dev_score=lambda model: sum(_accuracy(model, batch) for batch in dev) / len(dev),
    )
    model, history = fit(task, settings, run)
    return model.adapter(), history


def _pretrained_meanings(lexicon: Lexicon, tokenizer: Any, model: Any) -> dict[str, Tensor]:
    """Return the pretrained model's vector for each act.

    Training stays near these vectors, so that synonyms that it never sees stay near too.
    """
    phrases = {
        name: list(dict.fromkeys(map(bare_phrase, lexicon.wordings[name])))[:12]
        for name in lexicon.acts
    } | {name: [bare_phrase(lexicon.wordings[name][0])] for name in lexicon.unseen}
    texts = [text for group in phrases.values() for text in group]
    vectors = functional.normalize(embed_texts(tokenizer, model, texts, "mean").float())
    parts = vectors.to(job_device()).split([len(group) for group in phrases.values()])
    return {
        name: functional.normalize(act_vectors.sum(0), dim=0)
        for name, act_vectors in zip(phrases, parts, strict=True)
    }


def _batch(lexicon: Lexicon, size: int, rng: random.Random) -> Batch:
    """Draw meanings in runs of neighbours, since those are the hardest to tell apart."""
    meanings: dict[str, None] = {}
    while len(meanings) < size:
        start, family = rng.randrange(len(lexicon.acts)), rng.choice(lexicon.families)
        runs = [
            rng.sample(lexicon.benchmark, _RUN_LENGTH),
            lexicon.acts[start : start + _RUN_LENGTH],
            rng.sample(family, min(len(family), _RUN_LENGTH)),
            rng.sample(lexicon.unseen, min(len(lexicon.unseen), _RUN_LENGTH)),
        ]
        meanings |= dict.fromkeys(rng.choices(runs, _RUN_WEIGHTS)[0])
    batch_meanings = list(meanings)[:size]
    questions, labels = (
        [form(rng.choice(lexicon.wordings[name]), rng) for name in batch_meanings]
        for form in (as_question, as_label)
    )
    return Batch(batch_meanings, questions, labels)


def _encoded(model: AdaptedEncoder, batch: Batch) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Return the vectors, the cosines [questions, labels], the voices and the gold directions."""
    examples = [*batch.questions, *batch.labels]
    vectors, voices = model([example.clause for example in examples])
    questions, labels = vectors.chunk(2)
    forward = torch.tensor([example.forward for example in examples], device=voices.device)
    return vectors, questions @ labels.T, voices, forward


def _loss(
    model: AdaptedEncoder, batch: Batch, pretrained_vectors: dict[str, Tensor], weight: float
) -> Tensor:
    """Return the sum of the voice loss, the contrastive loss and the weighted drift.

    The boundary competes as one more label, so that a cosine can be compared with a threshold.
    """
    vectors, cosines, voices, forward = _encoded(model, batch)
    gold = torch.arange(len(cosines), device=cosines.device)
    loss = functional.binary_cross_entropy_with_logits(voices, forward.float())
    for scores in (cosines, cosines.T):
        with_boundary = functional.pad(scores, (0, 1), value=_BOUNDARY)
        loss = loss + functional.cross_entropy(_LOGIT_SCALE * with_boundary, gold) / 2
    wrong_cosines = cosines.masked_fill(gold[:, None] == gold, -1)
    loss = loss + functional.softplus(_LOGIT_SCALE * (wrong_cosines.amax(1) - _BOUNDARY)).mean() / 2
    anchored = [
        (row, pretrained_vectors[name])
        for row, name in enumerate(batch.meanings * 2)
        if name in pretrained_vectors
    ]
    drift = sum(1 - vectors[row] @ pretrained for row, pretrained in anchored) / len(vectors)
    return loss + weight * drift


def _accuracy(model: AdaptedEncoder, batch: Batch) -> float:
    _, cosines, voices, forward = _encoded(model, batch)
    right = cosines.argmax(1).cpu() == torch.arange(len(cosines))
    return float((right & ((voices > 0) == forward).view(2, -1).all(0).cpu()).float().mean())
