"""TimeQA's hard mode, in which a question's period is replaced by a time inside that period."""

import random
import re

from timeloom.time.spelling import MONTHS

_SHORT_MONTHS = [month[:3] for month in MONTHS]
_TIME = rf"(?:({'|'.join(_SHORT_MONTHS)})[a-z]*\.?,? )?(\d{{3,4}})"
_PERIOD = re.compile(
    rf"\b(?:from|in|between|during) {_TIME} ?(?:to|and|until|till|-|–) ?{_TIME}\b", re.IGNORECASE
)


def harden(question: str, first: bool, last: bool, seed: int) -> str:
    """Return the question in hard mode. A question that states no period stays as it is.

    `first` and `last` say whether the question is about the first or the last of a fact's periods.
    "Before" fits only the first and "after" only the last, since otherwise another period's answer
    would be just as right.
    """
    if not (period := _PERIOD.search(question)):
        return question
    start, end = sorted([_month_number(*period.group(1, 2)), _month_number(*period.group(3, 4))])
    # Leave out the first and the last month, which the neighbouring periods may share.
    inside = range(start + 1, end) or range(start, start + 1)
    generator = random.Random(f"{seed} {question}")
    prepositions = ["in"]
    if len(inside) > 1:
        prepositions.append("between")
    if first:
        prepositions.append("before")
    if last:
        prepositions.append("after")
    preposition = generator.choice(prepositions)
    months = sorted(generator.sample(inside, 2 if preposition == "between" else 1))
    times = " and ".join(f"{_SHORT_MONTHS[month % 12]} {month // 12}" for month in months)
    preposition = preposition.capitalize() if period[0][0].isupper() else preposition
    return f"{question[: period.start()]}{preposition} {times}{question[period.end() :]}"


def _month_number(name: str | None, year: str) -> int:
    """Count the months since year 0. A bare year stands for its January, as in TimeQA's files."""
    return 12 * int(year) + (_SHORT_MONTHS.index(name.title()) if name else 0)
