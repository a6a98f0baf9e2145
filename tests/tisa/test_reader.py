"""Tiny random models, trained until they can only be right by the means under test."""

import random
import re
import shutil

import pytest
import torch
from safetensors.torch import load_file

from timeloom.config.tisa import Extractive, Fid, Nli
from timeloom.errors import InputError
from timeloom.nlp.annotations import Edge
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.storage.pretrained import fetch_encoder
from timeloom.tisa.examples import ENTAILED, NOT_ENTAILED, Example, of_split
from timeloom.tisa.relations import LABELS
from timeloom.tisa.scoring import mean_f1
from timeloom.tisa.timeqa.dates import stated_dates
from timeloom.tisa.training import answer, build_reader, load_reader, save_reader, train_reader
from timeloom.training.checkpoint import learned_weights
from timeloom.training.device import job_device
from timeloom.training.run import Run

EXACT = {"mixed_precision": False}
IN_FULL = EXACT | {"rank": None, "learning_rate": 0.01, "temporal_learning_rate": 0.03}


def ordered_only_by_graph():
    """Each premise has three events, and no word tells their order."""
    generator, examples, graphs = random.Random(0), [], {}
    for number in range(90):
        premise, order = f"go do be {number}", generator.sample([1, 2, 3], 3)
        nodes = [
            Mention(0, 0),
            *(Mention(start, start + 2, premise[start : start + 2]) for start in (0, 3, 6)),
        ]
        edges = [Edge(order[0], order[1], "before"), Edge(order[2], order[1], "after")]
        graphs[premise], split = TextGraph(nodes, edges), "train" if number % 3 else "dev"
        for first, second in ((1, 2), (2, 1), (1, 3), (3, 1)):
            query = f"{nodes[first].lemma}ing {nodes[second].lemma}ing"
            label = ENTAILED if order.index(first) < order.index(second) else NOT_ENTAILED
            examples.append(Example(query + premise, split, premise, query, [premise], [label], 4))
    return examples, graphs


def owners():
    passages = ["Ab got it in 1950 .", "Cd got it in 1970 ."]
    graphs = {text: TextGraph([Mention(0, 0), *stated_dates(text)], []) for text in passages}
    asked = {"first in 1955": "Ab", "who in May 1971": "Cd", "x": ""}
    return [
        Example(split + query, split, "mill", query, passages, [right], 12)
        for split in ("train", "dev")
        for query, right in asked.items()
    ], graphs


def dev_answers(reader, settings, examples, graphs):
    return answer(reader, reader.items(of_split(examples, "dev"), graphs), settings)


@pytest.mark.parametrize(
    ("system", "learns"),
    [("hyperbolic", True), ("euclidean", True), ("shuffled", False), ("base", False)],
)
def test_only_the_true_graph_tells_an_order_that_no_word_does(random_model, system, learns):
    settings, data = (
        Nli(epochs=3, batch_size=4, graph_dropout=0, **IN_FULL),
        ordered_only_by_graph(),
    )
    _, history = train_reader(random_model("bert"), system, settings, *data, Run())
    best = max(epoch["dev"] for epoch in history)
    assert best > 0.95 if learns else best < 0.7


@pytest.mark.parametrize("architecture", ["bert", "roberta", "distilbert"])
def test_an_answer_does_not_depend_on_the_other_hypotheses(random_model, architecture):
    examples, graphs = ordered_only_by_graph()
    reader = build_reader(random_model(architecture), "hyperbolic", Nli(**EXACT))
    for parameter in learned_weights(reader).values():
        parameter.normal_(std=0.3)
    packs = reader.to(job_device()).eval().items(examples[:7], graphs)
    alone = [reader(reader.items([example], graphs)) for pack in packs for example in pack.examples]
    assert [len(pack.examples) for pack in packs] in ([4, 3], [3, 4])
    assert torch.allclose(reader(packs), torch.cat(alone), atol=1e-4)


def test_under_one_seed_the_systems_start_alike(random_model):
    examples, graphs = ordered_only_by_graph()
    location, logits = random_model("roberta"), []
    for system in ("base", "euclidean", "hyperbolic", "shuffled"):
        torch.manual_seed(3)
        reader = build_reader(location, system, Nli(hypotheses=1, **EXACT))
        logits.append(reader.to(job_device()).eval()(reader.items(examples[:5], graphs)))
    assert all(torch.equal(system_logits, logits[0]) for system_logits in logits)


