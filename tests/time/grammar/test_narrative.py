"""Dates without a year in a history, and in news that looks back."""

from datetime import date

import pytest

from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.setting import Setting


def last_value(text, written=None):
    return find_timexes(text, Setting(written))[-1].value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In March 1965 he left.\n\nHe came back in December.", "1965-12"),
        ("The siege began on 12 November 1702. The town fell on 8 February.", "1703-02-08"),
        ("On 9 June 1702 it fell. The north had been lost in April.", "1702-04"),
        ("In February 1703 it fell. It had been besieged since November.", "1702-11"),
        ("In 1925 he moved. That autumn he married, and in January he left.", "1926-01"),
        (
            "He died on 5 May 1821. The next day it rained. Two weeks later it stopped.",
            "1821-05-20",
        ),
        ("On 5 May 1821 he fell ill, and on the 9th he died.", "1821-05-09"),
        ("On 1 May 1821 he fell ill, and on the 27th he died.", "1821-05-27"),
        ("In 1966 he won. The 1967 session began on 11 January.", "1967-01-11"),
        ("In 480 BC they sailed. In 479 they lost, and in June they left.", "BC0479-06"),
        ("In 1790 he founded the Club of '89.", "1789"),
        ("In May 1941 they broke the 1923 treaty. In June they invaded.", "1941-06"),
        ("He was born in the 1940s. In June he left.", "XXXX-06"),
        ("In 1941 they marched. On Friday they rested.", "XXXX-WXX-5"),
    ],
)
def test_a_history_gives_the_year(text, expected):
    assert last_value(text) == expected


def test_a_date_in_passing_does_not_move_the_story():
    text = "On 2 May 1964 it began, as papers released in June 2005 show. On 4 August it ended."
    timexes = find_timexes(f"{text} In March 1965 more came.", Setting())
    assert timexes[2].value == "1964-08-04"


def test_that_year_is_the_one_just_named_even_in_passing():
    text = "In 1905 he began a hall that opened in 1908. That year he wed. In 1906 he was ill."
    assert find_timexes(text, Setting())[2].value == "1908"


@pytest.mark.parametrize(("start", "expected"), [(1995, "1997"), (1991, "XXXX")])
def test_a_count_must_agree_with_the_year_that_follows_it(start, expected):
    text = f"In {start} he sang. Two years later, in 1997, he left."
    assert find_timexes(text, Setting())[1].value == expected


def test_a_history_keeps_to_its_own_time_though_it_has_a_date():
    text = (
        "In 1701 war came. In 1702 it spread.\n\nIn May 1703 it ended.\n\nIn July they went home."
    )
    assert last_value(text, date(2021, 6, 16)) == "1703-07"


@pytest.mark.parametrize(
    ("text", "written", "expected"),
    [
        ("The firm, founded in 1950, said on Monday that it closed in March.", None, "XXXX-03"),
        ("Today he left. The jet fell in December 1988. He agreed in April.", 2021, "2021-04"),
        ("In March 1965 he left, she said today.\n\nHe came back in May.", 2021, "2021-05"),
        ("Last year, the firm closed its depot in March.", 2021, "2020-03"),
        ("Last year it closed, and it will reopen in March.", 2021, "2022-03"),
        ("Last week, the board met on Monday.", 2021, "2021-06-07"),
    ],
)
def test_news_keeps_to_its_own_date(text, written, expected):
    assert last_value(text, written and date(written, 6, 16)) == expected
