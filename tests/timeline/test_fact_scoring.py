"""CaRB's measure, on cases that were worked by hand."""

import pytest

from tests.builders import SAMPLE
from timeloom.corpora.carb import Extraction, read_carb
from timeloom.metrics.table import Evaluation
from timeloom.timeline.fact_scoring import as_extraction, credit, match, score_facts


def extraction(written):
    subject, relation, *rest = written.split(" | ")
    return Extraction(relation, (subject, *rest))


@pytest.mark.parametrize(
    ("gold", "predicted", "expected"),
    [
        ("Ada | ate | an apple | at noon", "Ada | ate | an apple at noon", (1, 1)),
        ("Ada | ate | an apple | at noon", "Ada | ate | red apple", (3 / 4, 3 / 6)),
        ("Ada | ate | an apple", "an apple | ate | Ada", (1 / 4, 1 / 4)),
        ("Ada | ate | an apple", "Ada | bought | an apple", (0, 0)),
        ("Ada | ate | an apple", "Ada | ate", (0, 0)),
        ("Ada | ate", "Ada | ate | an apple", (1, 1)),
        ("Ada | was | a cook", "Ada | be | cook", (1, 3 / 4)),
        ("Ada | said | it rains", "it rains | said | Ada", (1, 1)),
    ],
)
def test_words_are_matched_within_their_slots(gold, predicted, expected):
    assert match(extraction(gold), extraction(predicted)) == pytest.approx(expected)


def test_one_prediction_recalls_two_tuples_but_a_repeat_earns_no_precision():
    gold = [extraction("I | ate | apples"), extraction("I | ate | pears")]
    both = extraction("I | ate | apples and pears")
    assert credit(gold, [both]) == pytest.approx((3 / 5, 1, 2, 2))
    assert credit(gold[:1], [gold[0], gold[0]]) == (1, 2, 1, 1)
    credits = [credit(gold, [both]), credit(gold, [])]
    rows = score_facts(credits, Evaluation("facts", "carb", "dev", "timeline", 0))
    assert [row.value for row in rows] == pytest.approx([3 / 5, 1 / 2, 6 / 11])


def test_a_fact_is_worded_as_the_corpus_would():
    worded = as_extraction(("Ada", "sell to", "Helix's owner"), "sold", "sell")
    assert worded == extraction("Ada | sold to | Helix 's owner")


def test_the_reader_drops_contexts():
    *_, last = read_carb(SAMPLE / "carb", "dev").values()
    assert last == [extraction("Tern Glassworks | had closed | its furnace")]
