"""Workers. Each case has a process of its own, free of threads."""

import os
import subprocess
import sys
import textwrap

import pytest

from tests.builders import SAMPLE
from timeloom.locations import SOURCE_ROOT
from timeloom.timeline.workers import available_cores

OPENING = """
import os, signal, threading, time
from types import SimpleNamespace
from timeloom.timeline import workers as module
module.available_cores = lambda: 2
models = SimpleNamespace(uses_torch=False, name="ours")
def place(models):
    return models.name, os.getpid()
def rest(models, seconds):
    started = time.monotonic()
    time.sleep(seconds)
    return started, time.monotonic()
def forks(most):
    with module.workers_for(models, most) as workers:
        name, pid = workers.submit(1, place).result()
    assert name == "ours"
    return pid != os.getpid()
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


def printed(script):
    """Returns only once every process that shares the output has ended."""
    words = [sys.executable, "-c", OPENING + textwrap.dedent(script)]
    run = subprocess.run(words, cwd=SOURCE_ROOT, capture_output=True, text=True, timeout=120)
    assert not run.stderr
    return run.stdout.split()


def test_processes_are_forked_only_for_much_work_and_never_beside_a_thread():
    script = """
        print(forks(most=1), forks(most=5), forks(most=5))
        threading.Thread(target=time.sleep, args=[60], daemon=True).start()
        print(forks(most=5))
    """
    assert printed(script) == ["False", "True", "True", "False"]


def test_two_long_documents_are_not_read_at_once():
    script = """
        with module.workers_for(models, 2) as workers:
            first, second = [workers.submit(100_000, rest, 0.2) for _ in range(2)]
            print(first.result()[1] <= second.result()[0])
    """
    assert printed(script) == ["True"]


@pytest.mark.parametrize("ending", ["os.kill(os.getpid(), signal.SIGKILL)", "raise SystemExit"])
def test_busy_workers_end_with_their_parent(ending):
    script = f"""
        with module.workers_for(models, 2) as workers:
            workers.submit(1, rest, 600)
            print(workers.submit(1, place).result()[0], flush=True)
            {ending}
    """
    assert printed(script) == ["ours"]


@pytest.mark.parametrize(("variable", "cores"), [("2", 2), ("64", 4), ("", 4), ("0", 1)])
def test_the_cores_are_those_of_the_job(monkeypatch, variable, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 4, 5})
    monkeypatch.setenv("OMP_NUM_THREADS", variable)
    assert available_cores() == cores


def test_the_command_imports_no_large_library_and_its_workers_change_nothing(tmp_path):
    script = f"""
        import sys
        from timeloom.cli import app
        def run(out):
            words = ["timeline", {str(SAMPLE / "documents")!r}, "--out", {str(tmp_path)!r} + out]
            app(words, standalone_mode=False)
        import logging; logging.disable()
        run("/alone")
        from timeloom.timeline import models, parsing
        parsing._BYTES_FOR_A_WORKER = models.Models.batch_words = 1
        os.register_at_fork(after_in_parent=lambda: print("forked", flush=True))
        run("/shared")
        print("imported:", *{{"torch", "transformers", "pandas"}} & sys.modules.keys())
    """
    output = printed(script)
    assert output.count("forked") == 2 and output[-1] == "imported:"
    alone, shared = (tmp_path / out / ".written.sha256" for out in ("alone", "shared"))
    assert alone.read_text() == shared.read_text()
