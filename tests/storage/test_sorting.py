"""The external sort, against Python's own."""

import random

import pyarrow as pa
import pytest

from timeloom.storage import sorting
from timeloom.storage.sorting import ExternalSort, in_step

SCHEMA = pa.schema({"key": pa.string(), "place": pa.int32()})


def sorted_stream(rows, scratch, rng):
    sort, start = ExternalSort("key", scratch), 0
    while start <= len(rows):
        size = rng.randrange(8)
        sort.add(pa.Table.from_pylist(rows[start : start + size], SCHEMA))
        start += size
    return sort.stream()


@pytest.fixture(autouse=True)
def little_memory(monkeypatch):
    for name, value in {"RUN_BYTES": 4000, "PIECE_BYTES": 60, "RUNS_MERGED_AT_ONCE": 3}.items():
        monkeypatch.setattr(sorting, name, value)


def random_rows(count, rng):
    keys = ("".join(rng.choices("aB#é\uff5e😀", k=rng.randrange(4))) for _ in range(count))
    return [{"key": key, "place": place} for place, key in enumerate(keys)]


@pytest.mark.parametrize("count", [0, 1, 10, 60, 400])
def test_the_sort_is_stable_and_leaves_no_file(tmp_path, count):
    rng = random.Random(count)
    rows = random_rows(count, rng)
    pieces = list(sorted_stream(rows, tmp_path, rng))
    assert pa.concat_tables(pieces).to_pylist() == sorted(rows, key=lambda row: row["key"])
    assert pieces[0].schema == SCHEMA and not list(tmp_path.iterdir())


def test_streams_in_step_keep_each_keys_rows_together(tmp_path):
    rng = random.Random(0)
    tables = [random_rows(count, rng) for count in (300, 0, 40)]
    steps = list(in_step((sorted_stream(rows, tmp_path, rng), "key") for rows in tables))
    keys = [sorted({key for table in step for key in table["key"].to_pylist()}) for step in steps]
    assert len(steps) > 10
    assert [key for step in keys for key in step] == sorted(
        {row["key"] for rows in tables for row in rows}
    )
    assert [sum(map(len, column)) for column in zip(*steps, strict=True)] == [300, 0, 40]
