"""Cues: the categorical features of nodes and of candidate pairs.

Each group of cues is one function, which returns its node columns and its pair columns. `_GROUPS`
lists the groups that a parser's settings may choose from.
"""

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
from timeloom.doctime.candidates import Candidates
from timeloom.doctime.clauses import CONNECTIVES, Clauses, Tense
from timeloom.doctime.recency import Recency, recency
from timeloom.doctime.scheme import Link
from timeloom.nlp.annotations import ROOT, TEMPORAL
from timeloom.training.segments import pair_products

# A column is [nodes] or [pairs].
Columns = list[Tensor]

_COSINE_LIMITS = (-0.2, -0.1, -0.05, 0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.9)
_CONTENT_TAGS = ("NN", "VB", "JJ", "CD")
_MOST_SHARED_LEMMAS = 7
_COSINE_BUCKETS = len(_COSINE_LIMITS) + 1
# The values of the first node column.
_CREATION_NODE, _TIMEX_NODE, _EVENT_NODE = _NODE_KINDS = range(3)


class _Context:
    """What the groups of cues read. It holds only the pairs that have both ends in the text."""

    def __init__(self, document: Annotated, candidates: Candidates, in_text: Tensor) -> None:
        self.document, self.text, self.tensor = document, document.text, document.text.tensor
        self.heads = document.heads
        self.children, self.parents = candidates.children[in_text], candidates.parents[in_text]
        self.ranks = candidates.ranks[in_text]
        self.sentences = self.at_heads(self.text.document.sentence_of.__getitem__)

    def at_heads(self, describe: Callable[[int], int]) -> Tensor:
        """[nodes]: `describe` applied to each node's head word."""
        return self.tensor([describe(head) for head in self.heads])

    def distance(self, positions: Tensor) -> Tensor:
        """[nodes] → [pairs]: the bucket of the parent's position less the child's."""
        return distance_bucket(positions[self.parents] - positions[self.children])

    def same(self, values: Tensor) -> Tensor:
        """[nodes] → [pairs]: 1 where the child and the parent have the same value."""
        return (values[self.parents] == values[self.children]).long()

    def positions_in(self, groups: Tensor) -> Columns:
        """Count the nodes of the same kind before each node in its group, and those after it."""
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
        """The rows of the pairs that lie within one sentence, and their two head words."""
        rows = self.same(self.sentences).nonzero().flatten()
        heads = self.tensor(self.heads)
        child_words, parent_words = heads[self.children[rows]], heads[self.parents[rows]]
        return rows, list(zip(child_words.tolist(), parent_words.tolist(), strict=True))

    def within_sentences(self, describe: Callable[[int, int], int]) -> Tensor:
        """[pairs]: `describe` of the child's and the parent's head words, or 0 across sentences."""
        rows, words = self._within_sentences
        values = self.tensor([describe(*pair) for pair in words])
        return torch.zeros_like(self.children).index_copy(0, rows, values)


def _distances(context: _Context) -> tuple[Columns, Columns]:
    """Give each node's sentence and place in it, and the sentences, nodes and words in between."""
    nodes = [distance_bucket(context.sentences), *context.positions_in(context.sentences)]
    return nodes, [
        context.distance(context.sentences),
        distance_bucket(context.ranks),
        context.distance(context.tensor(context.heads)),
    ]


def _paragraphs(context: _Context) -> tuple[Columns, Columns]:
    """Give each node's paragraph and place in it, and the paragraphs between a pair."""
    paragraphs = context.at_heads(context.text.document.paragraph_of.__getitem__)
    first_sentences = context.tensor([0, *context.text.document.paragraph_breaks])[paragraphs]
    positions = [distance_bucket(paragraphs), distance_bucket(context.sentences - first_sentences)]
    return [*positions, *context.positions_in(paragraphs)], [context.distance(paragraphs)]


def _grammar(context: _Context) -> tuple[Columns, Columns]:
    """Give each node's tense and connective, and whether it is quoted.

    A pair has both tenses, whether it shares a lemma, and its relation in the dependency tree.
    """
    text, clauses, head_words = context.text, Clauses(context.text), set(context.heads)
    tenses, quoted = context.at_heads(clauses.tense), context.at_heads(clauses.quoted.__getitem__)
    lemmas = text.numbered(text.tokens[word].lemma for word in context.heads)

    def dominance(child: int, parent: int) -> int:
        """Say which of the two nodes is above the other in the dependency tree.

        The parent is the nearest node above the child (1) or a higher one (2), the child is the
        nearest node above the parent (3) or a higher one (4), or neither is above the other (5).
        """
        for nearest, lower, upper in ((1, child, parent), (3, parent, child)):
            above = [word for word in text.paths[lower][1:] if word in head_words]
            if upper in above:
                return nearest if upper == above[0] else nearest + 1
        return 5

    def branch(one: int, other: int) -> int:
        """Return the dependency label by which `one` hangs from the lowest word above both."""
        below = [word for word in text.paths[one] if word not in text.paths[other]]
        return text.dependency_ids[below[-1]] if below else 0

    pairs = [
        context.same(lemmas),
        context.within_sentences(dominance),
        context.within_sentences(branch),
        context.within_sentences(lambda child, parent: branch(parent, child)),
        tenses[context.children] * len(Tense) + tenses[context.parents],
    ]
    return [tenses, context.at_heads(clauses.connective), quoted], pairs


