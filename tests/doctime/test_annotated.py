import pytest
import torch

from timeloom.doctime.annotated import read_annotated
from timeloom.errors import InputError
from timeloom.nlp.annotations import COREF, NODES, RST, SRL, SYNTAX
from timeloom.nlp.documents import Document, write_documents
from timeloom.storage.tensors import write_tensors


def read_with(folder, layer, rows):
    write_documents(folder / "documents", [Document("d", "test", [["Rain", "fell"]])])
    SYNTAX.write(folder / "syntax", {"d": [("rain", "NN", "nsubj", 1), ("fall", "VBD", "ROOT", 1)]})
    write_tensors(
        folder / "features", {"words/d": torch.ones(2, 1, 4), "sentences/d": torch.ones(1, 4)}
    )
    for each in (NODES, SRL, RST, COREF):
        each.write(folder / each.name, rows if each is layer else {})
    corpus = [folder / name for name in ("documents", "syntax", "features")]
    return read_annotated(
        corpus, folder / "nodes", [folder / name for name in ("srl", "rst", "coref")]
    )


def test_supplied_rows_reach_their_document(tmp_path):
    (document,) = read_with(tmp_path, SRL, {"d": [(1, 0, 1, "ARG1")]})
    assert (document.arguments, document.units) == ([(1, 0, 1, "ARG1")], [])


@pytest.mark.parametrize(
    ("layer", "rows", "message"),
    [
        (COREF, {"other": [(0, 0, 1)]}, "no document named 'other'"),
        (COREF, {"d": [(0, 1, 3)]}, "doesn't fit the 2 words of d"),
        (SRL, {"d": [(2, 0, 1, "ARG1")]}, "predicate=2"),
        (RST, {"d": [(0, 2, 1, "joint")]}, "parent=1"),
    ],
)
def test_rows_that_do_not_fit_the_corpus_are_refused(tmp_path, layer, rows, message):
    with pytest.raises(InputError, match=message):
        read_with(tmp_path, layer, rows)
