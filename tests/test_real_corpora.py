"""The readers and scorers against figures that others have published."""

from collections import Counter

import pytest

from tests.builders import random_text
from timeloom.config.doctime import DocTime
from timeloom.config.settings import FactReading
from timeloom.corpora.gum import read_gum
from timeloom.corpora.propbank import read_propbank
from timeloom.corpora.tdg import edge_rows, parse_block, read_blocks, split_file
from timeloom.corpora.tdt import CREATION_ID, read_trees
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.predictions import read_predictions
from timeloom.doctime.scorer import score_graphs
from timeloom.doctime.training import train_parser
from timeloom.kg.facts import facts_of
from timeloom.kg.reading import read_fact_file
from timeloom.kg.statistics import graph_statistics
from timeloom.metrics.table import Evaluation
from timeloom.nlp.documents import SPLITS
from timeloom.storage.digests import tree_digest
from timeloom.storage.files import read_json
from timeloom.storage.sources import known_sources
from timeloom.training.run import Run
from timeloom.workflow.steps.multitq import name_yago, read_facts

pytestmark = pytest.mark.mirror


def test_the_mirror_has_the_pinned_digests(corpora):
    for name, source in known_sources().items():
        assert tree_digest(corpora[name], source.files(corpora[name])) == source.digest


def test_icews(corpora, tmp_path):
    outputs = {name: tmp_path / name for name in ("facts", "split", "skipped", "statistics")}
    read_facts.main(
        corpora["icews05-15"] / "TemporalKGs/icews05-15", FactReading(), seed=0, **outputs
    )
    found = read_json(outputs["statistics"])
    assert [found[key] for key in ("facts", "entities", "relations", "timestamps")] == [
        461_329,
        10_488,
        251,
        4017,
    ]
    assert found["semantic_complexity"] == pytest.approx(7.57, abs=0.005)


def test_yago11k_with_its_reversed_masked_and_unknown_dates(corpora, tmp_path):
    name_yago.main(corpora["yago11k"], tmp_path / "named")
    files = [
        read_fact_file(f, FactReading(bad_rows="skip")) for f in (tmp_path / "named").iterdir()
    ]
    facts = [fact for file in files for fact in facts_of(file.table)]
    problems = [row.problem for file in files for row in file.skipped]
    assert len(facts) + len(problems) == 20_509
    assert sum("before it starts" in problem for problem in problems) == 70
    assert sum("year is masked" in problem for problem in problems) == 13
    # The other unknown ends are in ten rows with a masked year and one dated 1963-64-65.
    assert sum(fact.end is None for fact in facts) == 8997 - 11
    assert min(fact.start for fact in facts).parts[0] < 0
    assert 'Don "Red" Barry' in {fact.subject for fact in facts}


def test_the_raw_icews_export(mirror_file):
    read = read_fact_file(mirror_file("andybega/icews@*/inst/extdata/events.2018.sample.tab"))
    assert list(read.columns.values()) == ["Source Name", "Event Text", "Target Name", "Event Date"]
    found = graph_statistics(facts_of(read.table))
    assert [found[key] for key in ("facts", "repeated", "without_object")] == [3705, 971, 84]


def test_multitqs_own_layout(mirror_file):
    facts = facts_of(read_fact_file(mirror_file("prepared/multitq/full_head.txt")).table)
    assert 'Antony Harold Curties "Tony" Windsor' in {fact.subject for fact in facts}


def test_tdg(corpora):
    splits = [
        [parse_block(b, s) for b in read_blocks(split_file(corpora["tdg"], s))] for s in SPLITS
    ]
    assert [len(split) for split in splits] == [400, 50, 50]
    assert [sum(len(edges) for _, _, edges in split) for split in splits] == [26_446, 3809, 2289]


def test_propbank(corpora):
    sentences, temporal = Counter(), Counter()
    for document, arguments in read_propbank(corpora["propbank"], corpora["ewt"]):
        sentences[document.split] += len(document.sentences)
        temporal[document.split] += sum(argument.role == "ARGM-TMP" for argument in arguments)
    assert [sentences[split] for split in SPLITS] == [12_542, 1974, 2062]
    assert [temporal[split] for split in SPLITS] == [5324, 549, 542]


def test_gum(corpora):
    splits = Counter(document.split for document, _, _ in read_gum(corpora["gum"]))
    assert splits == {"train": 177, "dev": 30, "test": 30}


def test_the_scorer_on_ross_et_als_released_predictions(mirror_file):
    gold = read_blocks(mirror_file("bnmin/*/data/timebank-dense.yuchen-tdt.test"))
    predicted = read_predictions(mirror_file("prepared/tdt/ross2020_*.txt"), gold).rows
    rows = score_graphs(gold, predicted, Evaluation("tdg", "tdt", "test", "bert", 0))
    assert {row.metric: round(row.value, 3) for row in rows if row.slice == "all"} == {
        "structure_f1_macro": 0.760,
        "structure_f1_micro": 0.727,
        "labelled_f1_macro": 0.679,
        "labelled_f1_micro": 0.636,
    }


def test_tdt_joins_its_text(corpora, mirror_file):
    splits = read_trees(corpora["tdt"], mirror_file("prepared/tdt/timebank_sentences.txt"))
    edges = {
        split: [parse_block(block, split, CREATION_ID)[2] for block in blocks]
        for split, blocks in splits.items()
    }
    assert [len(edges[split]) for split in SPLITS] == [160, 5, 9]
    assert sum(map(len, edges["test"])) == 154


def test_the_majority_baseline_scores_as_its_rule_does(corpora):
    """The rule: a timex depends on the date; an event is before it and overlaps the last event."""
    blocks = {split: read_blocks(split_file(corpora["tdg"], split)) for split in ("train", "test")}
    graphs = [parse_block(block, split) for split in blocks for block in blocks[split]]
    documents = [Annotated(random_text(document), nodes) for document, nodes, _ in graphs]
    gold = {document.name: edges for document, _, edges in graphs}
    parser, _ = train_parser(documents, gold, DocTime(network="majority", members=1), Run())
    predicted = [edge_rows(d.text.document, d.nodes, parser.parse(d)) for d in documents[400:]]
    rows = score_graphs(blocks["test"], predicted, Evaluation("tdg", "tdg", "test", "majority", 0))
    macro = [row.value for row in rows if row.slice == "all" and "macro" in row.metric]
    assert macro == pytest.approx([0.669, 0.487], abs=0.0005)