def _dates(context: _Context) -> tuple[Columns, Columns]:
    """Give each timex's rough distance from the creation time."""
    nodes, words = context.document.nodes, context.text.document.words
    creation_time, *expressions = (" ".join(words[node.start : node.end]) for node in nodes)
    recencies = [
        Recency.UNKNOWN if node.kind == EVENT else recency(expression, creation_time)
        for node, expression in zip(nodes[1:], expressions, strict=True)
    ]
    return [context.tensor([Recency.UNKNOWN, *recencies])], []


def _likeness(context: _Context) -> tuple[Columns, Columns]:
    """Compare what the two nodes speak of, by their vectors and by their sentences' words."""
    text = context.text

    def cosines(vectors: Tensor) -> Tensor:
        standardised = (vectors - vectors.mean(0)) / (vectors.std(0, correction=0) + 1e-3)
        products = pair_products(
            functional.normalize(standardised), context.children, context.parents
        )
        return torch.bucketize(products, products.new_tensor(_COSINE_LIMITS))

    content_lemmas = [
        {token.lemma for token in text.tokens[start:end] if token.tag.startswith(_CONTENT_TAGS)}
        for start, end in text.document.sentence_spans
    ]
    node_lemmas = [content_lemmas[sentence] for sentence in context.sentences.tolist()]
    shared_counts, child_is_repeated = [], []
    for child, parent in zip(context.children.tolist(), context.parents.tolist(), strict=True):
        shared = node_lemmas[child] & node_lemmas[parent]
        shared_counts.append(min(len(shared), _MOST_SHARED_LEMMAS))
        child_is_repeated.append(text.tokens[context.heads[child]].lemma in node_lemmas[parent])
    return [], [
        cosines(text.sentence_features[context.sentences].float()),
        cosines(text.features[context.heads].float()),
        context.tensor(shared_counts),
        context.tensor(child_is_repeated),
    ]


def _annotations(context: _Context) -> tuple[Columns, Columns]:
    """Describe each pair by its semantic role and by its discourse units."""
    units, head_words = context.document.units, set(context.heads)
    roles = {}
    for argument in context.document.arguments:
        for word in range(argument.start, argument.end):
            if word in head_words:
                roles[argument.predicate, word] = argument.role

    def role(child: int, parent: int) -> int:
        """The parent is the child's temporal argument (1), other argument (2) or predicate (3)."""
        if name := roles.get((child, parent)):
            return 1 if name == TEMPORAL else 2
        return 3 if (parent, child) in roles else 0

    unit_of_word = {
        word: index for index, unit in enumerate(units) for word in range(unit.start, unit.end)
    }
    node_units = context.at_heads(lambda word: unit_of_word.get(word, ROOT))
    governing_units = context.tensor([*(unit.parent for unit in units), ROOT])[node_units]
    child_units, parent_units = node_units[context.children], node_units[context.parents]
    discourse_links = [
        (child_units == ROOT) | (parent_units == ROOT),
        child_units == parent_units,
        governing_units[context.children] == parent_units,
        governing_units[context.parents] == child_units,
    ]
    # argmax gives the first link that holds, or 0 if none does.
    return [], [context.within_sentences(role), torch.stack(discourse_links).long().argmax(0)]


class _Group(NamedTuple):
    """A group's function, and the number of values in each column that it returns."""

    describe: Callable[[_Context], tuple[Columns, Columns]]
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
    "likeness": _Group(
        _likeness, (), (_COSINE_BUCKETS, _COSINE_BUCKETS, _MOST_SHARED_LEMMAS + 1, 2)
    ),
    "annotations": _Group(_annotations, (), (4, 4)),
}


class Sizes(NamedTuple):
    nodes: list[int]
    pairs: list[int]


def cue_sizes(cues: Sequence[Cue]) -> Sizes:
    """Return the number of values in each column of `describe`.

    A node's kind and a pair's Link come first. The other pair columns have one more value than
    their group gives, for the pairs with ROOT or the creation time.
    """
    nodes = [size for cue in cues for size in _GROUPS[cue].node_sizes]
    pairs = [size + 1 for cue in cues for size in _GROUPS[cue].pair_sizes]
    return Sizes([len(_NODE_KINDS), *nodes], [len(Link), *pairs])


def describe(
    document: Annotated, candidates: Candidates, cues: Sequence[Cue]
) -> tuple[Tensor, Tensor]:
    """Return the cues of the nodes, [nodes, columns], and of the pairs, [pairs, columns].

    A pair with ROOT or the creation time has zeros after its Link.
    """
    in_text = candidates.parents > CREATION_TIME
    context = _Context(document, candidates, in_text)
    kinds = [_CREATION_NODE]
    kinds += [_EVENT_NODE if node.kind == EVENT else _TIMEX_NODE for node in document.nodes[1:]]
    nodes, pairs = [document.text.tensor(kinds)], [candidates.links]
    for cue in cues:
        node_columns, pair_columns = _GROUPS[cue].describe(context)
        nodes += node_columns
        pairs += [
            torch.zeros_like(pairs[0]).masked_scatter(in_text, column + 1)
            for column in pair_columns
        ]
    return torch.stack(nodes, dim=1), torch.stack(pairs, dim=1)
