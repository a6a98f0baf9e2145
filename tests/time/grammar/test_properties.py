"""Periods and lengths, spelled by code that shares nothing with the grammar, and read back."""

import calendar
import sys
from datetime import date, timedelta

import pytest
from dateutil.relativedelta import relativedelta
from hypothesis import given
from hypothesis import strategies as st

from timeloom.time.grammar.expressions import find_expressions
from timeloom.time.grammar.resolution import find_timexes, resolve
from timeloom.time.grammar.setting import Setting

DAYS = st.dates(date(1000, 1, 1), date(2199, 12, 31))
RECENT_DAYS = st.dates(date(1950, 1, 1), date(2050, 1, 1))
ONES = [
    "", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
NTHS = ["first", "second", "third", "fourth"]
DAY_LAYOUTS = [
    "%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%Y-%b-%d", "%Y %B {day}", "%d-%b-%Y", "%d%b%Y",
    "{day} %B %Y", "{day} %B, %Y", "{day} %B in %Y", "%B {day}, %Y", "%b. {nth}, %Y",
    "%B, {nth} %Y", "%B the {nth}, %Y", "the {nth} of %B %Y", "the {nth} day of %B, %Y",
    "%A, {day} %B %Y", "%a %b {day} %Y", "%A ({day} %B %Y)", "%A the {nth} of %B of %Y",
]  # fmt: skip
MONTH_LAYOUTS = ["%B %Y", "%b %Y", "%B, %Y", "%B of %Y", "%B in %Y", "%m/%Y", "%b-%Y", "%Y %B"]
QUARTER_LAYOUTS = ["Q{n} %Y", "%Y-Q{n}", "%Y Q{n}", "{n}Q %Y", "the {nth} quarter of %Y"]


def in_words(number):
    if number >= 100:
        rest = f" and {in_words(number % 100)}" if number % 100 else ""
        return f"{ONES[number // 100]} hundred{rest}"
    if number < 20:
        return ONES[number]
    return f"{TENS[number // 10]}-{ONES[number % 10]}".removesuffix("-")


def with_suffix(day):
    return f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def values(text, written=None):
    return [timex.value for timex in find_timexes(text, Setting(written))]


@given(DAYS)
def test_a_day_reads_back(day):
    for layout in DAY_LAYOUTS:
        if "%b." in layout and day.month == 5:
            continue
        words = day.strftime(layout.format(day=day.day, nth=with_suffix(day.day)))
        for text in (f"It began on {words}.", f"IT BEGAN ON {words.upper()}."):
            assert values(text) == [day.isoformat()], text


@given(DAYS)
def test_a_month_and_a_quarter_read_back(day):
    for layout in MONTH_LAYOUTS:
        assert values(f"It began in {day:{layout}}.") == [f"{day:%Y-%m}"], layout
    quarter = (day.month + 2) // 3
    for layout in QUARTER_LAYOUTS:
        words = day.strftime(layout.format(n=quarter, nth=NTHS[quarter - 1]))
        assert values(f"It began in {words}.") == [f"{day.year}-Q{quarter}"], words


@given(st.integers(1, 2000))
def test_a_year_of_either_era_reads_back(year):
    assert values(f"in {year} BC, in AD {year} and in {year} CE") == [
        f"BC{year:04}",
        f"{year:04}",
        f"{year:04}",
    ]


@given(DAYS)
def test_the_nth_weekday_reads_back(day):
    days_left = calendar.monthrange(day.year, day.month)[1] - day.day
    nth = "last" if days_left < 7 else NTHS[(day.day - 1) // 7]
    assert values(f"on the {nth} {day:%A of %B %Y}") == [day.isoformat()]


@given(RECENT_DAYS, st.integers(-7, 13))
def test_a_weekday_of_a_relative_week_reads_back(written, days_from_monday):
    day = written + timedelta(days_from_monday - written.weekday())
    week = ["last", "this", "next"][days_from_monday // 7 + 1]
    for words in (f"{day:%A} of {week} week", f"{day:%A} {week} week", f"{week} week on {day:%A}"):
        assert values(words, written) == [day.isoformat()], words


@given(
    st.dictionaries(st.sampled_from(["years", "months", "days"]), st.integers(1, 400), min_size=1),
    st.sampled_from(["{digits}", "{words}", "{words} ({digits})"]),
    st.sampled_from([" ", ", ", " and "]),
    RECENT_DAYS,
)
def test_a_length_reads_back_and_is_counted_whole(counts, layout, joint, written):
    amounts = [(counts[unit], unit) for unit in ("years", "months", "days") if unit in counts]
    words = joint.join(
        f"{layout.format(digits=count, words=in_words(count))} {unit}" for count, unit in amounts
    )
    iso = "".join(f"{count}{unit[0].upper()}" for count, unit in amounts)
    assert values(f"It lasted {words}.") == [f"P{iso}"]
    earlier = (written - relativedelta(**counts)).isoformat()
    assert values(f"It began {words} ago today.", written) == [earlier]


PIECES = (
    "0 5 12 31 476 9999 2020 2020-02-29 1/2/03 3:30 May Friday Easter of the next last first day"
    " days year week ago after to and - / . , : ( ) ' s th at in Q 4 noon pm BC half fiscal"
)


@given(
    st.lists(st.sampled_from(PIECES.split())),
    st.sampled_from([None, date.min, date(2021, 6, 16), date.max]),
)
def test_any_text_gives_spans_in_order(words, written):
    for text in (" ".join(words), "".join(words)):
        timexes = resolve(text, find_expressions(text, [(0, len(text))]), Setting(written))
        edges = [edge for timex in timexes for edge in (timex.start, timex.end)]
        assert edges == sorted(edges)


def calls_to_read(text):
    """Counting calls, unlike timing them, gives the same figure on a busy machine."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        find_timexes(text, Setting(date(2021, 6, 16)))
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    ("piece", "ending"),
    [
        ("1, ", "2 May 2020"),
        ("one hundred and ", "days"),
        ("the day after ", "tomorrow"),
        ("2 days after ", "5 May 2020"),
        ("1 year, 2 months and ", ""),
        ("May, ", "June 2020"),
        ("May to ", ""),
        ("Monday - ", ""),
        ("early ", "2020"),
        ("In 1941 on 5 May. ", ""),
        ("5 pm to ", "Friday"),
    ],
)
def test_the_work_grows_no_faster_than_the_text(piece, ending):
    assert calls_to_read(piece * 160 + ending) < 2.4 * calls_to_read(piece * 80 + ending)
