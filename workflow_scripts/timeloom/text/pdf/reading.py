"""The running text of a PDF, read by a process whose memory and time are limited."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator

from timeloom.errors import InputError
from timeloom.locations import SOURCE_ROOT
from timeloom.storage import limits
from timeloom.text.pdf import worker
from timeloom.text.source import File, Problem, Source


def read_pdf(file: File) -> Iterator[Source | Problem]:
    """Puts a form feed between pages. A PDF's metadata gives no date, only when it was saved."""
    worker_limits = limits.DOCUMENT_FILE, limits.PDF_PAGES, limits.PDF_MEMORY, limits.PDF_SECONDS
    process = subprocess.run(
        [sys.executable, "-P", "-m", worker.__name__, *map(str, worker_limits)],
        input=file.content,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": str(SOURCE_ROOT), "OPENBLAS_NUM_THREADS": "1"},
    )
    if process.returncode in (-signal.SIGKILL, worker.MACHINE_IS_FULL):
        raise MemoryError(f"while reading {file.path}")
    if process.returncode == -signal.SIGXCPU:
        raise InputError(f"{file.path} takes more than {limits.PDF_SECONDS} s to read, the limit.")
    if process.returncode < 0:
        memory = limits.megabytes(limits.PDF_MEMORY)
        raise InputError(
            f"{file.path} is damaged, or takes more than {memory} of memory to read, the limit."
        )
    if process.returncode:
        raise RuntimeError(f"The PDF reader failed: {process.stderr.decode(errors='replace')}")
    result = json.loads(process.stdout)
    if "refusal" in result:
        raise InputError(f"{file.path} {result['refusal']}")
    yield Source(file.name, result["text"], None, result["title"])
    if result["scanned"]:
        pages = ", ".join(map(str, result["scanned"]))
        yield Problem(file.name, f"has scanned pages, which were not read: {pages}. Run OCR on it.")
