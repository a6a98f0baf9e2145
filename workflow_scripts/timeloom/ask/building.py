"""Building the query tree of a parsed question."""

import dataclasses
import re
from collections.abc import Sequence
from typing import cast

from timeloom.ask.choosing import NameChoices
from timeloom.ask.clauses import NESTED
from timeloom.ask.dates import DateRange
from timeloom.ask.planning import COUNTRY_NOUNS, Measure, Plan, Planner
from timeloom.ask.predicates import Phrase
from timeloom.ask.refusal import Refusal
from timeloom.ask.selections import SIDES, Pattern, SelectionBuilder, Table
from timeloom.ask.syntax import Ask, Joined, Parse
from timeloom.ask.terms import Term
from timeloom.ask.voice import is_party
from timeloom.ask.words import PERSON_NOUNS, is_among
from timeloom.kg import tree
from timeloom.kg.tree import Part

# A name such as "300 workers" or "Civilians" stands for a number of people that it doesn't give.
_MANY_PEOPLE = re.compile(
    r"^\d|\b(?:workers|employees|staff|people|civilians|citizens?|personnel|jobs|\w+ists)\b",
    re.IGNORECASE,
)


class TreeBuilder:
    """Builds the tree of one question. `kind` is then the noun after "which", if it went unused."""

    def __init__(
        self, table: Table, names: NameChoices, dates: Sequence[DateRange], terms: Sequence[Term]
    ) -> None:
        self._table, self._names = table, names
        self._selections = SelectionBuilder(table, names, dates, terms)
        self._planner = Planner(table, self._selections, terms)
        self.kind = ""

    def build(self, parse: Parse) -> tree.Question:
        return self._ask(parse) if isinstance(parse, Ask) else self._joined(parse)

    def _joined(self, parse: Joined) -> tree.Question:
        if parse.how == "gap":
            return self._gap(cast(Ask, parse.left))
        left, right = self.build(parse.left), self.build(parse.right)
        if parse.how not in ("both", "either", "except", "then"):
            if isinstance(left, tree.Amount) and isinstance(right, tree.Amount):
                return tree.Compare(left, parse.how, right)
        elif type(left) is type(right) or isinstance(left, tree.NameSet):
            wrapper = type(left) if isinstance(left, tree.Count | tree.Exists) else None
            one, two = (_name_set(side) for side in (left, right))
            if one and two and _column_of(one) == _column_of(two):
                names = _combined(parse.how, one, two)
                return wrapper(names) if wrapper else names
        raise Refusal("These two questions can't be joined. Ask them one at a time.")

    def _gap(self, ask: Ask) -> tree.Gap:
        clause = dataclasses.replace(ask.clause, links=[])
        if len(ask.clause.links) != 1:
            raise Refusal("A time between needs two facts.")
        pattern = self._selections.pattern(Phrase(clause.words))
        anchors = self._selections.anchor_of(ask.clause.links[0], pattern)
        facts = self._selections.selection(clause, pattern)
        return tree.Gap(anchors, tree.Nth(facts, clause.rank) if clause.rank else facts, ask.unit)

    def _ask(self, ask: Ask) -> tree.Question:
        plan, clause = self._planner.plan(ask), ask.clause
        kind = "" if plan.column else self._planner.kind(ask, plan)
        phrase = Phrase(plan.words, "who" if plan.column else ask.wh, kind, plan.counted)
        pattern = self._selections.pattern(phrase, clause.links)
        if ask.edge:
            if not pattern.is_state and ask.edge == "end":
                raise Refusal("The graph has no intervals for such facts. Ask when.")
            pattern = pattern._replace(predicate=pattern.predicate._replace(edge=ask.edge))
        parts = cast(dict[str, Part], pattern.predicate.parts)
        column = plan.column or parts.get("?")
        if plan.column == "relation" and self._table.titles.position_relations:
            column = "object"
        asks_thing = ask.wh == "what" and not (kind or plan.column) and phrase.parties == ["?"]
        if asks_thing and re.match(r"\? (?:was|were|is|are) ", plan.words) and not pattern.is_state:
            # "What was the largest acquisition?" asks for what was bought, and not for its buyer.
            is_priced = plan.measure.of and not self._table.columns.find("deaths")
            column = "object" if is_priced or clause.rank else None
        if plan.column and column in SIDES:
            pattern = pattern._replace(asked=column)
        self._check_says_enough(ask, plan, pattern)
        is_ranked_claim = ask.asks == "yes_no" and bool(clause.rank or ask.ranking)
        claimed = None
        if is_ranked_claim:
            # "Was X the first CEO?" asks who was, and then whether that is X.
            named = [party for party in phrase.parties if party[1:]]
            if not named:
                raise Refusal("The question doesn't say whose place in the order it asks about.")
            column = parts[named[0]]
            claimed = getattr(pattern.leaf, column)
            pattern = pattern._replace(leaf=pattern.leaf.with_part(column, None))
        facts = self._facts(ask, plan, pattern, column)
        measure = plan.measure
        if measure.of == "*":
            measure = measure._replace(of=parts.get("*"))
            if plan.counted in COUNTRY_NOUNS or plan.counted == "nations":
                facts = self._of_countries(facts, parts["*"])
            self._check_countable(plan.counted, pattern, parts["*"])
        elif measure.of == "relation" and self._table.titles.position_relations:
            measure = measure._replace(of="object")
        if ask.ranking and is_among(kind, COUNTRY_NOUNS) and column in SIDES:
            facts = self._of_countries(facts, column)
        else:
            self.kind = self.kind or kind
        if claimed and column:
            best = self._question(
                dataclasses.replace(ask, asks="names"), plan, facts, column, measure, pattern
            )
            own = tree.Names(tree.Facts().with_part(column, claimed), column)
            return tree.Exists(tree.Combine("both", cast(tree.NameSet, best), own))
        return self._question(ask, plan, facts, column, measure, pattern)

    def _facts(self, ask: Ask, plan: Plan, pattern: Pattern, column: str | None) -> tree.Selection:
        clause, holder = ask.clause, pattern.predicate.holder
        is_single = ask.asks == "names" and not (ask.ranking or plan.limit)
        if ask.kind:
            is_single &= not ask.kind.endswith("s") and ask.kind != "people"
        else:
            is_single &= bool(re.match(r"\? (?:was|is) (?:the |@\d+ (?:'s )?)?%", plan.words))
        is_present = re.match(
            r"\? (?:(?:is|are) (?!.*\b(?:former|past)\b).*(?:%|charge)|(?:run|lead|head)s )",
            plan.words,
        )
        if is_present and holder and pattern.is_state and not self._table.extracted:
            is_timed = clause.dates or clause.links or clause.rank or ask.ranking
            if not is_timed and (self._table.titles.has_jobs or pattern.predicate.positions):
                clause = dataclasses.replace(clause, now=True)
        facts = self._selections.selection(clause, pattern, is_single)
        for name, comparison, number in plan.filters:
            facts = tree.Where(facts, name, comparison, number)
        if clause.nested:
            names = self._ask(clause.nested)
            if not isinstance(names, tree.NameSet):
                raise Refusal("This asks one thing within another. Ask them one at a time.")
            facts = tree.Among(facts, cast(Part, pattern.predicate.parts[NESTED]), names)
        if ask.options or ask.excluded:
            part = column or pattern.asked or self._open_side(pattern)
            if ask.options and ask.options[0][0] == "$":
                facts = tree.Where(facts, *self._value_options(ask.options))
            elif ask.options:
                facts = tree.Where(facts, part, "=", self._names.of("|".join(ask.options)))
            if ask.excluded:
                facts = tree.Where(facts, part, "!=", self._names.of("|".join(ask.excluded)))
        if clause.rank and not (ask.ranking and clause.rank > 1):
            distinct = column if column in tree.PARTS and abs(clause.rank) > 1 else None
            facts = tree.Nth(facts, clause.rank, distinct)
        return facts

    def _value_options(self, options: list[str]) -> tuple[str, tree.Comparison, tuple[str, ...]]:
        column, values = self._selections.values("|".join(options))
        return column, "=", tree.choices(values)

    def _open_side(self, pattern: Pattern) -> Part:
        open_ = [part for part in SIDES if getattr(pattern.leaf, part) is None]
        if not open_:
            raise Refusal("A fact joins two parties, and the question has more.")
        return open_[0]

    def _question(
        self,
        ask: Ask,
        plan: Plan,
        facts: tree.Selection,
        column: str | None,
        measure: Measure,
        pattern: Pattern,
    ) -> tree.Question:
        ranking = ask.ranking
        if (ask.asks == "length" or measure.measure == "length") and not pattern.is_state:
            raise Refusal("A length needs facts with a start and an end. Ask when.")
        if ranking and ranking.measure == "size":
            if (ask.clause.rank or 1) > 1:
                raise Refusal("Ask for the top few, and not for a place among them.")
            facts = tree.Largest(facts, measure.of or "", ranking.k, ranking.least)
            ranking = None
            if ask.asks == "names" and column is None:
                return tree.Events(facts)
        by = ask.per if ask.per and ask.per != "?" else column
        if ask.asks == "dates" and ranking and measure.measure != "length":
            by = ask.unit
        if ranking or plan.limit or ask.per:
            if by is None and ranking and measure.measure == "length":
                by = pattern.predicate.holder or "subject"
            if by is None and plan.limit and ask.asks == "yes_no":
                return tree.Compare(_amount(facts, measure), *plan.limit)
            if by is None and plan.limit and ask.asks == "count":
                by = pattern.asked
            if by is None or (ask.per and (ranking or plan.limit or ask.mean)):
                raise Refusal("The question doesn't say what to rank or to group.")
            if ask.per and ask.asks not in ("count", "amount", "length"):
                raise Refusal("“Each” and “per” work only with how many, how much and how long.")
            groups = tree.Groups(facts, by, *measure)
            if ask.per:
                return groups
            chosen: tree.NameSet
            if ranking:
                chosen = tree.Top(groups, ranking.k, ranking.least)
                if (place := ask.clause.rank or 1) > 1:
                    up_to, better = (tree.Top(groups, k, ranking.least) for k in (place, place - 1))
                    chosen = tree.Combine("except", up_to, better)
            else:
                chosen = tree.Having(groups, *cast(tuple[tree.Comparison, float], plan.limit))
            if ask.asks == "count" and not ranking:
                return tree.Count(chosen)
            if ask.asks == "names" or by == ask.unit:
                return chosen
            facts = tree.Among(facts, cast(Part, by), chosen)
            if by not in tree.PARTS:
                raise Refusal("Ask for the ranking first by itself.")
        match ask.asks:
            case "names" | "events" if column:
                return tree.Names(facts, column)
            case "dates":
                return tree.Dates(facts, ask.unit or "day")
            case "length":
                return tree.Length(facts, ask.unit)
            case "amount":
                return tree.Total(facts, measure.of or "", ask.mean)
            case "count":
                return _amount(facts, measure)
            case "yes_no":
                return tree.Exists(facts)
        return tree.Events(facts)

    def _of_countries(self, facts: tree.Selection, part: Part) -> tree.Selection:
        return (
            tree.Among(facts, part, "countries")
            if self._table.facts.kinds.get("countries")
            else facts
        )

    def _check_countable(self, noun: str, pattern: Pattern, part: Part) -> None:
        if not is_among(noun, PERSON_NOUNS):
            return
        codes, texts = self._table.facts.values(self._table.facts.matches(pattern.leaf), part)
        for code in set(codes.tolist()):
            if code < 0 or _MANY_PEOPLE.search(texts[code]):
                example = "" if code < 0 else f", as in “{texts[code]}”"
                raise Refusal(f"The table doesn't name the “{noun}” one by one{example}.")

    def _check_says_enough(self, ask: Ask, plan: Plan, pattern: Pattern) -> None:
        """ "Who is X?" has no predicate, and must not be read as "who has any fact with X"."""
        clause, predicate = ask.clause, pattern.predicate
        if ask.asks in ("count", "amount", "events") or ask.ranking or plan.limit or plan.filters:
            return
        if plan.column or clause.values or clause.links:
            return
        is_copula = all(
            word in ("was", "is", "were", "are", "the", "a") or is_party(word)
            for word in plan.words.split()
        )
        has_event = re.search(
            r"\b(?:events?|incidents?|involved|happen\w*)\b", f"{plan.words} {ask.kind}"
        )
        if (is_copula and not has_event) or not (predicate.relations or has_event):
            raise Refusal("The question doesn't say what happened, or which relation it means.")


