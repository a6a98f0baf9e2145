"""Reading the text files that users bring."""

import codecs
import gzip
import json
import logging
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from timeloom.errors import InputError
from timeloom.storage import limits

logger = logging.getLogger(__name__)

UTF_8 = "UTF-8"
GZIP_SUFFIXES = (".gz", ".gzip")

_WESTERN = "Windows-1252"
# Pasting from one file into another can leave this mixture.
_MIXED = "UTF-8 with stray bytes of Windows-1252"
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode(_WESTERN, "replace") for byte in range(0x80, 0x100)
}
_CODE_PAGES = [
    *(f"cp{number}" for number in range(1250, 1258)),
    *("mac-roman", "koi8-r", "cp932", "euc-jp", "gb18030", "big5", "cp949"),
]
# Names from several Western languages fit no one language well, so Windows-1252 gets a head start.
_WESTERN_BONUS = 2
_TWO_SCRIPTS = re.compile(r"[A-Za-z]{2}[\u0370-\u06ff]|[\u0370-\u06ff][A-Za-z]{2}")
_SAMPLE_BYTES = 200_000
_BLOCK_BYTES = 2**24


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def note(self) -> str | None:
        """Return a warning for the user if the encoding isn't UTF-8."""
        if self.encoding == UTF_8:
            return None
        return (
            f"was read as {self.encoding}. If its letters are wrong, set `encoding` (--encoding)."
        )


def read_user_text(
    path: Path, most_bytes: int = limits.TEXT_FILE, encoding: str | None = None
) -> str:
    return read_decoded(path, most_bytes, encoding).text


def read_decoded(path: Path, most_bytes: int, encoding: str | None) -> Decoded:
    """Read a text file, which may be gzipped, and warn if it isn't UTF-8."""
    limits.check_size(path, most_bytes)
    decoded = decode(path, unpacked(path, path.read_bytes(), most_bytes), encoding)
    if decoded.note:
        logger.warning("%s %s", path, decoded.note)
    return decoded


def unpacked(path: Path, content: bytes, most_bytes: int) -> bytes:
    """Return the content of a gzipped file unpacked, and that of any other file as it is."""
    if path.suffix.lower() not in GZIP_SUFFIXES:
        return content
    try:
        # The size is measured first, so that a file over the limit never fills the memory.
        with gzip.open(BytesIO(content)) as file:
            while file.read(_BLOCK_BYTES):
                limits.check_unpacked_size(path, len(content), file.tell(), most_bytes)
        return gzip.decompress(content)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} is damaged, or is not gzipped: {error}.") from None


def content_suffix(path: Path) -> str:
    """Return ".csv" for both `facts.CSV` and `facts.csv.gz`."""
    return (Path(path.stem) if path.suffix.lower() in GZIP_SUFFIXES else path).suffix.lower()


def decode(path: Path, content: bytes, encoding: str | None = None) -> Decoded:
    """Decode a file's bytes, guessing the encoding if none is given.

    A byte order mark and valid UTF-8 outrank `encoding`, so that one folder may mix encodings.
    """
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "UTF-32"
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "UTF-16"
    elif b"\0" in content[:2]:
        encoding = encoding or ("UTF-16-BE" if content[0] == 0 else "UTF-16-LE")
    else:
        with suppress(UnicodeDecodeError):
            return Decoded(content.decode("utf-8-sig"), UTF_8)
        encoding = (
            UTF_8 if content.startswith(codecs.BOM_UTF8) else encoding or _guess_encoding(content)
        )
    if encoding == _MIXED:
        text = content.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)
        return Decoded(text, encoding)
    try:
        return Decoded(content.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path} is not text in {encoding} (line {line}). Save it as UTF-8, or set `encoding`"
            " (--encoding)."
        ) from None


def _guess_encoding(content: bytes) -> str:
    """Guess from the words that aren't ASCII, since the English around them would outvote them."""
    import chardet  # slow to import, and most files are UTF-8

    start = max(0, re.search(rb"[\x80-\xff]|\Z", content).start() - 20)  # type: ignore[union-attr]
    words = re.split(rb"[\x00-\x2f]", content[start : start + _SAMPLE_BYTES])
    sample = b" ".join(word for word in words if not word.isascii())
    as_utf_8 = sample.decode(errors="replace")
    if sum(letter > "\x7f" for letter in as_utf_8) > 4 * as_utf_8.count("\ufffd"):
        return _MIXED
    # In ISO's encodings these bytes are control characters, which no text has.
    pages = _CODE_PAGES if re.search(rb"[\x80-\x9f]", sample) else [*_CODE_PAGES, "iso8859-2"]
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=pages)
    confidences = {str(guess["encoding"] or _WESTERN): guess["confidence"] for guess in guesses}
    # No word turns from Latin letters to Greek or Cyrillic ones, as "café" would.
    confidences = {
        name: confidence
        for name, confidence in confidences.items()
        if 2 * len(_TWO_SCRIPTS.findall(sample.decode(name, "replace"))) < len(sample.split())
    } or {_WESTERN: 1}
    is_western = _WESTERN in confidences and _WESTERN_BONUS * confidences[_WESTERN] >= max(
        confidences.values()
    )
    return _WESTERN if is_western else max(confidences, key=confidences.__getitem__)


def storable(text: str) -> str:
    """Escape the lone surrogates that file names and JSON may hold, since UTF-8 has none."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def lines_of(text: str) -> list[str]:
    """Split at line ends only. `splitlines` also splits at characters that JSON strings hold."""
    return re.split(r"\r\n?|\n", text)


def json_values(path: Path, text: str, what: str) -> Iterator[tuple[str, Any]]:
    """Yield the items of a JSON list or of JSON Lines, each after its place for messages."""
    for unit, number, value in numbered_json_values(path, text, what):
        yield f"{path}, {unit} {number}", value


def numbered_json_values(path: Path, text: str, what: str) -> Iterator[tuple[str, int, Any]]:
    """Yield "entry" or "line", its number, and the item. `what` names the items in messages."""
    line = 0
    try:
        if text.lstrip().startswith("["):
            for number, value in enumerate(json.loads(text), 1):
                yield "entry", number, value
        else:
            for line, content in enumerate(lines_of(text), 1):
                if content.strip():
                    yield "line", line, json.loads(content)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {line or error.lineno}: {error.msg}. {what} are a JSON list, or one"
            " JSON object a line."
        ) from None
    except (ValueError, RecursionError):
        place = f"{path}, line {line}" if line else path
        raise InputError(f"{place}: its JSON is nested too deeply, or has a huge number.") from None
