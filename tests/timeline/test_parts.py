"""A large file of records or a mailbox is divided between shards, and reads as if it were not."""

import gzip
import json
import random
from datetime import date

import pytest

from tests.timeline.test_building import rows, write
from timeloom.config.timeline import TimelineReading
from timeloom.storage import limits
from timeloom.text import parts
from timeloom.text.reading import read_sources
from timeloom.timeline import part_indexes
from timeloom.timeline.building import build_timeline
from timeloom.timeline.shards import plan_documents

SMALL_SHARDS = TimelineReading(shard_files=1)


def record(number, **fields):
    story = {"text": f"The mill closed in {1900 + number}.", "tags": "x" * 2000}
    return json.dumps(story | fields) + "\n"


def messy_lines(rng):
    def line():
        fields = {"text": rng.choice(["It rained.", "Zoë left\u2028early.", "", None])}
        fields |= rng.choice([{}, {"id": rng.randrange(30)}, {"id": "a#b"}, {"id": "\ud800"}])
        fields |= rng.choice([{}, {"date": "03/04/2021"}, {"date": f"{rng.randrange(14)}/1/2020"}])
        whole = json.dumps(fields, ensure_ascii=fields.get("id") == "\ud800")
        odd = ["", whole[:-4], f"[{whole}]", f"\ufeff{whole}", f"  {whole}"]
        return rng.choice([whole] * 10 + odd) + rng.choice(["\n"] * 5 + ["\r\n", "\r"])

    return record(0) * 2 + "".join(line() for _ in range(60)).rstrip(rng.choice(["", "\n"]))


def mailbox(rng):
    return "".join(
        f"From ann@example.org Mon Jan  4 10:00:00 2021\nSubject: Note {number}\n"
        f"Date: Mon, 4 Jan 2021 10:00:00 +0000\n\n{'From here on it rained. ' * rng.randrange(9)}\n"
        for number in range(20)
    )


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.jsonl", messy_lines),
        ("a.json", messy_lines),
        ("a.jsonl.gz", messy_lines),
        ("a.mbox", mailbox),
    ],
)
def test_the_parts_read_as_the_whole_does(tmp_path, name, make, seed):
    rng, path = random.Random(seed), tmp_path / name
    content = make(rng).encode()
    path.write_bytes(gzip.compress(content) if name.endswith(".gz") else content)
    divided = parts.divide(name, path, rng.randrange(1, 400))
    readings = [reading for part in divided for reading in read_sources(name, path, None, part)]
    assert len(divided) > 3 and readings == list(read_sources(name, path))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", (record(0) * 9).encode("utf-16")),
        ("a.jsonl", (record(0) * 9).encode() + '{"text": "Zoë left."}'.encode("cp1252")),
        ("a.jsonl", f"[\n{','.join([record(0)] * 9)}]".encode()),
        ("a.json", f'{{"articles": [\n{",".join([record(0)] * 9)}]}}'.encode()),
        ("a.jsonl.gz", gzip.compress((record(0) * 9).encode())[:-9]),
    ],
    ids=["utf-16", "code page", "list", "wrapped list", "cut short"],
)
def test_a_file_that_must_be_read_whole_is_not_divided(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert parts.divide(name, tmp_path / name, 1000) == []


def test_a_divided_file_gives_the_same_timeline(tmp_path, loaded):
    lines = [record(number, id=9 - number, date="03/04/2021") for number in range(9)]
    lines += ["{oops\n", record(9, id=9), record(10, date="25/03/2021")]
    files = {"news.jsonl": "oops\n" + "".join(lines), "z.txt": "It rained in 2019."}
    folder = write(tmp_path / "in", files)
    table = write(tmp_path, {"dates.csv": "file,date\nnews.jsonl#2,2020-02-02\n"}) / "dates.csv"
    build_timeline(folder, tmp_path / "whole", dates=table)
    build_timeline(folder, tmp_path / "divided", dates=table, settings=SMALL_SHARDS)
    assert len(list((tmp_path / "divided/.shards").iterdir())) == 4
    listings = [tmp_path / name / ".written.sha256" for name in ("whole", "divided")]
    assert listings[0].read_text() == listings[1].read_text()
    days = {row["document"]: row["date"] for row in rows(tmp_path / "divided", "documents")}
    assert (days["news.jsonl#9"], days["news.jsonl#2"]) == (date(2021, 4, 3), date(2020, 2, 2))
    causes = [row["cause"] for row in rows(tmp_path / "divided", "problems")]
    assert [cause.split()[1] for cause in causes] == ["1", "11", "12"]


def digests(folder):
    return {shard.digest() for shard in plan_documents([folder], None, SMALL_SHARDS).values()}


def test_appended_records_change_only_the_last_shard(tmp_path):
    before = digests(write(tmp_path, {"a.jsonl": "".join(map(record, range(50)))}))
    after = digests(write(tmp_path, {"a.jsonl": "".join(map(record, range(60)))}))
    assert (len(before), len(after), len(before - after)) == (13, 15, 1)


def test_only_a_file_that_is_not_packed_may_pass_the_usual_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_FILE", 30_000)
    content = "".join(map(record, range(50)))
    assert len(digests(write(tmp_path / "plain", {"a.jsonl": content}))) == 13
    packed = tmp_path / "a.jsonl.gz"
    packed.write_bytes(gzip.compress(content.encode()))
    assert len(digests(packed)) == 1
    assert "the limit" in next(read_sources(packed.name, packed)).cause


def test_a_part_that_has_changed_is_not_read(tmp_path):
    path = write(tmp_path, {"a.jsonl": record(0) * 3}) / "a.jsonl"
    first, *_ = parts.divide("a.jsonl", path, 1000)
    path.write_text(record(1) * 3)
    with pytest.raises(OSError, match="was changed"):
        list(read_sources("a.jsonl", path, None, first))


def test_the_workflow_divides_a_file_again_only_if_it_changes(tmp_path, monkeypatch):
    path = write(tmp_path, {"a.jsonl": record(0, date="25/03/2021") * 3}) / "a.jsonl"
    arguments = tmp_path / "indexes", "a.jsonl", path, 1000
    divided = part_indexes.divide_once(*arguments)
    with monkeypatch.context() as patch:
        patch.setattr(part_indexes, "divide", None)
        assert part_indexes.divide_once(*arguments) == divided
    path.write_text(record(0) * 4)
    assert (len(divided), len(part_indexes.divide_once(*arguments))) == (3, 4)
