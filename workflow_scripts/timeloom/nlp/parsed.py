"""A document with its tags and dependency trees."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from timeloom.nlp.annotations import Token
from timeloom.nlp.documents import Document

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
class Parsed:
    document: Document
    tokens: list[Token]

    @cached_property
    def dependency_ids(self) -> list[int]:
        return [_DEPENDENCY_IDS.get(token.dependency, 0) for token in self.tokens]

    @cached_property
    def label_ids(self) -> NDArray[np.int64]:
        """[words, 2]: each word's index in TAGS and in DEPENDENCIES."""
        tags = [_TAG_IDS.get(token.tag, 0) for token in self.tokens]
        return np.column_stack([tags, self.dependency_ids]).astype(np.int64)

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
