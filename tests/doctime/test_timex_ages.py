import pytest

from timeloom.corpora.tdg import EVENT, TIMEX
from timeloom.doctime.timex_ages import Age, timex_ages
from timeloom.nlp.annotations import Node


def age(expression, first_line, kind=TIMEX):
    words = f"{first_line} {expression}".split()
    border = len(first_line.split())
    return timex_ages(words, [Node(0, border, TIMEX), Node(border, len(words), kind)])[1]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("Monday", Age.SAME_DAY),
        ("Sunday evening", Age.DAY_BEFORE),
        ("Thursday", Age.WEEK_BEFORE),
        ("October 10", Age.MONTH_BEFORE),
        ("March 3 , 2012", Age.YEAR_BEFORE),
        ("2009", Age.EARLIER),
        ("October", Age.AROUND),
        ("currently", Age.AROUND),
        ("4 November", Age.LATER),
        ("two years ago", Age.EARLIER),
        ("ten days", Age.UNKNOWN),
        ("Oct. 28", Age.DAY_BEFORE),
        ("three days ago", Age.WEEK_BEFORE),
        ("the 1990s", Age.EARLIER),
    ],
)
def test_ages_from_a_monday(expression, expected):
    assert age(expression, "October 29 , 2012") == expected


def test_without_a_readable_date_only_relative_expressions_have_an_age():
    ages = [age(expression, "the Effective Date") for expression in ("2009", "yesterday")]
    assert ages == [Age.UNKNOWN, Age.DAY_BEFORE]


def test_an_event_has_no_age():
    assert age("March", "October 29 , 2012", EVENT) == Age.UNKNOWN
