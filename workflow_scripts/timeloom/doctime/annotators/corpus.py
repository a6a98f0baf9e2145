"""Documents with their syntax and frozen features: what every document model reads."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from torch import Tensor

from timeloom.nlp.annotations import SYNTAX
from timeloom.nlp.documents import read_documents
from timeloom.nlp.parsed import Parsed
from timeloom.storage.tensors import read_tensors
from timeloom.training.device import job_device


@dataclass(frozen=True)
class Text(Parsed):
    """A document with its syntax and the encoder's frozen features.

    `features` is [words, layers × width], and `sentence_features` is [sentences, width].
    """

    features: Tensor
    sentence_features: Tensor

    @cached_property
    def labels(self) -> Tensor:
        """[words, 2]: each word's tag and dependency label."""
        return self.tensor(self.label_ids)

    @cached_property
    def sentence_of(self) -> Tensor:
        return self.tensor(self.document.sentence_of)

    def tensor(self, integers: object) -> Tensor:
        """Make a tensor of integers on the features' device."""
        return torch.as_tensor(integers, dtype=torch.long, device=self.features.device)


def read_texts(documents: Path, syntax: Path, features: Path) -> list[Text]:
    """Read a corpus, and put its features on the job's device."""
    tokens, vectors, device = SYNTAX.read(syntax), read_tensors(features), job_device()
    return [
        Text(
            document,
            tokens[document.name],
            vectors[f"words/{document.name}"].flatten(1).to(device),
            vectors[f"sentences/{document.name}"].to(device),
        )
        for document in read_documents(documents)
    ]


def in_split(texts: list[Text], split: str) -> list[Text]:
    return [text for text in texts if text.document.split == split]
