"""The structural, syntactic and semantic graphs over a document's words (DocTime, Appendix B)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from torch import Tensor

from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.corpus import Text
from timeloom.nlp.annotations import ROOT, TEMPORAL

# Joining all pairs of a cluster would cost the square of its size.
_COREFERENT_NEIGHBOURS = 5
# The types of hyperedge: a predicate with its temporal argument, two discourse units in a relation
# that training never saw, and then one type for each RST relation that it did see.
_TEMPORAL_ARGUMENT, _UNSEEN_RELATION, FIRST_RELATION_TYPE = range(3)


class Arc(IntEnum):
    """The edge types of Eq. 3."""

    DEPENDENCY = 0
    REVERSION = 1
    COREFERENCE = 2
    SELF_LOOP = 3
    ROOT_ADJACENCY = 4


class Hypergraph(NamedTuple):
    """`incidence` is [2, memberships], a word and its hyperedge. `types` is [hyperedges]."""

    incidence: Tensor
    types: Tensor


def structural_graph(text: Text) -> Tensor:
    """Return G_str as [2, edges], with every edge in both directions.

    Its nodes are the words, then the sentences, then the document.
    """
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
    """Return G_syn as [3, edges]: the source word, the target word and the Arc."""
    text = document.text
    arcs = [(token.head, word) for word, token in enumerate(text.tokens) if token.head != word]
    roots = [text.head_of(*span) for span in text.document.sentence_spans]
    clusters = defaultdict(list)
    for mention in document.mentions:
        clusters[mention.cluster].append(text.head_of(mention.start, mention.end))
    coreferent = []
    for heads in clusters.values():
        for index, head in enumerate(heads):
            antecedents = heads[max(0, index - _COREFERENT_NEIGHBOURS) : index]
            coreferent += [(antecedent, head) for antecedent in antecedents]
    edges = {
        Arc.DEPENDENCY: arcs,
        Arc.REVERSION: [(word, head) for head, word in arcs],
        Arc.COREFERENCE: _both_ways(coreferent),
        Arc.SELF_LOOP: [(word, word) for word in range(len(text.tokens))],
        Arc.ROOT_ADJACENCY: _both_ways(pairwise(roots)),
    }
    return text.tensor([(*pair, kind) for kind, pairs in edges.items() for pair in pairs]).T


def semantic_graph(document: Annotated, relations: Sequence[str]) -> Hypergraph:
    """Return G_sem (Eq. 4). `relations` are the RST relations that training saw."""
    types = {relation: index for index, relation in enumerate(relations, FIRST_RELATION_TYPE)}
    hyperedges = [
        ({argument.predicate, *range(argument.start, argument.end)}, _TEMPORAL_ARGUMENT)
        for argument in document.arguments
        if argument.role == TEMPORAL
    ]
    for unit in document.units:
        if unit.parent != ROOT:
            parent = document.units[unit.parent]
            words = {*range(unit.start, unit.end), *range(parent.start, parent.end)}
            hyperedges.append((words, types.get(unit.relation, _UNSEEN_RELATION)))
    members = [(word, edge) for edge, (words, _) in enumerate(hyperedges) for word in sorted(words)]
    tensor = document.text.tensor
    return Hypergraph(tensor(members).view(-1, 2).T, tensor([kind for _, kind in hyperedges]))


def _both_ways(pairs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    return [edge for one, other in pairs for edge in ((one, other), (other, one))]
