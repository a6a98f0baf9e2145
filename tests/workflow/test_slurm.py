"""The workflow on a real cluster. docs/cluster.md has the command."""

import os
import subprocess
import time

import pytest

from tests.workflow.running import planned, started, succeeded
from timeloom.config.cluster import Cluster
from timeloom.locations import resource_path
from timeloom.metrics.table import read_metrics
from timeloom.workflow.wiring.run_settings import read_config

pytestmark = pytest.mark.slurm

PROFILE = "--profile", resource_path("profiles/slurm")
QUICK = "--slurm-init-seconds-before-status-checks=1", "--seconds-between-status-checks=1"
FIELDS = "JobID", "WorkDir", "Comment", "Partition", "tres-per-job", "MinMemory", "State"


@pytest.fixture
def folder(tmp_path):
    # squeue may still list the jobs of an earlier test run under the same --basetemp.
    folder = tmp_path / f"run {time.time_ns()}"
    folder.mkdir()
    (folder / "config.yaml").write_text(f"cluster: {os.environ.get('TIMELOOM_CLUSTER', '{}')}\n")
    return folder


def watch(process, folder, until=lambda jobs: False):
    """The folder's jobs, oldest first. They are noted as they pass, since squeue soon forgets."""
    jobs, layout = {}, ",".join(f"{field}:|" for field in FIELDS)
    try:
        while process.poll() is None and not until(list(jobs.values())):
            time.sleep(1)
            listing = subprocess.check_output(["squeue", "--me", "-h", "-t", "all", "-O", layout])
            for line in listing.decode().splitlines():
                job = dict(zip(FIELDS, map(str.strip, line.split("|")), strict=False))
                if job["WorkDir"] == str(folder):
                    job["rule"] = job["Comment"].removeprefix("rule_").partition("_wildcards")[0]
                    jobs[int(job["JobID"])] = job
    finally:
        if process.poll() is None:
            process.kill()
            subprocess.call(["scancel", *map(str, jobs)])
        process.wait()
    return [jobs[number] for number in sorted(jobs)]


def test_a_job_with_a_gpu_computes_on_it_or_fails(folder):
    succeeded(folder, "facts")
    model, wanted = "results/sample/kg/tcomplex/whole", ("--config", "cluster={gpus: true}")
    process = started(folder, model, *PROFILE, *QUICK, "--retries=0", *wanted)
    (job,) = watch(process, folder)
    log = (folder / "results/sample/logs/train_kg_tcomplex_whole.log").read_text()
    assert "gpu" in job["tres-per-job"]
    assert ("holds a GPU" if process.returncode else "device: cuda") in log


def test_the_sample_finishes_with_its_first_settings_and_only_gpu_rules_get_a_gpu(folder):
    config = folder / "config.yaml"
    first, cluster = config.read_text(), Cluster(**read_config(config)["cluster"])

    def change_the_config(jobs):
        if jobs:
            config.write_text(f"{first}seed: 1\n")

    process = started(folder, *PROFILE, *QUICK)
    jobs = watch(process, folder, change_the_config)
    assert process.returncode == 0, (folder / "snakemake.out").read_text()[-5000:]
    assert {m.seed for m in read_metrics(folder / "results/sample/metrics.parquet")} == {0}
    config.write_text(first)
    assert planned(folder) == set()

    with_gpu = {job["rule"] for job in jobs if "gpu" in job["tres-per-job"]}
    without = {job["rule"] for job in jobs if "gpu" not in job["tres-per-job"]}
    use_torch = {"train_embeddings", "train_parser", "encode_documents"}
    assert use_torch <= (with_gpu if cluster.gpus else without)
    assert {"read_facts", "parse_syntax", "find_mentions", "score_graphs", "probe_ask"} <= without
    assert not with_gpu & without
    assert not any(rule.startswith("fetch") for rule in with_gpu | without)
    for job in jobs:
        wanted = (job["rule"] in with_gpu and cluster.gpu_partition) or cluster.partition
        assert job["Partition"] == (wanted or job["Partition"])


def test_training_that_hits_its_time_limit_resumes_with_more_memory(folder):
    endless = "--config", "tcomplex={epochs: 1000000}", "cluster={most_minutes: 1}"
    succeeded(folder, "facts", *endless)
    log = folder / "results/sample/logs/train_kg_tcomplex_whole.log"
    process = started(folder, "results/sample/kg/tcomplex/whole", *PROFILE, *QUICK, *endless)
    jobs = watch(process, folder, lambda _: log.exists() and "resuming at" in log.read_text())
    first, second = jobs
    assert first["State"] == "TIMEOUT"
    assert megabytes(second) == pytest.approx(2 * megabytes(first), rel=0.01)
    assert "resuming at epoch 1," not in log.read_text()


def megabytes(job):
    return float(job["MinMemory"][:-1]) * {"M": 1, "G": 1024}[job["MinMemory"][-1]]
