"""A document's entities, and the facts that it states about them."""

from collections.abc import Iterable, Iterator

from timeloom.corpora.tdg import TIMEX
from timeloom.doctime.clauses import Tense
from timeloom.timeline.dating import Event
from timeloom.timeline.document import Analysis
from timeloom.timeline.entities.mentions import find_mentions
from timeloom.timeline.entities.name_forms import grouped
from timeloom.timeline.entities.name_spans import find_names
from timeloom.timeline.facts import (
    Statement,
    Triple,
    apposition_statements,
    deal_statements,
    verb_statements,
)
from timeloom.timeline.frames import frame_of, headline_frame
from timeloom.timeline.models import Models
from timeloom.timeline.parties import Parties
from timeloom.timeline.syntax import FINITE, PAST, Tree

_DENIALS = {"not", "no", "neither", "nor", "none", "never"}


def find_entities(models: Models, analysis: Analysis) -> None:
    coreference = models.coreference(analysis.encoded)
    tree, times, verbs = analysis.tree, analysis.timex_words, _headline_verbs(analysis)
    names = find_names(tree, analysis.page, times, verbs)
    analysis.mentions = find_mentions(
        tree, analysis.page, names, coreference, times, analysis.policy
    )


def find_facts(models: Models, analysis: Analysis) -> None:
    tree = analysis.tree
    parties = Parties(tree, analysis.page, analysis.mentions, analysis.timex_words, analysis.policy)
    arguments = grouped((argument.predicate, argument) for argument in analysis.arguments)
    headline_verbs = {word for word in _headline_verbs(analysis) if word - 1 in parties.mention_at}

    def stated_by(word: int) -> list[Statement]:
        statements = deal_statements(tree, parties, word)
        if tree.is_verb(word):
            frame = frame_of(tree, word, arguments.get(word, ()), parties.mention_at)
            statements = verb_statements(tree, parties, frame)
        if not statements and word in headline_verbs:
            statements = verb_statements(tree, parties, headline_frame(tree, word))
        return statements

    facts = {
        node: _triples(s for s in stated_by(event.word) if _is_worth_keeping(tree, event, s))
        for node, event in analysis.events.items()
        if _is_stated_as_fact(analysis, event) or (event.happened and event.word in headline_verbs)
    }
    analysis.facts = _without_repeated_headlines(analysis, facts)
    standing: dict[int, list[Statement]] = {}
    if analysis.policy.narrates:
        standing = {word: stated_by(word) for word in _verbs_of_no_event(analysis)}
        standing |= apposition_statements(tree, parties)
    seen: set[Triple] = set()
    analysis.standing_facts = {}
    for word, statements in sorted(standing.items()):
        if new := [t for t in _triples(s for s in statements if s.is_specific) if t not in seen]:
            analysis.standing_facts[word] = new
            seen.update(new)


def _is_stated_as_fact(analysis: Analysis, event: Event) -> bool:
    tree, word, dated = analysis.tree, event.word, event.bounds.closed
    if not event.happened:
        return False
    if analysis.policy.narrates:
        # "The takeover of Borealis" may never have come about, unless the text says when.
        return tree.is_verb(word) or dated
    # One "not" may govern a long list.
    lemmas = {token.lemma for token in tree.tokens[tree.sentence(word).start : word]}
    recited = "whereas" in lemmas and event.direction == "past"
    return (dated or recited) and tree.clause_tense(word) in FINITE and not lemmas & _DENIALS


def _is_worth_keeping(tree: Tree, event: Event, statement: Statement) -> bool:
    """One that names nobody must have a date, or be what its sentence is there to tell."""
    if statement.is_specific or event.phrases:
        return True
    is_main_clause = tree.tokens[event.word].dependency in ("ROOT", "conj")
    is_told = is_main_clause and tree.clause_tense(event.word) in PAST
    return is_told and statement.object is not None and not tree.quoted[event.word]


def _headline_verbs(analysis: Analysis) -> set[int]:
    """Returns the triggers in headlines that look like present tenses, whatever their tags."""
    tree = analysis.tree
    triggers = (node.start for node in analysis.tagged if node.kind != TIMEX)
    return {
        word
        for word in (triggers if analysis.policy.narrates else ())
        if tree.words[word].endswith("s") and tree.is_heading(word)
        if word > tree.sentence(word).start
    }


def _verbs_of_no_event(analysis: Analysis) -> Iterator[int]:
    """Yields the verbs that state how things are, as "is" and "owns" do."""
    tree, stances = analysis.tree, analysis.stances
    for word, token in enumerate(tree.tokens):
        is_clause = token.dependency in ("ROOT", "conj", "relcl", "ccomp", "advcl", "acl")
        if is_clause and tree.is_verb(word) and word not in analysis.event_at:
            is_told = tree.clause_tense(word) in (*PAST, Tense.PRESENT, Tense.PARTICIPLE)
            if is_told and stances[word].happened:
                yield word


def _triples(statements: Iterable[Statement]) -> list[Triple]:
    return list(dict.fromkeys(statement.triple for statement in statements))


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
    names = {mention.entity.name for mention in analysis.mentions}

    def gist(triple: Triple) -> tuple[str | None, ...]:
        """A headline shortens a description, as "Stake" does "a 37% stake"."""
        return triple if triple[2] in names else triple[:2]

    told = {gist(triple) for node in facts.keys() - headlines for triple in facts[node]}
    return facts | {node: [t for t in facts[node] if gist(t) not in told] for node in headlines}
