"""A table's job titles: relations such as "CEO", or the objects of "position held".

Titles are matched by their words and never by meaning, since a deputy is not the holder.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from timeloom.ask.names import bag_key
from timeloom.ask.relations import RelationIndex
from timeloom.ask.words import is_among, root, tokens_of
from timeloom.kg.index import FactIndex

ROLE_NOUNS = frozenset(
    "role position post job title office portfolio capacity rank ministry".split()  # noqa: SIM905
)

_SHORT_FORMS = [
    (re.compile(rule), instead)
    for rule, instead in [
        (r"\bchief (\w)\w+ officer\b", r"c\1o"),
        (r"\bchief executive\b", "ceo"),
        (r"\bfinance chief\b", "cfo"),
        (r"\b(chair|spoke)s?(?:man|woman|person|people)\b", r"\1"),
        (r"\bvice president\b", "vp"),
        (r"\b(?:prime minister|premier)\b", "pm"),
        (r"\bmanaging director\b", "md"),
        (r"\bcoache\b", "coach"),
        (r"\b(foreign|home|internal) affair\b", r"\1"),
        (r"\b(secretary) of state (?=for)", r"\1 "),
        (r"\bboard chair\b|\bchair of the board\b", "chair"),
    ]
]
# Whoever has the first of these titles that a body uses is said to run it.
_HEADS = (
    "ceo", "md", "pm", "government head", "president", "head", "leader", "director general",
    "director executive", "general secretary", "mayor", "governor", "chancellor", "manager",
    "coach head", "coach", "director", "principal", "chair",
)  # fmt: skip
_ALSO_CALLED = {"coach head": "coach", "chief editor": "editor", "board member": "board"}
_JOB = re.compile(
    r"\b(?:c\w\w?o|chair\w*|president|director|manager|officer|minister|secretary|coach|head|mayor"
    r"|governor|treasurer|chief|executive|editor|captain|leader|trustee|counsel|board member|dean"
    r"|chancellor|professor|engineer|ambassador|senator|player|vp)\b"
)
_STAFF = re.compile(r"manager|coach|chair|director|owner|president|scout|physio|ceo|secretary")
_AFFILIATION = re.compile(
    r"work|employ|member|play|attend|affiliat|serv|stud|educat|enrol|position|coach|manag|sign"
    r"|graduat|t(?:each|aught)|team|party|club",
    re.IGNORECASE,
)
_KINDS_OF_BODY = [
    ("school|universit|college", "attend|stud|educat|graduat|enrol"),
    ("part(?:y|ies)", "party|member|affiliat"),
    ("team|club", "play|team|club|member|coach|manag"),
    ("employer", "work|employ"),
]
_POSITION = re.compile(r"position|\boffice\b|\bpost\b|\brole\b|\btitle\b", re.IGNORECASE)
# Up to this share of a relation's names may stand on both of its sides, and it still has two.
_MOST_ON_BOTH_SIDES = 0.1


class Title(NamedTuple):
    """The facts of a title. Its holder is their subject, but the object of the `converse` ones.

    If the title is an entity, `positions` has its names. Unless the title is `directed`, its label
    doesn't say which party holds it, and the table's names decide.
    """

    relations: tuple[str, ...] = ()
    converse: tuple[str, ...] = ()
    positions: tuple[str, ...] = ()
    directed: bool = True


def any_of(titles: Iterable[Title]) -> Title:
    *fields, directed = zip(*titles, strict=True)
    relations, converse, positions = (
        tuple(dict.fromkeys(name for names in field for name in names)) for field in fields
    )
    return Title(relations, converse, positions, all(directed))


def title_key(stems: Sequence[str]) -> str:
    """Return a key that "Chief Executive Officer" shares with "CEOs"."""
    text = " ".join(stems)
    for rule, instead in _SHORT_FORMS:
        text = rule.sub(instead, text)
    return bag_key(text.split())


class Titles:
    """`are_relations` tells that every relation is a title, and `has_jobs` that some are."""

    def __init__(
        self, facts: FactIndex, relations: RelationIndex, headers: Mapping[str, str]
    ) -> None:
        self._facts = facts
        heading = tokens_of(headers.get("relation", "").replace("_", " "))
        self.are_relations = any(is_among(token.word, ROLE_NOUNS) for token in heading)
        states = [label for label in relations.relations if facts.has_states(label)]
        self.are_relations &= bool(states)
        nouns = {label: noun for label, noun in relations.nouns.items() if label in states}
        jobs = [label for label, (noun, _) in nouns.items() if _JOB.search(noun)]
        jobs = [label for label in jobs if self.has_two_sides(label)]
        holder_of_jobs = self._likely_holder([label for label in jobs if not nouns[label][1]])
        if len(jobs) == len(relations.relations) and holder_of_jobs == "subject":
            self.are_relations |= all(holder != "object" for _, holder in nouns.values())
        self.has_jobs = self.are_relations or bool(jobs)
        self.position_relations = tuple(
            label
            for label in states
            if _POSITION.search(label) and not self.are_relations and self.has_two_sides(label)
        )
        titles: dict[str, list[Title]] = defaultdict(list)
        posts = [Title(tuple(label for label in states if _AFFILIATION.search(label)))]
        for label in relations.relations:
            noun, holder = relations.nouns.get(label, (label, ""))
            is_title = label in nouns or holder == "subject"
            if self.are_relations:
                titles[noun].append(Title((label,)))
                posts.append(Title((label,)))
            elif label in self.position_relations:
                for position in self._names(label, "object"):
                    name = facts.entities[position]
                    titles[name].append(Title((label,), positions=(name,)))
            elif is_title and label not in relations.symmetric and self.has_two_sides(label):
                side = holder or (holder_of_jobs if label in jobs else self._likely_holder([label]))
                labels = ((label,), ()) if side == "subject" else ((), (label,))
                titles[noun].append(Title(labels[0], labels[1], directed=bool(holder)))
                if label in jobs:
                    posts.append(titles[noun][-1])
        titles.pop("works at", None)
        by_key: dict[str, list[Title]] = defaultdict(list)
        for text, group in titles.items():
            by_key[title_key([token.stem for token in tokens_of(text)])] += group
        self.by_key = {key: any_of(group) for key, group in by_key.items() if key}
        for key, title in list(self.by_key.items()):
            if key in _ALSO_CALLED:
                self.by_key.setdefault(_ALSO_CALLED[key], title)
        self.jobs = any_of([Title(), *posts[1:]])
        others = tuple(label for label in posts[0].relations if label not in self.jobs.converse)
        self.any_post = any_of([self.jobs, Title(others), Title(self.position_relations)])
        self.texts = {" ".join(token.stem for token in tokens_of(text)) for text in titles}
        self.stems = set(" ".join(self.texts).split())

    def has_two_sides(self, relation: str) -> bool:
        """Tell whether a relation's subjects and objects are different names."""
        subjects, objects = self._names(relation, "subject"), self._names(relation, "object")
        return len(subjects & objects) <= _MOST_ON_BOTH_SIDES * min(len(subjects), len(objects))

    def of_verb(self, verb: str) -> Title | None:
        """Return the title of "chaired", "managed" or "presided"."""
        stem = root(verb.removesuffix("s"))
        forms = (stem, f"{stem}e", *(f"{stem}{ending}" for ending in ("er", "or", "ent")))
        return next((self.by_key[form] for form in forms if form in self.by_key), None)

    def of_head(self, bodies: Sequence[str]) -> Title | None:
        """Return the title of whoever runs one of these bodies, or any body if none is named."""
        for key in _HEADS:
            title = self.by_key.get(key)
            if title and (not bodies or any(self.side_of(body, title) for body in bodies)):
                return title
        return None

    def states_of(self, name: str) -> Title:
        """Return the states that have this name as their object, such as "lived in" a town."""
        labels = filter(self._facts.has_states, self._facts.relations)
        return Title(
            tuple(label for label in labels if len(self._facts.rows_with(None, label, name)))
        )

    def of_kind(self, noun: str) -> Title | None:
        """Return the relations that lead to a body of this kind, as "attended" does to a school."""
        for nouns, labels in _KINDS_OF_BODY:
            if re.match(nouns, noun):
                posts = self.any_post.relations
                named = [label for label in posts if re.search(nouns, label.lower())]
                fitting = (label for label in posts if re.search(labels, label.lower()))
                return Title(tuple(named or fitting))
        return None

    def players(self) -> Title:
        posts = self.any_post.relations
        return Title(tuple(label for label in posts if not _STAFF.search(label.lower())))

    def side_of(self, name: str, title: Title) -> str | None:
        """Return "subject" for a holder of the title, and "object" for a body that has it."""
        rows = self._facts.rows_with
        for labels, sides in ((title.relations, 1), (title.converse, -1)):
            for label in labels:
                if len(rows(name, label, None)):
                    return ("subject", "object")[::sides][0]
                if len(rows(None, label, name)):
                    return ("subject", "object")[::sides][1]
        return None

    def _names(self, relation: str, part: str) -> set[int]:
        rows = self._facts.rows_with(None, relation, None)
        return set(np.unique(self._facts.parts[part][rows]).tolist()) - {-1}  # type: ignore[index]

    def _likely_holder(self, labels: Sequence[str]) -> str:
        """A bare "CEO" may be read either way. Holders tend to outnumber their bodies."""
        subjects, objects = (
            set[int]().union(*(self._names(label, part) for label in labels))
            for part in ("subject", "object")
        )
        return "object" if len(objects) > len(subjects) else "subject"
