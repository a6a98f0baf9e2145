import math
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
import torch

from tests.builders import random_text, sample_graphs
from timeloom.config import settings as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.decoder import decode
from timeloom.doctime.loss import Targets, doctime_loss, path_loss
from timeloom.doctime.model import DocTime, Inputs
from timeloom.doctime.parsing import parse, train_doctime
from timeloom.doctime.scorer import score_graphs
from timeloom.metrics.table import Evaluation
from timeloom.text.annotations import ROOT, Node
from timeloom.text.documents import Document
from timeloom.text.tdg import LABELS, Block
from timeloom.training.run import Run

SETTINGS = config.DocTime(hidden=32, epochs=60, batch_size=1, learning_rate=0.01, dropout=0)
DOCUMENT, GOLD = sample_graphs(device="cpu")[0]
INPUTS = Inputs.of(DOCUMENT, ["joint"], SETTINGS.window)
CANDIDATES = INPUTS.candidates
TARGETS = Targets.of(GOLD, CANDIDATES, hops=3)


@pytest.fixture
def model():
    torch.manual_seed(0)
    return DocTime(24, 24, ["joint"], SETTINGS).eval()


def test_the_loss_reaches_every_part_of_the_network(model):
    doctime_loss(model(INPUTS), CANDIDATES, TARGETS, SETTINGS).backward()
    assert [
        name for name, p in model.named_parameters() if p.grad is None or not p.grad.any()
    ] == []


@pytest.mark.parametrize("layer", ["arguments", "units", "mentions"])
def test_every_annotation_layer_is_read(model, layer):
    without = Inputs.of(replace(DOCUMENT, **{layer: []}), ["joint"], SETTINGS.window)
    assert not torch.allclose(model(without).links, model(INPUTS).links)


def test_each_slot_is_a_distribution(model):
    totals = CANDIDATES.slots.bincount(model(INPUTS).links.exp().detach())
    torch.testing.assert_close(totals, torch.ones(len(GOLD)))


def test_the_path_loss_matches_an_enumeration_of_paths(model):
    links = model(INPUTS).links.detach()
    pairs = zip(CANDIDATES.children.tolist(), CANDIDATES.parents.tolist(), strict=True)
    chance = {
        pair: p for pair, p in zip(pairs, links.exp().tolist(), strict=True) if pair[1] != ROOT
    }
    predicted, gold = (
        nx.DiGraph(list(chance)),
        nx.DiGraph([e[:2] for e in GOLD if e.parent != ROOT]),
    )

    def probability(path):
        return math.prod(chance[step] for step in pairwise(path))

    joined, apart = [], 0
    for source, target in ((a, b) for a in gold for b in gold if a != b):
        if not nx.has_path(gold, source, target):
            paths = nx.all_simple_paths(predicted, source, target, cutoff=3)
            apart -= math.log1p(-max(map(probability, paths), default=0))
        elif len(path := nx.single_source_shortest_path(gold, source)[target]) <= 4:
            joined.append(-math.log(probability(path)))
    expected = sum(joined) / len(joined) + apart / len(gold)
    assert path_loss(links, CANDIDATES, TARGETS, list(gold), 3).item() == pytest.approx(
        expected, rel=1e-4
    )


@pytest.mark.parametrize("seed", range(5))
def test_any_scores_decode_to_one_edge_a_slot_and_no_cycle(seed):
    torch.manual_seed(seed)
    links = torch.randn(len(CANDIDATES.slots)) - 5 * (CANDIDATES.parents <= 0)
    edges = decode(CANDIDATES, links, torch.randn(len(links), len(LABELS)))
    assert sorted(edge.child for edge in edges) == sorted(edge.child for edge in GOLD)
    assert nx.is_directed_acyclic_graph(nx.DiGraph([edge[:2] for edge in edges]))


def test_a_document_with_only_its_date(model):
    text = random_text(Document("d", "test", [["Today"]]), "cpu")
    assert parse(model, Annotated(text, [Node(0, 1, "timex")], [], [], [])) == [
        (0, ROOT, "Depend-on")
    ]


def test_training_learns_to_reproduce_a_gold_graph():
    document, gold = sample_graphs()[0]
    as_dev = replace(document, text=random_text(replace(document.text.document, split="dev")))
    trained, _ = train_doctime(
        [document, as_dev], {document.text.document.name: gold}, SETTINGS, Run()
    )
    assert sorted(parse(trained, document)) == sorted(gold)


def test_the_scorer_worked_by_hand():
    date = ["0_0_0", "Timex", "-1_-1_-1", "Depend-on"]
    rows = [
        date,
        ["1_0_0", "Event", "0_0_0", "before"],
        ["1_0_0", "Event", "-1_-1_-1", "Depend-on"],
    ]
    wrong_label = [date, ["1_0_0", "Event", "0_0_0", "after"], rows[2]]
    gold = [Block("a", [], rows), Block("missing", [], [date])]
    scored = score_graphs(gold, [wrong_label, []], Evaluation("tdg", "d", "test", "s", 0))
    values = {(row.metric, row.slice): row.value for row in scored}
    assert values["structure_f1_macro", "all"] == 1 / 2
    assert values["labelled_f1_macro", "all"] == pytest.approx(1 / 3)
    assert values["labelled_f1_micro", "all"] == pytest.approx(4 / 7)
    assert (
        values["labelled_f1_macro", "event-timex"],
        values["labelled_f1_macro", "event-event"],
    ) == (0, 1)


@pytest.mark.gpu
def test_cuda_scores_as_the_cpu_does(model):
    expected = model(INPUTS).links
    on_card = Inputs.of(sample_graphs(device="cuda")[0][0], ["joint"], SETTINGS.window)
    torch.testing.assert_close(model.cuda()(on_card).links.cpu(), expected, atol=1e-2, rtol=1e-2)
