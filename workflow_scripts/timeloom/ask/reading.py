"""Reading a question into the query tree that it asks of a table."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from timeloom.ask.building import TreeBuilder
from timeloom.ask.choosing import NameChoices, numbers_in
from timeloom.ask.columns import Columns
from timeloom.ask.grammar import parses
from timeloom.ask.names import Name
from timeloom.ask.offices import TENURE_WORDS
from timeloom.ask.predicates import Phrase, PredicateReader, encoder_clause
from timeloom.ask.prepared import Prepared
from timeloom.ask.refusal import Refusal
from timeloom.ask.relations import LEAST_SIMILARITY
from timeloom.ask.selections import Table
from timeloom.ask.spans import MaskedQuestion, SpanFinder
from timeloom.ask.syntax import Ask, Parse
from timeloom.ask.terms import TermFinder
from timeloom.ask.titles import Titles
from timeloom.ask.voice import content_words
from timeloom.ask.words import FUNCTION_WORDS, OPERATOR_WORDS, content_roots
from timeloom.config.base import DateOrder
from timeloom.kg.index import FactIndex
from timeloom.kg.names.words import name_words
from timeloom.kg.tree import Question
from timeloom.storage.limits import QUESTION_CHARACTERS
from timeloom.time.spelling import MONTHS

_BODIES = frozenset({"power", "cabinet", "government", "holding"})
_UNKNOWN_NAME_COST = 0.15
_STRAY_WORD_COST = 0.25
_MONTH_WITHOUT_YEAR = re.compile(
    r"\b(?:in|on|before|after|since|until|during|and|to|of) (?:the )?(?:\d\d?(?:\w\w)? (?:of )?)?"
    rf"(?:{'|'.join(MONTHS)})(?: \d\d?(?:st|nd|rd|th)?)?\b(?! (?:and|to) )",
    re.IGNORECASE,
)


class Draft(NamedTuple):
    """One way to tell a question's names from its other words, and the parses of those words."""

    masked: MaskedQuestion
    names: list[Name]
    parses: list[Parse | Refusal]

    @property
    def clause(self) -> str:
        """The main clause as the relation encoder reads it, or "" if there is nothing to read."""
        ask = self.parses[0]
        if not isinstance(ask, Ask) or "%" in ask.clause.words:
            return ""
        words = ask.clause.words.replace("*", ask.counted or "").replace("=", "")
        clause = encoder_clause(Phrase(" ".join(words.split()), ask.wh, ask.kind))
        return clause if content_roots(clause) else ""


class Reading(NamedTuple):
    """`notes` say how names were read. `kind` is a noun after "which" that narrowed nothing."""

    tree: Question
    notes: list[str]
    kind: str = ""


