"""The lower-case words around a name that may belong to it, as in "the rebel leaders of X".

Such a description must be taken whole even if the graph lacks it, or else the question would be
answered for X. But in "Who destroyed X's property?" the last word belongs to the relation. So this
module offers every possible extent of a name, and the reader chooses among them.
"""

from collections.abc import Collection, Sequence

from timeloom.ask.names import NameResolver, bag_key
from timeloom.ask.words import FUNCTION_WORDS, Span, Token, Vocabulary

_ARTICLES = ("the", "a", "an")
_MOST_WORDS = 4


class Descriptions:
    def __init__(self, names: NameResolver, vocabulary: Vocabulary) -> None:
        self._parents, self._vocabulary = names.index.parents, vocabulary
        self._is_role_in_graph = names.is_role_word
        self._adjectives = set(names.index.adjectives)

    def extents(self, tokens: Sequence[Token], span: Span, free: Collection[int]) -> list[Span]:
        """Return each span that the name may cover, the narrowest first.

        `free` has the positions of the words that are not names, dates or function words.
        """
        is_parent = bag_key(token.stem for token in tokens[span.start : span.end]) in self._parents
        starts = self._starts(tokens, span.start, free, is_parent)
        ends = self._ends(tokens, span.end, free, is_parent)
        ends[1:] = [
            end for end in ends[1:] if all(token.word != "or" for token in tokens[end : end + 1])
        ]
        before = [token.word for token in tokens[: span.start] if token.word != "the"]
        if before and before[-1] in ("do", "does", "did"):
            # In "did Iran attack with", the name must leave a verb.
            ends[1:] = [end for end in ends[1:] if self._leaves_a_verb(tokens[end:])]
        extents = ((start, end) for start in starts for end in ends)
        return [span if extent == span[:2] else Span(*extent) for extent in extents]

    def _starts(
        self, tokens: Sequence[Token], start: int, free: Collection[int], is_parent: bool
    ) -> list[int]:
        """Return where the name may start, as in "the leaders of X" or "the ethnic X"."""
        preposition = start - 1
        if start > 1 and tokens[preposition].word == "the":
            preposition -= 1
        if preposition - 1 in free and tokens[preposition].word in ("of", "from", "in"):
            head = preposition - 1
            if tokens[preposition].word == "of":
                can_extend = self._may_name_a_party(tokens[head])
            else:
                can_extend = is_parent and self._is_role(tokens[head])
        else:
            head = start - 1
            after_article = head > 0 and tokens[head - 1].word in _ARTICLES
            can_extend = head in free and after_article and self._is_role(tokens[head])
        if not can_extend:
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
        self, tokens: Sequence[Token], end: int, free: Collection[int], is_parent: bool
    ) -> list[int]:
        """Return where the name may end, as in "X's spokesman" or "the X police"."""
        is_possessive = end + 1 in free and tokens[end].word == "'s"
        first = end + 1 if is_possessive else end
        run_end = first
        while run_end in free and run_end - first < _MOST_WORDS:
            run_end += 1
        if is_possessive or self._is_adjective(tokens[end - 1]):
            heads = [
                position
                for position in range(first, run_end)
                if self._may_name_a_party(tokens[position])
            ]
            # A verb may follow the name, so only a role's word carries it further.
            heads = [
                position
                for position in heads
                if position == first or self._is_role(tokens[position])
            ]
        else:
            heads = []
            for position in range(first, run_end):
                is_possessor = position + 1 < len(tokens) and tokens[position + 1].word == "'s"
                is_ordinary = self._vocabulary.is_ordinary(tokens[position])
                is_member = self._is_role(tokens[position]) and (is_parent or not is_ordinary)
                if not (is_possessor or is_member or self._is_person(tokens[position])):
                    break
                heads.append(position)
        return [end, *(head + 1 for head in heads)]

    def _may_name_a_party(self, token: Token) -> bool:
        return self._is_role(token) or not self._vocabulary.is_ordinary(token)

    def _is_adjective(self, token: Token) -> bool:
        # A plural noun such as "Iranians" or "Iraqis" has the same stem as the adjective.
        return token.stem in self._adjectives and not token.word.endswith(("ns", "is"))

    def _is_role(self, token: Token) -> bool:
        return self._is_role_in_graph(token) or self._is_person(token)

    def _is_person(self, token: Token) -> bool:
        return token.stem in self._vocabulary.people

    def _leaves_a_verb(self, rest: Sequence[Token]) -> bool:
        words = (token.word for token in rest if token.word not in ("first", "last", "ever", "'s"))
        word = next(words, "")
        known = word in self._vocabulary.dictionary or word in FUNCTION_WORDS
        return word in self._vocabulary.verbs or not known or rest[0].word == "'s"
