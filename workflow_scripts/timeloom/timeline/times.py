"""A document's own date and the values of its time expressions, each of which needs the other."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.time.timex.forms import Calendar, Expression, Numeric
from timeloom.time.timex.grammar import find_expressions
from timeloom.time.timex.normaliser import Setting, normalise
from timeloom.time.timex.timexes import Timex
from timeloom.timeline.contracts.agreement import agreement_date
from timeloom.timeline.contracts.definitions import named_dates
from timeloom.timeline.contracts.term import ENDING_NAMES, term_end
from timeloom.timeline.contracts.wording import KeyDate
from timeloom.timeline.datelines import find_dateline, full_dates

# A name may be defined by a name that is defined by the agreement's date.
_DEFINITION_DEPTH = 3


class Written(NamedTuple):
    """A document's date, and where it is from."""

    day: date | None = None
    basis: str = "none"


def own_date(text: str, contract: bool, order: DateOrder | None) -> Written:
    """Only a date that is written out in full can be the document's."""
    expressions = [own for own in find_expressions(text) if _has_year(own)]
    dates = full_dates(normalise(text, expressions, Setting(order=order, contract=contract)))
    if contract:
        agreed = agreement_date(text, dates)
        stated, kind = agreed and agreed.stated, "clause"
    else:
        stated, kind = find_dateline(text, dates), "dateline"
    if not stated:
        return Written()
    return Written(stated.day, f"{kind}: {' '.join(text[stated.start : stated.end].split())}")


def _has_year(own: Expression) -> bool:
    return isinstance(own.form, Numeric) or (isinstance(own.form, Calendar) and bool(own.form.year))


def read_times(
    text: str, expressions: Sequence[Expression], setting: Setting
) -> tuple[list[Timex], list[KeyDate]]:
    timexes = normalise(text, expressions, setting)
    if not setting.contract:
        return timexes, []
    agreed = agreement_date(text, full_dates(timexes))
    known = {agreed.name: agreed} if agreed else {}
    for _ in range(_DEFINITION_DEPTH):
        known = named_dates(text, timexes) | known
        terms = {name: key.stated.day for name, key in known.items()}
        timexes = normalise(text, expressions, replace(setting, terms=terms))
    if end := term_end(text, timexes, expressions, known):
        # A defined "Expiration Date" is no expiry either, if the term renews.
        known = {name: key for name, key in known.items() if name not in ENDING_NAMES}
        known[end.name] = end
    return timexes, sorted(known.values(), key=lambda key: (key.stated.day, key.name))
