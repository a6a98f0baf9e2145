from dataclasses import replace
from itertools import pairwise, product

import pytest
import torch

from tests.builders import SAMPLE, random_text
from timeloom.corpora.gum import read_gum
from timeloom.corpora.propbank import read_propbank
from timeloom.doctime.annotators.coref import conll_scores
from timeloom.doctime.annotators.head import head_type, train_head
from timeloom.doctime.annotators.layers import span_means
from timeloom.doctime.annotators.tagging import best_tags, to_spans, to_tags
from timeloom.metrics.table import Evaluation
from timeloom.nlp.annotations import Mention
from timeloom.nlp.documents import Document
from timeloom.training.run import Run


@pytest.fixture(scope="module", params=["srl", "rst", "coref"])
def overfitted(request):
    """A head trained on one document that is also its dev set."""
    if request.param == "srl":
        document, gold = next(read_propbank(SAMPLE / "propbank", SAMPLE / "ewt"))
    else:
        document, units, mentions = next(read_gum(SAMPLE / "gum"))
        gold = units if request.param == "rst" else mentions
    kind = head_type(request.param)
    texts = [random_text(replace(document, split=split)) for split in ("train", "dev")]
    settings = kind.settings_type(hidden=32, epochs=60, learning_rate=0.02, dropout=0)
    head, history = train_head(kind, texts, {document.name: gold}, settings, Run())
    return head, history, texts[0], gold


def test_a_head_learns_to_reproduce_its_gold_annotation(overfitted):
    head, history, text, gold = overfitted
    assert max(epoch["dev"] for epoch in history) == 1
    rows = head.scores([text], {text.document.name: gold}, Evaluation("t", "d", "dev", "head", 0))
    assert {row.value for row in rows if row.system == "head"} == {1}


def test_a_head_copes_with_one_word(overfitted):
    rows = overfitted[0].annotate(random_text(Document("d", "test", [["Yes"]])))
    assert all((row.start, row.end) == (0, 1) for row in rows)


def test_the_best_tags_are_the_best_of_all_legal_sequences():
    torch.manual_seed(0)
    scores = torch.randn(30, 4, 5)
    legal = [
        tags
        for tags in product(range(5), repeat=4)
        if all(
            tag not in (2, 4) or before in (tag - 1, tag) for before, tag in pairwise((0, *tags))
        )
    ]
    expected = [list(max(legal, key=lambda tags: own[range(4), tags].sum())) for own in scores]
    assert best_tags(scores) == expected


def test_touching_spans_stay_apart():
    spans = [(0, 2, 1), (2, 3, 1), (4, 5, 0)]
    assert to_spans(to_tags(spans, 6)) == spans


def test_span_means():
    means = span_means(torch.arange(5.0)[:, None], torch.tensor([3, 0]), torch.tensor([5, 4]))
    assert means.flatten().tolist() == [3.5, 1.5]


def test_conll_scores_worked_by_hand():
    def mentions(*clusters):
        return [
            Mention(c, ord(name), ord(name) + 1)
            for c, names in enumerate(clusters)
            for name in names
        ]

    # MUC: 2 of 5 links each way. B³: recall 5/12, precision 1/2. CEAF-e: 1.3 over 2 and 3 entities.
    scores = conll_scores([mentions("abc", "defg", "z")], [mentions("ab", "cd", "fghi")])
    expected = {"muc_f1": 0.4, "b_cubed_f1": 5 / 11, "ceaf_e_f1": 0.52}
    assert scores == pytest.approx({**expected, "conll_f1": sum(expected.values()) / 3})
