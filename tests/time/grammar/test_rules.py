"""Wordings and their values, on Wednesday 16 June 2021. Each is worked out from a calendar."""

import json
from datetime import date
from pathlib import Path

import pytest

from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.setting import Setting

WEDNESDAY = date(2021, 6, 16)
CASES = (Path(__file__).parents[2] / "data/timex/timexes.jsonl").read_text().splitlines()


def values(text, written=WEDNESDAY):
    return " ".join(timex.value for timex in find_timexes(text, Setting(written)))


def table(rows):
    """Reads lines of `text => values`."""
    pairs = [line.partition("=>")[::2] for line in rows.strip().splitlines()]
    return pytest.mark.parametrize(("text", "expected"), [tuple(map(str.strip, p)) for p in pairs])


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: case["kind"])
def test_known_faults_of_other_taggers_need_no_model(case):
    written = case["date"] and date.fromisoformat(case["date"])
    assert values(case["text"], written).split() == case["values"]


@table("""
    Wednesday the week after next => 2021-06-30
    next week on Friday => 2021-06-25
    the last day of last month => 2021-05-31
    the 15th next month, at the latest by the 20th next month => 2021-07 2021-07-20
    the 2nd Tuesday in November 2024 => 2024-11-12
    the second to last Friday of 2019 => 2019-12-20
    the first Monday next month => 2021-07-05
    the 100th day of 2020 => 2020-04-09
    week 1 of 2021; 2020-W53 => 2021-W01 2020-W53
    the second Sunday after Easter 2019 => 2019-05-05
    the eve of 1 March 2016 => 2016-02-29
    a week on Friday; three days from tomorrow => 2021-06-25 2021-06-20
    two Sundays from now; the night before last => 2021-06-27 2021-06-14TNI
    the same day last year => 2020-06-16
    It was Friday the 13th. => 2020-11-13
    last Saturday (8 May) => 2021-05-08
    tomorrow morning at 7; at 8 tonight => 2021-06-17T07:00 2021-06-16T20:00
    We will meet from 9 to 11am on Friday. => 2021-06-18T09:00 2021-06-18T11:00 2021-06-18
    from five to six pm; at ten past six pm => 2021-06-16T17:00 2021-06-16T18:00 2021-06-16T18:10
    23/Sep/2020:10:15:32 => 2020-09-23T10:15:32
    the 18t h day of August 2014 => 2014-08-18
    I came back may twenty nine => 2021-05-29
    three quarters of a year; a quarter of an hour => P9M PT15M
    3 hours, 12 minutes and 40 seconds => PT3H12M40S
    thirty (60) days => PXD
    next Tuesday week; last Tuesday week; tomorrow fortnight => 2021-06-29 2021-06-08 2021-07-01
    Quarter past nine suits me => 2021-06-16T09:15
    ten past 9 tomorrow morning => 2021-06-17T09:10
    8 tonight => 2021-06-16T20:00
    between 1 and 3 pm tomorrow => 2021-06-17T13:00 2021-06-17T15:00
    today plus ten days; in 2 Sundays => 2021-06-26 2021-06-27
    same day next week => 2021-06-23
    previous Friday; previous month => 2021-06-11 2021-05
    the week commencing 5 July; w/c 12 July => 2021-W27 2021-W28
    last year Halloween => 2020-10-31
    on 25 04 2019; wk 7 2019; 3rd qtr 2018 => 2019-04-25 2019-W07 2018-Q3
    25.4.19 => 2019-04-25
    tmr; yday; nxt wknd; by EOM; eod Friday => 2021-06-17 2021-06-15 2021-W25-WE 2021-06 2021-06-18
    brunch this sun => 2021-06-20
    gym sat 10am => 2021-06-19T10:00
    half an hour ago; two hours ago tonight => PAST_REF PAST_REF 2021-06-16TNI
    two weeks and three days; the Ides of March 2019 => P2W3D 2019-03-15
    An hour later it sank. => PT1H
    every Monday and Friday => XXXX-WXX-1 XXXX-WXX-5
""")
def test_parts_compose(text, expected):
    assert values(text) == expected


@table("""
    Easter Monday 2020; Ash Wednesday 2019 => 2020-04-13 2019-03-06
    Orthodox Easter 2021 => 2021-05-02
    Thanksgiving 2018; Cyber Monday 2019 => 2018-11-22 2019-12-02
    Memorial Day 1960; Memorial Day 2019 => 1960-05-30 2019-05-27
    Martin Luther King Day 2020; Presidents' Day 2020 => 2020-01-20 2020-02-17
    Mother's Day 2019; Father's Day 2019 => 2019-05-12 2019-06-16
    Columbus Day 2019; Labor Day weekend 2019 => 2019-10-14 2019-W35-WE
    Chinese New Year 2020; Diwali 2019 => 2020-01-25 2019-10-27
    Rosh Hashanah 2019; Yom Kippur 2019 => 2019-09-30 2019-10-09
    Eid al-Fitr 2019; Eid al-Adha 2019 => 2019-06-04 2019-08-11
    Boxing Day, 2004; next Christmas => 2004-12-26 2021-12-25
    Diwali 1850 => XXXX-XX-XX
""")
def test_named_days(text, expected):
    assert values(text) == expected


