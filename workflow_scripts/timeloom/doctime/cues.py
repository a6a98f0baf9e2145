"""Cues: the categorical features of nodes and of candidate pairs.

Each group of cues is one function, which returns its node columns and its pair columns. `_GROUPS`
lists the groups that a parser's settings may choose from.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from timeloom.config.doctime import Cue
from timeloom.corpora.tdg import CREATION_TIME, EVENT
from timeloom.doctime.candidates import Candidates
from timeloom.doctime.clauses import CONNECTIVES, Clauses, Tense
from timeloom.doctime.inference.arrays import DISTANCES, Array, distance_bucket, integers, numbered
from timeloom.doctime.scheme import Link
from timeloom.doctime.timex_ages import Age, timex_ages
from timeloom.nlp.annotations import ROOT, TEMPORAL, Argument, Node, Unit
from timeloom.nlp.parsed import DEPENDENCIES, Parsed

# A column is [nodes] or [pairs].
Columns = list[Array]

_COSINE_LIMITS = (-0.2, -0.1, -0.05, 0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.9)
_CONTENT_TAGS = ("NN", "VB", "JJ", "CD")
_MOST_SHARED_LEMMAS = 7
_PAIRS_AT_ONCE = 512
_COSINE_BUCKETS = len(_COSINE_LIMITS) + 1
# The values of the first node column.
_CREATION_NODE, _TIMEX_NODE, _EVENT_NODE = _NODE_KINDS = range(3)


class NodesInText(NamedTuple):
    """What the cues describe. The vectors are [nodes, width], of their head words and sentences."""

    text: Parsed
    nodes: Sequence[Node]
    head_vectors: Array
    sentence_vectors: Array
    arguments: Sequence[Argument] = ()
    units: Sequence[Unit] = ()


class _Context:
    """What the groups of cues read. It holds only the pairs that have both ends in the text."""

    def __init__(
        self, document: NodesInText, candidates: Candidates[Array], in_text: Array
    ) -> None:
        self.document, self.text = document, document.text
        self.heads = [self.text.head_of(node.start, node.end) for node in document.nodes]
        self.children, self.parents = candidates.children[in_text], candidates.parents[in_text]
        self.ranks = candidates.ranks[in_text]
        self.sentences = self.at_heads(self.text.document.sentence_of.__getitem__)

    def at_heads(self, describe: Callable[[int], int]) -> Array:
        """[nodes]: `describe` applied to each node's head word."""
        return integers([describe(head) for head in self.heads])

    def distance(self, positions: Array) -> Array:
        """[nodes] → [pairs]: the bucket of the parent's position less the child's."""
        return distance_bucket(positions[self.parents] - positions[self.children])

    def same(self, values: Array) -> Array:
        """[nodes] → [pairs]: 1 where the child and the parent have the same value."""
        return integers(values[self.parents] == values[self.children])

    def positions_in(self, groups: Array) -> Columns:
        """Count the nodes of the same kind before each node in its group, and those after it."""
        kinds = [node.kind for node in self.document.nodes]
        keys = list(zip(groups.tolist(), kinds, strict=True))
        sizes, seen, before = Counter(keys), Counter[Hashable](), []
        for key in keys:
            before.append(seen[key])
            seen[key] += 1
        after = [sizes[key] - 1 - count for key, count in zip(keys, before, strict=True)]
        return [distance_bucket(integers(counts)) for counts in (before, after)]

    @cached_property
    def _within_sentences(self) -> tuple[Array, list[tuple[int, int]]]:
        """The rows of the pairs that lie within one sentence, and their two head words."""
        rows = np.flatnonzero(self.same(self.sentences))
        heads = integers(self.heads)
        child_words, parent_words = heads[self.children[rows]], heads[self.parents[rows]]
        return rows, list(zip(child_words.tolist(), parent_words.tolist(), strict=True))

    def within_sentences(self, describe: Callable[[int, int], int]) -> Array:
        """[pairs]: `describe` of the child's and the parent's head words, or 0 across sentences."""
        rows, words = self._within_sentences
        values = np.zeros_like(self.children)
        values[rows] = [describe(*pair) for pair in words]
        return values


def _distances(context: _Context) -> tuple[Columns, Columns]:
    """Give each node's sentence and place in it, and the sentences, nodes and words in between."""
    nodes = [distance_bucket(context.sentences), *context.positions_in(context.sentences)]
    return nodes, [
        context.distance(context.sentences),
        distance_bucket(context.ranks),
        context.distance(integers(context.heads)),
    ]


