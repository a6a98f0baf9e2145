"""Nothing of the user's in a timeline's folder is lost, and nothing in it is stale."""

import shutil

import pyarrow.parquet as pq
import pytest
from lxml import etree

from tests.builders import DATA
from tests.conftest import MIRROR
from tests.timeline.test_building import rows, run, write
from timeloom.ask.asker import Asker
from timeloom.errors import InputError
from timeloom.storage import shared_folders
from timeloom.storage.digests import tree_digest
from timeloom.timeline.building import build_timeline
from timeloom.workflow.steps.timeline import write_timeline

STORY = {"deal.txt": "15 March 2021\n\nHelix Corp acquired Borealis Labs on Friday."}
SCHEMAS = MIRROR.parent / "cases/timeml"


@pytest.fixture(params=["command", "workflow"])
def rebuild(request, tmp_path, loaded):
    """Writes the timeline of `in` to `out`, by each of the two routes."""

    def by_route():
        if request.param == "command":
            build_timeline([tmp_path / "in"], tmp_path / "out")
        else:
            build_timeline([tmp_path / "in"], tmp_path / "parsed")
            shards = list((tmp_path / "parsed/.shards").iterdir())
            write_timeline.main(shards, tmp_path / "out/.receipt.json")

    write(tmp_path / "in", STORY)
    return by_route


@pytest.mark.parametrize("name", ["events.csv", "index.html", "brat/deal.txt.ann", "facts.parquet"])
def test_an_edited_file_is_refused_by_name_and_nothing_changes(rebuild, tmp_path, name):
    rebuild()
    (tmp_path / "out" / name).write_text("edited")
    before = tree_digest(tmp_path / "out")
    with pytest.raises(InputError, match=name):
        rebuild()
    assert tree_digest(tmp_path / "out") == before
    (tmp_path / "out" / name).unlink()
    rebuild()
    assert (tmp_path / "out" / name).read_bytes() != b"edited"


def test_the_users_own_files_stay_and_our_outdated_ones_go(rebuild, tmp_path):
    rebuild()
    mine = ["notes.txt", "brat/visual.conf", "brat/.stats_cache", "brat/new.txt.ann"]
    write(tmp_path / "out", dict.fromkeys(mine, "mine"))
    (tmp_path / "in/deal.txt").rename(tmp_path / "in/other.txt")
    rebuild()
    assert not (tmp_path / "out/brat/deal.txt.ann").exists()
    (tmp_path / "in/other.txt").rename(tmp_path / "in/new.txt")
    with pytest.raises(InputError, match=r"new\.txt\.ann"):
        rebuild()
    assert {(tmp_path / "out" / name).read_text() for name in mine} == {"mine"}


def test_a_run_that_stopped_among_the_files_is_not_taken_for_an_edit(
    rebuild, tmp_path, monkeypatch
):
    rebuild()
    write(tmp_path / "in", {"more.txt": "It rained in 2019."})
    real = shared_folders.Path.replace

    def stop_at_the_page(path, target):
        if target == tmp_path / "out/index.html":
            raise KeyboardInterrupt
        return real(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shared_folders.Path, "replace", stop_at_the_page)
        rebuild()
    with pytest.raises(InputError, match="unfinished"):
        Asker(tmp_path / "out", cache=tmp_path / "cache")
    rebuild()
    assert len(rows(tmp_path / "out", "documents")) == 2


def test_a_timeline_of_the_first_release_opens_and_is_written_again(rebuild, tmp_path, minilm):
    out = shutil.copytree(DATA / "timeline_format_1", tmp_path / "out")
    assert [(row["document"], row["title"]) for row in rows(out, "documents")] == [
        ("deal.txt", None)
    ]
    answer = Asker(out, cache=tmp_path / "cache").ask("When did Helix Corp acquire Borealis Labs?")
    assert answer.answers == ["2021-03-12"]
    rebuild()
    assert rows(out, "events")[0]["tense"] == "PAST"


@pytest.mark.parametrize("name", ["events.csv", "brat/deal.txt.ann", "events.parquet"])
def test_an_edit_to_a_timeline_of_the_first_release_is_kept(rebuild, tmp_path, name):
    edited = shutil.copytree(DATA / "timeline_format_1", tmp_path / "out") / name
    if name.endswith(".parquet"):
        pq.write_table(pq.read_table(edited).replace_schema_metadata(), edited)
    else:
        edited.write_text("edited")
    content = edited.read_bytes()
    with pytest.raises(InputError, match=name.partition("/")[0]):
        rebuild()
    assert edited.read_bytes() == content


