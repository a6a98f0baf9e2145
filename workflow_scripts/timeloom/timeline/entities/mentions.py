"""A document's mentions of entities: names, defined terms, pronouns and "the company"."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from timeloom.nlp.annotations import Mention
from timeloom.nlp.segmentation import Page
from timeloom.timeline.contracts.definitions import named_parties
from timeloom.timeline.entities import vocabulary
from timeloom.timeline.entities.anaphors import Anaphors
from timeloom.timeline.entities.linking import Entity, link_names
from timeloom.timeline.entities.name_forms import ORGANISATION, PERSON, country_of, form_of
from timeloom.timeline.entities.name_spans import NameSpan
from timeloom.timeline.entities.occurrences import describing_words, occurrences_of, written
from timeloom.timeline.policies import Policy
from timeloom.timeline.syntax import Tree

_QUOTED_TERM = re.compile(r"[\"“]([A-Z][\w ]{1,40})[,.]?[\"”]")
# "The other company" is not the one that was just named.
_OTHERS = {"other", "same", "new", "first", "second", "only", "parent", "combined", "rival"}


class EntityMention(NamedTuple):
    """The words from `start` to `end` mention the entity. Any from `title_start` are its title."""

    entity: Entity
    title_start: int
    start: int
    end: int
    head: int
    is_name: bool

    @property
    def span(self) -> NameSpan:
        return NameSpan(self.title_start, self.start, self.end)


def find_mentions(
    tree: Tree,
    page: Page,
    names: Sequence[NameSpan],
    coreference: Sequence[Mention],
    times: Collection[int],
    policy: Policy,
) -> list[EntityMention]:
    """Returns the mentions in text order. `times` has the words of time expressions."""
    clusters = {tree.text.head_of(m.start, m.end): m.cluster for m in coreference}
    terms = defined_terms(page.text) if policy.defines_terms else set()
    names = [n for n in names if written(page, n.start, n.end).lower() not in terms]
    common_words = {word for word in tree.words if word.islower()}
    entities = link_names(occurrences_of(tree, page, names, clusters), common_words)
    named = [
        EntityMention(entity, *name, tree.text.head_of(name.title_start, name.end), is_name=True)
        for entity, name in zip(entities, names, strict=True)
    ]
    if policy.defines_terms:
        # A contract gives capitals to its headings, sections and terms too.
        named = [mention for mention in named if _is_surely_a_name(mention.entity)]
        named = _with_defined_parties(tree, page, named)
    return _with_anaphors(tree, named, clusters, times, nouns_too=not policy.defines_terms)


def defined_terms(text: str) -> set[str]:
    """Returns the terms that a contract puts in quotation marks, in lower case."""
    return {" ".join(term.lower().split()) for term in _QUOTED_TERM.findall(text)}


def _is_surely_a_name(entity: Entity) -> bool:
    return entity.kind == PERSON or bool(form_of(entity.name).kind or country_of(entity.name))


def _with_defined_parties(
    tree: Tree, page: Page, named: list[EntityMention]
) -> list[EntityMention]:
    """Adds each use of a term such as "Buyer", for the party that the contract defines it as."""
    by_form = {form_of(written(page, m.start, m.end)): m.entity for m in named}
    in_names = {word for m in named for word in range(m.title_start, m.end)}
    lowered = [word.lower() for word in tree.words]
    mentions = list(named)
    for term, name in named_parties(page.text).items():
        entity = by_form.setdefault(form_of(name), Entity(" ".join(name.split()), ORGANISATION))
        words = re.findall(r"[\w.]+|\S", term)
        for start, word in enumerate(lowered):
            end = start + len(words)
            is_term = lowered[start:end] == words and tree.words[start] != word
            if is_term and in_names.isdisjoint(range(start, end)):
                mentions.append(EntityMention(entity, start, start, end, end - 1, is_name=False))
                in_names.update(range(start, end))
    return sorted(mentions, key=lambda mention: mention.start)


def _with_anaphors(
    tree: Tree,
    named: Sequence[EntityMention],
    clusters: dict[int, int],
    times: Collection[int],
    nouns_too: bool,
) -> list[EntityMention]:
    anaphors = Anaphors(tree, clusters)
    by_end = {mention.end - 1: mention for mention in named}
    in_names = {word for mention in named for word in range(mention.title_start, mention.end)}
    mentions = []
    for word, token in enumerate(tree.tokens):
        if mention := by_end.get(word):
            nouns = describing_words(tree, mention.span, mention.head)
            anaphors.remember(mention.head, mention.entity, nouns)
            mentions.append(mention)
        elif token.tag.startswith(("NN", "PRP")) and word not in in_names and word not in times:
            start = word if token.tag.startswith("PRP") else _definite_start(tree, word)
            may_refer = start == word or (start is not None and nouns_too)
            entity = anaphors.resolve(word) if may_refer else None
            if entity and start is not None:
                start = start if in_names.isdisjoint(range(start, word)) else word
                mentions.append(EntityMention(entity, start, start, word + 1, word, is_name=False))
            if entity or not _has_name_beside(tree, word, in_names):
                anaphors.remember(word, entity)
    return mentions


def _has_name_beside(tree: Tree, word: int, in_names: set[int]) -> bool:
    return not in_names.isdisjoint(tree.below(word, ("appos",)))


def _definite_start(tree: Tree, noun: int) -> int | None:
    """Returns the "the" of a noun that points back, as "the French carmaker" does."""
    token = tree.tokens[noun]
    if token.tag not in ("NN", "NNP") or token.dependency in ("appos", "attr", "oprd", "compound"):
        return None
    articles = [word for word in tree.below(noun, ("det",)) if tree.tokens[word].lemma == "the"]
    if not articles or tree.below(noun, ("appos",)) or tree.lemmas_below(noun, "amod") & _OTHERS:
        return None
    following = tree.tokens[min(noun + 1, len(tree.tokens) - 1)]
    is_restricted = following.lemma in ("of", "that", "which", "behind") or (
        following.head == noun and following.dependency in ("relcl", "acl")
    )
    is_bare = articles[0] == noun - 1 or vocabulary.is_firm_noun(token.lemma)
    return articles[0] if is_bare and not is_restricted else None