@table("""
    It ran from March to June in 2017. => 2017-03 2017-06
    It ran on Monday and Tuesday of last week. => 2021-06-07 2021-06-08
    June 3rd, 5th, and 9th, 2022 => 2022-06-03 2022-06-05 2022-06-09
    Monday 5 - Friday 9 July => 2021-07-05 2021-07-09
    from 264 to 241 BC => BC0264 BC0241
    the 18th and 19th centuries => 17 18
    in 1914-18; in 2007–08; in 2007-08; the 2007-08 season => 1914 1918 2007 2008 2007-08 2007 2008
    in May 2006 and again in 2007-08 => 2006-05 2007 2008
""")
def test_members_of_a_range_share_their_parts(text, expected):
    assert values(text) == expected


@table("""
    In 476, Rome fell. => 0476
    on 25 December 800; AD 79; 1177 BCE => 0800-12-25 0079 BC1177
    the 5th century BC; the 490s BC => BC04 BC049
    She was born on 3/14/35. => 1935-03-14
    The lease expires on 3/14/45. => 2045-03-14
""")
def test_early_and_short_years(text, expected):
    assert values(text) == expected


@table("""
    The report is due to be published on Tuesday. => 2021-06-22
    It was closed due to the storm on Tuesday. => 2021-06-15
    Call me on Monday. => 2021-06-21
    Dinner's at half seven on Monday => 2021-06-21T07:30 2021-06-21
    dentist Tuesday => 2021-06-22
    A storm hit Tuesday. => 2021-06-15
    in a month => 2021-07
    How many days are in a year? => PXD P1Y
    The court will rule in three days. => 2021-06-19
    The bridge was built in three days. => P3D
    The worst storm in 30 years will hit. => P30Y
    It will grow over the next year. => P1Y
""")
def test_the_sentence_gives_the_tense(text, expected):
    assert values(text) == expected


@table("""
    on the Friday before the election => XXXX-WXX-5
    on Tuesday of Holy Week => XXXX-WXX-2
    on the third Friday => XXXX-WXX-5
    on 5 May of the year he was born => XXXX-05-05
    in March in the year of the flood => XXXX-03 XXXX
    in 1442 AH => XXXX
    on Canadian Thanksgiving 2019 => XXXX-XX-XX
    on Sunday, 1 January => XXXX-01-01
    on 5 March of fiscal 2019 => XXXX-03-05
    the last business day of March => XXXX-XX-XX
    The September 11 attacks changed air travel. => XXXX-09-11
    He joined the 20 September plot and the 2 June riots. => XXXX-09-20 2021-06-02
    It usually rains in March. => XXXX-03
    He died in December of 384. => XXXX-12
    on 5/3 => XXXX-XX-XX
    the fifth Monday of February 2021 =>
""")
def test_a_date_that_is_not_understood_gets_no_value(text, expected):
    assert values(text) == expected


@table("""
    He met Theresa May in 2012. => 2012
    Prices will fall next year. => 2022
    The attack was the third this month. => 2021-06
    The blast killed 8 last night. => 2021-06-15TNI
    It was posted on 5 May 2016 GMT. => 2016-05-05
    He signed until 2020 on 27 May 2016. => 2020 2016-05-27
    They lost in the quarter-finals. =>
    They sold 1200 in March. => 2021-03
    In March 1500 workers were laid off. => 2021-03
    On 6 March 98 people died. => 2021-03-06
    On Sunday Times Square was closed. => 2021-06-13
    August Wilson joined the 26th of July Movement. =>
    The Saturday Evening Post printed the Good Friday Agreement. =>
    One in 500 is in his 40s, and lives on the 3rd or 4th floor. =>
    See 42 U.S.C. 1983, Directive 2006/12/EC and pp. 1887-1902. =>
    The screen is 1920 x 1080, and my PIN is 2014. =>
    She read Orwell's 1984, and saw the film 1917. =>
    Orwell's 1949 novel was cited in 2004 by the court. => 1949 2004
    See 2004 WL 12345 and [2004] UKHL 56. =>
    Jan van Huysum said on "This Week" that it may last. =>
    They won in Week 8, in winter storms. Merry Christmas! =>
    In the first half seven were booked. =>
    They wed, and sat in the sun. =>
""")
def test_what_only_looks_like_a_date(text, expected):
    assert values(text) == expected


@table("""
    the rest of this month => 2021-06-16 2021-06
    quarter to date => 2021-04 2021-06-16
    YTD => 2021 2021-06-16
""")
def test_a_period_may_begin_or_end_today(text, expected):
    [timex] = find_timexes(text, Setting(WEDNESDAY))
    assert [period.iso() for period in timex.bounds] == expected.split()
