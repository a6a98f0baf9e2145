import pytest

from timeloom.time.grammar.questions import find_date, stated_dates
from timeloom.time.reading import AmbiguousDateError


def spans(question):
    return [
        (question[date.start : date.end], date.first.iso(), date.last.iso())
        for date in stated_dates(question)
    ]


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("2012-Q3", "2012-07", "2012-09"),
        ("2011-12", "2011-12", "2011-12"),
        ("the 1990s", "1990", "1999"),
        ("Easter Sunday 2019", "2019-04-21", "2019-04-21"),
        ("the last three months of 2017", "2017-10", "2017-12"),
        ("two days after 5 May 2015", "2015-05-07", "2015-05-07"),
        ("44 BC", "-0043", "-0043"),
    ],
)
def test_a_question_reads_what_a_document_does(words, first, last):
    assert spans(f"Who came in {words}?") == [(words, first, last)]


@pytest.mark.parametrize("words", ["last year", "March", "fiscal 2019", "summer 2012", "1442 AH"])
def test_a_time_without_agreed_days_is_left_unread(words):
    assert spans(f"Who came in {words}?") == []


def test_vague_words_are_left_to_the_caller():
    assert spans("Who came in early 2012?") == [("2012", "2012", "2012")]


def test_a_date_that_cannot_be_read_is_quoted():
    with pytest.raises(ValueError, match="'31 June 2012': there is no such date"):
        stated_dates("Who came on 31 June 2012?")
    with pytest.raises(AmbiguousDateError, match="03/04/2011"):
        stated_dates("Who came on 03/04/2011?")


def test_a_surname_is_no_month():
    assert find_date("Who met Theresa May in 2012?").period.iso() == "2012"
