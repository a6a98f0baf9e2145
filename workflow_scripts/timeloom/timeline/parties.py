"""Who a phrase refers to: an entity by its name or, failing that, a description."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from timeloom.nlp.segmentation import Page
from timeloom.timeline.entities import vocabulary
from timeloom.timeline.entities.linking import Entity
from timeloom.timeline.entities.mentions import EntityMention, defined_terms
from timeloom.timeline.entities.name_forms import PLACE
from timeloom.timeline.entities.occurrences import appositions, written
from timeloom.timeline.frames import Slot, implied_subject, prepositional_slots, whole_slot
from timeloom.timeline.policies import Policy
from timeloom.timeline.syntax import Tree

_MOST_WORDS = 14
_BEFORE_A_NOUN = (
    "compound", "amod", "nmod", "nummod", "poss", "case", "quantmod", "advmod", "npadvmod",
)  # fmt: skip
_RELATIVE = ("WP", "WDT")
# These stand for something that the sentence doesn't say.
_VAGUE = {
    "one", "other", "some", "thing", "something", "anything", "everything", "nothing", "someone",
    "anyone", "everyone", "lot", "latter", "former", "rest", "way", "time", "part", "place",
}  # fmt: skip
_HELD = vocabulary.TITLES | {"subsidiary", "unit", "division", "employee", "co-founder"}
_POSSESSIVE = ("POS", "PRP$")
_TO_A_BODY = ("of", "at", "for", "with", "to", "in")
_IN_AN_OFFICE = ("NN", "NNP", "JJ", "HYPH", "VBG")


class Party(NamedTuple):
    """`entity` is None for a description. `has_name` tells whether it at least contains a name.

    A party `is_vague` if it only points to something that was described before: "the decision".
    """

    text: str
    entity: Entity | None = None
    has_name: bool = True
    is_vague: bool = False


class Office(NamedTuple):
    """What somebody is to a named body, such as its "chief executive"."""

    title: str
    preposition: str
    bodies: list[Party]


class Parties:
    def __init__(
        self,
        tree: Tree,
        page: Page,
        mentions: Sequence[EntityMention],
        times: Collection[int],
        policy: Policy,
    ) -> None:
        """`times` has the words of time expressions, which are no parties."""
        self._tree, self._page, self._times = tree, page, times
        self.mention_at = {word: m for m in mentions for word in range(m.title_start, m.end)}
        # The name that each noun stands in apposition to, as "chairman" in "Okafor, the chairman".
        self.name_beside = {
            noun: mention
            for mention in mentions
            if mention.is_name and mention.entity.kind != PLACE
            for noun in appositions(tree, mention.span, mention.head)
            if noun not in self.mention_at
        }
        self._defines_terms = policy.defines_terms
        terms = defined_terms(page.text) if policy.defines_terms else set()
        self._local_terms = vocabulary.PARTY_NOUNS | terms

    def of(self, slot: Slot, owner: Entity | None = None) -> list[Party]:
        """Returns one for each of "A and B", and none for a time or an unresolved pronoun.

        A description leaves out that it is the `owner`'s.
        """
        parties = (self._party(head, slot, owner) for head in self.heads(slot))
        return list(dict.fromkeys(party for party in parties if party))

    def heads(self, slot: Slot) -> list[int]:
        tree = self._tree
        if tree.tokens[slot.head].tag in _RELATIVE:
            above = (w for w in tree.ancestors(slot.head) if tree.tokens[w].dependency == "relcl")
            return [tree.tokens[clause].head for clause in above][:1]
        heads = [slot.head]
        # The parser may miss that "co-founder Ada Okafor" is headed by the name.
        last = self.mention_at.get(slot.end - 1)
        if slot.role and last and last.is_name and slot.head not in self.mention_at:
            is_title = tree.tokens[last.title_start - 1].lemma in vocabulary.TITLES
            heads = [last.head] if is_title and slot.head < last.title_start else heads
        for head in heads:
            mention = self.mention_at.get(head)
            for word in range(mention.title_start, mention.end) if mention else (head,):
                conjuncts = tree.below(word, ("conj",))
                heads += [w for w in conjuncts if slot.start <= w < slot.end and w not in heads]
        return heads

    def entity_at(self, head: int) -> Entity | None:
        """Returns the entity that the word mentions, or that a name in apposition to it does."""
        mention = self.mention_at.get(head) or self.name_beside.get(head)
        return mention and mention.entity

    def _said_to_be(self, noun: int) -> Entity | None:
        """Returns Helix for "firm" in "Helix is a firm that makes sensors"."""
        tree, token = self._tree, self._tree.tokens[noun]
        is_predicate = token.dependency == "attr" and tree.tokens[token.head].lemma == "be"
        if not is_predicate or tree.below(token.head, ("neg",)):
            return None
        subject = implied_subject(tree, token.head)
        return None if subject is None else self.entity_at(subject)

    def office(self, noun: int, first: int = 0) -> Office | None:
        """Reads "chairman of Helix", "Helix's chairman" and "Helix chairman", from word `first`."""
        tree = self._tree
        if not tree.tokens[noun].tag.startswith("NN"):
            return None
        start, first = noun, max(first, tree.sentence(noun).start)
        while tree.tokens[start - 1].tag in _IN_AN_OFFICE and not self._ends_mention(start - 1):
            if start <= first or start - 1 in self._times:
                break
            start -= 1
        title = " ".join(
            word if word.isupper() else word.lower()
            for word in written(self._page, start, noun + 1).split()
        )
        holder = start - 1 - (tree.tokens[start - 1].tag == "POS")
        if self._ends_mention(holder) and holder >= first:
            mention = self.mention_at[holder]
            # "The U.S. retailer" is not the country's retailer.
            is_held = tree.tokens[noun].lemma in _HELD or tree.tokens[start - 1].tag in _POSSESSIVE
            if is_held and mention.entity is not self.entity_at(noun):
                is_former = tree.words[mention.start - 1].lower() == "former"
                return Office("former " * is_former + title, "of", [named(mention.entity)])
        return self._office_before_body(noun, title)

    def _office_before_body(self, noun: int, title: str) -> Office | None:
        """Reads on to the body, as in "president and CEO of Helix" and "head of sales at Helix"."""
        tree, field_start = self._tree, None
        for word in range(noun + 1, min(noun + _MOST_WORDS, tree.sentence(noun).stop - 1)):
            token = tree.tokens[word]
            if token.lemma in _TO_A_BODY:
                slots = (whole_slot(tree, head) for head in tree.below(word, ("pobj",)))
                bodies = [party for slot in slots for party in self.of(slot) if party.entity]
                if field_start:
                    title = f"{title} {written(self._page, field_start, word)}"
                if bodies and (not field_start or token.lemma == "at"):
                    is_portfolio = tree.tokens[noun].lemma in vocabulary.PORTFOLIOS
                    is_field = (
                        is_portfolio and token.lemma in ("of", "for") and "prime" not in title
                    )
                    return None if is_field else Office(title, token.lemma, bodies)
                if field_start or token.lemma not in ("of", "for"):
                    return None
                field_start = word
            elif (
                token.tag not in (*_IN_AN_OFFICE, "CC", "NNS")
                or word in self._times
                or (word == noun + 1 and token.tag != "CC")
            ):
                return None
        return None

    def _ends_mention(self, word: int) -> bool:
        return word in self.mention_at and self.mention_at[word].end == word + 1

    def _party(self, head: int, slot: Slot, owner: Entity | None) -> Party | None:
        entity = self.entity_at(head) or self._said_to_be(head)
        # "Two million iPhones" is an amount.
        mention = self.mention_at.get(head)
        is_counted = mention and any(w < mention.start for w in self._tree.below(head, ("nummod",)))
        is_counted = is_counted and self._tree.words[head].endswith("s")
        return named(entity) if entity and not is_counted else self._described(head, slot, owner)

    def described(self, head: int, slot: Slot) -> list[Party]:
        """Returns the phrase itself, even if a name stands in apposition to it."""
        mention = self.mention_at.get(head)
        party = named(mention.entity) if mention else self._described(head, slot, None)
        return [party] if party else []

    def _described(self, head: int, slot: Slot, owner: Entity | None) -> Party | None:
        tree = self._tree
        if head in self._times:
            return None
        token = tree.tokens[head]
        is_amount = token.tag in ("CD", "$")
        if not (token.tag.startswith("NN") or is_amount):
            return None
        words = self._description(head, slot)
        has_name = any(word in self.mention_at for word in words)
        if len(words) == 1 and (token.lemma in _VAGUE or (is_amount and token.lemma.isalpha())):
            return None
        if tree.tokens[words[-1]].tag == "PRP" and words[-1] not in self.mention_at:
            return None
        text = self._rendered(words, owner)
        is_local = text.lower() in self._local_terms
        if is_local or (self._defines_terms and "this" in tree.lemmas_below(head, "det")):
            return Party(f"{text} ({tree.text.document.name})", has_name=self._defines_terms)
        points_back = tree.lemmas_below(head, "det") & {"the", "this", "that"}
        is_vague = bool(points_back) and not has_name and len(words) <= 2 and not is_amount
        return Party(text, None, has_name, is_vague) if text else None

    def _description(self, head: int, slot: Slot) -> range:
        """Returns a noun with its modifiers and prepositional phrases, but without its article."""
        tree = self._tree
        inside = [head]
        for word in inside:
            inside += [w for w in tree.below(word, _BEFORE_A_NOUN) if slot.start <= w < head]
        start = max(min(inside), head - _MOST_WORDS)
        if ")" in tree.words[start:head] and "(" not in tree.words[start:head]:
            start = tree.words.index(")", start) + 1
        if start in self.mention_at:
            start = self.mention_at[start].title_start
        while start < head and (start in self._times or tree.tokens[start].tag in ("DT", "POS")):
            start += 1
        end = self._end_of(head, slot)
        return range(start, end if end - start <= _MOST_WORDS else head + 1)

    def _end_of(self, noun: int, slot: Slot) -> int:
        tree = self._tree
        if noun in self.mention_at:
            return self.mention_at[noun].end
        end = max([noun, *(w for w in tree.below(noun, ("nummod",)) if w == noun + 1)]) + 1
        for phrase in prepositional_slots(tree, noun):
            is_next = end < len(tree.tokens) and tree.tokens[phrase.head].head == end
            is_part = phrase.preposition == "of" or phrase.head < slot.end
            if not (is_next and is_part) or phrase.head in self._times:
                break
            end = max(end, self._end_of(phrase.head, slot))
        return end

    def _rendered(self, words: range, owner: Entity | None) -> str:
        """Returns the words as they are written, but with names for pronouns and "the company"."""
        tree, page = self._tree, self._page
        parts, word = [], words.start
        while word < words.stop:
            mention, end = self.mention_at.get(word), word + 1
            text = page.text[slice(*page.words[word])]
            is_possessive = tree.tokens[word].tag == "PRP$"
            if is_possessive and word == words.start and (not mention or mention.entity is owner):
                text = ""
            elif mention and not mention.is_name and mention.entity is not owner:
                text, end = mention.entity.name + "'s" * is_possessive, mention.end
            elif not mention and word == tree.sentence(word).start and text.istitle():
                keeps_capital = tree.tokens[word].tag == "NNP" or self._defines_terms
                text = text if keeps_capital else text.lower()
            is_spaced = word > words.start and page.words[word - 1][1] < page.words[word][0]
            parts.append(" " * is_spaced + text * (tree.words[word] != '"'))
            word = end
        return " ".join("".join(parts).split())


def named(entity: Entity) -> Party:
    return Party(entity.name, entity)
