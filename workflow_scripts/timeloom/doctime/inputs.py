"""One document as the tensors that a parser's networks read."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from torch import Tensor

from timeloom.config import doctime as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.candidates import Candidates, find_candidates
from timeloom.doctime.cues import describe
from timeloom.doctime.graphs import Hypergraph, semantic_graph, structural_graph, syntactic_graph
from timeloom.doctime.scheme import Scheme


class Shape(NamedTuple):
    """What a network takes from its training corpus. `relations` are those of RST."""

    word_width: int
    sentence_width: int
    relations: list[str]
    scheme: Scheme


@dataclass(frozen=True)
class Inputs:
    """`spans`: [2, nodes] starts and ends. A graph is built when a network first reads it."""

    document: Annotated
    shape: Shape
    spans: Tensor
    candidates: Candidates
    node_cues: Tensor
    pair_cues: Tensor

    @classmethod
    def of(cls, document: Annotated, shape: Shape, settings: config.DocTime) -> "Inputs":
        spans = document.text.tensor([node[:2] for node in document.nodes]).T
        candidates = find_candidates(document, shape.scheme, settings.window)
        cues = describe(document, candidates, settings.cues)
        return cls(document, shape, spans, candidates, *cues)

    @property
    def text(self) -> Text:
        return self.document.text

    @cached_property
    def head_labels(self) -> Tensor:
        """[nodes, 2]: the tag and dependency label of each node's head word."""
        return self.text.labels[self.document.heads]

    @cached_property
    def structural(self) -> Tensor:
        return structural_graph(self.text)

    @cached_property
    def syntactic(self) -> Tensor:
        return syntactic_graph(self.document)

    @cached_property
    def semantic(self) -> Hypergraph:
        return semantic_graph(self.document, self.shape.relations)