def test_hypothesis_only_sees_no_premise_and_majority_counts_train(random_model):
    examples, _ = ordered_only_by_graph()
    reader = build_reader(random_model("bert"), "hypothesis_only", Nli(**EXACT)).eval()
    one, other = (reader.items([example], {})[0].pieces for example in (examples[0], examples[40]))
    assert one == other
    skewed = [
        example
        for example in examples
        if (example.split == "train") == (ENTAILED in example.answers)
    ]
    reader, _ = train_reader("", "majority", Nli(), skewed, {}, Run())
    assert set(dev_answers(reader, Nli(), skewed, {}).values()) == {ENTAILED}


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [
        ("bert", Extractive(window=32, overlap=4, epochs=50, batch_size=3, **IN_FULL)),
        ("big_bird", Extractive(window=64, overlap=4, epochs=30, batch_size=3, **IN_FULL)),
        ("t5", Fid(epochs=40, batch_size=2, **IN_FULL)),
    ],
)
def test_a_reader_learns_answers_and_when_there_is_none(random_model, architecture, settings):
    examples, graphs = owners()
    if architecture == "t5":
        # The tokenizer spells letter by letter, and "unanswerable" would take long to learn.
        examples = [example for example in examples if any(example.answers)]
    location = random_model(architecture)
    reader, _ = train_reader(location, "hyperbolic", settings, examples, graphs, Run())
    assert mean_f1(of_split(examples, "dev"), dev_answers(reader, settings, examples, graphs)) == 1
    if architecture == "big_bird":
        assert reader.network.pretrained.bert.attention_type == "block_sparse"


def test_windows_cover_the_text_and_relate_its_dates_to_the_questions(random_model):
    (example, *_), graphs = owners()
    settings = Extractive(window=32, overlap=4)
    reader = build_reader(random_model("bert"), "hyperbolic", settings)
    ((_, windows),) = reader.items([example], graphs)
    text = " ".join(example.passages)
    shown = {span for window in windows for span in window.spans.values()}
    assert shown == {letter.span() for letter in re.finditer(r"\S", text)}
    assert len(windows) > 1 and all(len(window.pieces.ids) <= 32 for window in windows)
    for window, expected in ((windows[0], "before"), (windows[-1], "after")):
        masks = reader.inputs([window.pieces])["masks"]
        labels = masks.labels[0][~masks.in_query[0, 0].bool()][:, masks.in_query[0, 0].bool()]
        assert [*LABELS][labels[0 if expected == "before" else -1, 0] - 1] == expected
    with pytest.raises(InputError, match="leaves no room"):
        reader.items([example._replace(query="why " * 20)], graphs)


@pytest.mark.parametrize(
    ("architecture", "system", "settings"),
    [
        ("bert", "bag_of_words", Nli(epochs=1, batch_size=30)),
        ("roberta", "shuffled", Nli(epochs=1, batch_size=30, tuned_layers=1)),
        ("distilbert", "euclidean", Extractive(epochs=1, tuned_layers=1, rank=None)),
        ("t5", "hyperbolic", Fid(epochs=1)),
        ("t5", "base", Fid(epochs=1, rank=None)),
    ],
)
def test_a_stored_reader_is_the_trained_one(random_model, tmp_path, architecture, system, settings):
    examples, graphs = ordered_only_by_graph() if isinstance(settings, Nli) else owners()
    location, run = random_model(architecture), Run(1, tmp_path / "checkpoint")
    reader, history = train_reader(location, system, settings, examples, graphs, run)
    save_reader(tmp_path / "model", reader, system, settings, history)
    loaded, stored = load_reader(tmp_path / "model", location)
    assert stored == settings
    torch.testing.assert_close(loaded.state_dict(), reader.state_dict(), rtol=0, atol=0)
    data = settings, examples, graphs
    assert dev_answers(loaded, *data) == dev_answers(reader, *data)


def test_a_model_that_was_published_before_safetensors_is_fetched_for_a_reader_alone(
    random_model, tmp_path, monkeypatch
):
    shutil.copytree(random_model("big_bird"), tmp_path, dirs_exist_ok=True)
    torch.save(load_file(tmp_path / "model.safetensors"), tmp_path / "pytorch_model.bin")
    (tmp_path / "model.safetensors").unlink()
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda *_, **__: tmp_path)
    with pytest.raises(InputError, match=r"no model\.safetensors"):
        fetch_encoder("some/bigbird")
    folders = fetch_encoder("some/bigbird", any_form=True), random_model("big_bird")
    one, other = (build_reader(str(folder), "base", Extractive()) for folder in folders)
    assert torch.equal(
        *(reader.network.pretrained.get_input_embeddings().weight for reader in (one, other))
    )
