"""A document's entities, and the facts that it states about them."""

from collections.abc import Iterator

from timeloom.doctime.clauses import Tense
from timeloom.timeline.dating import Event
from timeloom.timeline.document import Analysis
from timeloom.timeline.entities.mentions import find_mentions
from timeloom.timeline.entities.name_forms import grouped
from timeloom.timeline.facts import (
    Statement,
    Triple,
    apposition_statements,
    deal_statements,
    verb_statements,
)
from timeloom.timeline.frames import frame_of
from timeloom.timeline.models import Models
from timeloom.timeline.parties import Parties
from timeloom.timeline.syntax import FINITE, PAST, Tree

_DENIALS = {"not", "no", "neither", "nor", "none", "never"}


def find_entities(models: Models, analysis: Analysis) -> None:
    coreference = models.coreference(analysis.encoded)
    analysis.mentions = find_mentions(
        analysis.tree, analysis.page, coreference, analysis.timex_words, analysis.policy
    )


def find_facts(models: Models, analysis: Analysis) -> None:
    tree = analysis.tree
    parties = Parties(tree, analysis.page, analysis.mentions, analysis.timex_words, analysis.policy)
    arguments = grouped((argument.predicate, argument) for argument in analysis.arguments)

    def stated_by(word: int) -> list[Statement]:
        if not tree.is_verb(word):
            return deal_statements(tree, parties, word)
        frame = frame_of(tree, word, arguments.get(word, ()), parties.mention_at)
        return verb_statements(tree, parties, frame)

    facts = {
        node: _triples(stated_by(event.word), only_specific=not _is_main_news(tree, event))
        for node, event in analysis.events.items()
        if _is_stated_as_fact(analysis, event)
    }
    analysis.facts = _without_repeated_headlines(analysis, facts)
    standing: dict[int, list[Statement]] = {}
    if analysis.policy.narrates:
        standing = {word: stated_by(word) for word in _verbs_of_no_event(analysis)}
        standing |= apposition_statements(tree, parties)
    seen: set[Triple] = set()
    analysis.standing_facts = {}
    for word, statements in sorted(standing.items()):
        if new := [t for t in _triples(statements, only_specific=True) if t not in seen]:
            analysis.standing_facts[word] = new
            seen.update(new)


def _is_stated_as_fact(analysis: Analysis, event: Event) -> bool:
    tree, word, dated = analysis.tree, event.word, event.bounds.closed
    if not event.happened:
        return False
    if analysis.policy.narrates:
        # "The takeover of Borealis" may never have come about, unless the text says when.
        return tree.is_verb(word) or (dated and bool(event.phrases))
    # One "not" may govern a long list.
    lemmas = {token.lemma for token in tree.tokens[tree.sentence(word).start : word]}
    recited = "whereas" in lemmas and event.direction == "past"
    return (dated or recited) and tree.clause_tense(word) in FINITE and not lemmas & _DENIALS


def _is_main_news(tree: Tree, event: Event) -> bool:
    """Whether its facts are worth having even if they name nobody: "The mill closed in 1970"."""
    is_main_clause = tree.tokens[event.word].dependency in ("ROOT", "conj")
    is_told = is_main_clause and tree.clause_tense(event.word) in PAST
    return bool(event.phrases) or (is_told and not tree.quoted[event.word])


def _verbs_of_no_event(analysis: Analysis) -> Iterator[int]:
    """Yields the verbs that state how things are, as "is" and "owns" do."""
    tree, stances = analysis.tree, analysis.stances
    for word, token in enumerate(tree.tokens):
        is_clause = token.dependency in ("ROOT", "conj", "relcl", "ccomp", "advcl", "acl")
        if is_clause and tree.is_verb(word) and word not in analysis.event_at:
            is_told = tree.clause_tense(word) in (*PAST, Tense.PRESENT, Tense.PARTICIPLE)
            if is_told and stances[word].happened:
                yield word


def _triples(statements: list[Statement], only_specific: bool) -> list[Triple]:
    return list(dict.fromkeys(s.triple for s in statements if s.is_specific or not only_specific))


def _without_repeated_headlines(
    analysis: Analysis, facts: dict[int, list[Triple]]
) -> dict[int, list[Triple]]:
    """The story says what its headline does, and gives the date too."""
    tree, events = analysis.tree, analysis.events
    headlines = {
        node
        for node in facts
        if tree.is_heading(events[node].word) and not events[node].bounds.closed
    }
    told = {triple for node in facts.keys() - headlines for triple in facts[node]}
    return facts | {node: [t for t in facts[node] if t not in told] for node in headlines}
