import math
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
import torch

from tests.builders import inputs_of, random_text, sample_graphs
from timeloom.config import doctime as config
from timeloom.config.loading import load_settings
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.encoder import encode_documents
from timeloom.doctime.loss import Targets, doctime_loss, path_loss
from timeloom.doctime.parser import Parser, Pretrained, Scores
from timeloom.doctime.training import train_parser
from timeloom.nlp.annotations import ROOT, Edge, Node
from timeloom.nlp.documents import Document
from timeloom.training import segments
from timeloom.training.device import job_device
from timeloom.training.run import Run
from timeloom.workflow.wiring import parsers

QUICK = {"hidden": 32, "epochs": 40, "batch_size": 1, "learning_rate": 0.01, "members": 1}
QUICK |= {"dropout": 0, "feature_dropout": 0}
EVERY_PART = config.DocTime(
    **QUICK,
    cues=("distances", "paragraphs", "grammar", "dates", "likeness", "annotations"),
    graphs=("structural", "syntactic", "semantic"),
    graph_learning=True,
    unet=True,
    loss="path",
)
DOCUMENT, GOLD = sample_graphs(device="cpu")[0]
INPUTS = inputs_of(DOCUMENT, EVERY_PART)
CANDIDATES = INPUTS.candidates
TARGETS = Targets.of(INPUTS, GOLD, hops=3)
RUN = load_settings({"doctime": {"epochs": 1}, "studies": {"parser_seeds": 1}})
EXPERIMENTS = {
    experiment.name: experiment.settings
    for experiment in (*parsers.headlines(RUN), *parsers.studies(RUN))
}


@pytest.fixture
def model():
    torch.manual_seed(0)
    return Parser(INPUTS.shape, EVERY_PART).eval()


def trained_on(document, gold, settings, pretrained=None):
    words = replace(document.text.document, split="dev")
    as_dev = replace(document, text=replace(document.text, document=words))
    return train_parser([document, as_dev], {words.name: gold}, settings, Run(), pretrained)


def test_the_loss_reaches_every_part_of_the_network(model):
    doctime_loss(model(INPUTS)[0], CANDIDATES, TARGETS, EVERY_PART).backward()
    assert [
        name
        for name, parameter in model.named_parameters()
        if parameter.grad is None or not parameter.grad.any()
    ] == []


@pytest.mark.parametrize("layer", ["arguments", "units", "mentions"])
def test_every_annotation_layer_is_read(model, layer):
    without = inputs_of(replace(DOCUMENT, **{layer: []}), EVERY_PART)
    assert not torch.allclose(model(without)[0].links, model(INPUTS)[0].links)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_a_parser_that_is_given_no_annotations_reads_none(name):
    settings = EXPERIMENTS[name]
    torch.manual_seed(0)
    parser, bare = Parser(INPUTS.shape, settings).eval(), Annotated(DOCUMENT.text, DOCUMENT.nodes)
    with_them, without = (
        parser(inputs_of(document, settings))[0].links for document in (DOCUMENT, bare)
    )
    assert (
        torch.equal(with_them, without)
        != parsers.ParserExperiment("tdg", settings).reads_annotations
    )


