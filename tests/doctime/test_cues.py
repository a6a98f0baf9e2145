from dataclasses import replace
from typing import get_args

import pytest

from tests.builders import inputs_of, random_text, sample_graphs
from timeloom.config import doctime as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.layers import DISTANCES
from timeloom.doctime.clauses import CONNECTIVES, Clauses, Tense
from timeloom.doctime.cues import cue_sizes
from timeloom.doctime.recency import Recency, recency
from timeloom.nlp.annotations import Node, Token
from timeloom.nlp.documents import Document


@pytest.mark.parametrize("cue", get_args(config.Cue))
def test_each_column_stays_within_its_stated_size(cue):
    for document, _ in sample_graphs():
        inputs = inputs_of(document, config.DocTime(cues=(cue,)))
        for columns, sizes in zip(
            (inputs.node_cues, inputs.pair_cues), cue_sizes([cue]), strict=True
        ):
            assert columns.min() >= 0
            assert all(a < b for a, b in zip(columns.amax(0).tolist(), sizes, strict=True))


def test_paragraph_cues_worked_by_hand():
    words = Document("d", "test", [["date"], ["a", "b"], ["c"], ["d"]], [1, 3])
    nodes = [Node(word, word + 1, "event" if word else "timex") for word in range(5)]
    inputs = inputs_of(Annotated(random_text(words), nodes), config.DocTime(cues=("paragraphs",)))
    # The paragraph, the sentence within it, and the events before and after within it.
    assert (inputs.node_cues[1:, 1:] - DISTANCES // 2).tolist() == [
        [1, 0, 0, 2],
        [1, 0, 1, 1],
        [1, 1, 2, 0],
        [2, 0, 0, 0],
    ]
    of_c = (inputs.candidates.children == 3) & (inputs.candidates.parents > 0)
    assert (inputs.pair_cues[of_c, 1] - 1 - DISTANCES // 2).tolist() == [0, 0, 1]


def test_tense_connective_and_quotation():
    rows = [
        ('"', '"', "``", "punct", 3),
        ("We", "we", "PRP", "nsubj", 3),
        ("will", "will", "MD", "aux", 3),
        ("go", "go", "VB", "ROOT", 3),
        ('"', '"', "''", "punct", 3),
        ("after", "after", "IN", "mark", 8),
        ("it", "it", "PRP", "nsubj", 8),
        ("has", "have", "VBZ", "aux", 8),
        ("rained", "rain", "VBN", "advcl", 3),
        ("during", "during", "IN", "prep", 8),
        ("talks", "talk", "NNS", "pobj", 9),
    ]
    text = random_text(Document("d", "test", [[row[0] for row in rows]]))
    clauses = Clauses(replace(text, tokens=[Token(*row[1:]) for row in rows]))
    assert [
        (clauses.tense(word), CONNECTIVES[clauses.connective(word)], clauses.quoted[word])
        for word in (3, 8, 10)
    ] == [(Tense.FUTURE, "", True), (Tense.PRESENT_PERFECT, "after", False), (0, "during", False)]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("Monday", Recency.SAME_DAY),
        ("Sunday evening", Recency.DAY_BEFORE),
        ("Thursday", Recency.WEEK_BEFORE),
        ("October 10", Recency.MONTH_BEFORE),
        ("March 3 , 2012", Recency.YEAR_BEFORE),
        ("2009", Recency.EARLIER),
        ("October", Recency.AROUND),
        ("4 November", Recency.LATER),
        ("two years ago", Recency.EARLIER),
        ("ten days", Recency.UNKNOWN),
    ],
)
def test_recency_from_a_monday(expression, expected):
    assert recency(expression, "October 29 , 2012") == expected


def test_without_a_readable_date_only_phrases_have_a_recency():
    found = [recency(expression, "the Effective Date") for expression in ("2009", "yesterday")]
    assert found == [Recency.UNKNOWN, Recency.DAY_BEFORE]
