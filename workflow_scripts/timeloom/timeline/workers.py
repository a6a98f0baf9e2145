"""Running the models on several cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from timeloom.storage.limits import DOCUMENT_WORDS

if TYPE_CHECKING:
    from timeloom.timeline.models import Models

Result = TypeVar("Result")

# A container may show far more cores than it has memory for. A larger machine can run shards.
_MOST_PROCESSES = 8
# More threads would mostly wait for the global interpreter lock.
_MOST_THREADS = 4

# These two are used only in a forked process.
_inherited_models: "Models"
_is_working = threading.Event()


class Workers:
    """Calls functions that take the models as their first argument."""

    def __init__(self, pool: Executor | None, count: int, models: "Models") -> None:
        self._pool, self._count, self.models = pool, count, models
        self._words_of: dict[Future[Any], int] = {}

    def submit(self, words: int, task: Callable[..., Result], *arguments: Any) -> Future[Result]:
        """Waits until there is room for a task that reads so many words, and starts it."""
        while self._words_of and not self._has_room(words):
            for done in wait(self._words_of, return_when=FIRST_COMPLETED).done:
                del self._words_of[done]
        future: Future[Result]
        if self._pool is None:
            future = Future()
            future.set_result(task(self.models, *arguments))
        elif isinstance(self._pool, ProcessPoolExecutor):
            future = self._pool.submit(_with_inherited_models, task, *arguments)
        else:
            future = self._pool.submit(task, self.models, *arguments)
        self._words_of[future] = words
        return future

    def _has_room(self, words: int) -> bool:
        """Together, the tasks may take no more memory than the longest document allowed."""
        has_memory = sum(self._words_of.values()) + words <= DOCUMENT_WORDS
        return has_memory and len(self._words_of) < 3 * self._count


def available_cores() -> int:
    """The cores that this process may run on, or fewer if OMP_NUM_THREADS says so.

    Snakemake and SLURM scripts set that variable to a job's threads.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    requested = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(cores or 1, int(requested) if requested.isdecimal() else sys.maxsize))


@contextmanager
def workers_for(models: "Models", most: int) -> Iterator[Workers]:
    """Yields one worker for each core, but at most `most`. A single one is the calling thread.

    Most of the work holds the global interpreter lock, so processes are used where they are safe.
    """
    count = min(most, available_cores())
    if count <= 1:
        yield Workers(None, 1, models)
        return
    forks = _may_fork(models)
    count = min(count, _MOST_PROCESSES if forks else _MOST_THREADS)
    with (_processes if forks else _threads)(models, count) as pool:
        yield Workers(pool, count, models)


def _may_fork(models: "Models") -> bool:
    """A fork can't use torch's threads, a GPU or macOS's libraries.

    It would also wait for ever for a lock that another thread held, and a notebook has threads.
    """
    return (
        sys.platform == "linux"
        and not models.uses_torch
        and threading.active_count() == 1
        and not multiprocessing.current_process().daemon
    )


@contextmanager
def _processes(models: "Models", count: int) -> Iterator[Executor]:
    """Forks share the loaded models with their parent, and so start at once."""
    lifeline, held_end = os.pipe()
    context = multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(count, context, _start_process, (models, lifeline, held_end))
    try:
        yield pool
        pool.shutdown()
    finally:
        os.close(held_end)
        pool.shutdown()
        os.close(lifeline)


def _start_process(models: "Models", lifeline: int, held_end: int) -> None:
    """The process ends as soon as its parent closes the pipe, or is killed."""
    global _inherited_models
    _inherited_models = models
    # A collection writes to every object, which would copy all the shared memory.
    gc.freeze()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.close(held_end)

    def end_with_parent() -> None:
        os.read(lifeline, 1)
        # A process that ended while sending a result would leave its parent waiting for the rest.
        _is_working.wait(timeout=1)
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _with_inherited_models(task: Callable[..., Result], *arguments: Any) -> Result:
    _is_working.set()
    try:
        return task(_inherited_models, *arguments)
    finally:
        _is_working.clear()


@contextmanager
def _threads(models: "Models", count: int) -> Iterator[Executor]:
    """Most steps are too small for torch to divide among cores, so the threads share its cores."""
    set_threads: Callable[[int], None] = lambda _: None  # noqa: E731
    threads = count
    if models.uses_torch:
        import torch

        set_threads, threads = torch.set_num_threads, torch.get_num_threads()
    pool = ThreadPoolExecutor(count, initializer=set_threads, initargs=(max(1, threads // count),))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        set_threads(threads)
