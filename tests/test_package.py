"""The package as a user installs it."""

import os
import re
import subprocess
import sys
import tomllib

import pytest
import yaml

from tests.builders import SAMPLE
from tests.workflow.running import succeeded
from timeloom.cli.run import snakemake_arguments
from timeloom.locations import SOURCE_ROOT, WORKFLOW_ROOT

REQUIREMENTS = WORKFLOW_ROOT / "envs/requirements.txt"


def names(requirements):
    return {re.match(r"[\w.-]+", requirement)[0].lower() for requirement in requirements}


def test_pyproject_pip_and_conda_have_the_same_dependencies():
    project = tomllib.loads((WORKFLOW_ROOT / "pyproject.toml").read_text())["project"]
    running, comparing, checking = (
        re.findall(r"(?m)^\w.*", part) for part in REQUIREMENTS.read_text().split("\n\n")
    )
    # The last two are the extra `sentencepiece` of transformers.
    assert names(running) == names(project["dependencies"]) | {"protobuf", "sentencepiece"}
    assert names(comparing) == names(project["optional-dependencies"]["benchmarks"])
    assert names(checking) == names(project["optional-dependencies"]["dev"])
    conda = yaml.safe_load((WORKFLOW_ROOT / "envs/timeloom.yaml").read_text())["dependencies"]
    assert conda[-1]["pip"] == [
        pin for pin in running + comparing if not pin.startswith("snakemake")
    ]


def test_help_waits_for_no_large_library():
    words = [sys.executable, "-X", "importtime", "-m", "timeloom.cli", "--help"]
    run = subprocess.run(words, cwd=SOURCE_ROOT, capture_output=True, text=True, check=True)
    imported = set(re.findall(r"\| +(\w+)", run.stderr))
    assert "typer" in imported
    assert not imported & {"numpy", "pyarrow", "pydantic", "rich", "snakemake", "torch"}


def test_one_machines_limits_stay_off_a_cluster(monkeypatch):
    monkeypatch.delenv("SNAKEMAKE_PROFILE", raising=False)
    assert "gpu=1" in snakemake_arguments(["kg"])
    for arguments in (["--profile", "mine"], ["--profile=mine"], ["--executor", "slurm"]):
        assert not {"gpu=1", "--cores"} & set(snakemake_arguments(arguments))


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_in_a_new_environment(tmp_path, origin):
    folder, environment = tmp_path / "my folder", tmp_path / "new environment"
    folder.mkdir()
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def call(program, *arguments):
        words = [environment / "bin" / program, *arguments]
        run = subprocess.run(words, cwd=folder, env=variables, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr[-5000:]
        return run.stdout + run.stderr

    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    package = f"git+{WORKFLOW_ROOT.as_uri()}"
    if origin == "wheel":
        call("pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, WORKFLOW_ROOT)
        (package,) = tmp_path.glob("timeloom-*.whl")
    # Only torch is pinned, to the build that ./run has already fetched.
    call("pip", "install", package, re.search(r"(?m)^torch==.*", REQUIREMENTS.read_text())[0])

    (folder / "config.yaml").write_text("results: my results\n")
    targets = ["all"] if origin == "wheel" else ["questions", "timeline"]
    assert "is my results/timeline/index.html" in call("timeloom", "run", *targets)
    call("pip", "install", "--force-reinstall", "--no-deps", package)
    assert "Nothing to be done" in call("timeloom", "run", *targets)
    assert "train_parser" in call(
        "timeloom", "run", "--slurm", "-n", "--config", "preset=cpu", "results=other"
    )
    call("timeloom", "timeline", SAMPLE / "documents", "--out", "my timeline")
    question = "When did Helix Corp acquire Borealis Labs?"
    assert "2021-03-12" in call("timeloom", "ask", "--graph", "my timeline", question)


@pytest.mark.conda
def test_the_steps_run_in_the_conda_environment(tmp_path):
    output = succeeded(tmp_path, "--sdm", "conda", "--printshellcmds")
    assert "Activating conda environment" in output and sys.executable not in output
    assert (tmp_path / "results/sample/report.html").exists()
