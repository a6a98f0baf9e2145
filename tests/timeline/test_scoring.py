from types import SimpleNamespace

import pytest

from timeloom.corpora.timeml import Tag, TimeML
from timeloom.metrics.table import Evaluation
from timeloom.timeline.scoring import score_timeml


def test_tempeval_scores_by_hand():
    """Three gold and four found: two overlap, one of them exactly, and one has the right value."""
    tags = [Tag(10 * n, 10 * n + 5, "timex", str(2000 + n), f"t{n}") for n in (1, 2, 3)]
    spans = [(10, 15, "2001"), (20, 22, "1999"), (23, 24, "2002"), (50, 55, "2003")]
    timexes = {n: SimpleNamespace(start=a, end=b, value=v) for n, (a, b, v) in enumerate(spans)}
    found = SimpleNamespace(timexes=timexes, events={})
    rows = score_timeml([(TimeML("", None, tags, [], []), found)], Evaluation("", "", "", "", 0))
    scores = {row.metric: row.value for row in rows if row.task == "timex"}
    assert scores == pytest.approx({"relaxed_f1": 4 / 7, "strict_f1": 2 / 7, "value_f1": 2 / 7})
