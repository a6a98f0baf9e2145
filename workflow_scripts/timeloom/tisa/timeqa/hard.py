"""TimeQA's hard mode: a question's period gives way to a time inside it."""

import random
import re

from timeloom.time.spelling import MONTHS

_SHORT = [month[:3] for month in MONTHS]
_TIME = rf"(?:({'|'.join(_SHORT)})[a-z]*\.?,? )?(\d{{3,4}})"
_PERIOD = re.compile(
    rf"\b(?:from|in|between|during) {_TIME} ?(?:to|and|until|till|-|–) ?{_TIME}\b", re.IGNORECASE
)


def harden(question: str, first: bool, last: bool, seed: int) -> str:
    """A question that states no period stays as it is.

    "Before" fits only the `first` of a fact's periods and "after" only the `last`: otherwise
    another period's answer would be as right.
    """
    if not (period := _PERIOD.search(question)):
        return question
    start, end = sorted([_month(*period.group(1, 2)), _month(*period.group(3, 4))])
    # Its first and last month may be shared with the periods around it.
    inside = range(start + 1, end) or range(start, start + 1)
    chance = random.Random(f"{seed} {question}")
    word = chance.choice(
        ["in"] + ["between"] * (len(inside) > 1) + ["before"] * first + ["after"] * last
    )
    months = sorted(chance.sample(inside, 2 if word == "between" else 1))
    times = " and ".join(f"{_SHORT[month % 12]} {month // 12}" for month in months)
    word = word.capitalize() if period[0][0].isupper() else word
    return f"{question[: period.start()]}{word} {times}{question[period.end() :]}"


def _month(name: str | None, year: str) -> int:
    """Since year 0. A bare year stands for its January, as in TimeQA's own files."""
    return 12 * int(year) + (_SHORT.index(name.title()) if name else 0)
