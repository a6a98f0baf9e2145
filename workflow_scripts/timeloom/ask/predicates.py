"""Which facts a clause's remaining words mean. Every word must be accounted for.

The table's facts may tell a post's holder from its body. They never choose between two relations.
"""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from timeloom.ask import offices
from timeloom.ask.refusal import Refusal, listed
from timeloom.ask.relations import LEAST_SIMILARITY, Match, RelationMatcher
from timeloom.ask.titles import Title, Titles, any_of
from timeloom.ask.voice import (
    PREPOSITIONS,
    content_words,
    is_nominal,
    is_party,
    parts_by_voice,
)
from timeloom.ask.words import KIND_NOUNS, Vocabulary, content_roots, is_among, root
from timeloom.kg.index import FactIndex
from timeloom.kg.tree import Edge
from timeloom.time.spelling import MONTHS

_SURELY_THE_SAME = 0.9
_OTHER_SIDE = {"subject": "object", "object": "subject"}
_ANY_ACTOR = re.compile(
    r"countr(?:y|ies)|nations?|states?|ones?|persons?|people|actors?|entit.*|names?"
)
_STARTS = re.compile(
    r"\b(?:start|beg[aiu]n|bec[ao]m|join|hir(?:e|ing)|recruit|appoint|elect(?:ed)?\b|enrol|acquir|buy|bought"
    r"|sign(?:ed)?\b|moved?\b|marry|wed\b|g[eo]t married|ti(?:ed|e) the knot)"
    r"|^(?!.*\b(?:was|were|is|are|been|be)\b).*\bmarried\b(?! to)"
)
_ENDS = re.compile(r"\bgraduat(?:ed?|ing)\b")
_ASKS_FOR_A_THING = re.compile(r"what \w+ x \w+")
_UNDOES = re.compile(r"\b(?:divorce|fire|sack|dismiss|sell|sold|lost|left|leave|quit)(?:e?d)?\b")

# Words that change a question's meaning. If no rule of the grammar has read one, the question is
# refused, unless the relation's own wording has the word.
_UNREAD = {
    "This negation can't be answered": "not never no nobody none neither nor cannot without except"
    " excluding besides else fail failed",
    "Only what happened can be asked for": "almost nearly allegedly supposedly will",
    "This amount or order isn't understood": "most least than twice once both only every again next"
    " either each",
    "Only who, what, when, how many, how long and yes or no can be asked": "why how if because",
    "These can't be asked together": "and or but",
    "This part of the time isn't understood": "before after since until till during while when"
    " year years month months week weeks day days decade century weekend spring summer autumn"
    " winter quarter same earlier later previously monday tuesday wednesday thursday friday"
    " saturday sunday " + " ".join(m.lower() for m in MONTHS if m not in ("March", "May")),
}
_REASONS = {word: reason for reason, words in _UNREAD.items() for word in words.split()}
_UNREAD_WORD = re.compile(rf"\b(?:{'|'.join(_REASONS)}|(?<=in )(?:march|may)|(?<![@%|])\d\w*)\b")
_MUTUAL = re.compile(r"(?:between )?(@\S+) and (@\S+)")


class Predicate(NamedTuple):
    """A clause's relations, and the part of a fact that each of its parties is.

    `holder` is the part that holds a post. With an `edge`, the clause is about a state's start or
    end, and with `unbroken` about that of a whole stay. `positions` are titles that are entities.
    It `is_titled` if it names the post, and not just any post.
    It `is_unplaced` if the words leave the direction open, and the relation's names can settle it.
    """

    relations: tuple[str, ...]
    converse: tuple[str, ...]
    parts: Mapping[str, str]
    either_way: bool = False
    edge: Edge | None = None
    unbroken: bool = False
    holder: str | None = None
    positions: tuple[str, ...] = ()
    is_titled: bool = False
    is_unplaced: bool = False


class Phrase(NamedTuple):
    """A clause's words, with the nouns that its `?` and `*` stand for."""

    words: str
    wh: str = "who"
    kind: str = ""
    counted: str = ""

    def noun_of(self, party: str) -> str:
        return self.counted if party == "*" else self.kind or self.wh

    @property
    def parties(self) -> list[str]:
        return list(dict.fromkeys(filter(is_party, self.words.split())))


