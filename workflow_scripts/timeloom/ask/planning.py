"""Settling what a question counts or measures, and which of its words name columns."""

import dataclasses
import re
from collections.abc import Sequence
from typing import NamedTuple, cast

from timeloom.ask.columns import scale_of
from timeloom.ask.offices import TENURE_WORDS, is_role_noun
from timeloom.ask.refusal import Refusal
from timeloom.ask.relations import LEAST_SIMILARITY
from timeloom.ask.selections import SelectionBuilder, Table
from timeloom.ask.syntax import Ask
from timeloom.ask.terms import Amount, Term
from timeloom.ask.voice import PREPOSITIONS, content_words, is_party
from timeloom.ask.words import KIND_NOUNS, PERSON_NOUNS, content_roots, is_among
from timeloom.kg import tree

_FACT_NOUNS = frozenset(
    "event incident fact record row entry entries deal transaction action time occasion".split()  # noqa: SIM905
)
COUNTRY_NOUNS = frozenset({"country", "countries", "nation"})
# These words before a noun don't narrow it.
_IDLE_ADJECTIVES = frozenset(
    "different other various political sports football armed government cabinet".split()  # noqa: SIM905
)
_MOST_TIMES = 20
_DAYS = {"day": 1, "week": 7, "month": 30.4375, "year": 365.25, "decade": 3652.5}
_AGENT_NOUN = re.compile(
    r"(?!(?:takeov|off|ord|transf|merg|murd|disast)ers)\w+(?:[eo]r|ee|ist)s"
    r"|(?:ten|applic|particip)ants|(?:resid|stud|presid|recipi|cli|par)ents|spouses|husbands|wives"
)
# What someone has "as CFO" is not the body that they serve.
_HAVING = re.compile(r"^\? \w+ @\d+ (?:ha(?:ve|d)|g[eo]t|h[eo]ld|receive)\b.*(?:%| as )")
_BELONGING = re.compile(r"\b(?:belong(?:ed|s)?|members?|represent(?:ed|s)?|c[ao]me|located)\b")


class Measure(NamedTuple):
    """What is counted. `of` is a column, or "*" for a party of the clause."""

    measure: tree.Measure = "facts"
    of: str | None = None


@dataclasses.dataclass
class Plan:
    """A question's words, less those that name a column, and what those words asked for."""

    words: str
    column: str | None = None
    counted: str = ""
    measure: Measure = Measure()  # noqa: RUF009
    limit: tuple[tree.Comparison, float] | None = None
    filters: list[tuple[str, tree.Comparison, float]] = dataclasses.field(default_factory=list)


