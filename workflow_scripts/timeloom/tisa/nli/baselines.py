"""Entailment without a transformer."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from timeloom.config.tisa import Nli
from timeloom.tisa.examples import ENTAILED, Example
from timeloom.tisa.nli.classifier import Entailment, by_premise
from timeloom.tisa.reader import Graphs, padded

_HIDDEN = 256


class Group(NamedTuple):
    examples: Sequence[Example]


class Majority(Entailment):
    """Always gives the commoner label. `lead` is the number of entailed pairs less the others."""

    lead: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("lead", torch.zeros(1))

    def count(self, train: Sequence[Example]) -> None:
        self.lead.fill_(sum(1 if ENTAILED in example.answers else -1 for example in train))

    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Group]:
        return [Group(examples)]

    def forward(self, batch: Sequence[Group]) -> Tensor:
        return self.lead.expand(sum(len(group.examples) for group in batch))


class BagOfWords(Entailment):
    """The neural bag of words (NBOW), over a pretrained model's frozen embeddings, not GloVe's."""

    def __init__(self, location: str, settings: Nli) -> None:
        super().__init__()
        self.tokenizer, self.hypotheses_per_item = (
            AutoTokenizer.from_pretrained(location),
            settings.hypotheses,
        )
        vectors = AutoModel.from_pretrained(location).get_input_embeddings().weight.float()
        self.bag = nn.EmbeddingBag.from_pretrained(vectors, padding_idx=self.tokenizer.pad_token_id)
        self.head = nn.Sequential(
            nn.Linear(3 * vectors.shape[1], _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, 1)
        )

    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Group]:
        return [Group(group) for group in by_premise(examples, self.hypotheses_per_item)]

    def forward(self, batch: Sequence[Group]) -> Tensor:
        examples = [example for group in batch for example in group.examples]
        premises = self._means([example.passages[0] for example in examples])
        hypotheses = self._means([example.query for example in examples])
        return self.head(torch.cat([premises, hypotheses, premises * hypotheses], 1))[:, 0]

    def _means(self, texts: list[str]) -> Tensor:
        ids = self.tokenizer(texts, add_special_tokens=False)["input_ids"]
        means = self.bag(padded(ids, self.tokenizer.pad_token_id))
        return nn.functional.layer_norm(means, means.shape[1:])
