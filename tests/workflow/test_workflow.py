"""Snakemake itself, on a user's own table. .ci/run runs the whole sample."""

import csv
import re
import shutil

import pytest

from tests.builders import FACT_FILES, SAMPLE
from tests.workflow.running import planned, snakemake
from timeloom.kg.sample import sample_graph
from timeloom.kg.splits import COMPLETION_SPLIT
from timeloom.metrics.table import read_metrics


@pytest.fixture(scope="module")
def finished(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("a folder {with} odd's name")
    with (folder / "my facts.csv").open("w", newline="") as file:
        facts = sample_graph(["acquired", "worksAt", "P17"], seed=0)[:1500]
        rows = [(*fact[:3], fact.start.iso()) for fact in facts]
        csv.writer(file).writerows([("who", "relation", "object", "date"), *rows])
    (folder / "asked.json").write_text(
        '[{"question": "Who acquired Avaloria?", "answers": ["Brenmark"]}]'
    )
    (folder / "mine.jsonl").write_text('{"quid": 0, "answers": ["Brenmark"]}')
    config = [
        "--config",
        "facts=my facts.csv",
        "columns=subject=who",
        "official_questions=asked.json",
        "predictions={mine: {official: mine.jsonl}}",
        "questions={count: 300}",
        f"question_encoder={{model: {tiny_encoder}}}",
    ]
    run = snakemake(folder, "kg", *config)
    assert run.returncode == 0, run.stdout
    return folder, config, run.stdout


def test_a_users_table_reaches_the_report_without_the_other_lane(finished):
    folder, _, output = finished
    results = folder / "results/sample"
    headlines = {(m.task, m.dataset, m.split) for m in read_metrics(results / "metrics.parquet")}
    assert {
        ("completion", "my facts", "test"),
        ("kgqa", "generated", "test"),
        ("kgqa", "multitq", "test"),
    } <= headlines
    mine = {
        m.metric: m.value
        for m in read_metrics(results / "metrics.parquet")
        if (m.system, m.slice) == ("mine", "all")
    }
    assert mine["hits@1"] == 1
    assert "hits@1_p" in mine
    asked = {
        (m.dataset, m.metric): m.value
        for m in read_metrics(results / "metrics.parquet")
        if (m.system, m.slice, m.split) == ("ask", "all", "test")
    }
    assert asked["generated", "exact@1"] > 0.9
    page = (results / "report.html").read_text("utf-8")
    assert "Your data" in page
    assert '<th scope="row">mine</th>' in page
    assert (results / "kg/tcomplex/whole-export/entities.parquet").exists()
    assert not (results / "corpora").exists()
    assert not list(results.rglob("*.checkpoint"))
    assert "train_multiqa: epoch 1 of" in output
    assert "The report is results/sample/report.html" in output


def test_a_second_run_has_nothing_to_do(finished):
    folder, config, _ = finished
    assert "Nothing to be done" in snakemake(folder, "kg", *config).stdout


def test_a_multiqa_setting_reruns_only_what_follows(finished):
    folder, config, _ = finished
    assert planned(folder, "kg", *config, "multiqa={epochs: 1}") == {
        *("train_answerer", "answer_questions", "score_answers", "explain_errors"),
        "score_predictions",
        *("summarise_kg", "write_report", "kg"),
    }


def test_one_lane_reports_the_other_without_rebuilding_it(finished):
    folder, config, _ = finished
    plan = snakemake(folder, "-n", "-p", "documents", *config, "multiqa={epochs: 1}").stdout
    assert "rule train_parser" in plan
    assert "rule train_answerer" not in plan
    assert "kg/summary" in plan


@pytest.mark.parametrize("preset", ["cpu", "paper"])
def test_the_real_presets_plan_both_lanes(tmp_path, preset):
    assert {"fetch_source", "train_answerer", "train_parser"} <= planned(
        tmp_path, "--config", f"preset={preset}"
    )


@pytest.mark.parametrize(
    "config",
    [["preset=cpu"], ["preset=paper"], ["preset=cpu", "graph=yago11k", "linker={method: ner}"]],
)
def test_the_studies_and_benchmarks_plan_without_the_document_lane(tmp_path, config):
    rules = planned(tmp_path, "kg_studies", "kg_benchmarks", "--config", *config)
    assert {"summarise_kg", "train_per_granularity", "benchmark_scale"} <= rules
    assert "train_parser" not in rules


def test_the_document_studies_plan_without_the_graph_lane(tmp_path):
    (tmp_path / "text.txt").touch()
    config = "preset=cpu", "tdt_sentences=text.txt", "predictions={mine: {tdt_test: text.txt}}"
    rules = planned(tmp_path, "document_studies", "document_benchmarks", "--config", *config)
    assert {"read_tdt", "score_supplied_graphs", "export_brat", "benchmark_parsing"} <= rules
    assert "train_answerer" not in rules


def test_a_brat_folder_is_read_again_when_it_is_corrected(tmp_path):
    shutil.copytree(SAMPLE / "brat", tmp_path / "my {contracts}")
    arguments = "results/sample/corpora/brat/edges.parquet", "--config", "brat=my {contracts}"
    assert snakemake(tmp_path, *arguments).returncode == 0
    (tmp_path / "my {contracts}/.stats_cache").touch()
    assert planned(tmp_path, *arguments) == set()
    corrected = tmp_path / "my {contracts}/loan.ann"
    corrected.write_text(corrected.read_text().replace("before", "after"))
    assert planned(tmp_path, *arguments) == {"read_brat"}


def test_an_unknown_key_stops_the_run_before_any_job(tmp_path):
    run = snakemake(tmp_path, "--config", "sead=1")
    assert run.returncode != 0
    assert "sead: unknown key" in run.stdout
    assert not (tmp_path / "results").exists()


def test_a_folder_keeps_its_split_and_is_read_again_when_a_file_changes(tmp_path):
    (tmp_path / "graph").mkdir()
    for year, part in enumerate(("train", "valid", "test"), 2011):
        (tmp_path / f"graph/{part}.txt").write_text(f"A\tmet\tB\t{year}\n")
    arguments = "facts", "--config", "facts=graph"
    assert snakemake(tmp_path, *arguments).returncode == 0
    split = COMPLETION_SPLIT.rows(tmp_path / "results/sample/kg/completion_split.parquet")
    assert split == [("train",), ("dev",), ("test",)]
    (tmp_path / "graph/test.txt").write_text("A\tmet\tC\t2014\n")
    assert "read_facts" in planned(tmp_path, *arguments)


def test_bad_rows_stop_the_run_or_go_to_a_file(tmp_path):
    arguments = "facts", "--config", f"facts={FACT_FILES / 'bad_date.csv'}"
    stopped = snakemake(tmp_path, *arguments)
    assert stopped.returncode != 0
    assert "row 5: can't read the date '2012-02-30'" in stopped.stdout[-800:]
    assert "Traceback" not in stopped.stdout
    assert snakemake(tmp_path, *arguments, "bad_rows=skip").returncode == 0
    assert "row 5" in (tmp_path / "results/sample/kg/skipped_rows.txt").read_text()


def test_a_folder_of_documents_is_sharded_and_its_unread_files_are_told(tmp_path):
    folder = tmp_path / "my {news}"
    folder.mkdir()
    (folder / "a.txt").write_text("The board met yesterday.")
    (folder / "b.txt").touch()
    config = ["--config", "documents=my {news}", "date=2020-05-01", "timeline={shard_files: 1}"]
    run = snakemake(tmp_path, "timeline", *config)
    assert run.returncode == 1 and "Not read: 'b.txt' is empty." in run.stdout, run.stdout
    assert "train_" not in run.stdout
    assert "2020-04-30" in (tmp_path / "results/sample/timeline/events.csv").read_text()
    (folder / "b.txt").write_text("It rained.")
    (folder / "a.txt").touch()
    plan = snakemake(tmp_path, "-n", "timeline", *config).stdout
    assert re.findall(r"^rule (\w+):", plan, re.M) == ["parse_shard", "write_timeline", "timeline"]


@pytest.mark.parametrize("preset", ["cpu", "paper"])
def test_downstream_plans_without_the_other_lanes(tmp_path, preset):
    targets = "downstream_studies", "downstream_benchmarks"
    plan = snakemake(tmp_path, "-n", *targets, "--config", f"preset={preset}").stdout
    assert "rule train_parser" not in plan and "rule train_answerer" not in plan
    for subset in ("tbdense/nli", "tempeval3/nli", "uds_order/nli", "easy/extractive", "hard/fid"):
        assert f"{subset}-0/hyperbolic/model" in plan
    assert "red/nli-0/base/predictions.jsonl" in plan and "red/nli-0/base/model" not in plan
    assert len(re.findall(r"^rule parse_passages:", plan, re.M)) == 5
