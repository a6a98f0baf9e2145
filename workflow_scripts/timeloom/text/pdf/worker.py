"""The process that reads one PDF from standard input, and prints its text as JSON.

Its arguments are the limits: unpacked bytes, pages, bytes of memory and seconds.
"""

import dataclasses
import json
import logging
import re
import resource
import sys
from contextlib import suppress
from io import BytesIO
from typing import Any

from timeloom.errors import InputError
from timeloom.storage import limits

# The exit status when memory ran out below our own limit, which is no fault of the file.
MACHINE_IS_FULL = 3

_FEWEST_LETTERS_OF_TEXT = 100
# What a program puts in place of a title that nobody gave it.
_NO_TITLE = re.compile(r"(?i)untitled|anonymous|^microsoft |\.\w{2,4}$|^document\d*$|^about:")


def read(content: bytes, most_bytes: int, most_pages: int) -> dict[str, Any]:
    """Returns the `text`, the `title` and the numbers of the `scanned` pages."""
    import pypdfium2 as pdfium

    from timeloom.text.pdf.layout import lay_out
    from timeloom.text.pdf.runs import runs_of, share_covered_by_images

    _check_streams(content, most_bytes)
    try:
        document = pdfium.PdfDocument(content)
        if len(document) > most_pages:
            raise InputError(f"is over the limit of {most_pages:,} pages. Split it.")
        document.init_forms()
        bodies, footnotes, scanned = [], [], []
        for number, page in enumerate(document, 1):
            body, notes = lay_out(runs_of(page))
            bodies.append(body)
            footnotes += notes
            # A scanner may stamp a line of real text on its picture.
            letters = sum(map(str.isalpha, body))
            if letters < _FEWEST_LETTERS_OF_TEXT and share_covered_by_images(page) > 0.5:
                scanned.append(number)
            page.close()
        title = document.get_metadata_value("Title").strip()
    except (pdfium.PdfiumError, UnicodeError) as error:
        if "password" in str(error) or "security" in str(error):
            raise InputError("is encrypted. Save a copy without the password.") from None
        raise InputError(f"is damaged, or is not a PDF ({error}).") from None
    # Footnotes go last, or they would cut the sentence that runs on to the next page.
    text = "\n\f".join(bodies)
    if footnotes:
        text += "\n\f" + "\n\n".join(footnotes)
    if len(scanned) == len(bodies) or not text.strip():
        raise InputError("has no text: it is scanned or blank. Run OCR on it first.")
    if text.count("\ufffd") > len(text) / 5:
        raise InputError("has fonts that don't map to letters. Run OCR on it first.")
    return {"text": text, "scanned": scanned, "title": None if _NO_TITLE.search(title) else title}


def _check_streams(content: bytes, most_bytes: int) -> None:
    """Refuses a file whose streams unpack to more than `most_bytes`.

    pypdf does this, because PDFium takes no limit and silently cuts some long streams short.
    """
    import pypdf
    from pypdf.errors import LimitReachedError
    from pypdf.filters import decode_stream_data
    from pypdf.generic import IndirectObject, StreamObject

    names = (field.name for field in dataclasses.fields(pypdf.Configuration))
    lengths = [name for name in names if name.endswith(("output_length", "stream_length"))]
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    too_long = InputError(f"unpacks to more than {limits.megabytes(most_bytes)}, the limit.")
    unpacked = 0
    limited: dict[str, Any] = dict.fromkeys(lengths, most_bytes)
    with pypdf.apply_configuration(**limited):
        objects = []
        # What pypdf can't open, PDFium may, and the limit on memory still holds.
        with suppress(Exception):
            reader = pypdf.PdfReader(BytesIO(content))
            for generation, numbers in reader.xref.items():
                objects += [(number, generation) for number in numbers]
        for number, generation in objects:
            try:
                stream = reader.get_object(IndirectObject(number, generation, reader))
                # Pictures are never unpacked.
                if isinstance(stream, StreamObject) and stream.get("/Subtype") != "/Image":
                    unpacked += len(decode_stream_data(stream))
            except (LimitReachedError, MemoryError):
                raise too_long from None
            except Exception:
                continue
            if unpacked > most_bytes:
                raise too_long


def main(most_bytes: int, most_pages: int, memory: int, seconds: int) -> int:
    allowed = resource.getrlimit(resource.RLIMIT_AS)[0]
    has_less_memory = allowed != resource.RLIM_INFINITY and allowed < memory
    caps = {resource.RLIMIT_CPU: seconds, resource.RLIMIT_CORE: 0}
    caps[resource.RLIMIT_AS] = allowed if has_less_memory else memory
    for kind, most in caps.items():
        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))
    try:
        result = read(sys.stdin.buffer.read(), most_bytes, most_pages)
    except InputError as error:
        result = {"refusal": str(error)}
    except MemoryError:
        if has_less_memory:
            return MACHINE_IS_FULL
        result = {"refusal": f"takes more than {limits.megabytes(memory)} of memory, the limit."}
    json.dump(result, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