def test_the_default_parser_does_not_import_torch_geometric():
    """It takes seconds to import, and every step and every timeline would wait for it."""
    script = """
import sys
from timeloom.config.doctime import DocTime
from timeloom.doctime.training import Parser, Scheme, Shape

Parser(Shape(4, 4, [], Scheme.of([])), DocTime())
assert "torch_geometric" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_each_slot_is_a_distribution(model):
    totals = CANDIDATES.slots.bincount(model(INPUTS)[0].links.exp().detach())
    torch.testing.assert_close(totals, torch.ones(len(GOLD)))


def test_scoring_in_blocks_changes_nothing(model, monkeypatch):
    whole = model(INPUTS)[0]
    monkeypatch.setattr(segments, "_BLOCK_ROWS", 7)
    torch.testing.assert_close(model(inputs_of(DOCUMENT, EVERY_PART))[0], whole)


def test_the_path_loss_matches_an_enumeration_of_paths(model):
    links = model(INPUTS)[0].links.detach()
    pairs = zip(CANDIDATES.children.tolist(), CANDIDATES.parents.tolist(), strict=True)
    link_probability = {
        pair: value
        for pair, value in zip(pairs, links.exp().tolist(), strict=True)
        if pair[1] != ROOT
    }
    predicted, gold = (
        nx.DiGraph(list(link_probability)),
        nx.DiGraph([edge[:2] for edge in GOLD if edge.parent != ROOT]),
    )

    def probability(path):
        return math.prod(link_probability[step] for step in pairwise(path))

    path_losses, false_path_loss = [], 0
    for source, target in ((a, b) for a in gold for b in gold if a != b):
        if not nx.has_path(gold, source, target):
            paths = nx.all_simple_paths(predicted, source, target, cutoff=3)
            false_path_loss -= math.log1p(-max(map(probability, paths), default=0))
        elif len(path := nx.single_source_shortest_path(gold, source)[target]) <= 4:
            path_losses.append(-math.log(probability(path)))
    expected = sum(path_losses) / len(path_losses) + false_path_loss / len(gold)
    assert path_loss(links, CANDIDATES, TARGETS, list(gold), 3).item() == pytest.approx(
        expected, rel=1e-4
    )


def test_the_whole_graph_loss_is_binary_cross_entropy_over_every_pair():
    logits, gold = torch.linspace(-3, 3, len(CANDIDATES.slots)), TARGETS.labels >= 0
    scores = Scores(torch.nn.functional.logsigmoid(logits), torch.zeros(len(logits), 5), 0.0)
    settings = config.DocTime(loss="whole_graph", link_weight=1)
    expected = torch.nn.BCEWithLogitsLoss(reduction="sum")(logits, gold.float()) / len(GOLD)
    torch.testing.assert_close(doctime_loss(scores, CANDIDATES, TARGETS, settings), expected)


def test_a_document_with_only_its_date(model):
    text = random_text(Document("d", "test", [["Today"]]), "cpu")
    assert model.parse(Annotated(text, [Node(0, 1, "timex")])) == [(0, ROOT, "Depend-on")]


@pytest.mark.parametrize(
    "settings",
    [
        EVERY_PART,
        config.DocTime(**QUICK | {"members": 2}),
        config.DocTime(**QUICK | {"epochs": 120}, loss="whole_graph"),
        config.DocTime(**QUICK | {"learning_rate": 0.1}, network="logistic"),
        config.DocTime(**QUICK, network="bilstm"),
        config.DocTime(**QUICK, network="bert"),
    ],
)
def test_training_learns_to_reproduce_a_gold_graph(settings):
    document, gold = sample_graphs()[0]
    assert sorted(trained_on(document, gold, settings)[0].parse(document)) == sorted(gold)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_every_studied_parser_trains_and_is_read_back(name, tmp_path):
    document, gold = sample_graphs()[0]
    parser, history = trained_on(document, gold, EXPERIMENTS[name])
    parser.save(tmp_path / "model", history)
    edges = Parser.load(tmp_path / "model").parse(document)
    assert edges == parser.parse(document)
    assert sorted(edge.child for edge in edges) == sorted(edge.child for edge in gold)


def encoded(documents, location, settings):
    vectors = encode_documents(
        [document.text.document for document in documents], settings, location, None
    )

    def text_of(text):
        words, sentences = (
            vectors[f"{level}/{text.document.name}"] for level in ("words", "sentences")
        )
        device = job_device()
        return replace(
            text, features=words.flatten(1).to(device), sentence_features=sentences.to(device)
        )

    return [replace(document, text=text_of(document.text)) for document in documents]


@pytest.mark.parametrize("name", ["tdg", "tdg.paper_architecture"])
def test_a_graph_does_not_depend_on_the_other_documents(name, tiny_encoder):
    """From the words on: alone, among longer and shorter documents, and last among them."""
    documents, settings = [document for document, _ in sample_graphs()], EXPERIMENTS[name]
    encoding = config.Encoder(layers=(1, 2), window=32, overlap=4)
    torch.manual_seed(0)
    shape = INPUTS.shape._replace(word_width=32, sentence_width=16)
    parser, outcomes = Parser(shape, settings).to(job_device()).eval(), []
    for batch in (documents[:1], documents, documents[::-1]):
        by_document = {}
        for document in encoded(batch, tiny_encoder, encoding):
            scores = parser(inputs_of(document, settings))[0]
            by_document[document.text.document.name] = parser.parse(document), scores.links.tolist()
        outcomes.append(by_document[documents[0].text.document.name])
    assert outcomes[0][0] == outcomes[1][0] == outcomes[2][0]
    assert outcomes[0][1] == pytest.approx(outcomes[1][1]) == outcomes[2][1]


@pytest.mark.parametrize(
    ("layers", "frozen"), [("all", ()), (1, ("embeddings", "encoder.layer.0"))]
)
def test_the_paper_preset_tunes_its_encoder(layers, frozen, tiny_encoder, tmp_path):
    overrides = {"epochs": 3, "hidden": 16, "tuned_layers": layers}
    settings = load_settings({"preset": "paper", "doctime": overrides}).doctime
    pretrained = Pretrained(tiny_encoder, config.Encoder(layers=(2,), window=32, overlap=4))
    document, gold = sample_graphs()[0]
    (document,) = encoded([document], *pretrained)
    parser, history = trained_on(document, gold, settings, pretrained)
    before = Parser(parser.shape, settings, pretrained).encoder.model.cpu().state_dict()
    after = parser.encoder.model.cpu().state_dict()
    matrices = {name for name, weight in before.items() if weight.dim() == 2}
    unchanged = {name for name in matrices if torch.equal(before[name], after[name])}
    assert unchanged == {name for name in matrices if name.startswith(("pooler", *frozen))}

    parser.to(job_device()).save(tmp_path / "model", history)
    inputs = inputs_of(document, settings)
    torch.testing.assert_close(Parser.load(tmp_path / "model")(inputs), parser(inputs))


@pytest.mark.gpu
def test_cuda_scores_as_the_cpu_does(model):
    expected = model(INPUTS)[0].links
    on_card = inputs_of(sample_graphs(device="cuda")[0][0], EVERY_PART)
    torch.testing.assert_close(model.cuda()(on_card)[0].links.cpu(), expected, atol=1e-2, rtol=1e-2)


def test_in_a_tree_the_majority_baseline_chains_the_events():
    nodes = [Node(word, word + 1, "event" if word else "timex") for word in range(4)]
    document = Annotated(random_text(Document("d", "train", [["a", "b", "c", "d"]])), nodes)
    chain = [Edge(0, ROOT, "Depend-on"), Edge(1, 0, "before"), Edge(2, 1, "after")]
    majority, _ = trained_on(document, [*chain, Edge(3, 1, "after")], EXPERIMENTS["tdg.majority"])
    assert majority.parse(document) == [*chain, (3, 2, "after")]
