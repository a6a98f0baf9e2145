"""Categorical features of nodes and of candidate pairs, in groups that a parser may choose from."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from timeloom.config.doctime import Cue
from timeloom.corpora.tdg import CREATION_TIME, EVENT
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.corpus import DEPENDENCIES
from timeloom.doctime.annotators.layers import DISTANCES, distance_bucket
from timeloom.doctime.annotators.srl import TEMPORAL
from timeloom.doctime.candidates import Candidates
from timeloom.doctime.clauses import CONNECTIVES, Clauses, Tense
from timeloom.doctime.recency import Recency, recency
from timeloom.doctime.scheme import Link
from timeloom.nlp.annotations import ROOT
from timeloom.training.segments import pair_products

# Each is [nodes] or [pairs].
Columns = list[Tensor]

_COSINES = (-0.2, -0.1, -0.05, 0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.9)
_CONTENT_TAGS = ("NN", "VB", "JJ", "CD")
_MOST_SHARED = 7


class _Describer:
    """Pair columns cover only the pairs that have both ends in the text."""

    def __init__(self, document: Annotated, candidates: Candidates, in_text: Tensor) -> None:
        self.document, self.text, self.tensor = document, document.text, document.text.tensor
        self.heads = document.heads
        self.children, self.parents = candidates.children[in_text], candidates.parents[in_text]
        self.ranks = candidates.ranks[in_text]
        self.sentences = self.at_heads(self.text.document.sentence_of.__getitem__)

    def at_heads(self, describe: Callable[[int], int]) -> Tensor:
        return self.tensor([describe(head) for head in self.heads])

    def gap(self, positions: Tensor) -> Tensor:
        return distance_bucket(positions[self.parents] - positions[self.children])

    def same(self, values: Tensor) -> Tensor:
        return (values[self.parents] == values[self.children]).long()

    def places_in(self, groups: Tensor) -> Columns:
        """How many nodes of its kind stand before each node in its group, and how many after."""
        kinds = [node.kind for node in self.document.nodes]
        keys = list(zip(groups.tolist(), kinds, strict=True))
        sizes, seen, before = Counter(keys), Counter[Hashable](), []
        for key in keys:
            before.append(seen[key])
            seen[key] += 1
        after = [sizes[key] - 1 - count for key, count in zip(keys, before, strict=True)]
        return [distance_bucket(self.tensor(counts)) for counts in (before, after)]

    @cached_property
    def _within_sentences(self) -> tuple[Tensor, list[tuple[int, int]]]:
        rows = self.same(self.sentences).nonzero().flatten()
        ends = (
            self.tensor(self.heads)[end[rows]].tolist() for end in (self.children, self.parents)
        )
        return rows, list(zip(*ends, strict=True))

    def within_sentences(self, describe: Callable[[int, int], int]) -> Tensor:
        """Of the child's and the parent's head words; 0 across sentences."""
        rows, words = self._within_sentences
        values = self.tensor([describe(*pair) for pair in words])
        return torch.zeros_like(self.children).index_copy(0, rows, values)


def _distances(of: _Describer) -> tuple[Columns, Columns]:
    nodes = [distance_bucket(of.sentences), *of.places_in(of.sentences)]
    return nodes, [of.gap(of.sentences), distance_bucket(of.ranks), of.gap(of.tensor(of.heads))]


def _paragraphs(of: _Describer) -> tuple[Columns, Columns]:
    paragraphs = of.at_heads(of.text.document.paragraph_of.__getitem__)
    openings = of.tensor([0, *of.text.document.paragraph_breaks])[paragraphs]
    place = [distance_bucket(paragraphs), distance_bucket(of.sentences - openings)]
    return [*place, *of.places_in(paragraphs)], [of.gap(paragraphs)]


def _grammar(of: _Describer) -> tuple[Columns, Columns]:
    text, clauses, is_head = of.text, Clauses(of.text), set(of.heads)
    tenses, quoted = of.at_heads(clauses.tense), of.at_heads(clauses.quoted.__getitem__)
    lemmas = text.numbered(text.tokens[word].lemma for word in of.heads)

    def dominance(one: int, other: int) -> int:
        """1 to 4: the nearest node above, a higher one, or the same two from below; 5: neither."""
        for base, (low, high) in ((1, (one, other)), (3, (other, one))):
            above = [word for word in text.paths[low][1:] if word in is_head]
            if high in above:
                return base + (high != above[0])
        return 5

    def branch(one: int, other: int) -> int:
        """The dependency by which `one` hangs from the lowest word above both."""
        below = [word for word in text.paths[one] if word not in text.paths[other]]
        return text.dependency_ids[below[-1]] if below else 0

    pairs = [
        of.same(lemmas),
        of.within_sentences(dominance),
        of.within_sentences(branch),
        of.within_sentences(lambda child, parent: branch(parent, child)),
        tenses[of.children] * len(Tense) + tenses[of.parents],
    ]
    return [tenses, of.at_heads(clauses.connective), quoted], pairs


def _dates(of: _Describer) -> tuple[Columns, Columns]:
    nodes, words = of.document.nodes, of.text.document.words
    written, *others = (" ".join(words[node.start : node.end]) for node in nodes)
    found = [
        Recency.UNKNOWN if node.kind == EVENT else recency(expression, written)
        for node, expression in zip(nodes[1:], others, strict=True)
    ]
    return [of.tensor([Recency.UNKNOWN, *found])], []


def _likeness(of: _Describer) -> tuple[Columns, Columns]:
    """Whether the two speak of the same thing, by their vectors and by their sentences' words."""
    text = of.text

    def cosines(vectors: Tensor) -> Tensor:
        standard = (vectors - vectors.mean(0)) / (vectors.std(0, correction=0) + 1e-3)
        products = pair_products(functional.normalize(standard), of.children, of.parents)
        return torch.bucketize(products, products.new_tensor(_COSINES))

    content = [
        {token.lemma for token in text.tokens[start:end] if token.tag.startswith(_CONTENT_TAGS)}
        for start, end in text.document.sentence_spans
    ]
    around = [content[sentence] for sentence in of.sentences.tolist()]
    pairs = list(zip(of.children.tolist(), of.parents.tolist(), strict=True))
    return [], [
        cosines(text.sentence_features[of.sentences].float()),
        cosines(text.features[of.heads].float()),
        of.tensor([min(len(around[c] & around[p]), _MOST_SHARED) for c, p in pairs]),
        of.tensor([text.tokens[of.heads[c]].lemma in around[p] for c, p in pairs]),
    ]


