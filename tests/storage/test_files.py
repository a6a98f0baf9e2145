import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from timeloom.errors import InputError
from timeloom.locations import SOURCE_ROOT
from timeloom.nlp.annotations import COREF
from timeloom.storage.files import atomic, read_json, write_text


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "f").write_text("old")
    with pytest.raises(OSError, match="full"), atomic(tmp_path / "f") as partial:
        partial.write_text("half")
        raise OSError("the disk is full")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("f", "old")]


def test_another_tools_table_is_read_if_it_has_the_columns(tmp_path):
    table = pa.table({"end": [3], "start": [1], "cluster": [0], "document": ["d"]})
    pq.write_table(table, tmp_path / "t.parquet")
    assert COREF.read(tmp_path / "t.parquet") == {"d": [(0, 1, 3)]}
    pq.write_table(table.drop_columns("cluster"), tmp_path / "t.parquet")
    with pytest.raises(InputError, match="no column cluster"):
        COREF.read(tmp_path / "t.parquet")


def test_a_newer_format_is_refused(tmp_path):
    table = COREF.format.build([]).replace_schema_metadata({"timeloom.format_version": "99"})
    pq.write_table(table, tmp_path / "t.parquet")
    (tmp_path / "m.json").write_text('{"format_version": 99}')
    for read, name in ((COREF.read, "t.parquet"), (read_json, "m.json")):
        with pytest.raises(InputError, match=f"{name} has format version 99"):
            read(tmp_path / name)


def test_two_writers_of_one_file_each_write_their_own(tmp_path):
    with atomic(tmp_path / "f") as slow:
        slow.write_text("slow")
        with atomic(tmp_path / "f") as quick:
            quick.write_text("quick")
        assert (tmp_path / "f").read_text() == "quick"
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("f", "slow")]


def test_the_next_writer_clears_what_a_killed_one_left(tmp_path):
    program = (
        "import os, pathlib, sys; from timeloom.storage.files import atomic\n"
        "with atomic(pathlib.Path(sys.argv[1])) as partial: partial.write_text('half'); os._exit(9)"
    )
    assert subprocess.call([sys.executable, "-c", program, tmp_path / "f[1]"], cwd=SOURCE_ROOT) == 9
    assert any(tmp_path.iterdir())
    write_text(tmp_path / "f[1]", "whole")
    assert [path.name for path in tmp_path.iterdir()] == ["f[1]"]
