import pytest
from hypothesis import given
from hypothesis import strategies as st

from timeloom.time.grammar.questions import find_date
from timeloom.time.period import period_around
from timeloom.time.reading import AmbiguousDateError, read_date
from timeloom.time.spelling import spellings


@given(st.integers(-900_000, 60_000), st.sampled_from(["day", "month", "year"]))
def test_every_spelling_reads_back(day, granularity):
    period = period_around(day, granularity)
    assert read_date(period.iso()) == period
    for spelling in spellings(period):
        assert read_date(spelling) == period
        assert find_date(f"Who came before {spelling}, and left?") == (
            16,
            16 + len(spelling),
            period,
        )


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("8 May 2013", "2013-05-08"),
        ("2013", "2013"),
        ("2013-05", "2013-05"),
        ("Nov, 2010", "2010-11"),
        ("July 21st, 2011", "2011-07-21"),
        ("2012-11-20", "2012-11-20"),
        ("21.06.2008", "2008-06-21"),
        ("Oct. 2014", "2014-10"),
        ("the 5th of May 2010", "2010-05-05"),
        ("2015-05-1", "2015-05-01"),
        ("April, the year of 2008", "2008-04"),
        ("11/30/2012", "2012-11-30"),
    ],
)
def test_dates_in_questions(written, expected):
    assert find_date(f"Who visited Avaloria in {written}?").period.iso() == expected


@pytest.mark.parametrize(
    "text",
    [
        "Who hosted Expo 2010?",
        "Who met Theresa May?",
        "Who came on 30 February 2012?",
        "On 03/04/2011?",
    ],
)
def test_no_date_is_made_up_or_cut_short(text):
    assert find_date(text) is None


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("2011-03-04 00:00:00", "2011-03-04"),
        ("2011-03-04T23:30:00+02:00", "2011-03-04"),
        ("Friday, March 4, 2011", "2011-03-04"),
        ("20110304", "2011-03-04"),
        ("04-Mar-2011", "2011-03-04"),
        ("1952-##-##", "1952"),
        ("360-05-##", "0360-05"),
        ("-431-##-##", "-0431"),
        ("05/05/2011", "2011-05-05"),
    ],
)
def test_dates_in_cells(cell, expected):
    assert read_date(cell).iso() == expected


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("40606", "day number"),
        ("3/4/11", "four digits"),
        ("2011-13", "no such date"),
        ("soon", "like"),
    ],
)
def test_an_unreadable_cell_names_the_cause(cell, cause):
    with pytest.raises(ValueError, match=cause):
        read_date(cell)


def test_day_and_month_are_not_guessed():
    with pytest.raises(AmbiguousDateError):
        read_date("03/04/2011")
    assert read_date("03/04/2011", "day_first").iso() == "2011-04-03"
    assert read_date("03/04/2011", "month_first").iso() == "2011-03-04"