@pytest.mark.parametrize("stage", ["stages.sentences.read_layout", "parsing.read_sources"])
@pytest.mark.parametrize(
    ("error", "told"),
    [
        (MemoryError(), "Out of memory (while analysing deal.txt)"),
        (RuntimeError("DefaultCPUAllocator: can't allocate memory"), "Out of memory"),
        (SystemError("no reason"), "deal.txt could not be analysed"),
    ],
)
def test_a_failure_that_is_not_the_documents_is_tried_again(
    tmp_path, loaded, monkeypatch, stage, error, told
):
    def fail(*_):
        raise error

    arguments = "timeline", write(tmp_path / "in", STORY), "--out", tmp_path / "out"
    with monkeypatch.context() as patch:
        patch.setattr(f"timeloom.timeline.{stage}", fail)
        failed = run(*arguments)
    assert failed.exit_code == 1 and told in failed.output
    assert run(*arguments).exit_code == 0 and rows(tmp_path / "out", "events")


def test_with_no_readable_document_each_cause_is_told(tmp_path):
    folder = write(tmp_path / "in", {"a.txt": "", "b.rtf": "Text."})
    result = run("timeline", folder, "--out", tmp_path / "out")
    assert isinstance(result.exception, SystemExit) and result.exit_code == 1
    assert "a.txt is empty" in result.output and "Not read: b.rtf is not" in result.output


@pytest.mark.parametrize("graph", ["", "facts.parquet"])
@pytest.mark.parametrize(
    "question",
    [
        "Did Borealis Labs acquire Helix Corp?",
        "Did Helix Corp acquire Borealis Labs in 2005?",
        "How many times did Borealis Labs acquire Helix Corp?",
        "How many firms did Borealis Labs acquire?",
    ],
)
def test_a_fact_that_was_not_extracted_is_not_denied(tmp_path, minilm, graph, question):
    answer = Asker(DATA / "timeline_format_1" / graph, cache=tmp_path).ask(question)
    assert (answer.answers, answer.cause) == ([], "no_facts")
    assert answer.reason.startswith("Nothing was found")


def test_timeml_keeps_its_name_and_gives_each_events_form(tmp_path, loaded):
    text = "<TimeML><TEXT>Ardo has sold it. Pell will be moving after the merger.</TEXT></TimeML>"
    files = {"x.tml": text, "y.txt": "It rained.", "y.txt.tml": text}
    build_timeline([write(tmp_path / "in", files)], tmp_path / "out")
    exported = {path.name for path in (tmp_path / "out/timeml").iterdir()}
    assert exported == {"x.tml", "y.txt.tml", "y.txt.tml.tml"}
    instances = etree.parse(tmp_path / "out/timeml/x.tml").iter("MAKEINSTANCE")
    assert [
        [instance.get(key) for key in ("pos", "tense", "aspect")] for instance in instances
    ] == [
        ["VERB", "PRESENT", "PERFECTIVE"],
        ["VERB", "FUTURE", "PROGRESSIVE"],
        ["NOUN", "NONE", "NONE"],
    ]


@pytest.mark.skipif(not SCHEMAS.is_dir(), reason="TimeML's schemas are not beside the mirror")
def test_values_that_the_schema_lacks_are_exported_in_its_terms(tmp_path, loaded):
    text = "He died in the spring of 44 BC, after a feast on the night of 14 March 44 BC."
    text += " He had been ill for two weeks and three days."
    build_timeline([write(tmp_path / "in", {"rome.txt": text})], tmp_path / "out")
    tree = etree.parse(tmp_path / "out/timeml/rome.txt.tml")
    assert tree.xpath("//TEXT/TIMEX3/@value") == ["BC0044", "BC0044-03-14", "P17D"]
    etree.XMLSchema(file=SCHEMAS / "tml.xsd").assertValid(tree)


@pytest.mark.skipif(not SCHEMAS.is_dir(), reason="TimeML's schemas are not beside the mirror")
def test_timeml_is_valid(timeline):
    schema, dtd = etree.XMLSchema(file=SCHEMAS / "tml.xsd"), etree.DTD(SCHEMAS / "timeml_1.2.1.dtd")
    files = list((timeline / "timeml").iterdir())
    assert len(files) > 3
    for tree in map(etree.parse, files):
        schema.assertValid(tree)
        # TempEval-3 added these four around TimeML 1.2.1's own elements.
        etree.strip_tags(tree, "DOCID", "DCT", "TITLE", "TEXT")
        dtd.assertValid(tree)
