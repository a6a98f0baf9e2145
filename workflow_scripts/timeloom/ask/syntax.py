"""What the grammar makes of a question, before its words are matched to a table.

The grammar reads lower-case words in which @0 is a name, #0 a date, %0 a job title, $0 a value of
another column and =0 an amount with its comparison. "@0|@1" is either name. In a clause, `?` is the
party that is asked for, `*` is what is counted, and `@` alone is anyone.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from timeloom.kg.tree import Bound, Comparison, Edge, Side
from timeloom.time.period import Granularity

Asks = Literal["names", "dates", "length", "count", "amount", "yes_no", "events"]


class DateBound(NamedTuple):
    """`date` and `through` are numbers of dates. With an `edge`, only that day of it is meant."""

    bound: Bound
    date: int
    through: int | None = None
    edge: Edge | None = None


class Link(NamedTuple):
    """A time that is set by another fact: that of a name in the same clause, or a whole clause.

    `cue` has the words that say so. A name with an `echo` ("before X did") is a subject.
    """

    side: Side | Literal["since", "until"]
    anchor: "str | Clause"
    cue: str
    unit: Granularity = "day"
    nearest: bool = False
    echo: bool = False


@dataclass
class Clause:
    """One predicate with its parties in `words`, and all that narrows its facts.

    `rank` is 1 for the first and -1 for the last. `amounts` pairs an amount with the noun after it.
    One of the `values` is negated by a leading "!".
    `nested` has the question that a party such as "the company that bought X" stands for.
    """

    words: str = ""
    dates: list[DateBound] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    values: list[str] = field(default_factory=list)
    amounts: list[tuple[int, str]] = field(default_factory=list)
    rank: int | None = None
    now: bool = False
    nested: "Ask | None" = None


class Ranking(NamedTuple):
    """The `k` with the most or the `least` of something. An `adjective` may name a column."""

    measure: Literal["count", "length", "size"]
    least: bool = False
    k: int = 1
    adjective: str = ""


@dataclass
class Ask:
    """A question about one clause.

    `wh` is its question word and `kind` the noun after "which". `counted` is the noun of "how many"
    or "the most". `per` is a period to group by, or "?" for the party. The answers are among the
    `options`, and none is `excluded`. `edge` is set by "until when" and "since when".
    """

    clause: Clause = field(default_factory=Clause)
    asks: Asks = "names"
    wh: str = "who"
    kind: str = ""
    counted: str | None = None
    unit: Granularity | None = None
    edge: Edge | None = None
    per: str | None = None
    ranking: Ranking | None = None
    mean: bool = False
    options: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)


class Joined(NamedTuple):
    """Two questions in one. "Then" is both in that order, and a comparison asks yes or no."""

    how: Literal["both", "either", "except", "then", "gap"] | Comparison
    left: "Parse"
    right: "Parse"


Parse = Ask | Joined
