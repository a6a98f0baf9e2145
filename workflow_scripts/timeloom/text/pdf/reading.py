"""The running text of a PDF, read by a process whose memory and time are limited."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from timeloom.errors import InputError
from timeloom.locations import SOURCE_ROOT
from timeloom.storage import limits
from timeloom.text.pdf import worker
from timeloom.text.source import Problem, Source


def read_pdf(name: str, path: Path, content: bytes) -> Iterator[Source | Problem]:
    """A form feed stands between pages. A PDF's own dates tell only when it was saved."""
    most = limits.DOCUMENT_FILE, limits.PDF_PAGES, limits.PDF_MEMORY, limits.PDF_SECONDS
    process = subprocess.run(
        [sys.executable, "-P", "-m", worker.__name__, *map(str, most)],
        input=content,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": str(SOURCE_ROOT), "OPENBLAS_NUM_THREADS": "1"},
    )
    if process.returncode in (-signal.SIGKILL, worker.MACHINE_IS_FULL):
        raise MemoryError(f"while reading {path}")
    if process.returncode == -signal.SIGXCPU:
        raise InputError(f"{path} takes more than {limits.PDF_SECONDS} s to read, the limit.")
    if process.returncode < 0:
        raise InputError(
            f"{path} is damaged, or takes more than {limits.megabytes(limits.PDF_MEMORY)} of memory"
            " to read, the limit."
        )
    if process.returncode:
        raise RuntimeError(f"The PDF reader failed: {process.stderr.decode(errors='replace')}")
    read = json.loads(process.stdout)
    if "refusal" in read:
        raise InputError(f"{path} {read['refusal']}")
    yield Source(name, read["text"], None, read["title"])
    if read["scanned"]:
        pages = ", ".join(map(str, read["scanned"]))
        yield Problem(name, f"has scanned pages, which were not read: {pages}. Run OCR on it.")