def _amount(facts: tree.Selection, measure: Measure) -> tree.Amount:
    if measure.measure == "length":
        return tree.Length(facts)
    if measure.measure == "total":
        return tree.Total(facts, measure.of or "")
    return tree.Count(tree.Names(facts, measure.of) if measure.of else facts)


def _name_set(question: tree.Question) -> tree.NameSet | None:
    """Return the names that a question lists or counts. A yes or no is about its subject."""
    inner = question.of if isinstance(question, tree.Count | tree.Exists) else question
    if isinstance(inner, tree.NameSet):
        return inner
    if isinstance(question, tree.Exists) and isinstance(inner, tree.Selection):
        return tree.Names(inner, "subject")
    return None


def _column_of(names: tree.NameSet) -> bool:
    """Tell whether the names are entities, which may be subjects here and objects there."""
    while isinstance(names, tree.Combine):
        names = names.left
    return (names.column if isinstance(names, tree.Names) else names.groups.by) in SIDES


def _combined(how: str, left: tree.NameSet, right: tree.NameSet) -> tree.NameSet:
    if how != "then":
        return tree.Combine(how, left, right)  # type: ignore[arg-type]
    if not (isinstance(left, tree.Names) and isinstance(right, tree.Names)):
        raise Refusal("“Later” can't join these two questions.")
    if left.column != right.column or left.column not in SIDES:
        raise Refusal("“Later” needs the same party to do both things.")
    later = tree.Relative(right.facts, "after", left.facts, shared=(left.column,))
    return tree.Names(later, right.column)
