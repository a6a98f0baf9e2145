"""The structural, syntactic and semantic graphs over a document's words (DocTime, Appendix B)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from torch import Tensor

from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.srl import TEMPORAL
from timeloom.nlp.annotations import ROOT

# Joining all pairs of a cluster would cost the square of its size.
_COREFERENT_NEIGHBOURS = 5


class Arc(IntEnum):
    """The edge types of Eq. 3."""

    DEPENDENCY = 0
    REVERSION = 1
    COREFERENCE = 2
    SELF_LOOP = 3
    ROOT_ADJACENCY = 4


class Hypergraph(NamedTuple):
    """[2, memberships]: word and hyperedge; [hyperedges]: type."""

    incidence: Tensor
    types: Tensor


def structural_graph(text: Text) -> Tensor:
    """[2, edges], both ways. Nodes are the words, then the sentences, then the document."""
    words, sentences = len(text.tokens), len(text.document.sentences)
    sentence_nodes = range(words, words + sentences)
    pairs = [
        *((sentence, words + sentences) for sentence in sentence_nodes),
        *((word, words + sentence) for word, sentence in enumerate(text.document.sentence_of)),
        *pairwise(sentence_nodes),
        *pairwise(range(words)),
    ]
    return text.tensor(_both_ways(pairs)).T


def syntactic_graph(document: Annotated) -> Tensor:
    """[3, edges]: source word, target word and Arc."""
    text = document.text
    arcs = [(token.head, word) for word, token in enumerate(text.tokens) if token.head != word]
    roots = [text.head_of(*span) for span in text.document.sentence_spans]
    clusters = defaultdict(list)
    for mention in document.mentions:
        clusters[mention.cluster].append(text.head_of(mention.start, mention.end))
    coreferent = (
        (earlier, head)
        for heads in clusters.values()
        for index, head in enumerate(heads)
        for earlier in heads[max(0, index - _COREFERENT_NEIGHBOURS) : index]
    )
    edges = {
        Arc.DEPENDENCY: arcs,
        Arc.REVERSION: [(word, head) for head, word in arcs],
        Arc.COREFERENCE: _both_ways(coreferent),
        Arc.SELF_LOOP: [(word, word) for word in range(len(text.tokens))],
        Arc.ROOT_ADJACENCY: _both_ways(pairwise(roots)),
    }
    return text.tensor([(*pair, kind) for kind, pairs in edges.items() for pair in pairs]).T


def semantic_graph(document: Annotated, relations: Sequence[str]) -> Hypergraph:
    """Eq. 4. Type 0 joins a predicate and its temporal argument; type 1 is a rhetorical pair whose
    relation training never saw, and the others follow `relations`.
    """
    types = {relation: index for index, relation in enumerate(relations, 2)}
    hyperedges = [
        ({argument.predicate, *range(argument.start, argument.end)}, 0)
        for argument in document.arguments
        if argument.role == TEMPORAL
    ]
    for unit in document.units:
        if unit.parent != ROOT:
            words = {*range(unit.start, unit.end), *range(*document.units[unit.parent][:2])}
            hyperedges.append((words, types.get(unit.relation, 1)))
    members = [(word, edge) for edge, (words, _) in enumerate(hyperedges) for word in sorted(words)]
    tensor = document.text.tensor
    return Hypergraph(tensor(members).view(-1, 2).T, tensor([kind for _, kind in hyperedges]))


def _both_ways(pairs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    return [edge for one, other in pairs for edge in ((one, other), (other, one))]
