import csv
import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

from timeloom.ask.asker import Asker
from timeloom.cli import app
from timeloom.config.timeline import TimelineReading
from timeloom.corpora.brat import read_graph
from timeloom.corpora.timeml import read_timeml
from timeloom.errors import InputError
from timeloom.timeline import parsing
from timeloom.timeline.building import build_timeline
from timeloom.timeline.bundle import Locations
from timeloom.timeline.exports import export_name
from timeloom.timeline.given_dates import read_date_table
from timeloom.timeline.shards import plan_shards
from timeloom.timeline.tables import by_document, read_table


def rows(folder, table):
    return read_table(folder, table).to_pylist()


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_offsets_index_the_stored_text_and_edges_join_its_nodes(timeline):
    texts = {row["document"]: row["text"] for row in rows(timeline, "documents")}
    nodes = rows(timeline, "timexes") + rows(timeline, "events")
    assert all(texts[n["document"]][n["start_char"] : n["end_char"]] == n["text"] for n in nodes)
    children = {(edge["document"], edge["child"]) for edge in rows(timeline, "edges")}
    assert children == {(n["document"], n["node"]) for n in nodes} | {(name, 0) for name in texts}


def test_exports_read_back(timeline):
    timexes, events, edges = (
        by_document(read_table(timeline, name)) for name in ("timexes", "events", "edges")
    )
    for document in rows(timeline, "documents"):
        name = document["document"]
        marked = read_timeml(timeline / "timeml" / f"{export_name(name)}.tml")
        found = [
            (n["start_char"], n["end_char"], n.get("value", ""))
            for n in timexes[name] + events[name]
        ]
        assert [(tag.start, tag.end, tag.value) for tag in marked.tags] == sorted(found)
        assert marked.creation_time == document["date"].isoformat()
        links = read_graph(timeline / "brat", export_name(name), "test")[2]
        assert set(links) == {(e["child"], e["parent"], e["label"]) for e in edges[name]}


def test_no_cell_of_the_csv_is_a_formula(timeline):
    with (timeline / "events.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=<b>odd.txt" in cells and any(cell.startswith("'=HYPERLINK") for cell in cells)
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_a_records_id_cannot_name_a_path():
    names = ["a.jsonl#../../x", "a.jsonl#.._.._x", "..", "a" * 999]
    safe = [export_name(name) for name in names]
    assert len(set(safe)) == 4
    assert all("/" not in name and name[0] != "." and len(name) < 80 for name in safe)


@pytest.fixture(scope="module")
def asker(timeline, minilm, tmp_path_factory):
    return Asker(timeline, cache=tmp_path_factory.mktemp("cache"))


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("When did Helix Corp acquire Borealis Labs?", ["2021-03-12"]),
        ("When was Borealis Labs acquired?", ["2021-03-12"]),
        ("What did Helix Corp launch in 2020?", ["Aurora sensor"]),
        ("When did Helix Corp launch the Aurora sensor?", ["2020-11"]),
        ("When did Helix Corp buy Corvid Systems?", []),
    ],
)
def test_questions_are_answered_with_the_sentence_and_file(asker, question, answers):
    answer = asker.ask(question)
    assert answer.answers == answers
    assert [row["source"] for row in answer.evidence] == ["acquisition.txt"] * len(answers)
    assert all(row["object"] in row["sentence"] for row in answer.evidence)


def test_a_bound_or_a_range_is_not_answered_as_a_date(tmp_path, loaded, minilm):
    text = "15 March 2021\n\nHelix Corp acquired Borealis Labs.\n\nHelix Corp acquired Tern Glass."
    other = "Corvid Systems acquired Lark Mills in Q3 2019. Tern Glass bought Lark Mills."
    build_timeline([write(tmp_path / "in", {"a.txt": text, "b.txt": other})], tmp_path / "out")
    ask = Asker(tmp_path / "out", cache=tmp_path / "cache").ask
    when = ask("When did Helix Corp acquire Borealis Labs?")
    assert (when.answers, when.possible, when.cause) == ([], ["../2021-03-15"], "uncertain")
    assert ask("Who acquired Lark Mills?").answers == ["Tern Glass", "Corvid Systems"]
    assert ask("Who acquired Borealis Labs?").answers == ["Helix Corp"]
    assert ask("Who acquired Borealis Labs before 2022?").answers == ["Helix Corp"]
    assert ask("Who acquired Borealis Labs in 2020?").answers == []
    assert ask("What did Helix Corp acquire first?").answers == []
    assert ask("When did Corvid Systems acquire Lark Mills?").answers == ["2019-07/2019-09"]
    assert ask("In which year did Corvid Systems acquire Lark Mills?").answers == ["2019"]


def test_the_table_outranks_the_option_and_that_the_text(tmp_path, loaded):
    story = "1 May 2020\n\nThe board met yesterday."
    folder = write(tmp_path / "in", {"a.txt": story, "b.txt": story})
    (folder / "dates.csv").write_text("File;Date\nin\\a.txt;25/03/2019\n")

    def dated(*options):
        assert run("timeline", folder, "--out", folder / "out", *options).exit_code == 0
        met = [str(row["latest"]) for row in rows(folder / "out", "events")]
        return [row["date_basis"] for row in rows(folder / "out", "documents")], met

    assert dated() == (["dateline: 1 May 2020"] * 2, ["2020-04-30"] * 2)
    given = dated("--dates", folder / "dates.csv", "--date", "2018-01-01")
    assert given == (["table", "option"], ["2019-03-24", "2017-12-31"])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("name,when\na.txt,2020-01-01", "columns file and date"),
        ("file,date\nc.txt,02/03/2012", "row 2 .*date_order"),
        ("file,date\nc.txt,2020", "row 2 .*no day"),
        ("file,date\nc.txt,2020-01-01\nc.txt,2020-01-02", "row 3 .*another date"),
        ("file,date\na.txt,2020-01-01", "x/a.txt or y/a.txt"),
    ],
)
def test_a_bad_table_of_dates_is_refused_with_its_row(tmp_path, table, cause):
    (tmp_path / "dates.csv").write_text(table)
    with pytest.raises(InputError, match=cause):
        read_date_table(tmp_path / "dates.csv", ["x/a.txt", "y/a.txt", "c.txt"], None)


