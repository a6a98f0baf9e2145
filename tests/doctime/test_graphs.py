import torch

from tests.builders import random_text
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.encoders import hypergraph_convolution
from timeloom.doctime.graphs import Arc, semantic_graph, structural_graph, syntactic_graph
from timeloom.nlp.annotations import ROOT, Argument, Mention, Node, Unit
from timeloom.nlp.documents import Document

SMALL = Annotated(
    random_text(Document("d", "train", [["Ann", "left", "Monday"], ["She", "won"]])),
    [Node(2, 3, "timex"), Node(1, 2, "event"), Node(4, 5, "event")],
    [Argument(1, 0, 1, "ARG0"), Argument(1, 2, 3, "ARGM-TMP")],
    [Unit(0, 3, ROOT, "root"), Unit(3, 5, 0, "joint")],
    [Mention(0, 0, 1), Mention(0, 3, 4)],
)


def test_structural_graph():
    edges = {tuple(edge) for edge in structural_graph(SMALL.text).T.tolist()}
    along = {(0, 1), (1, 2), (2, 3), (3, 4), (5, 6)}
    upward = {(0, 5), (1, 5), (2, 5), (3, 6), (4, 6), (5, 7), (6, 7)}
    assert edges == along | upward | {(b, a) for a, b in along | upward}


def test_syntactic_graph():
    edges = syntactic_graph(SMALL).T.tolist()
    assert {arc: {(a, b) for a, b, kind in edges if kind == arc} for arc in Arc} == {
        Arc.DEPENDENCY: {(0, 1), (1, 2), (3, 4)},
        Arc.REVERSION: {(1, 0), (2, 1), (4, 3)},
        Arc.COREFERENCE: {(0, 3), (3, 0)},
        Arc.SELF_LOOP: {(word, word) for word in range(5)},
        Arc.ROOT_ADJACENCY: {(0, 3), (3, 0)},
    }


def test_semantic_graph():
    incidence, types = semantic_graph(SMALL, ["causal", "joint"])
    assert incidence.tolist() == [[1, 2, 0, 1, 2, 3, 4], [0, 0, 1, 1, 1, 1, 1]]
    assert types.tolist() == [0, 3]


def test_hypergraph_convolution_is_the_dense_formula():
    members = torch.tensor([[1.0, 0], [1, 1], [0, 1], [1, 1]])
    states, weights = torch.randn(4, 3), torch.tensor([0.5, 2.0])
    matrix = (
        (1 / (members @ weights)).diag() @ members @ (weights / members.sum(0)).diag() @ members.T
    )
    torch.testing.assert_close(
        hypergraph_convolution(states, members.nonzero().T, weights), matrix @ states
    )
