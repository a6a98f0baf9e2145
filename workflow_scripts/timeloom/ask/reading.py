"""Reading a question into the query that it asks of the graph.

The graph's facts may settle which entity a name means. They never affect the relation, the
direction or the date.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from timeloom.ask.grammar import Frame, read_frame, unsupported_words
from timeloom.ask.lookup import Lookup, Moment, Pattern
from timeloom.ask.names import Name
from timeloom.ask.prepared import Prepared
from timeloom.ask.refusal import Refusal, listed
from timeloom.ask.relations import LEAST_SIMILARITY, Match
from timeloom.ask.spans import MaskedQuestion, SpanFinder
from timeloom.ask.words import FUNCTION_WORDS, content_roots
from timeloom.config.base import DateOrder
from timeloom.kg.names.words import name_words
from timeloom.storage.limits import QUESTION_CHARACTERS

_TIE_MARGIN = 0.02
_UNKNOWN_NAME_COST = 0.15
_STRAY_WORD_COST = 0.25
_MOST_CANDIDATES = 200
_STARTS = re.compile(
    r"\b(?:start|beg[aiu]n|bec[ao]m|join|hir(?:e|ing)|recruit|appoint|elect(?:ed)?\b|enrol|acquir|buy|bought"
    r"|sign(?:ed)?\b|moved?\b|marry|wed\b|g[eo]t married|ti(?:ed|e) the knot)"
    r"|^(?!.*\b(?:was|were|is|are|been|be)\b).*\bmarried\b(?! to)"
)
_STOPS = re.compile(
    r"\b(?:stop(?:ped|s)?|cease[ds]?|finish(?:ed)?|quit) (?=\w+ing\b|to )|\bend(?:ed)?$"
)
_LEAVES = re.compile(
    r"\b(?:left|leaves?|quit|resign|retire|divorce|fire|stop|cease|end|sell|sold|lost)(?:e?d)?\b"
)


class Draft(NamedTuple):
    """One way to read a question, before its clause is matched to a relation.

    `leftover_words` are the words of its clause that another draft takes as part of a name.
    """

    frame: Frame | Refusal
    names: list[Name]
    leftover_words: list[str]


class Reading(NamedTuple):
    """What a question asks of the graph.

    `inexact` pairs each name that wasn't written as in the graph with the entity taken for it.
    `extra_words` are the words that go beyond the relation, such as "secretly".
    """

    frame: Frame
    pattern: Pattern
    anchor: int | None
    inexact: list[tuple[str, int]]
    extra_words: list[str]


class QuestionReader:
    """Reads questions against one prepared graph."""

    def __init__(self, prepared: Prepared, lookup: Lookup, order: DateOrder | None) -> None:
        self._names, self._relations, self._lookup = prepared.names, prepared.relations, lookup
        self._spans = SpanFinder(prepared.names, prepared.vocabulary, order)
        self._people = prepared.vocabulary.people

    def read(self, questions: Sequence[str]) -> list[Reading | Refusal]:
        """Read the questions, encoding all their clauses in one batch."""
        drafts = [self._drafts(question) for question in questions]
        frames = (draft.frame for alternatives in drafts for draft in alternatives)
        self._relations.prepare(frame.clause for frame in frames if isinstance(frame, Frame))
        readings: list[Reading | Refusal] = []
        for alternatives in drafts:
            frame, names, _ = self._best_draft(alternatives)
            try:
                if unknown := [name for name in names if not name.candidates]:
                    raise self._names.unknown(unknown[0])
                if isinstance(frame, Refusal):
                    readings.append(frame)
                else:
                    readings.append(self._complete_reading(frame, names))
            except Refusal as refusal:
                readings.append(refusal)
        return readings

    def _drafts(self, question: str) -> list[Draft]:
        try:
            if len(question) > QUESTION_CHARACTERS:
                raise Refusal(f"A question may have at most {QUESTION_CHARACTERS:,} characters.")
            question = " ".join(unicodedata.normalize("NFC", question).replace("_", " ").split())
            return [self._draft(question, masked) for masked in self._spans.masks(question)]
        except Refusal as refusal:
            return [Draft(refusal, [], [])]

    def _draft(self, question: str, masked: MaskedQuestion) -> Draft:
        names = [self._names.resolve(question, tokens) for tokens in masked.names]
        # An entity that is named twice gets the same number both times.
        referents = [name.candidates if name.exact else name.text for name in names]
        text = re.sub(
            r"@(\d+)", lambda match: f"@{referents.index(referents[int(match[1])])}", masked.text
        )
        try:
            frame = read_frame(text, masked.dates)
        except Refusal as refusal:
            return Draft(refusal, names, masked.leftover_words)
        if frame.anchor is not None and not names[frame.anchor].candidates:
            # The anchor only sets the time, so a member may stand in for a parent that is missing.
            members = self._names.members_of(masked.names[frame.anchor])
            names[frame.anchor] = names[frame.anchor]._replace(candidates=members)
        return Draft(frame, names, masked.leftover_words)

    def _best_draft(self, drafts: list[Draft]) -> Draft:
        """Choose the draft whose wording fits best, unless a noun for a party sways its relation.

        For example, "arrested by X's police" must not be read as a relation about police power.
        """
        if len(drafts) == 1:
            return drafts[0]
        *others, best = sorted(drafts, key=self._wording_score)
        parties = {word for word in best.leftover_words if name_words(word) & self._people}
        if parties and (meaning := self._relation_name(best)):
            for other in reversed(others):
                rival = self._relation_name(other)
                if rival and parties.isdisjoint(other.leftover_words):
                    return best if rival == meaning else other
        return best

    def _relation_name(self, draft: Draft) -> str | None:
        if isinstance(draft.frame, Refusal) or not content_roots(draft.frame.clause):
            return None
        match = self._relations.matches(draft.frame.clause)[0]
        return match.relation if match.similarity >= LEAST_SIMILARITY else None

    def _wording_score(self, draft: Draft) -> float:
        """Score a draft without the facts. Each leftover word should belong to the relation."""
        frame, names, leftover_words = draft
        if isinstance(frame, Refusal) or not content_roots(frame.clause):
            return -math.inf
        match = self._relations.matches(frame.clause)[0]
        words = frame.clause.split()
        doubt = sum(
            1 - max((candidate.score for candidate in name.candidates), default=0) for name in names
        )
        strays = sum(
            words.count(word) != 1 or not self._relation_has_words(match, word)
            for word in set(leftover_words) - FUNCTION_WORDS
        )
        return match.similarity - _UNKNOWN_NAME_COST * doubt - _STRAY_WORD_COST * strays**0.5

    def _complete_reading(self, frame: Frame, names: list[Name]) -> Reading:
        match, moment, extra_words = self._choose_relation(frame)
        either_way = frame.mutual or match.relation in self._relations.index.symmetric
        if match.forward is None and not either_way:
            raise Refusal(
                f"“{frame.clause}” is near “{match.relation}”, but its direction isn't clear. Ask"
                " in the relation's own words.",
                "unknown_relation",
                [match.relation],
            )
        slots = frame.slots if match.forward else frame.slots[::-1]

        def pattern(entities: Sequence[int], slots: Sequence[int | None]) -> Pattern:
            subject, target = (None if slot is None else entities[slot] for slot in slots)
            return Pattern(subject, match.relation, target, frame.asks_who, either_way, moment)

        with_anchor = [frame.anchor if slot is None else slot for slot in slots]
        used = {number for number in (*slots, frame.anchor) if number is not None}
        entities = self._choose_entities(
            names, used, lambda choice: self._lookup.exists(pattern(choice, with_anchor))
        )
        inexact = [
            (name.text, entity)
            for number, (name, entity) in enumerate(zip(names, entities, strict=True))
            if number in used and (not name.exact or len(name.candidates) > 1)
        ]
        anchor = None if frame.anchor is None else entities[frame.anchor]
        return Reading(frame, pattern(entities, slots), anchor, inexact, extra_words)

    def _choose_entities(
        self, names: list[Name], used: set[int], are_linked: Callable[[list[int]], bool]
    ) -> list[int]:
        """Choose an entity for each name, preferring entities that a fact joins."""
        limits = (_MOST_CANDIDATES if number in used else 1 for number in range(len(names)))
        choices = list(
            product(*(name.candidates[:limit] for name, limit in zip(names, limits, strict=True)))
        )
        guessed = [name for name in names if name.candidates[0].guess]
        linked = []
        if len(used) > 1 and (guessed or len(choices) > 1):
            linked = [
                choice
                for choice in choices
                if are_linked([candidate.entity for candidate in choice])
            ]
        if guessed and not linked:
            raise self._names.unknown(guessed[0])
        scores = {
            choice: sum(candidate.score for candidate in choice) for choice in linked or choices
        }
        least = max(scores.values()) - _TIE_MARGIN
        tied = [
            [candidate.entity for candidate in choice]
            for choice in scores
            if scores[choice] > least
        ]
        for name, rivals in zip(names, zip(*tied, strict=True), strict=True):
            if len(set(rivals)) > 1:
                rival_names = [
                    self._names.index.entities[entity] for entity in dict.fromkeys(rivals)
                ]
                raise Refusal(
                    f"“{name.text}” could be: {listed(rival_names)}.", "ambiguous_name", rival_names
                )
        return tied[0]

    def _choose_relation(self, frame: Frame) -> tuple[Match, Moment | None, list[str]]:
        """Return the clause's relation, the moment of a state that it means, and its extra words.

        "Marry" means the start of a state, and "stop working at" means its end.
        """
        clause, moment = frame.clause, None
        matches = self._relations.matches(clause)
        if (stop := _STOPS.search(clause)) and not self._relation_has_words(matches[0], stop[0]):
            shorter = " ".join(clause.replace(stop[0], "").split())
            others = self._relations.matches(shorter)
            if self._lookup.has_states(others[0].relation):
                clause, matches, moment = shorter, others, "end"
        match = matches[0]
        if clause.startswith("where "):
            # "Where was x born" is nearest to "was born", but the place is in "was born in".
            placing = [f"{match.relation} in", f"{match.relation} at"]
            if relation := next((name for name in placing if name in self._relations.words), None):
                match = match._replace(relation=relation, forward=frame.slots[0] is not None)
        for words, reason in unsupported_words(clause).items():
            if not self._relation_has_words(match, words):
                raise Refusal(f"{reason}: “{words}”.")
        roots = content_roots(clause)
        has_states = self._lookup.has_states(match.relation)
        leaves = (
            has_states
            and (leaving := _LEAVES.search(clause))
            and not self._relation_has_words(match, leaving[0])
        )
        extra_words = self._relations.extra_words(clause, match.relation)
        extra_words = [word for word in extra_words if word != frame.kind]
        only_stance = self._relations.is_only_a_stance(clause, match.relation)
        if match.similarity < LEAST_SIMILARITY or not roots or leaves or only_stance:
            near = [candidate.relation for candidate in matches]
            raise Refusal(
                f"No relation of the graph means “{clause}”. The nearest: {listed(near)}.",
                "unknown_relation",
                near,
            )
        # In "When did X visit the pope?", the pope must not pass for a part of the verb.
        has_one_party = len(re.findall(r"\b[xy]\b", clause)) == 1 and not frame.asks_who
        relation_roots = content_roots(self._relations.words[match.relation])
        if has_one_party and len(roots) > 1 and not roots <= relation_roots:
            raise Refusal(
                f"“{clause}” has words that are no name of the graph, nor “{match.relation}”.",
                "unknown_name",
            )
        if frame.asks == "end" and not has_states:
            raise Refusal(f"The graph has no intervals for “{match.relation}”. Ask when.")
        if has_states and (moment or frame.asks == "end"):
            return match, "end", extra_words
        if has_states and (start := _STARTS.search(clause)):
            return match, "start", [word for word in extra_words if not word.startswith(start[0])]
        return match, None, extra_words

    def _relation_has_words(self, match: Match, words: str) -> bool:
        relation_text = self._relations.words[match.relation]
        roots = content_roots(words)
        return f" {words.strip()} " in relation_text or (
            bool(roots) and roots <= content_roots(relation_text)
        )