def test_an_unreadable_file_is_listed_and_the_rest_finished(tmp_path, loaded):
    folder = write(tmp_path / "in", {"a.txt": "It rained in 2019.", "b.txt": "", "logo.png": "x"})
    result = run("timeline", folder, "--out", tmp_path / "out")
    assert result.exit_code == 1 and "Not read: b.txt is empty." in result.output
    assert [row["document"] for row in rows(tmp_path / "out", "documents")] == ["a.txt"]
    (folder / "b.txt").unlink()
    assert run("timeline", folder, "--out", tmp_path / "out").exit_code == 0
    assert run("timeline", folder / "logo.png", "--out", tmp_path / "out").exit_code == 1


def test_times_at_the_calendars_edge_can_be_stored(tmp_path, loaded):
    text = "1 May 2020\n\nIt rained in the 1st century. About 2019 years ago it snowed."
    summary = build_timeline([write(tmp_path / "in", {"a.txt": text})], tmp_path / "out")
    assert not summary.problems
    assert rows(tmp_path / "out", "events")[0]["earliest"] == date.min


def test_one_more_file_in_a_thousand_changes_only_its_own_shard():
    files = {f"{number}.txt": Path() for number in range(1000)}
    before = plan_shards(files, {}, 32)
    assert sorted(name for shard in before.values() for name in shard.files) == sorted(files)
    for added in range(50):
        after = plan_shards(files | {f"new{added}.txt": Path()}, {}, 32)
        assert sum(shard not in after.values() for shard in before.values()) <= 1
        assert max(len(shard.files) for shard in after.values()) <= 32


def test_a_second_run_parses_only_what_changed(tmp_path, loaded, monkeypatch):
    folder = write(tmp_path / "in", {f"{n}.txt": f"It rained in 201{n}." for n in range(4)})
    settings, parsed, analyse_all = TimelineReading(shard_files=1), [], parsing.analyse_all
    build_timeline([folder], tmp_path / "out", settings=settings)

    def recording_analyse(models, documents, settings):
        parsed.extend(source.name for source, _ in documents)
        return analyse_all(models, documents, settings)

    monkeypatch.setattr(parsing, "analyse_all", recording_analyse)
    write(folder, {"1.txt": "It rained in 1999.", "9.txt": "It rained in 2019."})
    (folder / "2.txt").unlink()
    build_timeline([folder], tmp_path / "out", settings=settings)
    assert sorted(parsed) == ["1.txt", "9.txt"]
    years = [row["earliest"] for row in rows(tmp_path / "out", "events")]
    assert years == [date(year, 1, 1) for year in (2010, 1999, 2013, 2019)]


def test_the_users_own_files_are_never_overwritten(tmp_path, timeline):
    source = timeline.parent / "in"
    with pytest.raises(InputError, match="holds no timeline"):
        build_timeline([source], write(tmp_path / "site", {"index.html": "mine"}))
    edited = shutil.copytree(timeline, tmp_path / "edited")
    (edited / "brat/flood.md.ann").write_text("corrected")
    with pytest.raises(InputError, match="was edited"):
        build_timeline([source], edited)
    assert (edited / "brat/flood.md.ann").read_text() == "corrected"


def test_models_trained_on_the_sample_are_refused(tmp_path):
    write(tmp_path, {"bundle.json": json.dumps({"format_version": 1, "preset": "sample"})})
    with pytest.raises(InputError, match="fictional sample"):
        build_timeline([tmp_path], tmp_path / "out", locations=Locations(tmp_path))


def test_the_bundle_is_small_and_from_real_corpora():
    files = [path for path in Locations().folder.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) <= 30e6
    assert Locations().description()["preset"] == "cpu"


def test_contract_dates_are_counted_against_labels(timeline, tmp_path):
    (tmp_path / "gold.csv").write_text(
        "file,agreement_date,effective_date,expiration_date\n"
        "supply_agreement.txt,4/1/21,4/2/21,\nflood.md,5/24/21,,perpetual\n"
    )
    result = run("score", "contracts", timeline, "--gold", tmp_path / "gold.csv", "--json")
    counts = json.loads(result.output).values()
    assert [[name for name, count in outcomes.items() if count] for outcomes in counts] == [
        ["right", "abstained"],
        ["wrong", "neither"],
        ["unlabelled", "neither"],
    ]


def test_one_records_date_settles_the_order_for_its_file(tmp_path, loaded):
    days = "03/25/2021", "03/04/2021", "03.04.2021"
    table = "date,text\n" + "".join(f"{day},It rained.\n" for day in days)
    build_timeline([write(tmp_path / "in", {"a.csv": table})], tmp_path / "out")
    read = [str(row["date"]) for row in rows(tmp_path / "out", "documents")]
    assert read == ["2021-03-25", "2021-03-04", "2021-04-03"]
