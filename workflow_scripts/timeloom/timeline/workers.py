"""Analysing several documents at once."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch

from timeloom.storage.limits import DOCUMENT_WORDS

# More threads would mostly wait for the global interpreter lock.
_MOST_WORKERS = 4


@contextmanager
def workers_for(texts: Sequence[str]) -> Iterator[ThreadPoolExecutor]:
    """Yields a pool with one thread for each document that is analysed at a time.

    Most steps are too small for torch to divide among cores, so documents run in parallel instead.
    """
    threads = torch.get_num_threads()
    # Together they may take no more memory than the longest document allowed.
    fit_in_memory = DOCUMENT_WORDS // max(len(text.split()) for text in texts)
    workers = max(1, min(threads, len(texts), fit_in_memory, _MOST_WORKERS))
    pool = ThreadPoolExecutor(
        workers, initializer=torch.set_num_threads, initargs=(threads // workers,)
    )
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)
