"""Starting Snakemake as `./run` does, on this checkout or on a copy of it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from timeloom.cli.run import snakemake_arguments
from timeloom.locations import WORKFLOW_ROOT


def command(*arguments, project=WORKFLOW_ROOT):
    words = snakemake_arguments([str(argument) for argument in arguments])
    words[words.index("--snakefile") + 1] = str(project / "Snakefile")
    return [sys.executable, "-m", "snakemake", *words]


def snakemake(folder, *arguments, project=WORKFLOW_ROOT, through=(), **variables):
    return subprocess.run(
        [*through, *command(*arguments, project=project)],
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def succeeded(folder, *arguments, **options):
    run = snakemake(folder, *arguments, **options)
    assert run.returncode == 0, run.stdout[-5000:]
    return run.stdout


def started(folder, *arguments):
    """In the background, with its output in `snakemake.out`."""
    with (folder / "snakemake.out").open("a") as output:
        return subprocess.Popen(command(*arguments), cwd=folder, stdout=output, stderr=output)


def rules_in(output):
    return set(re.findall(r"^(?:local)?rule (\w+):", output, re.M))


def planned(folder, *arguments, **options):
    return rules_in(succeeded(folder, "-n", *arguments, **options))


def copy_project(destination):
    """With new file times, as a reinstall gives them."""
    for folder in ("envs", "resources", "rules", "workflow_scripts"):
        shutil.copytree(
            WORKFLOW_ROOT / folder,
            destination / folder,
            copy_function=shutil.copyfile,
            ignore=shutil.ignore_patterns("__pycache__"),
        )
    for file in ("Snakefile", "config.yaml"):
        shutil.copyfile(WORKFLOW_ROOT / file, destination / file)
    return destination


def edit(project: Path, module, old, new):
    path = project / "workflow_scripts/timeloom" / module
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
