"""From a question to what it asks of the graph.

The graph may settle which entity a name means. It has no say in the relation, direction or date.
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
from timeloom.ask.spans import Masked, SpanFinder
from timeloom.ask.words import FUNCTION_WORDS, content_roots
from timeloom.config.base import DateOrder
from timeloom.kg.names.words import name_words
from timeloom.storage.limits import QUESTION_CHARACTERS

_TIED = 0.02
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
    """One way to read a question, before its relation is matched, which is done for many at once.

    `left` are the words of its clause that another way takes into a name.
    """

    frame: Frame | Refusal
    names: list[Name]
    left: list[str]


class Reading(NamedTuple):
    """`inexact` has each name that was not the graph's own, with the entity taken for it.

    `spare` are the words that went beyond the relation, like "secretly".
    """

    frame: Frame
    pattern: Pattern
    anchor: int | None
    inexact: list[tuple[str, int]]
    spare: list[str]


class Reader:
    def __init__(self, prepared: Prepared, lookup: Lookup, order: DateOrder | None) -> None:
        self._names, self._relations, self._lookup = prepared.names, prepared.relations, lookup
        self._spans = SpanFinder(prepared.names, prepared.vocabulary, order)
        self._people = prepared.vocabulary.people

    def read(self, questions: Sequence[str]) -> list[Reading | Refusal]:
        drafts = [self._drafts(question) for question in questions]
        frames = (draft.frame for own in drafts for draft in own)
        self._relations.prepare(frame.clause for frame in frames if isinstance(frame, Frame))
        readings: list[Reading | Refusal] = []
        for own in drafts:
            frame, names, _ = self._best(own) if own[1:] else own[0]
            try:
                if unknown := [name for name in names if not name.candidates]:
                    raise self._names.unknown(unknown[0])
                readings.append(self._finish(frame, names) if isinstance(frame, Frame) else frame)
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

    def _draft(self, question: str, masked: Masked) -> Draft:
        names = [self._names.resolve(question, tokens) for tokens in masked.names]
        # Whoever is named twice keeps one number.
        meant = [name.candidates if name.exact else name.text for name in names]
        text = re.sub(r"@(\d+)", lambda m: f"@{meant.index(meant[int(m[1])])}", masked.text)
        try:
            frame = read_frame(text, masked.dates)
        except Refusal as refusal:
            return Draft(refusal, names, masked.left)
        if frame.anchor is not None and not names[frame.anchor].candidates:
            # An anchor is no party to the answer, so a country's actor may set the time for it.
            actors = self._names.actors(masked.names[frame.anchor])
            names[frame.anchor] = names[frame.anchor]._replace(candidates=actors)
        return Draft(frame, names, masked.left)

    def _best(self, drafts: list[Draft]) -> Draft:
        """A party must not change the relation: "arrested by X's police" is no "police power"."""
        *others, best = sorted(drafts, key=self._fit)
        parties = {word for word in best.left if name_words(word) & self._people}
        if parties and (meaning := self._meaning(best)):
            for other in reversed(others):
                if parties.isdisjoint(other.left) and (rival := self._meaning(other)):
                    return best if rival == meaning else other
        return best

    def _meaning(self, draft: Draft) -> str | None:
        if isinstance(draft.frame, Refusal) or not content_roots(draft.frame.clause):
            return None
        match = self._relations.matches(draft.frame.clause)[0]
        return match.relation if match.similarity >= LEAST_SIMILARITY else None

    def _fit(self, draft: Draft) -> float:
        """By the wording alone. A word that is left to the clause should be the relation's."""
        frame, names, left = draft
        if isinstance(frame, Refusal) or not content_roots(frame.clause):
            return -math.inf
        match = self._relations.matches(frame.clause)[0]
        words = frame.clause.split()
        doubt = sum(1 - max((own.score for own in name.candidates), default=0) for name in names)
        strays = sum(
            words.count(word) != 1 or not self._says(match, word)
            for word in set(left) - FUNCTION_WORDS
        )
        return match.similarity - _UNKNOWN_NAME_COST * doubt - _STRAY_WORD_COST * strays**0.5

    def _finish(self, frame: Frame, names: list[Name]) -> Reading:
        match, moment, spare = self._relation(frame)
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
        entities = self._entities(
            names, used, lambda chosen: self._lookup.exists(pattern(chosen, with_anchor))
        )
        inexact = [
            (name.text, entity)
            for number, (name, entity) in enumerate(zip(names, entities, strict=True))
            if number in used and (not name.exact or name.candidates[1:])
        ]
        anchor = None if frame.anchor is None else entities[frame.anchor]
        return Reading(frame, pattern(entities, slots), anchor, inexact, spare)

    def _entities(
        self, names: list[Name], used: set[int], are_linked: Callable[[list[int]], bool]
    ) -> list[int]:
        """The entity for each name. Of two names, those that a fact joins go before the others."""
        most = (_MOST_CANDIDATES if number in used else 1 for number in range(len(names)))
        choices = list(product(*(name.candidates[:n] for name, n in zip(names, most, strict=True))))
        guessed = [name for name in names if name.candidates[0].guess]
        linked = []
        if len(used) > 1 and (guessed or len(choices) > 1):
            linked = [choice for choice in choices if are_linked([own.entity for own in choice])]
        if guessed and not linked:
            raise self._names.unknown(guessed[0])
        scores = {choice: sum(own.score for own in choice) for choice in linked or choices}
        least = max(scores.values()) - _TIED
        tied = [[own.entity for own in choice] for choice in scores if scores[choice] > least]
        for name, rivals in zip(names, zip(*tied, strict=True), strict=True):
            if len(set(rivals)) > 1:
                meant = [self._names.index.entities[entity] for entity in dict.fromkeys(rivals)]
                raise Refusal(f"“{name.text}” could be: {listed(meant)}.", "ambiguous_name", meant)
        return tied[0]

    def _relation(self, frame: Frame) -> tuple[Match, Moment | None, list[str]]:
        """Of a state, a question may mean its start or its end: "marry", "stop working at"."""
        clause, moment = frame.clause, None
        matches = self._relations.matches(clause)
        if (stop := _STOPS.search(clause)) and not self._says(matches[0], stop[0]):
            shorter = " ".join(clause.replace(stop[0], "").split())
            others = self._relations.matches(shorter)
            if self._lookup.has_states(others[0].relation):
                clause, matches, moment = shorter, others, "end"
        match = matches[0]
        for words, reason in unsupported_words(clause).items():
            if not self._says(match, words):
                raise Refusal(f"{reason}: “{words}”.")
        roots = content_roots(clause)
        states = self._lookup.has_states(match.relation)
        leaves = states and (found := _LEAVES.search(clause)) and not self._says(match, found[0])
        spare = self._relations.spare_words(clause, match.relation)
        spare = [word for word in spare if word != frame.kind]
        unsaid = self._relations.is_unsaid(clause, match.relation)
        if match.similarity < LEAST_SIMILARITY or not roots or leaves or unsaid:
            near = [own.relation for own in matches]
            raise Refusal(
                f"No relation of the graph means “{clause}”. The nearest: {listed(near)}.",
                "unknown_relation",
                near,
            )
        # In "When did X visit the pope?", the pope must not pass for a part of the verb.
        alone = len(re.findall(r"\b[xy]\b", clause)) == 1 and not frame.asks_who
        own = content_roots(self._relations.words[match.relation])
        if alone and len(roots) > 1 and not roots <= own:
            raise Refusal(
                f"“{clause}” has words that are no name of the graph, nor “{match.relation}”.",
                "unknown_name",
            )
        if frame.asks == "end" and not states:
            raise Refusal(f"The graph has no intervals for “{match.relation}”. Ask when.")
        if states and (moment or frame.asks == "end"):
            return match, "end", spare
        if states and (start := _STARTS.search(clause)):
            return match, "start", [word for word in spare if not word.startswith(start[0])]
        return match, None, spare

    def _says(self, match: Match, words: str) -> bool:
        own = self._relations.words[match.relation]
        roots = content_roots(words)
        return f" {words.strip()} " in own or (bool(roots) and roots <= content_roots(own))
