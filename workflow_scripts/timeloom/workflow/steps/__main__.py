"""Run one step as a job: `python -m timeloom.workflow.steps STEP LOG [THREADS] < JOB`.

STEP is like `doctime.annotate`, and LOG lies in the `logs` folder of the results.
"""

import gc
import importlib
import inspect
import logging
import os
import resource
import sys
import time
import traceback
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import validate_call

from timeloom.errors import InputError, is_out_of_memory
from timeloom.storage.digests import cache_key
from timeloom.storage.files import write_text
from timeloom.storage.unused_libraries import without_libraries
from timeloom.training.progress import peak_gigabytes
from timeloom.training.run import Run
from timeloom.workflow.job_format import decode_job, gather_groups
from timeloom.workflow.stamps import stamp_files

logger = logging.getLogger("timeloom")


def run_job(step: str, job: dict[str, Any], log: Path, threads: int = 1) -> int:
    """Progress and a failure's cause go to the terminal and the log; tracebacks to the log."""
    _limit_threads(threads)
    _start_logging(log)
    # Steps build millions of long-lived tuples, which frequent collections would scan in vain,
    # and which collections of the older generations would scan again and again.
    gc.set_threshold(1_000_000, 1_000)
    reads_no_documents = step.startswith(("ask.", "multitq."))
    unused_libraries = ["spacy"] if reads_no_documents else []
    started = time.monotonic()
    try:
        with _sole_writer(log), without_libraries(*unused_libraries):
            _call_and_stamp(step, job, log)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        logger.error("failed: %s", _cause(error, log))
        with suppress(OSError), log.open("a", encoding="utf-8") as file:
            traceback.print_exc(file=file)
        return 1
    gigabytes = peak_gigabytes(resource.getrusage(resource.RUSAGE_SELF))
    logger.info("done in %.0f s, with %.1f GB at most", time.monotonic() - started, gigabytes)
    return 0


def _cause(error: Exception, log: Path) -> str:
    if is_out_of_memory(error):
        return f"out of memory ({error}). Run it again with more."
    if isinstance(error, InputError | OSError):
        return str(error)
    return f"{error!r}. The traceback is in {log}."


def _call_and_stamp(step: str, job: dict[str, Any], log: Path) -> None:
    """A step returns False if its outputs will do for this run, but the next should try again."""
    if "stamp" not in job:  # a benchmark's, which Snakemake doesn't know of
        _call(step, job)
        return
    stamp, copy = stamp_files(log)
    stamp.unlink(missing_ok=True)
    is_final = _call(step, job) is not False
    write_text(copy, job["stamp"])
    write_text(stamp, job["stamp"] if is_final else "unfinished")


def _call(step: str, job: dict[str, Any]) -> bool | None:
    main = importlib.import_module(f"timeloom.workflow.steps.{step}").main
    arguments = gather_groups(job["inputs"] | job["outputs"]) | job["options"]
    trains = "run" in inspect.signature(main).parameters
    if trains:
        arguments["run"] = _training_run(job, arguments.pop("seed"))
    # A step that uses pandas has imported it by now, and keeps it.
    with without_libraries("pandas"):
        is_final: bool | None = validate_call(main)(**arguments)
    if trains:
        arguments["run"].checkpoint.unlink(missing_ok=True)
    return is_final


def _sole_writer(log: Path) -> AbstractContextManager[object]:
    """A job can outlive a killed Snakemake, and would write over the one that replaces it."""
    lock = FileLock(log.with_name(f".{log.stem}.lock"))
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        logger.info("waiting for the same job of an earlier run to end")
        return lock.acquire()


def _limit_threads(requested: int) -> None:
    """Snakemake trusts `--cores`, and more threads than cores make torch several times slower."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for library in ("OMP", "MKL", "OPENBLAS", "RAYON"):
        os.environ[f"{library}_NUM_THREADS"] = str(min(requested, cores or 1))
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")


class _LogLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.mark = "warning: " if record.levelno == logging.WARNING else ""
        return super().format(record)


def _start_logging(log: Path) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    handlers: list[logging.Handler] = [logging.FileHandler(log, encoding="utf-8")]
    # The display of `./run` sets this, and reads each job's log itself.
    if not os.environ.get("TIMELOOM_JOBS_ARE_WATCHED"):
        handlers.append(logging.StreamHandler())
    for handler in handlers:
        handler.setFormatter(_LogLine(f"%(asctime)s {log.stem}: %(mark)s%(message)s", "%H:%M:%S"))
        logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    logger.propagate = False
    # On a full disk, every line for the log would print a traceback of its own.
    logging.raiseExceptions = False


def _training_run(job: dict[str, Any], seed: int) -> Run:
    """The checkpoint is no declared output, since Snakemake deletes those before a retry."""
    inputs = [
        Path(path)
        for paths in job["inputs"].values()
        for path in (paths if isinstance(paths, list) else [paths])
    ]
    key = cache_key(job["recipe"], inputs)
    return Run(seed, Path(f"{job['outputs']['model']}.checkpoint"), key)


if __name__ == "__main__":
    step, log = sys.argv[1], Path(sys.argv[2])
    job = decode_job(sys.stdin.read(), results=log.parent.parent)
    status = run_job(step, job, log, *map(int, sys.argv[3:]))
    # A normal exit would spend a quarter of a second freeing torch's objects one by one.
    logging.shutdown()
    sys.stdout.flush()
    os._exit(status)
