"""Snakemake itself, on a user's own table. .ci/run runs the whole sample."""

import csv
import os
import re
import shutil
import time

import pytest
from filelock import FileLock

from tests.builders import FACT_FILES, SAMPLE
from tests.workflow.running import (
    copy_project,
    edit,
    planned,
    rules_in,
    snakemake,
    started,
    succeeded,
)
from timeloom.locations import resource_path
from timeloom.metrics.table import read_metrics
from timeloom.multitq.sample_graph import sample_graph
from timeloom.multitq.splits import COMPLETION_SPLIT

COUNT_RULE = """
rule count:
    output: tally="count.txt"
    log: LOGS / "count.log"
    params: **step("common.count", names=[f"it's $(s{n}) " + "{x}" for n in range(20000)])
    shell: RUN_STEP
"""
COUNT_STEP = """
from pathlib import Path

def main(names: list[str], tally: Path) -> None:
    tally.write_text(f"{len(names)} {names[-1]}")
"""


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
    assert "train_multiqa: epoch 1 of" in output and "train_multiqa: device: " in output
    assert re.search(r"\ngraph questions +generated +ask +Hits@1 +(0\.9\d\d|1\.000)\n", output)
    assert "The report is results/sample/report.html" in output


def test_a_second_run_has_nothing_to_do(finished):
    folder, config, _ = finished
    assert "Nothing to be done" in snakemake(folder, "kg", *config).stdout


def test_a_copied_results_folder_is_current_only_under_its_own_settings(finished, tmp_path):
    folder, config, _ = finished
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns(".snakemake"))
    assert planned(copy, "kg", *config) == set()
    assert planned(copy, "kg", *config, "multiqa={epochs: 1}") == AFTER_MULTIQA
    trusting = "kg", "--rerun-triggers", "mtime", *config, "multiqa={epochs: 1}"
    assert planned(copy, *trusting) == set()
    (copy / "results/sample").rename(copy / "moved")
    assert planned(copy, "kg", *config, "results=moved") == set()
    times = (copy / "my facts.csv").stat()
    (copy / "my facts.csv").write_text("who,relation,object,date\nA,met,B,2011\n")
    os.utime(copy / "my facts.csv", (times.st_atime, times.st_mtime))
    assert "read_facts" in planned(copy, "kg", *config, "results=moved")


def test_results_restored_over_another_runs_are_not_taken_for_that_runs(tmp_path):
    succeeded(tmp_path, "facts")
    shutil.copytree(tmp_path / "results", tmp_path / "backup")
    succeeded(tmp_path, "facts", "--config", "seed=1")
    shutil.copytree(tmp_path / "backup", tmp_path / "results", dirs_exist_ok=True)
    assert "read_facts" in planned(tmp_path, "facts", "--config", "seed=1")


AFTER_MULTIQA = {
    *("train_answerer", "answer_questions", "score_answers", "explain_errors"),
    *("score_predictions", "summarise_kg", "update_report", "kg"),
}


def test_a_multiqa_setting_reruns_only_what_follows(finished):
    folder, config, _ = finished
    assert planned(folder, "kg", *config, "multiqa={epochs: 1}") == AFTER_MULTIQA


def test_a_rule_can_be_forced(finished):
    folder, config, _ = finished
    assert planned(folder, "kg", "-R", "train_answerer", *config) == AFTER_MULTIQA


def test_multiqas_code_reruns_what_follows_and_a_comment_or_a_reinstall_nothing(finished, tmp_path):
    (folder, config, _), project = finished, copy_project(tmp_path)
    edit(project, "multitq/answering/multiqa.py", '"""', '# A comment.\n"""Another docstring. ')
    assert planned(folder, "kg", *config, project=project) == set()
    edit(project, "multitq/answering/multiqa.py", "\nclass ", "\nSCALE = 2\nclass ")
    assert planned(folder, "kg", *config, project=project) == AFTER_MULTIQA


def test_threads_and_the_cluster_rerun_nothing(finished):
    folder, config, _ = finished
    assert planned(folder, "kg", *config, "threads=1", "cluster={partition: long}") == set()


def test_a_job_waits_for_its_twin_from_a_killed_run(tmp_path):
    (tmp_path / "results/sample/logs").mkdir(parents=True)
    with FileLock(tmp_path / "results/sample/logs/.copy_sample_tdg.lock"):
        process = started(tmp_path, "results/sample/sources/tdg")
        while "waiting for the same job" not in (tmp_path / "snakemake.out").read_text():
            assert process.poll() is None
            time.sleep(0.1)
        assert not (tmp_path / "results/sample/sources/tdg").exists()
    assert process.wait() == 0


