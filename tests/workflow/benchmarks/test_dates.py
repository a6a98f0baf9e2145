import pytest

from timeloom.corpora.timeml import Tag
from timeloom.corpora.wikiwars import read_wikiwars
from timeloom.locations import resource_path
from timeloom.storage.files import read_json
from timeloom.workflow.benchmarks.dates import FoundDate, outcome
from timeloom.workflow.steps.timeline import benchmark_dates

SAMPLE = resource_path("sample")


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (FoundDate(10, 18, "2012-03", False), "right"),
        (FoundDate(7, 12, "2012-03-22", True), "right"),
        (FoundDate(10, 18, "2012-03-22", False), "wrong"),
        (FoundDate(10, 18, "2013-03-01", True), "wrong"),
        (FoundDate(18, 25, "2012-03", False), "missed"),
    ],
)
def test_only_a_finder_without_precision_may_answer_a_month_with_a_day(found, expected):
    assert outcome(Tag(10, 18, "timex", "2012-03", ""), [found]) == expected


def test_nested_tags_and_entities_of_a_history(tmp_path):
    marked = 'R&amp;D <TIMEX2 val="P6M">half of <TIMEX2 val="1942">1942</TIMEX2></TIMEX2>.'
    (tmp_path / "a.key.xml").write_text(f"<DOC><TEXT>{marked}</TEXT></DOC>")
    [(name, history)] = read_wikiwars(tmp_path)
    tags = [(history.text[tag.start : tag.end], tag.value) for tag in history.tags]
    assert (name, history.text) == ("a", "R&D half of 1942.")
    assert tags == [("half of 1942", "P6M"), ("1942", "1942")]


def test_every_finder_is_scored_on_the_same_dates(tmp_path):
    benchmark_dates.main(SAMPLE / "timeml", SAMPLE / "wikiwars", tmp_path / "dates.json")
    histories = read_json(tmp_path / "dates.json")["corpora"]["histories"]
    assert {name: finder["dates"] for name, finder in histories.items()} == dict.fromkeys(
        ("timeloom", "dateparser", "datefinder"), 8
    )
    assert (histories["timeloom"]["right"], histories["timeloom"]["spurious"]) == (1, 0)
    assert 0 < histories["dateparser"]["right"] < 1