def _annotations(of: _Describer) -> tuple[Columns, Columns]:
    units, is_head = of.document.units, set(of.heads)
    roles = {
        (argument.predicate, word): argument.role
        for argument in of.document.arguments
        for word in range(argument.start, argument.end)
        if word in is_head
    }

    def role(one: int, other: int) -> int:
        if name := roles.get((one, other)):
            return 1 if name == TEMPORAL else 2
        return 3 * ((other, one) in roles)

    unit_of = {word: index for index, unit in enumerate(units) for word in range(*unit[:2])}
    own = of.at_heads(lambda word: unit_of.get(word, ROOT))
    above = of.tensor([*(unit.parent for unit in units), ROOT])[own]
    child, parent = own[of.children], own[of.parents]
    ties = [(child == ROOT) | (parent == ROOT), child == parent]
    ties += [above[of.children] == parent, above[of.parents] == child]
    # The first tie that holds, or 0.
    return [], [of.within_sentences(role), torch.stack(ties).long().argmax(0)]


class _Group(NamedTuple):
    describe: Callable[[_Describer], tuple[Columns, Columns]]
    node_sizes: tuple[int, ...]
    pair_sizes: tuple[int, ...]


_GROUPS: dict[Cue, _Group] = {
    "distances": _Group(_distances, (DISTANCES,) * 3, (DISTANCES,) * 3),
    "paragraphs": _Group(_paragraphs, (DISTANCES,) * 4, (DISTANCES,)),
    "grammar": _Group(
        _grammar,
        (len(Tense), len(CONNECTIVES), 2),
        (2, 6, len(DEPENDENCIES), len(DEPENDENCIES), len(Tense) ** 2),
    ),
    "dates": _Group(_dates, (len(Recency),), ()),
    "likeness": _Group(_likeness, (), (*[len(_COSINES) + 1] * 2, _MOST_SHARED + 1, 2)),
    "annotations": _Group(_annotations, (), (4, 4)),
}


class Sizes(NamedTuple):
    nodes: list[int]
    pairs: list[int]


def cue_sizes(cues: Sequence[Cue]) -> Sizes:
    """How many values each column of `describe` has. A node's kind and a pair's Link come first."""
    nodes = [size for cue in cues for size in _GROUPS[cue].node_sizes]
    pairs = [size + 1 for cue in cues for size in _GROUPS[cue].pair_sizes]
    return Sizes([3, *nodes], [len(Link), *pairs])


def describe(
    document: Annotated, candidates: Candidates, cues: Sequence[Cue]
) -> tuple[Tensor, Tensor]:
    """[nodes, columns] and [pairs, columns]. Pairs with ROOT or the creation time have zeros."""
    in_text = candidates.parents > CREATION_TIME
    describer = _Describer(document, candidates, in_text)
    kinds = [0, *(1 + (node.kind == EVENT) for node in document.nodes[1:])]
    nodes, pairs = [document.text.tensor(kinds)], [candidates.links]
    for cue in cues:
        of_nodes, of_pairs = _GROUPS[cue].describe(describer)
        nodes += of_nodes
        pairs += [torch.zeros_like(pairs[0]).masked_scatter(in_text, c + 1) for c in of_pairs]
    return torch.stack(nodes, dim=1), torch.stack(pairs, dim=1)
