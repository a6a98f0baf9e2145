"""Building the selection of facts that a clause describes."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from timeloom.ask.choosing import NameChoices, numbers_in
from timeloom.ask.clauses import NESTED
from timeloom.ask.columns import Columns
from timeloom.ask.dates import DateRange
from timeloom.ask.predicates import Phrase, Predicate, PredicateReader, joined_title
from timeloom.ask.refusal import Refusal
from timeloom.ask.syntax import Clause, DateBound, Link
from timeloom.ask.terms import Term, Value
from timeloom.ask.titles import Titles
from timeloom.kg import tree
from timeloom.kg.index import FactIndex
from timeloom.kg.selecting import window
from timeloom.kg.tree import Part
from timeloom.time.period import period_around

SIDES: tuple[Part, Part] = ("subject", "object")


class Table(NamedTuple):
    """All that is known about the table that questions are put to."""

    facts: FactIndex
    predicates: PredicateReader
    titles: Titles
    columns: Columns
    headers: Mapping[str, str]
    label_roots: frozenset[str]
    extracted: bool


class Pattern(NamedTuple):
    """A clause's predicate with its names filled in. `asked` is the part that the answers are."""

    leaf: tree.Facts
    predicate: Predicate
    asked: Part | None
    is_state: bool


class SelectionBuilder:
    """Builds the selections of one question."""

    def __init__(
        self, table: Table, names: NameChoices, dates: Sequence[DateRange], terms: Sequence[Term]
    ) -> None:
        self._table, self._names, self._dates, self._terms = table, names, dates, terms

    def pattern(self, phrase: Phrase, links: Sequence[Link] = ()) -> Pattern:
        predicate = self._table.predicates.read(
            phrase, lambda word: joined_title(word, self._terms), self._names.candidates
        )
        parts = cast(Mapping[str, Part], predicate.parts)
        asked = parts.get("?") or parts.get("*")
        named = {part: party for party, part in parts.items() if party[1:] and party != NESTED}
        linking = dict(named)
        anchors = (link.anchor for link in links if isinstance(link.anchor, str))
        if asked and (anchor := next(anchors, None)):
            linking[asked] = anchor
        labels = (predicate.relations or None, predicate.converse or None, predicate.either_way)

        def leaf_of(subject: tree.Choice, target: tree.Choice) -> tree.Facts:
            return tree.Facts(subject, _one(labels[0]), target, _one(labels[1]), labels[2])

        if len(linking) == 2 and not any("|" in party for party in linking.values()):
            numbers = [int(linking[part][1:]) for part in SIDES]
            self._names.choose(
                numbers, lambda chosen: self._exists(leaf_of(*(chosen[at] for at in numbers)))
            )
        subject, target = (
            _one(self._names.of(named[part])) if part in named else None for part in SIDES
        )
        leaf = leaf_of(subject, target or _one(predicate.positions))
        relations = (*predicate.relations, *predicate.converse) or self._table.facts.relations
        return Pattern(leaf, predicate, asked, any(map(self._table.facts.has_states, relations)))

    def selection(self, clause: Clause, pattern: Pattern, adjacent: bool = False) -> tree.Selection:
        """Narrow a pattern by all that its clause says, but for its place in the order.

        With `adjacent`, "before X" means the one term before X's.
        """
        facts: tree.Selection = pattern.leaf
        edge, unbroken = pattern.predicate.edge, pattern.predicate.unbroken
        links = list(clause.links)
        for link in clause.links:
            if succession := self._succession(clause, link, pattern, adjacent):
                facts = succession
                links.remove(link)
                # "Who succeeded X in 2010" dates the handover.
                if link.nearest and link.side == "after" and clause.dates:
                    edge = "start"
                break
        else:
            facts = self._filtered(facts, clause)
        if edge and pattern.is_state:
            facts = tree.Moment(facts, edge, unbroken)
        for link in links:
            facts = self._relative(facts, link, pattern)
        for bound in clause.dates:
            facts = self._dated(facts, bound, pattern)
        if len(clause.dates) > 1:
            firsts, lasts = zip(*(window(when) for when in _whens(facts)), strict=True)
            if max(firsts) > min(lasts):
                raise Refusal("No day meets all of these dates. Ask about one period.")
        if clause.now:
            if not pattern.is_state:
                raise Refusal("“Now” needs facts with a start and an end. Give a date.")
            facts = tree.Now(facts)
        return facts

    def anchor_of(self, link: Link, pattern: Pattern) -> tree.Selection:
        return self._anchor_facts(link, self._anchor(link, pattern)[0])

    def values(self, word: str) -> tuple[str, tree.Choice]:
        """Return the column and the values of "$0" or "$0|$1"."""
        values = [cast(Value, self._terms[number]) for number in numbers_in(word)]
        if len({value.column for value in values}) > 1:
            raise Refusal("Values of different columns can't be joined by “or”.")
        return values[0].column, _one(tuple(value.text for value in values))

    def _filtered(self, facts: tree.Selection, clause: Clause) -> tree.Selection:
        columns = set()
        for word in clause.values:
            column, values = self.values(word)
            if word[0] == "!":
                facts = tree.Where(facts, column, "!=", values or "")
                continue
            if column in columns:
                raise Refusal(f"A fact has one {column}. Join two with “or”, or with “both”.")
            columns.add(column)
            facts = tree.Where(facts, column, "=", values or "")
        return facts

    def _exists(self, leaf: tree.Facts) -> bool:
        if isinstance(leaf.relation, str) and not (leaf.converse or leaf.either_way):
            return len(self._table.facts.rows_with(leaf.subject, leaf.relation, leaf.object)) > 0
        return len(self._table.facts.matches(leaf)) > 0

    def _dated(self, facts: tree.Selection, bound: DateBound, pattern: Pattern) -> tree.When:
        first = self._dates[bound.date].first
        last = self._dates[bound.date if bound.through is None else bound.through].last
        if first.first > last.last:
            raise Refusal(f"No day is from {first.iso()} to {last.iso()}. Ask about one period.")
        if bound.edge:
            if not pattern.is_state or pattern.predicate.edge:
                raise Refusal(f"“{bound.edge}” doesn't say which days are meant. Give two dates.")
            first = last = period_around(last.last if bound.edge == "end" else first.first, "day")
        return tree.When(facts, bound.bound, first, None if last == first else last)

    def _anchor_part(self, link: Link, pattern: Pattern) -> Part:
        """Return the part in which a name such as the X of "after X" stands."""
        assert isinstance(link.anchor, str)
        if pattern.asked:
            return pattern.asked
        holder = cast(Part, pattern.predicate.holder or "subject")
        parts = [holder, *(part for part in SIDES if part != holder)]
        names = _one(self._names.of(link.anchor))
        fitting = [part for part in parts if self._exists(pattern.leaf.with_part(part, names))]
        return holder if link.echo or not fitting else fitting[0]

    def _anchor(self, link: Link, pattern: Pattern) -> tuple[Pattern, Part | None]:
        """Return the pattern that sets the time, and the part by which it differs, if just one."""
        if isinstance(link.anchor, str):
            part = self._anchor_part(link, pattern)
            leaf = pattern.leaf.with_part(part, _one(self._names.of(link.anchor)))
            if link.cue == "under" and pattern.predicate.holder:
                leaf = self._posts_of(leaf.subject)
            return pattern._replace(leaf=leaf), part
        if link.anchor.amounts or link.anchor.nested:
            raise Refusal(f"The clause after “{link.cue}” is too involved. Ask it first by itself.")
        anchor = self.pattern(Phrase(link.anchor.words), link.anchor.links)
        if pattern.predicate.holder and anchor.predicate.holder:
            body = SIDES[pattern.predicate.holder == "subject"]
            narrower = anchor.leaf.with_part(body, getattr(pattern.leaf, body))
            if getattr(anchor.leaf, body) is None and self._exists(narrower):
                anchor = anchor._replace(leaf=narrower)
        return anchor, None

    def _posts_of(self, holder: tree.Choice) -> tree.Facts:
        """To serve "under" someone is to serve while they are in charge, if they ever are."""
        titles = self._table.titles
        head, any_post = (
            tree.Facts(holder, _one(title.relations), _one(title.positions), _one(title.converse))
            for title in (titles.of_head([]) or titles.any_post, titles.any_post)
        )
        return head if self._exists(head) else any_post

    def _anchor_facts(self, link: Link, anchor: Pattern) -> tree.Selection:
        if isinstance(link.anchor, str):
            return self.selection(Clause(), anchor)
        facts = self.selection(link.anchor, anchor)
        return tree.Nth(facts, link.anchor.rank) if link.anchor.rank else facts

    def _succession(
        self, clause: Clause, link: Link, pattern: Pattern, adjacent: bool
    ) -> tree.Selection | None:
        """Read "before" or "after" as an order of terms, if both sides are terms of one series."""
        is_worded = not re.search(
            r"before|after|prior|earlier|later|following|subsequent|ahead", link.cue
        )
        if is_worded and link.side in ("before", "after") and not pattern.is_state:
            raise Refusal(f"“{link.cue}” needs terms with a start and an end.", "unknown_relation")
        if link.side not in ("before", "after") or not pattern.is_state:
            return None
        anchor, part = self._anchor(link, pattern)
        holder = cast(Part, pattern.predicate.holder or "subject")
        leaf, shared = pattern.leaf, tuple[Part, ...]()
        is_one_post = pattern.asked == pattern.predicate.holder and pattern.predicate.is_titled
        if is_one_post and link.side == "after" and not (clause.dates or clause.rank):
            # "Who took over after X left" asks who succeeded X.
            leaver = getattr(anchor.leaf, holder)
            own = leaf.with_part(holder, leaver)
            if part is None and anchor.predicate.edge == "end" and leaver and self._exists(own):
                anchor, part = anchor._replace(leaf=own), holder
            if part and pattern.predicate.edge == "start":
                link = link._replace(nearest=True)
        # "Who joined after X" compares two starts, but "where did X go after Y" follows a career.
        follows_career = pattern.asked and part != holder
        if pattern.predicate.edge and not (link.nearest or follows_career):
            return None
        if part is None:
            same_holder = getattr(leaf, holder) and getattr(leaf, holder) == getattr(
                anchor.leaf, holder
            )
            are_posts = anchor.predicate.holder and pattern.predicate.holder
            is_series = are_posts or anchor.leaf.relation == leaf.relation
            if not (same_holder and is_series and anchor.is_state):
                return None
        elif part == holder and pattern.predicate.holder:
            shared = tuple(
                other
                for other in tree.PARTS
                if other != holder and not isinstance(getattr(leaf, other), str)
                if other != "relation" or (link.nearest and not pattern.predicate.is_titled)
            )
        adjacent = link.nearest or (adjacent and not (clause.rank or clause.dates))
        named = getattr(leaf, part) if part and adjacent else None
        if part and named:
            # Whether X succeeded Y depends on all the holders.
            leaf = leaf.with_part(part, None)
        whole = anchor._replace(predicate=anchor.predicate._replace(edge=None))
        facts: tree.Selection = tree.Succession(
            self._filtered(leaf, clause),
            "before" if link.side == "before" else "after",
            self._anchor_facts(link, whole),
            adjacent,
            shared,
        )
        return tree.Where(facts, part, "=", named) if part and named else facts

    def _relative(self, facts: tree.Selection, link: Link, pattern: Pattern) -> tree.Selection:
        is_name = isinstance(link.anchor, str)
        if link.cue in ("under", "alongside") and not (is_name and pattern.is_state):
            raise Refusal(f"“{link.cue}” is understood only of someone's time in a post.")
        anchor, part = self._anchor(link, pattern)
        anchors = self._anchor_facts(link, anchor)
        side = cast(tree.Side, {"since": "after", "until": "before"}.get(link.side, link.side))
        is_whole_state = anchor.is_state and not anchor.predicate.edge
        if link.side == "after" and is_whole_state and part is None:
            anchors = tree.Moment(anchors, "end")
        shared: list[Part] = []
        if holder := cast(Part | None, pattern.predicate.holder):
            body = SIDES[holder == "subject"]
            is_open = not (getattr(pattern.leaf, body) or pattern.asked == body)
            if is_open and anchor.predicate.holder == holder and not anchor.predicate.positions:
                has_own_body = part is None and getattr(anchor.leaf, body)
                is_local = side == "during" or (pattern.asked and not has_own_body)
                if is_local and not self._table.titles.position_relations:
                    shared.append(body)
        words = link.anchor.words if isinstance(link.anchor, Clause) else ""
        if pattern.asked and re.match(r"\w+ing\b|they\b", words):
            # In "who was CFO before becoming CEO", both are about the same person.
            shared = [pattern.asked]
        facts = tree.Relative(facts, side, anchors, link.unit, tuple(shared))
        if part and side == "during":
            facts = tree.Where(facts, part, "!=", getattr(anchor.leaf, part))
        return tree.Nth(facts, 1 if side == "after" else -1) if link.nearest else facts


def _one(names: tuple[str, ...] | None) -> tree.Choice:
    return names[0] if names and len(names) == 1 else names or None


def _whens(facts: tree.Selection) -> list[tree.When]:
    return [facts, *_whens(facts.facts)] if isinstance(facts, tree.When) else []
