"""The whole sample: without a network, killed again and again, and rule by rule."""

import random
import re
import shutil
import subprocess
import time
from contextlib import suppress
from graphlib import TopologicalSorter

import psutil
import pytest

from tests.workflow.running import copy_project, edit, planned, rules_in, started, succeeded
from timeloom.metrics.table import read_metrics
from timeloom.storage.digests import file_digest
from timeloom.storage.files import files_under

pytestmark = pytest.mark.slow

NO_NETWORK = "unshare", "--map-root-user", "--net"
KILLS = 20


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    if subprocess.call([*NO_NETWORK, "true"]):
        pytest.skip("this system allows no network namespace")
    folder, empty = tmp_path_factory.mktemp("undisturbed"), tmp_path_factory.mktemp("no downloads")
    succeeded(folder, "fetch")
    # With empty caches, a model that `fetch` forgot can't be found there by luck.
    caches = dict.fromkeys(("HF_HOME", "HF_HUB_CACHE", "TIMELOOM_CACHE"), empty)
    succeeded(folder, through=NO_NETWORK, **caches)
    return folder


def outputs(folder):
    results = folder / "results/sample"
    kinds = (".parquet", ".safetensors", ".jsonl", ".txt", ".csv")
    files = (file for file in files_under(results) if file.suffix in kinds)
    return {str(file.relative_to(results)): file_digest(file) for file in files}


def finished_jobs(folder):
    count = 0
    for log in (folder / "results/sample/logs").glob("*.log"):
        with suppress(FileNotFoundError):
            count += "done in" in log.read_text()
    return count


def test_after_fetch_nothing_needs_the_network(undisturbed):
    assert (undisturbed / "results/sample/timeline/index.html").exists()
    tasks = {m.task for m in read_metrics(undisturbed / "results/sample/metrics.parquet")}
    assert {"completion", "kgqa", "tdg", "nli", "timeqa"} <= tasks
    assert planned(undisturbed) == set()


def test_multiqas_settings_and_code_leave_the_other_lanes_alone(undisturbed, tmp_path):
    following = {"train_answerer", "answer_questions", "score_answers", "explain_errors"}
    following |= {"summarise_kg", "write_report", "all"}
    assert planned(undisturbed, "--config", "multiqa={epochs: 1}") == following
    project = copy_project(tmp_path)
    assert planned(undisturbed, project=project) == set()
    edit(project, "multitq/answering/multiqa.py", "\nclass ", "\nSCALE = 2\nclass ")
    assert planned(undisturbed, project=project) == following


def test_a_run_killed_twenty_times_ends_as_an_undisturbed_one(undisturbed, tmp_path):
    """A moment is some seconds after a drawn number of jobs, so the kills span the run."""
    chance = random.Random(0)
    for jobs in sorted(chance.sample(range(finished_jobs(undisturbed) - 10), KILLS)):
        process = started(tmp_path)
        while finished_jobs(tmp_path) < jobs and process.poll() is None:
            time.sleep(0.1)
        time.sleep(chance.uniform(0, 5))
        assert process.poll() is None, (tmp_path / "snakemake.out").read_text()[-5000:]
        # Now and then only Snakemake dies, and its jobs go on beside the next run.
        jobs_die_too = chance.random() < 0.7
        victims = psutil.Process(process.pid).children(recursive=True) if jobs_die_too else []
        for victim in (process, *victims):
            with suppress(psutil.NoSuchProcess):
                victim.kill()
        process.wait()
        succeeded(tmp_path, "--unlock")
    succeeded(tmp_path)
    assert outputs(tmp_path) == outputs(undisturbed)
    assert planned(tmp_path) == set()


def test_each_rule_reruns_alone_and_writes_the_same_again(undisturbed, tmp_path):
    folder = shutil.copytree(undisturbed, tmp_path / "copy", symlinks=True)
    drawing = succeeded(folder, "--rulegraph")
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', drawing))
    later = TopologicalSorter()
    for source, target in re.findall(r"(\d+) -> (\d+)", drawing):
        later.add(names[source], names[target])
    # From the report backwards, so that no rule's inputs have changed before its turn.
    order = [rule for rule in later.static_order() if rule != "all"]
    assert len(order) > 40
    for rule in order:
        assert rules_in(succeeded(folder, "-R", rule, "--until", rule)) == {rule}
    assert outputs(folder) == outputs(undisturbed)
