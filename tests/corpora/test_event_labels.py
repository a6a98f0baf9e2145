import pytest

from tests.builders import SAMPLE
from timeloom.corpora.event_labels import (
    NO_FACT,
    EventLabel,
    read_event_labels,
    read_marked_passages,
)
from timeloom.corpora.factuality import labels_on, read_factuality
from timeloom.nlp.documents import Document


def test_marks_become_labels_on_the_words(tmp_path):
    (tmp_path / "a.txt").write_text("It didn't {sail|A-}. They may {re-open|M} it.\n")
    ((document, labels),) = read_marked_passages(tmp_path / "a.txt")
    assert "{" not in "".join(document.words)
    assert [(document.words[label.word], *label[1:3]) for label in labels] == [
        ("sail", "actual", "negative"),
        ("open", "possible", "positive"),
    ]


def test_a_tdg_article_is_found_by_its_number(tmp_path):
    table = tmp_path / "events.csv"
    table.write_text(
        "corpus,document,modality,polarity,date,words\n"
        "tdg,7,planned,positive,2030,9 2\ngum,7,actual,positive,,1\n"
    )
    documents = [Document(f'<doc id="{number}" title="A">', "dev", []) for number in (7, 77)]
    assert read_event_labels(table, "tdg", documents) == {
        documents[0].name: [EventLabel(word, "planned", "positive", "2030") for word in (2, 9)]
    }


def test_factuality_moves_to_the_same_sentence_of_another_release():
    scored = read_factuality(SAMPLE / "uds_factuality", SAMPLE / "uds_text", "train")
    sentences = ["We baked some bread .", "The oven was not hot ."]
    document = Document("d", "train", [sentence.split() for sentence in sentences])
    assert labels_on([document], scored) == {"d": [EventLabel(9, NO_FACT, "positive")]}


@pytest.mark.mirror
def test_uds_has_its_published_number_of_predicates(corpora):
    sources = corpora["uds_factuality"], corpora["uds_text"]
    splits = [read_factuality(*sources, split) for split in ("train", "dev", "test")]
    assert sum(len(scores) for split in splits for _, scores in split) == 27_403