class Planner:
    def __init__(self, table: Table, selections: SelectionBuilder, terms: Sequence[Term]) -> None:
        self._table, self._selections, self._terms = table, selections, terms

    def plan(self, ask: Ask) -> Plan:
        """Take the words that name columns, and settle what is counted."""
        plan, columns = Plan(ask.clause.words), self._table.columns
        if ask.clause.values and columns.types:
            # "The Northern region" and "the Labour party" only repeat the value's column.
            for word in ask.clause.values:
                heading = self._selections.values(word)[0]
                for noun in content_words(plan.words.split()):
                    if columns.find(noun) == (heading, ""):
                        plan.words = _without(plan.words, noun)
        noun = " ".join(content_words(plan.words.split()))
        if is_among(noun, _FACT_NOUNS) and not content_roots(noun) <= self._table.label_roots:
            plan.words = re.sub(rf"\b{noun}\b", "events", plan.words)
        self._plan_column(ask, plan)
        if ask.asks == "length" or (ask.ranking and ask.ranking.measure == "length"):
            plan.measure = Measure("length")
        elif ask.asks == "amount" or (ask.ranking and ask.ranking.measure == "size"):
            adjective = ask.ranking.adjective if ask.ranking else ""
            found = columns.find(adjective, "number")
            column = self._take_numbers(plan) or (found[0] if found else columns.amounts())
            if column is None or (adjective.startswith(("dead", "blood", "leth")) and not found):
                raise Refusal(
                    f"The table has no column of numbers for “{adjective or 'how much'}”."
                )
            plan.measure = Measure("total", column)
        elif ask.counted:
            self._plan_count(ask.counted, plan)
        elif ask.ranking and (column := self._take_numbers(plan)):
            plan.measure = Measure("total", column)
        else:
            plan.words = _without(plan.words, "*")
        for number, noun in ask.clause.amounts:
            self._plan_amount(cast(Amount, self._terms[number]), noun, ask, plan)
        return plan

    def _plan_column(self, ask: Ask, plan: Plan) -> None:
        """Find out whether the question asks for the relation, or for one of the other columns."""
        table, words = self._table, plan.words.split()
        if ask.per == "?" and "?" not in words:
            plan.words = f"? {plan.words}"
        elif (
            ask.asks == "events"
            and not {"do", "doing"}.isdisjoint(words[1:])
            and table.titles.are_relations
        ):
            plan.column = "relation"
            return
        if "?" not in plan.words:
            return
        head, has_titles = ask.kind.rpartition(" ")[2], table.titles.has_jobs
        has_titles |= bool(table.titles.position_relations)
        rest = re.sub(r"(?:\b(?:in|at|on|for|of|to|from|with|as|under) )?\?", "", plan.words)
        named = table.columns.find(ask.kind) if ask.kind else None
        heading = content_roots(table.headers.get("relation", "").lower().replace("_", " "))
        if has_titles and (
            is_role_noun(head)
            or (
                ask.wh == "what"
                and not ask.kind
                and (any(map(is_role_noun, words)) or words[-1] == "as")
            )
        ):
            plan.column = "relation"
        elif (named and not content_words(named[1].split())) or (
            named and named[1] in _IDLE_ADJECTIVES
        ):
            means_actor = is_among(head, COUNTRY_NOUNS) and table.facts.kinds.get("countries")
            if not means_actor or plan.words.startswith("in ?") or "@" not in plan.words:
                plan.column, rest = named[0], _BELONGING.sub("", rest)
        elif ask.kind.startswith("type of") or (heading and content_roots(ask.kind) == heading):
            is_generic = (
                is_among(head, _FACT_NOUNS) or head == "violence" or not content_words([head])
            )
            if ask.kind.startswith("type of") and not is_generic:
                raise Refusal(f"The table has no column for the “{ask.kind}”.")
            plan.column = "relation"
        elif ask.wh == "where" and (place := table.columns.find("where", "text")):
            if not table.titles.any_post.relations or re.search(r"\bfrom$", rest):
                plan.column = place[0]
        elif ask.wh == "what" and not ask.kind and re.match(r"\? (?:was|is|were|are) ", plan.words):
            found = table.columns.find(rest)
            if found and not content_roots(rest) - content_roots(found[1]) <= table.label_roots:
                plan.column, rest = found[0], re.sub(r"'s$|\bthe of\b", "", found[1])
        if plan.column == "relation" and has_titles:
            rest += " position"
        if plan.column:
            plan.words = " ".join(rest.split())

    def kind(self, ask: Ask, plan: Plan) -> str:
        """Return the noun after "which". A word before it would narrow the answers unchecked."""
        *modifiers, head = ask.kind.split() or [""]
        words = plan.words.split()
        is_bare = not content_words(
            [word for word in plan.words.split() if word not in TENURE_WORDS]
        )
        if is_bare and "%" not in plan.words and head and not self._is_known_kind(head):
            if is_among(head, _FACT_NOUNS):
                return head
            if not self._table.predicates.names_an_act(ask.kind, LEAST_SIMILARITY):
                raise Refusal(f"The table has nothing on “{ask.kind}”.", "unknown_relation")
            plan.words = plan.words.replace("?", f"? was the {ask.kind}", 1)
            return ""
        is_owned = _HAVING.search(plan.words) and not {words[0], words[-1]} & PREPOSITIONS
        if is_owned and head and not self._is_known_kind(head) and not is_role_noun(head):
            raise Refusal(f"The table has nothing on “{ask.kind}”.", "unknown_relation")
        headings = content_roots(" ".join(self._table.headers.values()).lower())
        for word in modifiers:
            if (
                word not in _IDLE_ADJECTIVES
                and not content_roots(word) <= headings | self._table.label_roots
            ):
                raise Refusal(
                    f"“{word}” would narrow the answers, and the table doesn't record it."
                )
        return head

    def _is_known_kind(self, noun: str) -> bool:
        headings = content_roots(" ".join(self._table.headers.values()).lower().replace("_", " "))
        return is_among(noun, KIND_NOUNS) or content_roots(noun) <= headings

    def _take_numbers(self, plan: Plan) -> str | None:
        """Take the words that name a column of numbers, unless they name a relation too."""
        found = self._table.columns.find(plan.words, "number")
        if (
            found
            and not content_roots(plan.words) - content_roots(found[1]) <= self._table.label_roots
        ):
            plan.words = found[1]
        return found[0] if found else None

    def _plan_count(self, noun: str, plan: Plan) -> None:
        table, head = self._table, noun.rpartition(" ")[2]
        without = " ".join(re.sub(r"(?:\bhad )?\*", "", plan.words).split())
        is_label = content_roots(head) <= table.label_roots
        has_titles = table.titles.has_jobs or table.titles.position_relations
        if noun[0] in "%@":
            plan.words, plan.measure = plan.words.replace("*", f"* {noun}"), Measure("names", "*")
            return
        if is_among(head, PERSON_NOUNS) or head == "lives":
            counted = Plan(without)
            if column := self._take_numbers(counted):
                plan.words, plan.measure = counted.words, Measure("total", column)
                return
        if (found := table.columns.find(noun)) and not content_words(found[1].split()):
            is_number = table.columns.types[found[0]] == "number"
            means_actor = is_among(head, COUNTRY_NOUNS) and table.facts.kinds.get("countries")
            if not (means_actor and "@" in plan.words):
                plan.words = without if is_number else _BELONGING.sub("", without)
                plan.measure = Measure("total" if is_number else "names", found[0])
                if is_number:
                    self._take_numbers(plan)
                return
        if noun in TENURE_WORDS or (is_among(noun, _FACT_NOUNS) and not is_label):
            plan.words = without
        elif has_titles and is_role_noun(head):
            plan.words, plan.measure = f"{without} position", Measure("names", "relation")
        elif table.predicates.names_an_act(noun):
            if _AGENT_NOUN.fullmatch(head):
                parties = [word for word in plan.words.split() if is_party(word) and word != "*"]
                if not content_words(without.split()) and len(parties) == 1:
                    is_asked = parties == ["?"]
                    plan.words = (
                        f"? had * as {noun}" if is_asked else f"* were the {noun} of {parties[0]}"
                    )
                    noun = ""
                plan.counted, plan.measure = noun, Measure("names", "*")
            else:
                plan.words = plan.words.replace("*", noun)
        elif sum(map(is_party, set(plan.words.split()))) > 2:
            plan.words = plan.words.replace("*", noun)
        else:
            checked = Ask(kind=noun)
            plan.counted, plan.measure = self.kind(checked, plan), Measure("names", "*")

    def _plan_amount(self, amount: Amount, noun: str, ask: Ask, plan: Plan) -> None:
        """An amount filters by a column, or limits a length or a count."""
        columns = self._table.columns
        found = columns.find(noun, "number") if noun else None
        unit = _DAYS.get(noun.removesuffix("s"))
        is_sum = amount.is_money or amount.is_scaled or (amount.number > _MOST_TIMES and not noun)
        if not (found or unit) and (is_sum or noun == "people"):
            column = self._take_numbers(plan) or (None if noun == "people" else columns.amounts())
            found = (column, "") if column else None
            if noun not in ("", "people"):
                plan.words = plan.words.replace("=", f"= {noun}", 1)
            if not found and noun != "people":
                raise Refusal("The table has no column of amounts to compare.")
        elif not (found or unit or noun) and (column := self._take_numbers(plan)):
            found = column, ""
        if found:
            is_absolute = amount.is_scaled or amount.number >= scale_of(found[0])
            number = amount.number / (scale_of(found[0]) if is_absolute else 1)
            plan.filters.append((found[0], amount.comparison, number))
            self._take_numbers(plan)
        elif plan.limit:
            raise Refusal("Compare one amount at a time.")
        elif unit:
            # Whole years differ in days, so a limit leaves a margin on the side that includes it.
            margin = (
                {">": 1, ">=": -1, "<": -1, "<=": 1}.get(amount.comparison, 0) * (unit > 7) * 1.5
            )
            plan.limit = amount.comparison, round(amount.number * unit + margin)
            plan.words = plan.words.replace("*", "?") if ask.asks == "count" else plan.words
            plan.measure = Measure("length")
        else:
            plan.limit, plan.measure = (amount.comparison, amount.number), Measure()
            plan.words = plan.words.replace("*", "?")
            if noun:
                plan.words = plan.words.replace("=", "*", 1)
                self._plan_count(noun, plan)
        plan.words = _without(plan.words, "=")


def _without(text: str, word: str) -> str:
    return " ".join(other for other in text.split() if other != word)
