"""The wordings of dates, a file for each kind. `parser` describes the notation.

Importing this package adds every rule to the grammar.
"""

from timeloom.time.grammar.rules import (  # noqa: F401
    clock_times,
    contract_terms,
    dates_in_digits,
    dates_in_words,
    lengths,
    links,
    modifiers,
    named_days,
    numbers,
    parts_of_periods,
    relative_dates,
    repeats,
    years,
)
