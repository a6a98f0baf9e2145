"""The exports beside the torch networks that they were traced from, on other shapes."""

import numpy as np
import pytest

from tests.builders import random_text
from timeloom.distilled import export, reader
from timeloom.distilled.runtime import open_reader
from timeloom.doctime.inference import coreference
from timeloom.nlp.annotations import ROOT, Node
from timeloom.nlp.documents import Document
from timeloom.storage.models import write_description


def packed(student, folder):
    export.export_networks(student, folder)
    write_description(folder, student.description)
    return open_reader(folder)


@pytest.fixture(scope="module")
def unquantised(student, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(export, "_QUANTISED", {})
        return packed(student, tmp_path_factory.mktemp("exported"))


def long_text(lessons, repeats):
    sentences = [sentence for lesson in lessons[:2] for sentence in lesson.text.document.sentences]
    return random_text(Document("long", "test", sentences * repeats))


@pytest.mark.parametrize("size", ["one word", "a story", "a long text"])
def test_every_export_gives_what_torch_gives(student, unquantised, lessons, size):
    text = {
        "one word": random_text(Document("short", "test", [["Today"]])),
        "a story": lessons[0].text,
        "a long text": long_text(lessons, 3),
    }[size]
    original = student.reader(1)
    (vectors,) = original.vectors([text.document])
    np.testing.assert_allclose(unquantised.vectors([text.document])[0], vectors, atol=1e-3)
    for task in ("triggers", "roles", "coreference", "stances"):
        assert getattr(unquantised, task)(text, vectors) == getattr(original, task)(text, vectors)
    nodes = [Node(0, 1, "timex"), *(n for n in original.triggers(text, vectors) if n.start)]
    expected = dict(original.graph(text, vectors, nodes))
    assert dict(unquantised.graph(text, vectors, nodes)) == pytest.approx(expected, abs=1e-3)


def test_integer_weights_stay_near_and_ignore_other_documents(student, lessons, tmp_path):
    quantised, documents = packed(student, tmp_path), [one.text.document for one in lessons[:2]]
    expected, vectors = student.reader(1).vectors(documents)[0], quantised.vectors(documents)[0]
    assert np.abs(vectors - expected).mean() < 0.1 * expected.std()
    assert np.array_equal(vectors, quantised.vectors(documents[:1])[0])


def test_coreference_in_sections_is_that_of_the_whole(unquantised, lessons, monkeypatch):
    text = long_text(lessons, 40)
    (vectors,) = unquantised.vectors([text.document])
    vectors = vectors + np.random.default_rng(0).normal(0, 0.3, vectors.shape).astype(np.float32)
    results = []
    for words, mentions in ((10**6, 10**6), (100, 30)):
        monkeypatch.setattr(coreference, "_WORDS_AT_ONCE", words)
        monkeypatch.setattr(coreference, "_MENTIONS_AT_ONCE", mentions)
        results.append(unquantised.coreference(text, vectors))
    assert len(results[0]) > 100
    assert results[0] == results[1]


def test_a_graph_in_parts_gives_each_node_its_parents(unquantised, lessons, monkeypatch):
    monkeypatch.setattr(reader, "_NODES_AT_ONCE", 4)
    text, (nodes, gold) = lessons[0].text, lessons[0].graph
    (vectors,) = unquantised.vectors([text.document])
    edges = [edge for edge, _ in unquantised.graph(text, vectors, nodes)]
    assert sorted(edge.child for edge in edges) == sorted(edge.child for edge in gold)
    assert all(edge.parent in (ROOT, 0) or abs(edge.parent - edge.child) < 4 for edge in edges)
