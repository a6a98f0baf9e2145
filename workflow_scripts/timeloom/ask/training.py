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

_SHARPNESS = 15.0
# The cosine at which two clauses are as likely as not to mean the same.
_BOUNDARY = 0.6
_FAMILY = 6
_DEV_BATCHES = 8
_TEXTS_PER_PASS = 24


class Batch(NamedTuple):
    """For each meaning, a question and a label."""

    meanings: list[str]
    questions: list[Example]
    labels: list[Example]


class AdaptedEncoder(nn.Module):
    """What `encoder.Encoder` computes, with gradients."""

    def __init__(self, location: str, rank: int) -> None:
        super().__init__()
        self.tokenizer, self.base = load_encoder(location)
        self.base.requires_grad_(False)
        adapt(self.base.encoder, rank)
        self.voice = nn.Linear(self.base.config.hidden_size, 1)

    def forward(self, clauses: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Unit vectors [clauses, width] and voices [clauses]."""
        # Dropout would take a fifth of the time, and no example is seen twice.
        self.base.eval()
        by_length = sorted(range(len(clauses)), key=lambda position: len(clauses[position]))
        means, firsts = [], []
        for part in chunks(by_length, _TEXTS_PER_PASS):
            batch = self.tokenizer([clauses[p] for p in part], padding=True, return_tensors="pt")
            states = self.base(**batch.to(job_device())).last_hidden_state
            means.append((states * batch["attention_mask"].unsqueeze(-1)).sum(1))
            firsts.append(states[:, 0])
        back = torch.tensor(by_length).argsort()
        voices = self.voice(torch.cat(firsts)[back]).squeeze(1)
        return functional.normalize(torch.cat(means)[back]), voices

    def adapter(self) -> dict[str, Tensor]:
        trained = ((name, p) for name, p in self.named_parameters() if p.requires_grad)
        return {name.removeprefix("base."): values.half() for name, values in trained}


def train_adapter(
    location: str, settings: RelationEncoder, run: Run
) -> tuple[dict[str, Tensor], History]:
    tokenizer, pretrained = load_encoder(location)
    lexicon = build_lexicon(tokenizer.get_vocab(), run.seed)
    homes = _pretrained_meanings(lexicon, tokenizer, pretrained)

    def batches(count: int, seed: int) -> list[Batch]:
        chance = random.Random(seed)
        return [_batch(lexicon, settings.batch_size, chance) for _ in range(count)]

    dev = batches(min(_DEV_BATCHES, settings.steps), -1)
    task = Task(
        build=lambda: AdaptedEncoder(location, settings.rank),
        batches=lambda: batches(settings.steps, int(torch.randint(2**31, ()))),
        loss=lambda model, batch: _loss(model, batch, homes, settings.pretrained_weight),
        dev_score=lambda model: sum(_accuracy(model, batch) for batch in dev) / len(dev),
    )
    model, history = fit(task, settings, run)
    return model.adapter(), history


def _pretrained_meanings(lexicon: Lexicon, tokenizer: Any, model: Any) -> dict[str, Tensor]:
    """Where the pretrained model puts each act. Staying near keeps unseen synonyms near too."""
    phrases = {
        name: list(dict.fromkeys(map(bare_phrase, lexicon.wordings[name])))[:12]
        for name in lexicon.acts
    } | {name: [bare_phrase(lexicon.wordings[name][0])] for name in lexicon.unseen}
    texts = [text for own in phrases.values() for text in own]
    vectors = functional.normalize(embed_texts(tokenizer, model, texts, "mean").float())
    parts = vectors.to(job_device()).split([len(own) for own in phrases.values()])
    return {
        name: functional.normalize(own.sum(0), dim=0)
        for name, own in zip(phrases, parts, strict=True)
    }


def _batch(lexicon: Lexicon, size: int, chance: random.Random) -> Batch:
    """Neighbours in the lexicon and families are the hard cases, so they come in runs."""
    meanings: dict[str, None] = {}
    while len(meanings) < size:
        start, family = chance.randrange(len(lexicon.acts)), chance.choice(lexicon.families)
        runs = [
            chance.sample(lexicon.benchmark, _FAMILY),
            lexicon.acts[start : start + _FAMILY],
            chance.sample(family, min(len(family), _FAMILY)),
            chance.sample(lexicon.unseen, min(len(lexicon.unseen), _FAMILY)),
        ]
        meanings |= dict.fromkeys(chance.choices(runs, [1, 4, 3, 1.5])[0])
    chosen = list(meanings)[:size]
    questions, labels = (
        [form(chance.choice(lexicon.wordings[name]), chance) for name in chosen]
        for form in (as_question, as_label)
    )
    return Batch(chosen, questions, labels)


def _encoded(model: AdaptedEncoder, batch: Batch) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Vectors, cosines [questions, labels], voices, and whether each example is forward."""
    examples = [*batch.questions, *batch.labels]
    vectors, voices = model([example.clause for example in examples])
    questions, labels = vectors.chunk(2)
    forward = torch.tensor([example.forward for example in examples], device=voices.device)
    return vectors, questions @ labels.T, voices, forward


def _loss(model: AdaptedEncoder, batch: Batch, homes: dict[str, Tensor], weight: float) -> Tensor:
    """The boundary competes as one more label, so that a cosine means something by itself."""
    vectors, cosines, voices, forward = _encoded(model, batch)
    own = torch.arange(len(cosines), device=cosines.device)
    loss = functional.binary_cross_entropy_with_logits(voices, forward.float())
    for scores in (cosines, cosines.T):
        with_boundary = functional.pad(scores, (0, 1), value=_BOUNDARY)
        loss = loss + functional.cross_entropy(_SHARPNESS * with_boundary, own) / 2
    others = cosines.masked_fill(own[:, None] == own, -1)
    loss = loss + functional.softplus(_SHARPNESS * (others.amax(1) - _BOUNDARY)).mean() / 2
    placed = [(row, homes[name]) for row, name in enumerate(batch.meanings * 2) if name in homes]
    drift = sum(1 - vectors[row] @ home for row, home in placed) / len(vectors)
    return loss + weight * drift


def _accuracy(model: AdaptedEncoder, batch: Batch) -> float:
    _, cosines, voices, forward = _encoded(model, batch)
    right = cosines.argmax(1).cpu() == torch.arange(len(cosines))
    return float((right & ((voices > 0) == forward).view(2, -1).all(0).cpu()).float().mean())
