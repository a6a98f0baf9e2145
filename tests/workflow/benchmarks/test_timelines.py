from tests.builders import DATA
from timeloom.timeline.tables import read_table
from timeloom.workflow.benchmarks.processes import time_python
from timeloom.workflow.benchmarks.timelines import copy_shards, joined_text


def test_a_joined_text_has_exactly_its_words():
    assert joined_text(["a b", "c"], 4) == "a b\n\nc\n\na "


def test_each_copy_of_a_document_has_its_rows_under_a_name_of_its_own(tmp_path):
    shards = copy_shards(DATA / "timeline_format_1", 5, 2, tmp_path)
    names, sources = (
        [name for shard in shards for name in read_table(shard, table)[column].to_pylist()]
        for table, column in (("documents", "document"), ("facts", "source"))
    )
    assert len(shards) == 3 and len(set(names)) == 5 and sources == names != sorted(names)


def test_a_process_is_not_charged_with_its_parents_memory():
    ballast = b"x" * 300_000_000
    _, gigabytes = time_python(["-c", "held = b'x' * 100_000_000"], "failed")
    assert 0.1 < gigabytes < len(ballast) / 1e9
