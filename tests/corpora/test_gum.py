from tests.builders import SAMPLE
from timeloom.corpora.gum import read_gum, shares_text
from timeloom.nlp.annotations import ROOT
from timeloom.nlp.documents import Document


def phrase(document, span):
    return " ".join(document.words[span.start : span.end])


def test_gum_units_and_nested_mentions():
    document, units, mentions = next(read_gum(SAMPLE / "gum"))
    assert (phrase(document, units[2]), *units[2][2:]) == (
        "because the island wrecked many ships .",
        1,
        "causal",
    )
    assert units[0][2:] == (ROOT, "root")
    chains = [[phrase(document, m) for m in mentions if m.cluster == cluster] for cluster in (1, 6)]
    assert chains == [["The lighthouse", "it", "the lighthouse", "its"], ["its lamp"]]


def test_an_article_is_recognised_under_another_tokenisation():
    text = "The well-known ferry left the harbour on Monday and didn't come back before the storm"
    held_out = Document("tdg", "test", [text.split()])
    same = Document("same", "train", [["Title"], text.replace("-", " - ").upper().split()])
    other = Document("other", "train", [text.split()[::-1]])
    assert shares_text([same, other], [held_out]) == {"same"}