@functools.lru_cache(100_000)
def encoder_clause(phrase: Phrase) -> str:
    """Word a phrase as the relation encoder knows clauses: "which firm did x sue"."""
    letters, words = iter("xyy"), []
    asks_party = "?" in phrase.words
    # "X's visit from X" names one party.
    text = re.sub(r"(@\d+)( .*?) (?:to|with|from|for|by|of) \1\b", r"\1\2", phrase.words)
    for word in text.split():
        if word == "?" or (word == "*" and not asks_party):
            noun = (phrase.kind if word == "?" else phrase.counted).rpartition(" ")[2]
            is_plain = not noun or _ANY_ACTOR.fullmatch(noun)
            words.append(phrase.wh.replace("which", "who") if is_plain else f"which {noun}")
        else:
            words.append(next(letters, "y") if is_party(word) else word)
    return " ".join(words).replace("_", " ")


class PredicateReader:
    def __init__(
        self, facts: FactIndex, relations: RelationMatcher, titles: Titles, vocabulary: Vocabulary
    ) -> None:
        self._facts, self._relations, self._titles = facts, relations, titles
        self._vocabulary = vocabulary
        self._has_posts = bool(titles.any_post.relations or titles.any_post.converse)
        self._by_meaning = functools.lru_cache(100_000)(self._match_by_meaning)
        self._has_two_sides = functools.cache(titles.has_two_sides)

    def read(
        self,
        phrase: Phrase,
        title_of: Callable[[str], Title],
        entities_of: Callable[[str], Sequence[str]],
    ) -> Predicate:
        """Return what the phrase says, or raise Refusal."""
        if len(phrase.parties) > 2 and "%" not in phrase.words and not self._has_posts:
            raise Refusal(
                "A fact joins two parties, and the question has more. Ask about one fact."
            )
        if self._has_posts or "%" in phrase.words:
            post = self._as_post(phrase, title_of, entities_of)
            if post:
                return post
        predicate = self._as_act(phrase)
        if predicate.is_unplaced and "@" in phrase.words:
            title = Title(predicate.relations, predicate.converse, directed=False)
            words = phrase.words.split()
            parts = offices.placed(words, title, self._titles, phrase.noun_of, entities_of)
            return predicate._replace(parts=parts)
        return predicate

    def names_an_act(self, noun: str, least: float = 0) -> bool:
        """Tell whether a noun, such as "kidnappings", names one of the table's relations."""
        if is_among(noun.rpartition(" ")[2], KIND_NOUNS) or not content_words(noun.split()):
            return False
        match = self._relations.of_noun(noun)
        return match is not None and match.similarity >= least

    def _as_post(
        self,
        phrase: Phrase,
        title_of: Callable[[str], Title],
        entities_of: Callable[[str], Sequence[str]],
    ) -> Predicate | None:
        """Read a clause that says no more than that someone has, takes or leaves a post."""
        titles, text = self._titles, phrase.words
        named = [title_of(word) for word in text.split() if word[0] == "%"]
        if len(named) > 1:
            raise Refusal("The question has two titles. Join them with “and”, “or” or “when”.")
        edge = offices.find_edge(text)
        if edge:
            text = f"{text[: edge[2].start()]} be {text[edge[2].end() :]}"
        words = [
            word
            for word in text.split()
            if word[0] != "%"
            and word not in offices.TENURE_WORDS
            and not offices.is_role_noun(word)
        ]
        content = " ".join(content_words(words))
        title = named[0] if named else None
        names_role = any(map(offices.is_role_noun, text.split()))
        if not title and names_role and (titles.position_relations or titles.has_jobs):
            title = Title(titles.position_relations) if titles.position_relations else titles.jobs
        elif not title and offices.BELONG.fullmatch(content):
            title = self._membership(phrase, entities_of)
            words = [word for word in words if not (title and offices.BELONG.fullmatch(word))]
            content = " ".join(content_words(words))
        if not title and self._is_another_relation(phrase, content, edge and edge[2][0]):
            return None
        rest = " ".join(content_words(offices.LEAD.sub("", " ".join(words)).split()))
        if not title and rest != content:
            names = [
                name for party in phrase.parties if party[0] == "@" for name in entities_of(party)
            ]
            title = titles.of_head(names) or titles.of_head([])
            if not title:
                return None
        if not title and offices.PLAY.search(rest) and titles.are_relations:
            title = titles.players()
        for rule in (offices.WORK, offices.PLAY):
            rest = rule.sub("", rest) if title or rule is offices.WORK else rest
        is_typed = title or titles.are_relations
        left = [word for word in rest.split() if not (is_typed and is_among(word, KIND_NOUNS))]
        if len(left) == 1 and (implied := titles.of_verb(left[0])) and title in (None, implied):
            title, left = implied, []
        if left and not named:
            return None
        self._check_unread(text, "")
        if left:
            raise _unused(left, "the table has no such title", self._title_names(title))
        is_titled = title is not None and title is not titles.jobs
        if not title and edge and edge[2][0].startswith("mov"):
            for party in phrase.parties:
                for name in entities_of(party)[:1]:
                    if not titles.side_of(name, titles.any_post):
                        title = titles.states_of(name)
        if not (title or titles.are_relations):
            title = titles.of_kind(phrase.kind or phrase.counted)
            if title and not title.relations:
                return None
        title = title if title and any(title[:3]) else titles.any_post
        parts = offices.placed(text.split(), title, titles, phrase.noun_of, entities_of)
        post = Predicate(
            title.relations,
            title.converse,
            parts,
            edge=edge[0] if edge else None,
            unbroken=bool(edge and edge[1] and not named),
            holder="subject",
            positions=title.positions,
            is_titled=is_titled,
        )
        if title.relations:
            return post
        turned = {party: _OTHER_SIDE[part] for party, part in parts.items()}
        return post._replace(relations=title.converse, converse=(), parts=turned, holder="object")

    def _membership(
        self, phrase: Phrase, entities_of: Callable[[str], Sequence[str]]
    ) -> Title | None:
        """A thing belongs to its owner, but a member to a party or a club."""
        title = self._titles.of_kind(phrase.kind) or self._titles.of_kind("party")
        if not (title and title.relations):
            return None
        names = (name for party in phrase.parties for name in entities_of(party))
        is_member = any(self._titles.side_of(name, title) for name in names)
        return title if is_member or self._titles.of_kind(phrase.kind) else None

    def _title_names(self, title: Title | None) -> list[str]:
        return [*(title.positions or (*title.relations, *title.converse))] if title else []

    def _is_another_relation(self, phrase: Phrase, content: str, edge_words: str | None) -> bool:
        """Tell whether words such as "left" or "worked" mean a relation of their own."""
        if self._titles.are_relations:
            return False
        if not (content or edge_words):
            only_posts = len(self._titles.any_post.relations) == len(self._facts.relations)
            words = phrase.words.split()
            says_post = any(
                word in offices.TENURE_WORDS or offices.is_role_noun(word) for word in words
            )
            says_post |= words[-1:] == ["was"] or words[-1:] == ["become"] or "at" in words
            return not (only_posts or says_post or offices.is_role_noun(phrase.kind))
        try:
            predicate = self._as_act(phrase)
        except Refusal:
            return False
        if not predicate.relations or any(map(self._is_title, predicate.relations)):
            return False
        return bool(content) or not self._facts.has_states(predicate.relations[0])

    def _is_title(self, label: str) -> bool:
        jobs = self._titles.jobs
        return label in (*self._titles.position_relations, *jobs.relations, *jobs.converse)

    def _as_act(self, phrase: Phrase) -> Predicate:
        # Numbering the names afresh lets all questions of one wording share a reading.
        names = [party for party in phrase.parties if party[0] == "@" and party != "@"]
        numbers = {name: f"@{number}" for number, name in enumerate(names)}
        words = " ".join(numbers.get(word, word) for word in phrase.words.split())
        predicate = self._by_meaning(phrase._replace(words=words))
        if isinstance(predicate, Refusal):
            raise Refusal(str(predicate), predicate.cause, predicate.suggestions)
        parts = {party: predicate.parts[numbers.get(party, party)] for party in phrase.parties}
        return predicate._replace(parts=parts)

    def _match_by_meaning(self, phrase: Phrase) -> Predicate | Refusal:
        try:
            if len(phrase.parties) > 2:
                raise Refusal("A fact joins two parties, and the question has more.")
            edge = offices.find_edge(phrase.words)
            if edge and not content_roots(edge[2][0]) <= self._vocabulary.labels:
                filler = "be" if edge[2][0].startswith("bec") or " be" in edge[2][0] else ""
                words = " ".join(phrase.words.replace(edge[2][0], filler, 1).split())
                if content_words(words.split()) and (
                    state := self._state(phrase._replace(words=words))
                ):
                    return state._replace(edge=edge[0])
            return self._act(phrase)
        except Refusal as refusal:
            return refusal

    def _state(self, phrase: Phrase) -> Predicate | None:
        try:
            predicate = self._act(phrase)
        except Refusal:
            return None
        return predicate if self._facts.has_states(predicate.relations[0]) else None

    def _act(self, phrase: Phrase) -> Predicate:
        words, parties = phrase.words.split(), phrase.parties
        is_mutual = bool(_MUTUAL.search(phrase.words)) and len(parties) == 2
        unread = _MUTUAL.sub(r"\1 \2", phrase.words) if is_mutual else phrase.words
        if not content_words(words) and not self._is_worded_lightly(phrase):
            self._check_unread(unread, "")
            return _any_act(words, is_mutual)
        match, parts = self._relation_and_parts(phrase, is_mutual)
        clause, label = encoder_clause(phrase), match.relation
        self._check_unread(unread, self._relations.words[label])
        if idle := self._relations.idle_words(clause, match, self._vocabulary, phrase.kind):
            raise _unused(idle, f"the table has only “{label}”", [label])
        if match.similarity < LEAST_SIMILARITY and _ASKS_FOR_A_THING.fullmatch(clause):
            # "What did X study" is about a subject, and "where did X study" about a school.
            raise self._no_relation(clause)
        edge: Edge | None = None
        if self._facts.has_states(label):
            undoing = _UNDOES.search(clause)
            if undoing and root(undoing[0]) not in content_roots(self._relations.words[label]):
                raise self._no_relation(clause)
            if _ENDS.search(clause) and "graduat" not in label.lower():
                edge = "end"
            elif _STARTS.search(clause):
                edge = "start"
        relations, converse = self._relations.labels_like(match, clause)
        either_way = is_mutual or label in self._relations.index.symmetric
        is_unplaced = not either_way and self._is_told_by_names(match)
        return Predicate(relations, converse, parts, either_way, edge, is_unplaced=is_unplaced)

    def _is_told_by_names(self, match: Match) -> bool:
        """Neither a label such as "employer" nor a mere paraphrase says which way a state goes."""
        label = match.relation
        is_open = match.similarity < LEAST_SIMILARITY
        is_open |= self._relations.index.nouns.get(label, ("", "subject"))[1] == ""
        return is_open and self._facts.has_states(label) and self._has_two_sides(label)

    def _is_worded_lightly(self, phrase: Phrase) -> bool:
        """Tell whether a light verb is the act itself, as in "who did X receive"."""
        words = phrase.words.split()
        roots = content_roots(" ".join(word for word in words if not is_party(word)))
        if not roots - _EMPTY_ROOTS or not phrase.parties or _CARRIED_OUT.search(phrase.words):
            return False
        # With one party, "made" or "received" may be all that is left of "made the most deals".
        return len(phrase.parties) == 2 or "over" in words

    def _relation_and_parts(self, phrase: Phrase, is_mutual: bool) -> tuple[Match, dict[str, str]]:
        """Match the clause as it stands. Failing that, match its act alone, in a plain clause."""
        words, parties, clause = phrase.words.split(), phrase.parties, encoder_clause(phrase)
        match = self._relations.best(clause)
        if self._relations.is_only_a_stance(clause, self._relations.matches(clause)[0].relation):
            raise self._no_relation(clause)
        if match and clause.startswith("where "):
            # "Where was x born" is nearest to "was born", but the place is in "was born in".
            placing = (f"{match.relation} in", f"{match.relation} at")
            if label := next((name for name in placing if name in self._relations.words), None):
                match = match._replace(relation=label, forward=False)
            elif match.forward is None and match.relation.endswith((" in", " at")):
                match = match._replace(forward=False)
        if match and self._titles.are_relations:
            match = None
        order = _in_order(words)
        if match and len(parties) == 2:
            is_free = is_mutual or match.relation in self._relations.index.symmetric
            if match.forward is not None or is_free or self._is_told_by_names(match):
                sides = ("object", "subject") if match.forward is False else ("subject", "object")
                return match, dict(zip(order, sides, strict=True))
        by_voice = parts_by_voice(words)
        if is_mutual:
            by_voice = dict(zip(order, ("subject", "object"), strict=True))
        act = " ".join(content_words(words)).replace("_", " ")
        plain = None
        if act and not self._titles.are_relations:
            plain = None if is_nominal(words) else self._of_verb(words)
            plain = plain or self._relations.of_noun(act)
        if plain and len(parties) == 2:
            is_loose = phrase.wh == "where" or plain.similarity < _SURELY_THE_SAME
            plain = None if match and (is_loose or match.relation != plain.relation) else plain
        if plain and by_voice is not None and plain.forward is not None:
            turned = {party: _OTHER_SIDE[part] for party, part in by_voice.items()}
            return plain, by_voice if plain.forward else turned
        is_clear = match and (match.forward is not None or self._is_told_by_names(match))
        if match and len(parties) < 2 and (is_clear or not parties):
            return match, dict.fromkeys(parties, "subject" if match.forward else "object")
        if unclear := match or plain:
            raise Refusal(
                f"“{clause}” is near “{unclear.relation}”, but its direction isn't clear. Ask in"
                " the relation's own words.",
                "unknown_relation",
                [unclear.relation],
            )
        raise self._no_relation(clause)

    def _of_verb(self, words: Sequence[str]) -> Match | None:
        """Match the verb phrase in the active voice: "was X sold" as "x sold y"."""
        start = words.index(content_words(words)[0])
        verb_phrase = [word for word in words[start:] if not is_party(word) and word != "by"]
        if words[0] in PREPOSITIONS - {"by"} and words[0] not in verb_phrase:
            verb_phrase.append(words[0])
        return self._relations.best(f"x {' '.join(verb_phrase)} y".replace("_", " "))

    def _no_relation(self, clause: str) -> Refusal:
        near = [match.relation for match in self._relations.matches(clause)[:3]]
        words = clause.split()
        content = [word for word in content_words(words) if word not in ("x", "y")]
        for word in content if 1 < len(content) <= 3 else ():
            rest = self._relations.matches(" ".join(other for other in words if other != word))[0]
            if rest.similarity >= _SURELY_THE_SAME:
                why = (
                    f"“{word}” would change the question, and the table has only “{rest.relation}”."
                )
                return Refusal(why, "unknown_relation", near)
        return Refusal(
            f"No relation of the graph means “{clause}”. The nearest: {listed(near)}.",
            "unknown_relation",
            near,
        )

    def _check_unread(self, text: str, relation_words: str) -> None:
        if "@" not in text and (pronoun := re.search(r"\b(?:s?he|hi[ms]|her|they|them)\b", text)):
            raise Refusal(f"The question doesn't say who “{pronoun[0]}” is.", "unknown_name")
        for word in _UNREAD_WORD.findall(text):
            if f" {word} " not in relation_words:
                reason = _REASONS.get(word, "This number or date isn't understood")
                raise Refusal(f"{reason}: “{word}”.")


