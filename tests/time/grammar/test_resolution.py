"""The grammar alone, with no tagger and no parser. Values are worked out from a calendar."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.values import extent
from timeloom.time.period import Period
from timeloom.time.spelling import spellings

WEDNESDAY = date(2020, 6, 10)


def read(text, written=WEDNESDAY, **setting):
    return find_timexes(text, Setting(written, **setting))


def values(text, written=WEDNESDAY, **setting):
    return " ".join(timex.value for timex in read(text, written, **setting))


def days(bounds):
    return tuple(period and period.iso() for period in bounds)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the twenty-first day of March, two thousand and twenty", "2020-03-21"),
        ("this 5th day of May in the year of our Lord nineteen hundred and six", "1906-05-05"),
        ("in nineteen ninety-six", "1996"),
        ("July Fourth, 1776", "1776-07-04"),
        ("SEPT. 5,2011 or 05-Sep-2011 or 5SEP2011", "2011-09-05 2011-09-05 2011-09-05"),
        ("January\u00a01 ,\n1998", "1998-01-01"),
        ("Tuesday, 3 March 2020", "2020-03-03"),
        ("2012-03-04T10:15:00Z", "2012-03-04T10:15:00"),
        ("at 3:30 p.m. on March 5, 2020", "2020-03-05T15:30 2020-03-05"),
        ("on March 5, 2020 at 12 a.m.", "2020-03-05 2020-03-05T00:00"),
        ("It fell at 10 p.m. Monday, and noon yesterday", "2020-06-08T22:00 2020-06-09T12:00"),
        ("at half past three in the afternoon", "2020-06-10T15:30"),
        ("at 14:05 GMT", "2020-06-10T14:05"),
        ("last night", "2020-06-09TNI"),
        ("Q3 2019; 3Q19; the third quarter of 2019; H1 2021", "2019-Q3 2019-Q3 2019-Q3 2021-H1"),
        ("the second half of last year; last quarter", "2019-H2 2020-Q1"),
        ("the 1990s; mid-1980s; the 19th century", "199 198 18"),
        ("last summer; next spring; the winter of 1994", "2019-SU 2021-SP 1994-WI"),
        ("April 12-13, 2019", "2019-04-12 2019-04-13"),
        ("3, 4 and 5 May 2020", "2020-05-03 2020-05-04 2020-05-05"),
        ("from December to March 2020", "2019-12 2020-03"),
        ("28 December 2019 to 3 January", "2019-12-28 2020-01-03"),
        ("in 1999-00", "1999 2000"),
        ("on March 3 and 15 people came", "2020-03-03"),
        ("the week of March 6, 2000", "2000-W10"),
        ("three days ago; two months ago; a decade ago", "2020-06-07 2020-04 2010"),
        ("the day before yesterday; last Wednesday", "2020-06-08 2020-06-03"),
        ("March 3, 2019. The next day. Two weeks later.", "2019-03-03 2019-03-04 2019-03-18"),
        ("In March 2019 he left. The next day he came.", "2019-03 XXXX-XX-XX"),
        ("Sales rose in Q1 2020 from a year ago.", "2020-Q1 2019-Q1"),
        ("It opened in Q3 2010. It closed one year ago.", "2010-Q3 2019"),
        ("Q3 2010; March 2015; a year earlier", "2010-Q3 2015-03 2014"),
        ("The next day he came.", "XXXX-XX-XX"),
        ("65 million years ago; 5,000 years ago", "XXXX XXXX"),
        ("2 1/2 years; one hundred eighty (180) days; 90 minutes", "P2Y6M P180D PT90M"),
        ("for an hour and a half; several weeks; [***] days", "PT1H30M PXW PXD"),
        ("every Monday; January 31 of each year; every two weeks", "XXXX-WXX-1 XXXX-01-31 P2W"),
        ("a 45-year-old, 30 years of age", ""),
        ("at 1600 Pennsylvania Avenue, under the Act of 1934, in Suite 2000", ""),
        ("version 1.2.2020 costs $1,999 and rose 20.15% in 2000 stores", ""),
        ("Section 12 may apply, and they march 20 miles", ""),
        ("on 30 February 2020, 31/31/2020 or 2020-13-45", ""),
        ("he told USA Today and the Sunday Times", ""),
    ],
)
def test_values(text, expected):
    assert values(text) == expected


@given(st.dates(date(1500, 1, 1), date(2199, 12, 31)), st.sampled_from([1, 2, 3]))
def test_every_spelling_of_a_question_reads_back_at_its_own_precision(day, parts):
    period = Period.of(*day.timetuple()[:parts])
    for spelled in spellings(period):
        assert values(f"It began in {spelled}.", None) == period.iso(), spelled


@given(st.dates(date(1990, 1, 1), date(2030, 1, 1)), st.dates(date(2001, 1, 1), date(2001, 12, 31)))
def test_tense_takes_the_nearest_such_day_on_its_side(written, wanted):
    for leaning, step in ((Leaning.PAST, -1), (Leaning.FUTURE, 1)):
        walk = [written + timedelta(step * count) for count in range(370)]
        for layout in ("%A", "%d %B"):
            text = wanted.strftime(layout)
            first = next(day for day in walk if day.strftime(layout) == text)
            assert values(text, written, leaning=lambda _, side=leaning: side) == first.isoformat()


@given(st.dates(date(1990, 1, 1), date(2030, 1, 1)))
def test_next_week_covers_the_day_seven_days_on(written):
    first, last = extent(values("next week", written))
    day = Period.of(*(written + timedelta(7)).timetuple()[:3]).first
    assert first.first <= day <= last.last == first.first + 6


def test_with_no_date_nothing_relative_is_resolved():
    text = "yesterday; next week; last year; Friday; March 5; two days ago; at 5 p.m."
    expected = "XXXX-XX-XX XXXX-WXX XXXX XXXX-WXX-5 XXXX-03-05 XXXX-XX-XX XXXX-XX-XXT17:00"
    assert values(text, None) == expected
    assert not any(any(timex.bounds) for timex in read(text, None))


@pytest.mark.parametrize(
    ("text", "order", "expected"),
    [
        ("02/03/2012", None, "2012-XX-XX"),
        ("02/03/2012", "day_first", "2012-03-02"),
        ("02/03/2012 and 25/03/2012", None, "2012-03-02"),
        ("02/03/2012 and 03/25/2012", "day_first", "2012-02-03"),
        ("02/03/2012, that is February 3, 2012", None, "2012-02-03"),
        ("02/03/2012 and 25/03/2012 and 03/25/2012", None, "2012-XX-XX"),
        ("02.03.2012", None, "2012-03-02"),
        ("03/03/2012", None, "2012-03-03"),
    ],
)
def test_day_and_month_are_settled_or_marked(text, order, expected):
    timex = read(text, order=order)[0]
    assert (timex.value, timex.ambiguous) == (expected, "X" in expected)


@pytest.mark.parametrize(
    ("text", "value", "bounds"),
    [
        ("thirty (30) days after the Effective Date", "2020-03-01", ("2020-03-01", "2020-03-01")),
        ("within 30 days of the Effective Date", "2020-03-01", ("2020-01-31", "2020-03-01")),
        ("one month after the Effective Date", "2020-02-29", ("2020-02-29", "2020-02-29")),
        ("at least 10 days prior to the Effective Date", "2020-01-21", (None, "2020-01-21")),
        (
            "no more than 30 days after the Effective Date",
            "2020-03-01",
            ("2020-01-31", "2020-03-01"),
        ),
        ("not less than 10 days before the Effective Date", "2020-01-21", (None, "2020-01-21")),
        ("the second anniversary of the Effective Date", "2022-01-31", ("2022-01-31",) * 2),
        ("for two years from the Effective Date", "P2Y", ("2020-01-31", "2022-01-31")),
    ],
)
def test_offsets_count_from_a_known_day(text, value, bounds):
    timex, anchor = read(text, contract=True, terms={"effective date": date(2020, 1, 31)})
    assert (timex.value, days(timex.bounds), timex.trigger) == (value, bounds, "the Effective Date")
    assert anchor.is_trigger


@pytest.mark.parametrize(
    ("offset", "trigger"),
    [
        ("within 10 days of", "notice"),
        ("five (5) business days after", "the Effective Date"),
        ("[***] days after", "the Effective Date"),
        ("30 days after", "the Closing Date"),
        ("30 days after", "the effective date of termination"),
        ("30 days after", "March 2020"),
    ],
)
def test_other_offsets_stay_undated_and_keep_their_trigger(offset, trigger):
    terms = {"effective date": date(2020, 1, 31)}
    timex = read(f"Pay {offset} {trigger}.", contract=True, terms=terms)[0]
    assert (timex.type, timex.offset, timex.trigger) == ("DURATION", offset, trigger)
    assert not any(timex.bounds)


def test_a_sum_is_counted_whole_and_a_range_not_at_all():
    assert values("one year and six months after March 1, 2020") == "2021-09-01 2020-03-01"
    assert values("two to three days after March 1, 2020") == "P2D P3D 2020-03-01"


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("the last three months of 2017", ("2017-10", "2017-12")),
        ("the first ten days of April 2017", ("2017-04-01", "2017-04-10")),
        ("the last two weeks of February 2020", ("2020-02-16", "2020-02-29")),
        ("the last five business days of May 2020", ("2020-05", "2020-05")),
        ("the first week of March 2020", ("2020-03-01", "2020-03-07")),
        ("two or three days ago", ("2020-06-07", "2020-06-08")),
        ("10-15 years ago", ("2005", "2010")),
    ],
)
def test_a_part_of_a_period_covers_its_own_days(text, bounds):
    assert days(read(text)[0].bounds) == bounds


def test_next_friday_is_marked_while_this_weeks_is_still_to_come():
    [timex] = read("next Friday")
    assert (timex.value, timex.ambiguous) == ("2020-06-19", True)
    assert days(timex.bounds) == ("2020-06-12", "2020-06-19")
    assert [
        (timex.value, timex.ambiguous) for timex in read("next Monday; this coming Friday")
    ] == [
        ("2020-06-15", False),
        ("2020-06-12", False),
    ]


def test_a_year_bc_has_a_value_and_no_bounds():
    [timex] = read("on 15 March 44 BC")
    assert (timex.value, days(timex.bounds)) == ("BC0044-03-15", (None, None))


def test_vague_and_fiscal_times_claim_no_more_than_they_say():
    assert days(read("more than two years ago")[0].bounds) == (None, "2018")
    assert read("about two years ago")[0].bounds.earliest.parts[0] < 2018
    assert [(timex.value, any(timex.bounds)) for timex in read("fiscal 2019")] == [("2019", False)]


def test_firm_words_settle_a_parse_that_only_leans_ahead():
    text = "The report is due to be published on Tuesday."
    assert values(text, leaning=lambda _: Leaning.RATHER_FUTURE) == "2020-06-16"
