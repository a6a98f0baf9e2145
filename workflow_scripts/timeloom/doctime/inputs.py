"""One document as the tensors that a parser's networks read."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from torch import Tensor

from timeloom.config import doctime as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.candidates import Candidates, find_candidates
from timeloom.doctime.cues import NodesInText, describe
from timeloom.doctime.graphs import Hypergraph, semantic_graph, structural_graph, syntactic_graph
from timeloom.doctime.scheme import Scheme


class Shape(NamedTuple):
    """What a network takes from its training corpus: feature widths, RST relations and links."""

    word_width: int
    sentence_width: int
    relations: list[str]
    scheme: Scheme


@dataclass(frozen=True)
class Inputs:
    """One document's tensors. A graph over words is built when a network first reads it.

    `spans` is [2, nodes], the starts and the ends. `node_cues` is [nodes, columns], and `pair_cues`
    is [pairs, columns].
    """

    document: Annotated
    shape: Shape
    spans: Tensor
    candidates: Candidates[Tensor]
    node_cues: Tensor
    pair_cues: Tensor

    @classmethod
    def of(cls, document: Annotated, shape: Shape, settings: config.DocTime) -> "Inputs":
        text, nodes = document.text, document.nodes
        spans = text.tensor([(node.start, node.end) for node in nodes]).T
        candidates = find_candidates(nodes, shape.scheme, settings.window)
        sentences = [text.document.sentence_of[head] for head in document.heads]
        vectors = text.features[document.heads], text.sentence_features[sentences]
        at_heads, in_sentences = (tensor.detach().float().cpu().numpy() for tensor in vectors)
        read = NodesInText(text, nodes, at_heads, in_sentences, document.arguments, document.units)
        cues = map(text.tensor, describe(read, candidates, settings.cues))
        return cls(document, shape, spans, Candidates(*map(text.tensor, candidates)), *cues)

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
