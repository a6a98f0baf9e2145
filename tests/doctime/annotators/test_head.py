from dataclasses import replace

import pytest

from tests.builders import SAMPLE, random_text
from timeloom.corpora.gum import read_gum
from timeloom.corpora.propbank import read_propbank
from timeloom.doctime.annotators.head import head_type, train_head
from timeloom.metrics.table import Evaluation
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
    head_class = head_type(request.param)
    texts = [random_text(replace(document, split=split)) for split in ("train", "dev")]
    settings = head_class.settings_type(hidden=32, epochs=60, learning_rate=0.02, dropout=0)
    head, history = train_head(head_class, texts, {document.name: gold}, settings, Run())
    return head, history, texts[0], gold


def test_a_head_learns_to_reproduce_its_gold_annotation(overfitted):
    head, history, text, gold = overfitted
    assert max(epoch["dev"] for epoch in history) == 1
    rows = head.scores([text], {text.document.name: gold}, Evaluation("t", "d", "dev", "head", 0))
    assert {row.value for row in rows if row.system == "head"} == {1}


def test_a_head_copes_with_one_word(overfitted):
    rows = overfitted[0].annotate(random_text(Document("d", "test", [["Yes"]])))
    assert all((row.start, row.end) == (0, 1) for row in rows)
