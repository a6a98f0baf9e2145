import json
from collections import Counter

import pytest

from tests.builders import SAMPLE
from timeloom.config.tisa import NliSizes
from timeloom.errors import InputError
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.storage.pretrained import spacy_location, write_receipt
from timeloom.tisa.examples import ENTAILED, of_split, read_examples, subsample
from timeloom.tisa.nli.linking import named_events
from timeloom.tisa.nli.pairs import as_examples, read_training_pairs
from timeloom.tisa.nli.recasting import Pair, duration_claims
from timeloom.tisa.nli.uds import recast_duration, recast_order
from timeloom.workflow.steps.tisa import read_red, recast_timebank

UDS = SAMPLE / "uds", SAMPLE / "uds_text"


def recast(folder, sources, subset):
    write_receipt(folder / "spacy.json", "spacy", spacy_location(None))
    inputs = sources["temporal_nli"], sources["timeml"], folder / "spacy.json"
    outputs = folder / "examples.parquet", folder / "statistics.json"
    dense = sources["tbdense"] if subset == "tbdense" else None
    recast_timebank.main(*inputs, subset, None, 0, *outputs, dense)
    return read_examples(outputs[0])


@pytest.mark.parametrize(("subset", "left_open"), [("tbdense", False), ("tempeval3", True)])
def test_a_before_link_worked_by_hand(tmp_path, subset, left_open):
    sources = {name: SAMPLE / name for name in ("temporal_nli", "timeml", "tbdense")}
    train = of_split(recast(tmp_path, sources, subset), "train")
    premise = "The ferry company resumed its service on Monday , the owner said ."
    labels = {
        example.query: ENTAILED in example.answers
        for example in train
        if example.passages == [premise]
    }
    expected = {
        "The resuming started before the saying started.": True,
        "The resuming started before the saying ended.": True,
        "The resuming ended before the saying ended.": True,
        "The saying started before the resuming started.": False,
        "The saying ended before the resuming started.": False,
        "The saying ended before the resuming ended.": False,
    }
    if left_open:
        expected["The resuming ended before the saying started."] = True
        expected["The saying started before the resuming ended."] = False
    assert labels == expected
    # The dev document, a noun, and the vague link.
    assert not any("tannery" in example.group or "repair" in example.query for example in train)
    assert not any("hiring" in example.query and "opening" in example.query for example in train)


def test_uds_takes_the_majority_of_sliders_and_words_its_events():
    labels = {pair.hypothesis: pair.entailed for pair in recast_order(*UDS)}
    assert len(labels) == 24
    assert labels["The rowing started before the falling started."]
    assert not labels["The rowing ended before the falling started."]
    assert labels["The not being hot started before the baking started."]
    assert labels["The planting beans ended before the planting peas started."]


@pytest.mark.parametrize(
    ("lowest", "highest", "entailed"),
    [
        (3, 4, ["longer than a minute", "shorter than a month"]),
        (1, 1, ["shorter than an hour"]),
        (7, 9, ["longer than a month"]),
        (2, 8, ["longer than a second", "shorter than an eternity"]),
        (0, 10, []),
    ],
)
def test_durations(lowest, highest, entailed):
    claims = dict(duration_claims("baking", lowest, highest))
    true = [f"The baking did take or will take {words}." for words in entailed]
    assert [claim for claim, holds in claims.items() if holds] == true
    assert len(claims) == 2 * len(true)


def test_uds_durations_span_the_annotators():
    true = [
        pair.hypothesis for pair in recast_duration(*UDS) if pair.split == "dev" and pair.entailed
    ]
    assert [claim.replace("did take or will take ", "") for claim in true] == [
        "The rowing longer than a second.",
        "The rowing shorter than a week.",
        "The falling shorter than a week.",
    ]


def test_a_hypothesis_names_its_events_by_their_words():
    premise = "He ended the tour , sold cars and then sold boats ."
    starts = {3: "end", 20: "sell", 39: "sell"}
    nodes = [Mention(start, premise.index(" ", start), lemma) for start, lemma in starts.items()]
    graph = TextGraph([Mention(0, 0), *nodes], [])

    def named(hypothesis):
        return list(named_events(hypothesis, premise, graph))

    assert named("The selling boats ended before the selling cars ended.") == [3, 2]
    assert named("The selling ended before the ending started.") == [2, 1]
    assert named("The touring did take or will take longer than a day.") == []


def test_a_subsample_is_seeded_takes_whole_premises_and_trains_on_none_held_out():
    pairs = [Pair("train", f"premise {n // 4}", f"claim {n}", True) for n in range(80)]
    examples = as_examples([*pairs, Pair("test", "premise 0", "claim", False)])
    assert len(of_split(examples, "train")) == 76
    first, again, other = (subsample(examples, NliSizes(train=10), seed) for seed in (0, 0, 1))
    assert first == again != other
    assert list(Counter(example.group for example in of_split(first, "train")).values()) == [
        4,
        4,
        4,
    ]


def test_red_has_a_training_split_only_if_the_user_brings_one(tmp_path):
    pair = {"context": "It rained .", "hypothesis": "The raining started.", "label": "entailed"}
    (tmp_path / "red.jsonl").write_text(json.dumps(pair), "utf-16")
    for train, splits in ((None, 2), (tmp_path / "red.jsonl", 3)):
        outputs = tmp_path / "examples.parquet", tmp_path / "statistics.json"
        read_red.main(SAMPLE / "temporal_nli", None, 0, *outputs, train)
        assert len({example.split for example in read_examples(outputs[0])}) == splits


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no pairs"),
        ("[1]", "entry 1: a pair needs text under `context`"),
        ('\n{"context": "a", "hypothesis": "b", "label": 1}', "line 2: `label` must be"),
    ],
)
def test_a_bad_pair_is_named(tmp_path, text, message):
    (tmp_path / "pairs.json").write_text(text)
    with pytest.raises(InputError, match=message):
        read_training_pairs(tmp_path / "pairs.json")


@pytest.mark.mirror
def test_the_training_sets_have_the_official_sizes(tmp_path, corpora):
    sources = corpora["uds"], corpora["uds_text"]
    assert sum(pair.split == "train" for pair in recast_order(*sources)) == 476_744
    durations = sum(pair.split == "train" for pair in recast_duration(*sources))
    assert durations == pytest.approx(437_836, rel=0.005)
    sizes = Counter(example.split for example in recast(tmp_path, corpora, "tbdense"))
    assert sizes == {"train": pytest.approx(7418, rel=0.02), "dev": 1528, "test": 2964}
