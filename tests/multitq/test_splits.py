from collections import Counter

import pytest

from tests.builders import event
from timeloom.errors import InputError
from timeloom.kg.graph_files import graph_files
from timeloom.kg.statistics import graph_statistics
from timeloom.multitq.sample_graph import sample_graph
from timeloom.multitq.splits import degrees, split_entities, split_facts

FACTS = sample_graph(["r", "q"], seed=0)


def test_entity_folds_are_balanced_by_degree():
    folds, load = split_entities(FACTS, seed=0), Counter()
    for name, degree in degrees(FACTS).items():
        load[folds[name]] += degree / (2 * len(FACTS))
    assert dict(load) == pytest.approx({"train": 0.6, "dev": 0.2, "test": 0.2}, abs=0.02)


def test_a_repeated_fact_is_never_in_two_parts():
    parts = split_facts(FACTS * 2, seed=0)
    assert parts[: len(FACTS)] == parts[len(FACTS) :]
    assert parts.count("dev") == parts.count("test") == 2 * (len(FACTS) // 10)


def test_statistics_worked_by_hand():
    facts = [
        event("A", "r", "B", "2011"),
        event("A", "r", "B", "2011"),
        event("C", "q", "A", "2012-05"),
    ]
    statistics = graph_statistics(facts)
    assert statistics["semantic_complexity"] == pytest.approx((2 + 1 + 1) / 3)
    assert [statistics[key] for key in ("facts", "repeated", "first", "last")] == [
        3,
        1,
        "2011",
        "2012-05",
    ]


def folder_of(tmp_path, *names):
    for name in names:
        (tmp_path / name).touch()
    return tmp_path


def test_a_folder_keeps_its_own_split(tmp_path):
    names = (
        "x_Train.txt",
        "valid",
        "test.csv",
        "full.txt",
        "latest.txt",
        "._test.csv",
        "train.pickle",
    )
    files = graph_files(folder_of(tmp_path, *names))
    assert {part: path.name for part, path in files.items()} == dict(
        zip(("train", "dev", "test"), names, strict=False)
    )


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["train.txt", "test.txt"], "one dev file, and has none"),
        (["train.txt", "dev.txt", "valid.txt", "test.txt"], "has dev.txt and valid.txt"),
    ],
)
def test_an_unclear_folder_is_refused(tmp_path, names, message):
    with pytest.raises(InputError, match=message):
        graph_files(folder_of(tmp_path, *names))
