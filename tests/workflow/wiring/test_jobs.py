from pathlib import Path

import pytest
from snakemake.iocontainers import InputFiles

from timeloom.config.cluster import Cluster
from timeloom.config.loading import load_settings
from timeloom.workflow.job_format import decode_job, gather_groups, group
from timeloom.workflow.wiring import run_settings
from timeloom.workflow.wiring.jobs import step_params
from timeloom.workflow.wiring.needs import job_needs


def test_a_retry_doubles_memory_and_time_up_to_the_clusters_limits():
    needs = job_needs(Cluster(most_gigabytes=20, most_minutes=100), gigabytes=2, minutes=10, gpu=1)
    assert [needs["mem_mb"](None, attempt) for attempt in (1, 2, 3)] == [6000, 12_000, 20_000]
    assert [needs["runtime"](None, attempt) for attempt in (1, 2, 3)] == [30, 60, 100]
    assert not {"slurm_partition", "slurm_account"} & needs.keys()


def test_without_gpus_a_job_goes_to_the_plain_partition():
    needs = job_needs(Cluster(gpus=False, partition="a", gpu_partition="b"), 2, 10, gpu=1)
    assert (needs["gpu"](None), needs["slurm_partition"](None)) == (0, "a")


@pytest.mark.parametrize("preset", ["sample", "cpu", "paper"])
def test_a_queued_job_keeps_the_settings_that_its_run_began_with(tmp_path, monkeypatch, preset):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(run_settings.SETTINGS_VARIABLE, "")
    (tmp_path / "config.yaml").write_text(f"preset: {preset}\nseed: 1\nmultiqa: {{heads: 2}}")
    first = run_settings.start_run({"multiqa": {"epochs": "7"}})
    expected = {"preset": preset, "seed": 1, "multiqa": {"heads": 2, "epochs": 7}}
    (tmp_path / "config.yaml").write_text("seed: 2")
    assert run_settings.join_run() == first == load_settings(expected)


def test_a_job_reaches_its_step_whole_in_any_results_folder():
    def described(results):
        inputs = InputFiles(fromdict=group("data", {"it's $(x).csv": f"{results}/a", "b": "b"}))
        params = step_params("common.summarise_lane", results=Path(results), log=Path(results, "c"))
        return params["job"]({}, inputs, {})

    assert described("results/sample") == described('my "résults"')
    job = decode_job(described("results/sample"), Path('my "résults"'))
    assert gather_groups(job["inputs"]) == {"data": {"it's $(x).csv": 'my "résults"/a', "b": "b"}}
    assert job["options"] == {"log": 'my "résults"/c'}
