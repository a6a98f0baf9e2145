import pytest

from tests.builders import event
from timeloom.kg.query import Query
from timeloom.multitq.answering.error_causes import Diagnosis
from timeloom.multitq.answering.mentions import Mentions
from timeloom.time.reading import read_date

DIAGNOSIS = Diagnosis(
    [
        event("A", "visited", "B", "2011-03-04"),
        event("A", "visited", "B", "2012-07-01"),
        event("C", "visited", "B", "2012-01-01"),
        event("D", "accused", "B", "2011-05-05"),
        event("B", "visited", "E", "2011-06-06"),
        event("B", "accused", "A", "2013-08-08"),
        event("F", "visited", "E", "2011-06-06"),
    ]
)
WHO = Query(None, "visited", "B", "in", read_date("2011")), Mentions(["B"], "2011", "")
WHEN = (
    Query("A", "visited", "B", order="first", granularity="month"),
    Mentions(["B", "A"], None, ""),
)


@pytest.mark.parametrize(
    ("asked", "answer", "cause"),
    [
        ((WHO[0], Mentions(["E"], "2011", "")), "C", "linking"),
        ((WHO[0], Mentions(["B"], None, "")), "C", "linking"),
        (WHO, "2011-03-04", "answer_type"),
        (WHO, "C", "time_constraint"),
        (WHO, "D", "relation"),
        (WHO, "E", "relation"),
        (WHO, "F", "no_such_fact"),
        (WHEN, "C", "answer_type"),
        (WHEN, "2012-07-20", "time_constraint"),
        (WHEN, "2013-08-01", "relation"),
        (WHEN, "2011-05-05", "no_such_fact"),
    ],
)
def test_causes_worked_by_hand(asked, answer, cause):
    assert DIAGNOSIS.cause(*asked, answer) == cause
