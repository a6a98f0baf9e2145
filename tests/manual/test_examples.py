"""Follow each page of the manual from top to bottom, in a folder of its own.

- A block with a title is written to the file of that name.
- The commands of a console block are run, and their output is compared with the page's, where
  `...` stands for any text. A command must succeed unless `echo $?` shows its status.
- The commands of an sh block must succeed. Those that start the workflow get a dry run.
- A pycon block is a doctest.

Any other block or command fails, unless NOT_RUN says why it can't be run.
"""

import doctest
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.manual.pages import PAGES, ROOT, blocks_of, commands_of, page_name
from timeloom.cli import app
from timeloom.locations import cache_folder
from timeloom.storage.pretrained import fetch_spacy_model

# docs/python.md is a doctest of tests/api.
TESTED_PAGES = [page for page in PAGES if page.name != "python.md" and blocks_of(page)]

# The start of each command that is not run, with the reason.
NOT_RUN = {
    "./run test": "It starts these tests.",
    ".ci/run": "It installs the project and starts these tests.",
    "TIMELOOM_CLUSTER=": "It needs a SLURM cluster.",
}
# The user's own files that a page names without showing them. A dry run only needs them to exist.
STAND_INS = {
    "docs/cluster.md": {"archive/flood.md": "documents/flood.md"},
    "docs/facts.md": {"my.csv": "facts.csv"},
    "docs/results.md": {"test_fifth.json": "facts.csv", "timebank_sentences.txt": "facts.csv"},
}
SHOW_STATUS = "echo $?"


class Terminal:
    """Runs commands in the current folder, as a reader of the manual would in the checkout."""

    def __init__(self):
        self.status = 0

    def run(self, command, dry_run):
        """Returns what the command printed."""
        if command == SHOW_STATUS:
            output, self.status = f"{self.status}\n", 0
            return output
        program, *arguments = _words(command)
        if program == "./run":
            # The script itself would first install the project into .venv.
            options = ["--dry-run"] if dry_run else []
            return self._start([sys.executable, "-m", "timeloom.cli", "run", *options, *arguments])
        if program == ".venv/bin/timeloom":
            # In this process, torch and spaCy are imported only once.
            result = CliRunner().invoke(app, arguments, catch_exceptions=False)
            self.status = result.exit_code
            return result.output
        assert program in ("cat", "head"), f"Run this, or list it in NOT_RUN: {command}"
        return self._start([program, *arguments])

    def _start(self, words):
        process = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.status = process.returncode
        return process.stdout


def _words(command):
    """The command's words, after the shell has handled quotes, braces and comments."""
    printed = subprocess.check_output(["bash", "-c", rf"printf '%s\0' {command}"], text=True)
    return printed.split("\0")[:-1]


def follow(blocks, folder):
    terminal, python_names = Terminal(), {}
    for block in blocks:
        if block.title:
            (folder / block.title).parent.mkdir(exist_ok=True)
            (folder / block.title).write_text(block.text, "utf-8")
        elif block.language == "pycon":
            python_names = _run_doctest(block.text, python_names)
        else:
            assert block.language in ("console", "sh"), f"This block is untested:\n{block.text}"
            _run_commands(commands_of(block), terminal)


def _run_commands(commands, terminal):
    commands = [command for command in commands if not command.text.startswith(tuple(NOT_RUN))]
    for command, following in zip(commands, [*commands[1:], None], strict=False):
        output = terminal.run(command.text, dry_run=command.output is None)
        if following is None or following.text != SHOW_STATUS:
            assert terminal.status == 0, f"{command.text} failed:\n{output}"
        if command.output is not None:
            matches = doctest.OutputChecker().check_output(command.output, output, doctest.ELLIPSIS)
            assert matches, f"{command.text} printed:\n{output}\nThe page shows:\n{command.output}"


def _run_doctest(text, names):
    """Returns the names that the example has defined, for the page's next example."""
    test = doctest.DocTestParser().get_doctest(text, names, "example", None, None)
    report = []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS, verbose=False)
    failed, attempted = runner.run(test, out=report.append, clear_globs=False)
    assert attempted and not failed, "".join(report) or f"This block has no `>>>`:\n{text}"
    return test.globs


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A working folder with the bundled resources, and a cache that an example may clear."""
    fetch_spacy_model()
    shutil.copytree(cache_folder() / "models", tmp_path / "cache/models")
    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "workflow_scripts"))
    folder = tmp_path / "checkout"
    shutil.copytree(ROOT / "resources/sample", folder / "resources/sample")
    monkeypatch.chdir(folder)
    return folder


@pytest.mark.parametrize("page", TESTED_PAGES, ids=page_name)
def test_the_examples_do_what_the_page_shows(page, folder):
    for name, sample in STAND_INS.get(page_name(page), {}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(folder / "resources/sample" / sample, folder / name)
    follow(blocks_of(page), folder)


def test_every_excuse_and_stand_in_is_still_needed():
    blocks = [block for page in TESTED_PAGES for block in blocks_of(page)]
    shell_blocks = [block for block in blocks if block.language in ("console", "sh")]
    commands = [command.text for block in shell_blocks for command in commands_of(block)]
    for start in NOT_RUN:
        assert any(command.startswith(start) for command in commands), start
    for page, files in STAND_INS.items():
        for name in files:
            assert f"={name.split('/')[0]}" in (ROOT / page).read_text("utf-8"), name


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [
        ("```console\n$ head -n 1 resources/sample/facts.csv\nwho,what\n```", "The page shows"),
        ("```sh\n.venv/bin/timeloom check missing.csv\n```", "failed"),
        ("```console\n$ cat missing.csv\n...\n$ echo $?\n0\n```", "The page shows"),
        ("```sh\npip install timeloom\n```", "NOT_RUN"),
        ("```python\nimport timeloom\n```", "untested"),
        ("```pycon\n>>> 1 + 1\n3\n```", "Expected"),
    ],
)
def test_a_wrong_or_untested_example_fails(markdown, complaint, folder):
    (folder / "page.md").write_text(markdown)
    with pytest.raises(AssertionError, match=complaint):
        follow(blocks_of(folder / "page.md"), folder)
