import pytest

from timeloom.doctime.recency import Recency, recency


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("Monday", Recency.SAME_DAY),
        ("Sunday evening", Recency.DAY_BEFORE),
        ("Thursday", Recency.WEEK_BEFORE),
        ("October 10", Recency.MONTH_BEFORE),
        ("March 3 , 2012", Recency.YEAR_BEFORE),
        ("2009", Recency.EARLIER),
        ("October", Recency.AROUND),
        ("4 November", Recency.LATER),
        ("two years ago", Recency.EARLIER),
        ("ten days", Recency.UNKNOWN),
    ],
)
def test_recency_from_a_monday(expression, expected):
    assert recency(expression, "October 29 , 2012") == expected


def test_without_a_readable_date_only_phrases_have_a_recency():
    recencies = [recency(expression, "the Effective Date") for expression in ("2009", "yesterday")]
    assert recencies == [Recency.UNKNOWN, Recency.DAY_BEFORE]
