"""The lower-case words around a name that may belong to it: "the rebel leaders of X".

Such a name must be taken whole even if the graph lacks it, or the question would be answered for
X. But in "Who destroyed X's property?" the word is the relation's. So each way is offered.
"""

from collections.abc import Collection, Sequence

from timeloom.ask.names import Names, bag_key
from timeloom.ask.words import FUNCTION_WORDS, Span, Token, Vocabulary

_ARTICLES = ("the", "a", "an")
_MOST_WORDS = 4


class Descriptions:
    def __init__(self, names: Names, vocabulary: Vocabulary) -> None:
        self._holders, self._vocabulary = names.index.holders, vocabulary
        self._is_graphs_role = names.is_role_word
        self._adjectives = set(names.index.adjectives)

    def extents(self, tokens: Sequence[Token], span: Span, free: Collection[int]) -> list[Span]:
        """How far the name may reach, into the `free` words. The narrowest comes first."""
        holds = bag_key(token.stem for token in tokens[span.start : span.end]) in self._holders
        starts = self._starts(tokens, span.start, free, holds)
        ends = self._ends(tokens, span.end, free, holds)
        ends[1:] = [end for end in ends[1:] if all(t.word != "or" for t in tokens[end : end + 1])]
        before = [token.word for token in tokens[: span.start] if token.word != "the"]
        if before and before[-1] in ("do", "does", "did"):
            # In "did Iran attack with", the name must leave a verb.
            ends[1:] = [end for end in ends[1:] if self._leaves_a_verb(tokens[end:])]
        extents = ((start, end) for start in starts for end in ends)
        return [span if extent == span[:2] else Span(*extent) for extent in extents]

    def _starts(
        self, tokens: Sequence[Token], start: int, free: Collection[int], holds: bool
    ) -> list[int]:
        """ "The leaders of X", "students from X", "the ethnic X"."""
        link = start - 1 - (start > 1 and tokens[start - 1].word == "the")
        if link - 1 in free and tokens[link].word in ("of", "from", "in"):
            head = link - 1
            if tokens[link].word == "of":
                possible = self._may_be_an_actor(tokens[head])
            else:
                possible = holds and self._is_role(tokens[head])
        else:
            head = start - 1
            after_article = head > 0 and tokens[head - 1].word in _ARTICLES
            possible = head in free and after_article and self._is_role(tokens[head])
        if not possible:
            return [start]
        first = head
        while first - 1 in free and head - first < _MOST_WORDS:
            first -= 1
        if first and tokens[first - 1].word in _ARTICLES:
            return [start, first]
        starts = [start, head]
        while starts[-1] > first and self._is_role(tokens[starts[-1] - 1]):
            starts.append(starts[-1] - 1)
        return starts

    def _ends(
        self, tokens: Sequence[Token], end: int, free: Collection[int], holds: bool
    ) -> list[int]:
        """ "X's spokesman", "the Thai leader", "the X police"."""
        first = end + (end + 1 in free and tokens[end].word == "'s")
        run = first
        while run in free and run - first < _MOST_WORDS:
            run += 1
        if first > end or self._is_adjective(tokens[end - 1]):
            heads = [p for p in range(first, run) if self._may_be_an_actor(tokens[p])]
            # A verb may follow the name, so only a role's word carries it further.
            heads = [p for p in heads if p == first or self._is_role(tokens[p])]
        else:
            heads = []
            for position in range(first, run):
                owns = tokens[position + 1 : position + 2] and tokens[position + 1].word == "'s"
                ordinary = self._vocabulary.is_ordinary(tokens[position])
                actor = self._is_role(tokens[position]) and (holds or not ordinary)
                if not (owns or actor or self._is_person(tokens[position])):
                    break
                heads.append(position)
        return [end, *(head + 1 for head in heads)]

    def _may_be_an_actor(self, token: Token) -> bool:
        return self._is_role(token) or not self._vocabulary.is_ordinary(token)

    def _is_adjective(self, token: Token) -> bool:
        return token.stem in self._adjectives and not token.word.endswith(("ns", "is"))

    def _is_role(self, token: Token) -> bool:
        return self._is_graphs_role(token) or self._is_person(token)

    def _is_person(self, token: Token) -> bool:
        return token.stem in self._vocabulary.people

    def _leaves_a_verb(self, rest: Sequence[Token]) -> bool:
        words = (token.word for token in rest if token.word not in ("first", "last", "ever", "'s"))
        word = next(words, "")
        known = word in self._vocabulary.dictionary or word in FUNCTION_WORDS
        return word in self._vocabulary.verbs or not known or rest[0].word == "'s"
