"""States, "not until", "no longer" and "respectively", in texts of Monday 15 March 2021."""

import pytest

from tests.timeline.test_analysis import analysed, bounds, event


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Marren worked at Norvik from 2007 to 2010.", "worked", "2007/2010"),
        ("From 1998 until 2004, he taught at Leeds.", "taught", "1998/2004"),
        ("He served as mayor from May 1991 until his death in 1999.", "served", "1991-05/1999"),
        ("She led the party for six years from 2001.", "led", "2001/2007"),
        ("From 1998 until 2004, he was a professor at Leeds.", "was", "1998/2004"),
        ("Starting in 2003, she ran the lab until 2009.", "ran", "2003/2009"),
        ("She was elected in 1991 and served until 1999.", "served", "1991/1999"),
        ("In 2001 he moved to Paris, where he lived until 2006.", "lived", "2001/2006"),
    ],
)
def test_a_state_holds_from_its_start_to_its_end(models, text, word, expected):
    analysis = analysed(models, text)
    assert (bounds(analysis, word), event(analysis, word).lasts) == (expected, True)


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Marren joined Norvik in 2005 and left three years later.", "left", "2008/2008"),
        ("The bridge was built between 1990 and 1995.", "built", "1990/1995"),
        ("He stayed at Norvik until 2010.", "stayed", "/2010"),
        ("They moved the deadline from 3 May to 9 June.", "moved", "/2021-03-15"),
        ("It opened and closed the depot in 2008 and 2013, respectively.", "opened", "2008/2008"),
    ],
)
def test_what_is_no_state(models, text, word, expected):
    analysis = analysed(models, text)
    assert (bounds(analysis, word), event(analysis, word).lasts) == (expected, False)


@pytest.mark.parametrize(
    ("text", "word", "expected", "modality"),
    [
        ("It was not until 1998 that the firm made a profit.", "made", "1998/1998", "actual"),
        ("Not until March 2020 did the plant reopen.", "reopen", "2020-03/2020-03", "actual"),
        ("Nobody noticed the leak until 2019.", "noticed", "2019/2019", "actual"),
        ("He did not leave until the war ended in 1945.", "leave", "1945/1945", "actual"),
        ("The plant will not reopen until 2023.", "reopen", "2023/2023", "planned"),
    ],
)
def test_not_until_dates_an_event(models, text, word, expected, modality):
    analysis = analysed(models, text)
    found = event(analysis, word)
    assert (bounds(analysis, word), found.modality, found.negated) == (expected, modality, False)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("By 2015, Norvik no longer owned the depot.", "owned"),
        ("Norvik does not supply Dorran any more.", "supply"),
    ],
)
def test_no_longer_is_negative_and_has_no_time(models, text, word):
    found = event(analysed(models, text), word)
    assert (found.negated, found.bounds, found.date) == (True, (None, None), (None, None))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ilse Marren joined Norvik in 2005. She left three years later.",
            [(("Ilse Marren", "be at", "Norvik"), "2005/2008")],
        ),
        (
            "Norvik bought Tessel in 1999. Norvik sold Tessel in May 2004.",
            [(("Norvik", "own", "Tessel"), "1999-01/2004-05")],
        ),
        ("Norvik bought Tessel in 1999. Norvik sold Dorran in 2004.", []),
        ("Ilse Marren joined Norvik in 2005. Piet Oost left Norvik in 2008.", []),
    ],
)
def test_a_fact_that_undoes_another_ends_a_state(models, text, expected):
    tenures = analysed(models, text).tenures
    assert [(tenure.triple, tenure.period.iso()) for tenure in tenures] == expected
