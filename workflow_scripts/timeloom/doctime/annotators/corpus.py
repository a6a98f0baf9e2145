"""Documents with their syntax and frozen features: what every document model reads."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from torch import Tensor

from timeloom.nlp.annotations import SYNTAX, Token
from timeloom.nlp.documents import Document, read_documents
from timeloom.storage.tensors import read_tensors
from timeloom.training.device import job_device

# The labels of spaCy's English pipelines. Any other counts as unknown, which is index 0.
TAGS = (
    "? $ '' , -LRB- -RRB- . : ADD AFX CC CD DT EX FW HYPH IN JJ JJR JJS LS MD NFP NN NNP NNPS NNS"  # noqa: SIM905
    " PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX ``".split()
)
DEPENDENCIES = (
    "? ROOT acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj"  # noqa: SIM905
    " csubj csubjpass dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass"
    " nummod oprd parataxis pcomp pobj poss preconj predet prep prt punct quantmod relcl"
    " xcomp".split()
)
_TAG_IDS = {tag: index for index, tag in enumerate(TAGS)}
_DEPENDENCY_IDS = {label: index for index, label in enumerate(DEPENDENCIES)}


@dataclass(frozen=True)
class Text:
    """A document with its syntax and the encoder's frozen features.

    `features` is [words, layers × width], and `sentence_features` is [sentences, width].
    """

    document: Document
    tokens: list[Token]
    features: Tensor
    sentence_features: Tensor

    @cached_property
    def dependency_ids(self) -> list[int]:
        return [_DEPENDENCY_IDS.get(token.dependency, 0) for token in self.tokens]

    @cached_property
    def labels(self) -> Tensor:
        """[words, 2]: each word's tag and dependency label."""
        tags = [_TAG_IDS.get(token.tag, 0) for token in self.tokens]
        return self.tensor(list(zip(tags, self.dependency_ids, strict=True)))

    @cached_property
    def sentence_of(self) -> Tensor:
        return self.tensor(self.document.sentence_of)

    @cached_property
    def paths(self) -> list[list[int]]:
        """For each word, the words from itself up to the root of its sentence."""
        paths = []
        for word in range(len(self.tokens)):
            path = [word]
            while (head := self.tokens[path[-1]].head) not in path:
                path.append(head)
            paths.append(path)
        return paths

    def head_of(self, start: int, end: int) -> int:
        """Return the span's word that is highest in the dependency tree, punctuation aside."""
        return min(
            range(start, end),
            key=lambda word: (self.tokens[word].dependency == "punct", len(self.paths[word])),
        )

    def numbered(self, values: Iterable[Hashable]) -> Tensor:
        """Number the values so that equal values get the same number."""
        numbers: dict[Hashable, int] = {}
        return self.tensor([numbers.setdefault(value, len(numbers)) for value in values])

    def tensor(self, integers: object) -> Tensor:
        """Make a tensor of integers on the features' device."""
        return torch.tensor(integers, dtype=torch.long, device=self.features.device)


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
