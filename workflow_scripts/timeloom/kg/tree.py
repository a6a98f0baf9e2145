"""The query tree. A `Selection` picks facts, and a `Question` makes answers of them.

Every operator has certain and possible results, because a date may be coarse and an end unknown.
`selecting.py` and `evaluating.py` compute them, and docs/queries.md defines them for users.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

from timeloom.kg.query import Query
from timeloom.time.period import Granularity, Period

Part = Literal["subject", "relation", "object"]
PARTS: tuple[Part, ...] = ("subject", "relation", "object")
Edge = Literal["start", "end"]
Comparison = Literal["=", "!=", "<", "<=", ">", ">="]
Bound = Literal["in", "before", "after", "since", "until"]
Side = Literal["before", "after", "during", "same"]
Measure = Literal["facts", "names", "length", "total"]
# One name, any of several, or None for any name at all.
Choice = str | tuple[str, ...] | None


def choices(choice: Choice) -> tuple[str, ...]:
    return (choice,) if isinstance(choice, str) else choice or ()


@dataclass(frozen=True)
class Facts:
    """The facts with these parts. Those of a `converse` relation match with their parties swapped.

    With `either_way`, every fact matches in both directions.
    """

    subject: Choice = None
    relation: Choice = None
    object: Choice = None
    converse: Choice = None
    either_way: bool = False

    def with_part(self, part: str, names: Choice) -> "Facts":
        changes: dict[str, Any] = {part: names}
        return replace(self, **changes)


@dataclass(frozen=True)
class Where:
    """The facts whose part or other `column` compares so with `value`. A blank is possible.

    With several texts, "=" means any of them, and "!=" none.
    """

    facts: "Selection"
    column: str
    comparison: Comparison
    value: float | str | tuple[str, ...]


@dataclass(frozen=True)
class Among:
    """The facts whose `part` is one of another query's answers, or of a kind of entity."""

    facts: "Selection"
    part: Part
    names: "NameSet | Literal['countries']"


@dataclass(frozen=True)
class Moment:
    """Each state as the event of its start or its end.

    With `unbroken`, a change of role between the same two parties is neither a start nor an end.
    """

    facts: "Selection"
    edge: Edge
    unbroken: bool = False


@dataclass(frozen=True)
class When:
    """The events within some days, and the states that hold on any of them.

    `through` extends the period. "Since" and "until" include it; "before" and "after" don't.
    """

    facts: "Selection"
    bound: Bound
    period: Period
    through: Period | None = None


@dataclass(frozen=True)
class Now:
    """The facts that hold today, the latest first."""

    facts: "Selection"


@dataclass(frozen=True)
class Relative:
    """The facts whose time is set by the `anchor`'s, with which they agree in the `shared` parts.

    "Before", "after" and "same" (day, month or year) refer to the anchor's earliest fact, and count
    a state from its start. "During" refers to all of the anchor's facts.
    """

    facts: "Selection"
    side: Side
    anchor: "Selection"
    granularity: Granularity = "day"
    shared: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Succession:
    """The terms before or after the `anchor`'s, nearest first, in the order of start and then end.

    With `adjacent`, only the previous or the next term of each of the anchor's terms.
    """

    facts: "Selection"
    side: Literal["before", "after"]
    anchor: "Selection"
    adjacent: bool = False
    shared: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Nth:
    """The facts of the nth date, where -1 is the last. Each name in `distinct` counts only once."""

    facts: "Selection"
    n: int
    distinct: Part | None = None


@dataclass(frozen=True)
class Largest:
    """The `k` facts with the largest numbers in a column, or with the `least`, and their ties."""

    facts: "Selection"
    column: str
    k: int = 1
    least: bool = False


@dataclass(frozen=True)
class Names:
    """The distinct values of a part, or of another column."""

    facts: "Selection"
    column: str


@dataclass(frozen=True)
class Combine:
    """The names that are in both queries, in either, or in the left one but not the right."""

    how: Literal["both", "either", "except"]
    left: "NameSet"
    right: "NameSet"


@dataclass(frozen=True)
class Dates:
    """The facts' dates. A state's is START/END, or its start alone without `spans`."""

    facts: "Selection"
    granularity: Granularity = "day"
    spans: bool = True


@dataclass(frozen=True)
class Events:
    """One line for each fact."""

    facts: "Selection"


@dataclass(frozen=True)
class Length:
    """How long any of the states held, in all. An ongoing one counts up to today."""

    facts: "Selection"
    unit: Granularity | None = None


@dataclass(frozen=True)
class Gap:
    """The time between the earliest facts of two selections."""

    left: "Selection"
    right: "Selection"
    unit: Granularity | None = None


@dataclass(frozen=True)
class Count:
    """The number of distinct facts, or of names."""

    of: "Selection | NameSet"


@dataclass(frozen=True)
class Total:
    """The sum of a column of numbers, or its `mean`."""

    facts: "Selection"
    column: str
    mean: bool = False


@dataclass(frozen=True)
class Groups:
    """A `measure` for each value of `by`: a part, another column, "day", "month" or "year".

    The measure is the number of facts, the number of distinct names in the column `of`, the length
    of the states, or the total of the column `of`.
    """

    facts: "Selection"
    by: str
    measure: Measure = "facts"
    of: str | None = None


@dataclass(frozen=True)
class Top:
    """The `k` groups with the most, or with the `least`, best first and with their ties."""

    groups: Groups
    k: int = 1
    least: bool = False


@dataclass(frozen=True)
class Having:
    """The groups whose measure compares so with `value`. A length is in days."""

    groups: Groups
    comparison: Comparison
    value: float


@dataclass(frozen=True)
class Exists:
    """Yes if there is such a fact or name."""

    of: "Selection | NameSet"


@dataclass(frozen=True)
class Compare:
    """Yes if two amounts compare so."""

    left: "Amount"
    comparison: Comparison
    right: "Amount | float"


Selection = (
    Query | Facts | Where | Among | Moment | When | Now | Relative | Succession | Nth | Largest
)
NameSet = Names | Combine | Top | Having
Amount = Count | Total | Length
Question = NameSet | Amount | Dates | Events | Gap | Groups | Exists | Compare
Tree = Selection | Question


def selection_of(query: Query) -> Selection:
    """Spell out a `Query`'s constraints as operators."""
    facts: Selection = Facts(query.subject, query.relation, query.object)
    if query.anchor is not None:
        side: Side = "same" if query.constraint in ("in", None) else query.constraint
        facts = Relative(facts, side, Facts(*query.about_anchor()[:3]), query.granularity)
    elif query.period is not None:
        facts = When(facts, query.constraint or "in", query.period)
    return Nth(facts, 1 if query.order == "first" else -1) if query.order else facts


def question_of(tree: Tree) -> Question:
    """A `Query` asks for its open part, and any other selection for its facts."""
    if isinstance(tree, Query):
        if tree.asked == "time":
            return Dates(selection_of(tree), tree.granularity, spans=False)
        return Names(selection_of(tree), tree.asked)
    return Events(tree) if isinstance(tree, Selection) else tree