def _paragraphs(context: _Context) -> tuple[Columns, Columns]:
    """Give each node's paragraph and place in it, and the paragraphs between a pair."""
    paragraphs = context.at_heads(context.text.document.paragraph_of.__getitem__)
    first_sentences = integers([0, *context.text.document.paragraph_breaks])[paragraphs]
    positions = [distance_bucket(paragraphs), distance_bucket(context.sentences - first_sentences)]
    return [*positions, *context.positions_in(paragraphs)], [context.distance(paragraphs)]


def _grammar(context: _Context) -> tuple[Columns, Columns]:
    """Give each node's tense and connective, and whether it is quoted.

    A pair has both tenses, whether it shares a lemma, and its relation in the dependency tree.
    """
    text, clauses, head_words = context.text, Clauses(context.text), set(context.heads)
    tenses, quoted = context.at_heads(clauses.tense), context.at_heads(clauses.quoted.__getitem__)
    lemmas = numbered(text.tokens[word].lemma for word in context.heads)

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
    return [integers(timex_ages(context.text.document.words, context.document.nodes))], []


def _likeness(context: _Context) -> tuple[Columns, Columns]:
    """Compare what the two nodes speak of, by their vectors and by their sentences' words."""
    text = context.text

    def cosines(vectors: Array) -> Array:
        standardised = (vectors - vectors.mean(0)) / (vectors.std(0) + 1e-3)
        unit = standardised / np.linalg.norm(standardised, axis=1, keepdims=True).clip(1e-12)
        products = np.zeros(len(context.children))
        for start in range(0, len(products), _PAIRS_AT_ONCE):
            rows = slice(start, start + _PAIRS_AT_ONCE)
            products[rows] = np.vecdot(unit[context.children[rows]], unit[context.parents[rows]])
        return integers(np.searchsorted(_COSINE_LIMITS, products))

    @cache
    def content_lemmas(sentence: int) -> set[str]:
        tokens = text.tokens[slice(*text.document.sentence_spans[sentence])]
        return {token.lemma for token in tokens if token.tag.startswith(_CONTENT_TAGS)}

    @cache
    def shared_count(one: int, other: int) -> int:
        return min(len(content_lemmas(one) & content_lemmas(other)), _MOST_SHARED_LEMMAS)

    child_sentences = context.sentences[context.children].tolist()
    parent_sentences = context.sentences[context.parents].tolist()
    lemmas = [text.tokens[head].lemma for head in context.heads]
    child_is_repeated = [
        lemmas[child] in content_lemmas(sentence)
        for child, sentence in zip(context.children.tolist(), parent_sentences, strict=True)
    ]
    return [], [
        cosines(context.document.sentence_vectors),
        cosines(context.document.head_vectors),
        integers(list(map(shared_count, child_sentences, parent_sentences))),
        integers(child_is_repeated),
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
    governing_units = integers([*(unit.parent for unit in units), ROOT])[node_units]
    child_units, parent_units = node_units[context.children], node_units[context.parents]
    discourse_links = [
        (child_units == ROOT) | (parent_units == ROOT),
        child_units == parent_units,
        governing_units[context.children] == parent_units,
        governing_units[context.parents] == child_units,
    ]
    # argmax gives the first link that holds, or 0 if none does.
    return [], [context.within_sentences(role), np.stack(discourse_links).argmax(0)]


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
    "dates": _Group(_dates, (len(Age),), ()),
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
    document: NodesInText, candidates: Candidates[Array], cues: Sequence[Cue]
) -> tuple[Array, Array]:
    """Return the cues of the nodes, [nodes, columns], and of the pairs, [pairs, columns].

    A pair with ROOT or the creation time has zeros after its Link.
    """
    in_text = candidates.parents > CREATION_TIME
    context = _Context(document, candidates, in_text)
    kinds = [_CREATION_NODE]
    kinds += [_EVENT_NODE if node.kind == EVENT else _TIMEX_NODE for node in document.nodes[1:]]
    nodes, pairs = [integers(kinds)], [candidates.links]
    for cue in cues:
        node_columns, pair_columns = _GROUPS[cue].describe(context)
        nodes += node_columns
        for column in pair_columns:
            pairs.append(np.zeros_like(candidates.links))
            pairs[-1][in_text] = column + 1
    return np.column_stack(nodes), np.column_stack(pairs)
