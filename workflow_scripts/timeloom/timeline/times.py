"""Finding a document's date in its text, and giving its time expressions their values."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.time.grammar.expressions import Scanner, find_expressions, scan
from timeloom.time.grammar.forms import Expression, stated_year
from timeloom.time.grammar.resolution import resolve
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.timexes import Timex
from timeloom.timeline.contracts.agreement import agreement_date
from timeloom.timeline.contracts.definitions import named_dates
from timeloom.timeline.contracts.term import ENDING_NAMES, term_end
from timeloom.timeline.contracts.wording import KeyDate
from timeloom.timeline.datelines import find_dateline, full_dates

# A contract may define one date by a second, and that one by the agreement's date.
_DEFINITION_DEPTH = 3


class DocumentDate(NamedTuple):
    """A document's date. `basis` says where it was found, such as in a dateline."""

    day: date | None = None
    basis: str = "none"


def find_document_date(
    text: str, contract: bool, order: DateOrder | None, scanner: Scanner = scan
) -> DocumentDate:
    """Finds the date in a text's dateline, or the date on which a contract was made.

    Only a date that is written out in full counts.
    """
    expressions = list(filter(_has_year, find_expressions(text, scanner=scanner)))
    dates = full_dates(resolve(text, expressions, Setting(order=order, contract=contract)))
    if contract:
        agreed = agreement_date(text, dates)
        stated = agreed.stated if agreed else None
    else:
        stated = find_dateline(text, dates)
    if not stated:
        return DocumentDate()
    kind = "clause" if contract else "dateline"
    return DocumentDate(stated.day, f"{kind}: {' '.join(text[stated.start : stated.end].split())}")


def _has_year(expression: Expression) -> bool:
    return stated_year(expression.form) is not None


def read_times(
    text: str, expressions: Sequence[Expression], setting: Setting
) -> tuple[list[Timex], list[KeyDate]]:
    """Returns the normalised timexes and, for a contract, its key dates in order of time."""
    timexes = resolve(text, expressions, setting)
    if not setting.contract:
        return timexes, []
    agreed = agreement_date(text, full_dates(timexes))
    key_dates = {agreed.name: agreed} if agreed else {}
    for _ in range(_DEFINITION_DEPTH):
        key_dates = named_dates(text, timexes) | key_dates
        terms = {name: key.stated.day for name, key in key_dates.items()}
        timexes = resolve(text, expressions, replace(setting, terms=terms))
    if end := term_end(text, timexes, expressions, key_dates):
        # A defined "Expiration Date" is no expiry either, if the term renews.
        key_dates = {name: key for name, key in key_dates.items() if name not in ENDING_NAMES}
        key_dates[end.name] = end
    return timexes, sorted(key_dates.values(), key=lambda key: (key.stated.day, key.name))