_EMPTY_ROOTS = content_roots(
    "happen occur event incident involve recorded total different each done doing place responsible"
)
_CARRIED_OUT = re.compile(r"\bcarr\w+ out\b|\bt[ao]\w+ (?:place|part)\b|\bevents?\b")


def _in_order(words: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(is_party, words)))


def _any_act(words: Sequence[str], is_mutual: bool) -> Predicate:
    """Read a clause with no verb of its own, as in "what happened to X"."""
    parties = _in_order(words)
    parts = None if is_mutual else parts_by_voice(words)
    is_loose = any(word.startswith("involv") for word in words)
    is_loose |= (
        len(parties) == 1 and parties[0][0] == "@" and not {"did", "by", "'s", "has"} & set(words)
    )
    either_way = parts is None or is_loose
    return Predicate((), (), parts or dict(zip(parties, _OTHER_SIDE, strict=False)), either_way)


def _unused(words: Sequence[str], why: str, suggestions: Sequence[str]) -> Refusal:
    return Refusal(
        f"“{' '.join(words)}” would change the question, and {why}.", "not_understood", suggestions
    )


def joined_title(word: str, terms: Sequence[object]) -> Title:
    """Return the title that "%0" or "%0|%1" stands for."""
    titles = (terms[int(number)] for number in re.findall(r"\d+", word))
    return any_of(title for title in titles if isinstance(title, Title))