class QuestionReader:
    """Reads questions against one prepared graph."""

    def __init__(self, prepared: Prepared, facts: FactIndex, order: DateOrder | None) -> None:
        self._names, self._relations = prepared.names, prepared.relations
        vocabulary, self._facts = prepared.vocabulary, facts
        titles = Titles(facts, prepared.relations.index, prepared.headers)
        columns = Columns(facts, prepared.extracted)
        predicates = PredicateReader(facts, prepared.relations, titles, vocabulary)
        self._table = Table(
            facts,
            predicates,
            titles,
            columns,
            prepared.headers,
            vocabulary.labels,
            prepared.extracted,
        )
        terms = TermFinder(facts, titles, columns, vocabulary)
        reserved = columns.roots | content_roots(" ".join(TENURE_WORDS - _BODIES | OPERATOR_WORDS))
        self._spans = SpanFinder(prepared.names, terms, vocabulary, reserved, order)
        self._people = vocabulary.people

    def read(self, questions: Sequence[str]) -> list[Reading | Refusal]:
        """Read the questions, encoding all their clauses in one batch."""
        texts = [self._normalized(question) for question in questions]
        drafts = [self._drafts(text) for text in texts]
        self._relations.prepare(
            draft.clause for group in drafts if isinstance(group, list) for draft in group
        )
        return [self._reading(*pair) for pair in zip(texts, drafts, strict=True)]

    def _normalized(self, question: str) -> str:
        """A month without a year is of the table's year, if the table has just one."""
        if len(question) > QUESTION_CHARACTERS:
            return question
        text = " ".join(unicodedata.normalize("NFC", question).replace("_", " ").split())
        lacks_year = not re.search(r"\d{4}", text) and _MONTH_WITHOUT_YEAR.search(text)
        if lacks_year and (year := self._facts.only_year()):
            return _MONTH_WITHOUT_YEAR.sub(rf"\g<0> {year}", text)
        return text

    def _drafts(self, question: str, with_terms: bool = True) -> list[Draft] | Refusal:
        if len(question) > QUESTION_CHARACTERS:
            return Refusal(f"A question may have at most {QUESTION_CHARACTERS:,} characters.")
        try:
            return [self._draft(question, mask) for mask in self._spans.masks(question, with_terms)]
        except Refusal as refusal:
            return refusal

    def _draft(self, question: str, masked: MaskedQuestion) -> Draft:
        names = [self._names.resolve(question, tokens) for tokens in masked.names]
        # An entity that is named twice gets the same number both times.
        referents = [name.candidates if name.exact else name.text for name in names]
        text = re.sub(
            r"@(\d+)", lambda match: f"@{referents.index(referents[int(match[1])])}", masked.text
        )
        readings = parses(text)
        for number in _anchor_names(readings[0]):
            if not names[number].candidates:
                # An anchor only sets the time, so a member may stand in for a missing parent.
                members = self._names.members_of(masked.names[number])
                names[number] = names[number]._replace(candidates=members)
        return Draft(masked, names, readings)

    def _reading(self, question: str, drafts: list[Draft] | Refusal) -> Reading | Refusal:
        """A title or a value may be an ordinary word, as in "who sold a chair"."""
        if isinstance(drafts, Refusal):
            return drafts
        draft = self._best_draft(drafts)
        reading = self._built(draft)
        if isinstance(reading, Refusal) and reading.cause == "not_understood":
            # A word that the predicate has no use for may belong to a name.
            leftovers = set(draft.masked.leftover_words)
            wider = [other for other in drafts if set(other.masked.leftover_words) < leftovers]
            for other in sorted(wider, key=self._wording_score, reverse=True):
                if isinstance(built := self._built(other), Reading):
                    return built
        if isinstance(reading, Refusal) and draft.masked.terms:
            plain = self._drafts(question, with_terms=False)
            if isinstance(plain, list) and isinstance(
                built := self._built(self._best_draft(plain)), Reading
            ):
                return built
        return reading

    def _built(self, draft: Draft) -> Reading | Refusal:
        """Return the first parse that the table can answer, or else the first one's refusal."""
        if unknown := [name for name in draft.names if not name.candidates]:
            return self._names.unknown(unknown[0])
        refusals = []
        for parse in draft.parses:
            if isinstance(parse, Refusal):
                refusals.append(parse)
                continue
            names = NameChoices(draft.names, self._names)
            builder = TreeBuilder(self._table, names, draft.masked.dates, draft.masked.terms)
            try:
                return Reading(builder.build(parse), names.notes(), builder.kind)
            except Refusal as refusal:
                refusals.append(refusal)
        return refusals[0]

    def _best_draft(self, drafts: list[Draft]) -> Draft:
        """Choose the draft whose wording fits best, unless a noun for a party sways its relation.

        For example, "arrested by X's police" must not be read as a relation about police power.
        """
        if len(drafts) == 1:
            return drafts[0]
        *others, best = sorted(drafts, key=self._wording_score)
        parties = {word for word in best.masked.leftover_words if name_words(word) & self._people}
        has_verb = set(content_words(best.clause.split())) - parties - {"x", "y"}
        if parties and has_verb and (meaning := self._relation_name(best)):
            owned = re.search(
                rf"@\d+ 's (?:{'|'.join(parties)})(?= ,| #|$| (?:in|on|before|after) )",
                best.masked.text,
            )
            for other in reversed(others):
                rival = self._relation_name(other)
                if (rival or owned) and parties.isdisjoint(other.masked.leftover_words):
                    return best if rival == meaning and not owned else other
        return best

    def _relation_name(self, draft: Draft) -> str | None:
        match = self._relations.best(draft.clause) if draft.clause else None
        return match.relation if match else None

    def _wording_score(self, draft: Draft) -> float:
        """Score a draft without the facts. Each leftover word should belong to the relation."""
        ask = draft.parses[0]
        if isinstance(ask, Refusal):
            return -math.inf
        doubt = sum(
            1 - max((candidate.score for candidate in name.candidates), default=0)
            for name in draft.names
        )
        leftovers = set(draft.masked.leftover_words) - FUNCTION_WORDS
        if not draft.clause:
            has_title = isinstance(ask, Ask) and "%" in ask.clause.words
            strays = len(leftovers & set(content_words(draft.masked.text.split())))
            fit = LEAST_SIMILARITY * has_title - _STRAY_WORD_COST * strays**0.5
            return fit - _UNKNOWN_NAME_COST * doubt
        match, words = self._relations.matches(draft.clause)[0], draft.clause.split()
        if self._relations.best(draft.clause) and set(content_words(words)) <= {*leftovers, *"xy"}:
            # In "who was X's husband", nothing else could be the predicate.
            return max(match.similarity, LEAST_SIMILARITY) - _UNKNOWN_NAME_COST * doubt
        known = content_roots(self._relations.words[match.relation])
        strays = sum(
            words.count(word) != 1 or not content_roots(word) <= known for word in leftovers
        )
        return match.similarity - _UNKNOWN_NAME_COST * doubt - _STRAY_WORD_COST * strays**0.5


def _anchor_names(parse: Parse | Refusal) -> Iterator[int]:
    if isinstance(parse, Ask):
        for link in parse.clause.links:
            if isinstance(link.anchor, str):
                yield from numbers_in(link.anchor)