def test_every_job_for_a_cluster_states_its_needs_and_its_partition(tmp_path):
    (tmp_path / "config.yaml").write_text(
        "preset: paper\ncluster: {partition: short, gpu_partition: cards, account: ours}\n"
    )
    targets = "studies", "benchmarks", "bundle", "relation_encoder"
    plan = succeeded(tmp_path, "-n", *targets, "--profile", resource_path("profiles/slurm"))
    jobs = re.findall(
        r"(?m)^rule (\w+):\n(?:    .*\n)*?    log: (?:.*\n)*?    resources: (.*)", plan
    )
    local = ("fetch_", "summarise_", "update_report")
    submitted = [(rule, needs) for rule, needs in jobs if not rule.startswith(local)]
    assert len(submitted) > 300
    for rule, listed in submitted:
        needs = dict(pair.split("=") for pair in listed.split(", "))
        assert 1000 < int(needs["mem_mb"]) <= 128_000 and 10 < int(needs["runtime"]) <= 1440, rule
        assert needs["slurm_account"] == "ours"
        assert needs["slurm_partition"] == {"0": "short", "1": "cards"}[needs["gpu"]]
        assert needs["gpu"] == "1" or not rule.startswith(("train_", "encode_"))


def test_one_lane_doesnt_rebuild_another(finished):
    folder, config, _ = finished
    rules = planned(folder, "documents", *config, "multiqa={epochs: 1}")
    assert {"train_parser", "update_report"} <= rules
    assert "train_answerer" not in rules


def test_the_default_target_builds_the_other_lanes_though_a_report_exists(finished):
    folder, config, _ = finished
    rules = planned(folder, *config)
    assert {"train_parser", "train_reader", "write_report"} <= rules
    assert "train_answerer" not in rules


def test_a_deleted_report_is_written_again(finished, tmp_path):
    folder, config, _ = finished
    copy = shutil.copytree(folder, tmp_path / "copy", symlinks=True)
    report = copy / "results/sample/report.html"
    page = report.read_bytes()
    report.unlink()
    assert rules_in(succeeded(copy, "kg", *config)) == {"update_report", "kg"}
    assert report.read_bytes() == page
    assert planned(copy, "kg", *config) == set()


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


def test_a_job_may_be_longer_than_one_argument_can(tmp_path):
    project = copy_project(tmp_path / "project")
    (project / "workflow_scripts/timeloom/workflow/steps/common/count.py").write_text(COUNT_STEP)
    with (project / "Snakefile").open("a") as file:
        file.write(COUNT_RULE)
    succeeded(tmp_path, "count", project=project)
    assert (tmp_path / "count.txt").read_text() == "20000 it's $(s19999) {x}"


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
    out = tmp_path / "results/sample/timeline"
    for name in ("notes.txt", "events.csv"):
        (out / name).write_text("mine")
    refused = snakemake(tmp_path, "timeline", *config)
    assert refused.returncode == 1 and "events.csv would be lost" in refused.stdout[-800:]
    assert (out / "events.csv").read_text() == "mine"
    (out / "events.csv").unlink()
    succeeded(tmp_path, "timeline", *config)
    assert (out / "notes.txt").read_text() == "mine"


def test_a_shard_that_failed_for_no_fault_of_its_files_is_parsed_again(tmp_path):
    project = copy_project(tmp_path / "project")
    failing = '    if Path("fail").exists():\n        raise SystemError\n    for reading in'
    edit(project, "text/reading.py", "    for reading in", failing)
    (tmp_path / "in").mkdir()
    for name in ("in/a.txt", "fail"):
        (tmp_path / name).touch()
    arguments = "shards", "--config", "documents=in"
    succeeded(tmp_path, *arguments, project=project)
    (tmp_path / "fail").unlink()
    assert "parse_shard" in rules_in(succeeded(tmp_path, *arguments, project=project))
    assert planned(tmp_path, *arguments, project=project) == set()


@pytest.mark.parametrize("preset", ["cpu", "paper"])
def test_downstream_plans_without_the_other_lanes(tmp_path, preset):
    targets = "downstream_studies", "downstream_benchmarks"
    plan = snakemake(tmp_path, "-n", *targets, "--config", f"preset={preset}").stdout
    assert "rule train_parser" not in plan and "rule train_answerer" not in plan
    for subset in ("tbdense/nli", "tempeval3/nli", "uds_order/nli", "easy/extractive", "hard/fid"):
        assert f"{subset}-0/hyperbolic/model" in plan
    assert "red/nli-0/base/predictions.jsonl" in plan and "red/nli-0/base/model" not in plan
    assert len(re.findall(r"^rule parse_passages:", plan, re.M)) == 5
