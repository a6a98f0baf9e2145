"""The running text of PDF and Word files. Their own dates tell only when they were saved."""

import logging
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

from timeloom.errors import InputError
from timeloom.storage import limits

# The container in which Office keeps encrypted files, and its old formats.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_FEWEST_LETTERS_ON_A_SCAN = 100
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WORD_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_pdf(path: Path) -> tuple[str, list[int]]:
    """The text, with a form feed between pages, and the pages that are only pictures."""
    from pdfminer.high_level import extract_pages
    from pdfminer.layout import LAParams, LTImage, LTTextBox
    from pdfminer.pdfdocument import PDFEncryptionError

    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    pages, scanned = [], []
    try:
        _check_pdf_size(path)
        for number, page in enumerate(extract_pages(path, laparams=LAParams(all_texts=True)), 1):
            parts = list(_layout_parts(page, (LTTextBox, LTImage)))
            text = "\n".join(part.get_text() for part in parts if isinstance(part, LTTextBox))
            pages.append(unicodedata.normalize("NFKC", text))
            # A scanner may stamp a line of real text on its picture.
            pictured = sum(p.width * p.height for p in parts if isinstance(p, LTImage))
            sparse = sum(map(str.isalpha, text)) < _FEWEST_LETTERS_ON_A_SCAN
            scanned += [number] * (sparse and pictured > page.width * page.height / 2)
    except InputError:
        raise
    except PDFEncryptionError:
        raise InputError(f"{path} is encrypted. Save a copy without the password.") from None
    except Exception as error:  # a damaged file fails anywhere in the library
        raise InputError(f"{path} is damaged, or is not a PDF ({error!r}).") from error
    text = "\n\f".join(pages)
    if len(scanned) == len(pages) or not text.strip():
        raise InputError(f"{path} has no text: it is scanned or blank. Run OCR on it first.")
    if text.count("(cid:") > len(text) / 20:
        raise InputError(f"{path} has fonts that don't map to letters. Run OCR on it first.")
    return text, scanned


def _check_pdf_size(path: Path) -> None:
    """pdfminer unpacks a stream whole, and lays out only about ten pages a second."""
    from pdfminer.pdfpage import PDFPage

    content, most = path.read_bytes(), limits.DOCUMENT_FILE
    for stream in re.finditer(rb"(?s)\bstream\r?\n(.*?)(?:endstream|\Z)", content):
        with suppress(zlib.error):
            if len(zlib.decompressobj().decompress(stream[1], most + 1)) > most:
                raise InputError(
                    f"{path} unpacks to more than {limits.megabytes(most)}, the limit."
                )
    if next(islice(PDFPage.get_pages(BytesIO(content)), limits.PDF_PAGES, None), None):
        raise InputError(f"{path} is over the limit of {limits.PDF_PAGES:,} pages. Split it.")


def _layout_parts(part: Any, kinds: tuple[type, ...]) -> Iterator[Any]:
    if isinstance(part, kinds):
        yield part
    elif hasattr(part, "__iter__"):
        for inner in part:
            yield from _layout_parts(inner, kinds)


def read_docx(path: Path) -> str:
    """The body and its tables, as they read with tracked changes accepted."""
    import docx

    with path.open("rb") as file:
        if file.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE:
            raise InputError(f"{path} is encrypted, or an old .doc. Save it as a plain .docx.")
    try:
        limits.check_unpacked(path, limits.DOCUMENT_FILE)
        body = docx.Document(str(path)).element.body
    except InputError:
        raise
    except Exception as error:  # zipfile, lxml and docx have no common base
        raise InputError(f"{path} is damaged, or is not a Word file ({error!r}).") from error
    if body is None:
        raise InputError(f"{path} is damaged: it has no body.")
    return "\n\n".join(filter(None, map(str.strip, _word_text(body).split("\0"))))


def _word_text(element: Any) -> str:
    """A NUL, which XML can't hold, ends each paragraph and each row of a table."""
    name = str(element.tag).removeprefix(_WORD)
    # A text box is stored twice, the second time as a fallback for old programs.
    if name in ("del", "moveFrom", "pPr") or name.endswith("}Fallback"):
        return ""
    if name == "t":
        return element.text or ""
    inner = _WORD_MARKS.get(name) or "".join(map(_word_text, element))
    if name == "tc" and inner.count("\0") == 1:
        return inner.replace("\0", "\t")
    return inner + "\0" * (name in ("p", "tr"))
