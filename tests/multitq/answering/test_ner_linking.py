import pytest
from transformers import AutoConfig, AutoTokenizer, BertForTokenClassification

from timeloom.errors import InputError
from timeloom.multitq.answering.ner_linking import link_spans, named_spans, spans_of_tags


def test_tags_become_spans():
    tags = ["I-LOC", "B-LOC", "I-LOC", "I-PER", "O", "I-PER", "I-PER"]
    words = [(2 * index, 2 * index + 1) for index in range(len(tags))]
    assert list(spans_of_tags(tags, words)) == [(0, 1), (2, 5), (6, 7), (10, 13)]


def test_the_most_similar_name_wins_and_then_the_busiest():
    """By Eq. 9, "Thai" is 8/12 like Thailand and 8/21 like its police; "Ira" is 6/7 like both."""
    degrees = {"Police (Thailand)": 9, "Thailand": 1, "Iran": 2, "Iraq": 5}
    (found,) = link_spans(["Thai police, Ira"], [[(0, 4), (13, 16)]], degrees)
    assert found == [(0, 4, "Thailand"), (13, 16, "Iraq")]


def test_whole_words_are_tagged_whatever_their_pieces(tmp_path, tiny_encoder):
    labels = {0: "O", 1: "B-LOC"}
    model = BertForTokenClassification(
        AutoConfig.from_pretrained(tiny_encoder, id2label=labels, label2id={"O": 0, "B-LOC": 1})
    )
    model.classifier.bias.data[1] = 100
    model.save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(tmp_path)
    assert named_spans(str(tmp_path), ["Chad  met Mali", "Peru"]) == [
        [(0, 4), (6, 9), (10, 14)],
        [(0, 4)],
    ]


def test_an_encoder_without_a_tagger_is_refused(tiny_encoder):
    with pytest.raises(InputError, match="not a trained NER model"):
        named_spans(tiny_encoder, ["Chad"])
