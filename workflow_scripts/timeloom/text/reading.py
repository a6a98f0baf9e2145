"""Reading each kind of a user's file as running text, as a person would see it."""

import re
from collections.abc import Iterator
from pathlib import Path

from timeloom.errors import InputError, is_out_of_memory
from timeloom.storage import limits
from timeloom.storage.decoding import decode, storable, unpacked
from timeloom.text import files
from timeloom.text.files import format_of
from timeloom.text.hyphens import with_whole_words
from timeloom.text.language import foreign_language, foreign_paragraphs
from timeloom.text.source import Problem, Source

_WORDS_IN_A_TITLE = 20
# LexisNexis, Factiva and ProQuest put many articles in one file.
_END_OF_ARTICLE = re.compile(
    r"(?m)^[ \t\f]*(?:End of Document|\d+ of \d+ DOCUMENTS?|Document \d+ of \d+"
    r"|(?:AN\s+)?Document [A-Za-z0-9]{25})[ \t\r]*$"
)
_ARCHIVED_HEADLINE = re.compile(r"(?m)^ *(?:HD|HEADLINE:)[ \t]+(.+)|^(.+)\s+^(?:BYLINE|SECTION):")


def read_sources(name: str, path: Path, encoding: str | None = None) -> Iterator[Source | Problem]:
    """What can't be read is a Problem, and stops nothing else."""
    for found in _read_or_explain(name, path, None, encoding):
        if isinstance(found, Problem):
            yield found
        else:
            for article in _articles(found):
                yield from _checked(article)


def _read_or_explain(
    name: str, path: Path, content: bytes | None, encoding: str | None
) -> Iterator[Source | Problem]:
    """An attachment has its `content`, and only a file name for its `path`."""
    suffix = format_of(path)
    if suffix not in files.READ:
        yield Problem(name, f"is not {files.FORMATS}.", failed=suffix not in files.NO_DOCUMENTS)
        return
    try:
        content = unpacked(
            path, _bytes_of(path) if content is None else content, limits.DOCUMENT_FILE
        )
        yield from _read(name, path, content, encoding) if content else [Problem(name, "is empty.")]
    except InputError as error:
        yield Problem(name, str(error).removeprefix(str(path)).lstrip(" ,:"))
    except RecursionError:
        yield Problem(name, "is nested too deeply.")
    except OSError as error:
        if is_out_of_memory(error):
            raise
        yield Problem(name, f"can't be opened: {error.strerror}.")


def _bytes_of(path: Path) -> bytes:
    if not path.is_file():
        raise InputError(f"{path} can't be opened: it is not a plain file, or a link to none.")
    limits.check_size(path, limits.DOCUMENT_FILE)
    return path.read_bytes()


def _read(
    name: str, path: Path, content: bytes, encoding: str | None
) -> Iterator[Source | Problem]:
    """Each library is imported when a file needs it."""
    suffix = format_of(path)
    if suffix == ".pdf":
        from timeloom.text.pdf.reading import read_pdf

        yield from read_pdf(name, path, content)
    elif suffix == ".docx":
        from timeloom.text.word import read_docx

        yield read_docx(name, path, content)
    elif suffix in (*files.MAIL, *files.MAILBOXES):
        from timeloom.text.mail import Attachment, read_mail, read_mailbox

        read = read_mail if suffix in files.MAIL else read_mailbox
        for part in read(name, content, encoding):
            if isinstance(part, Attachment):
                yield from _read_or_explain(part.name, part.file, part.content, encoding)
            else:
                yield part
    else:
        if content.startswith((b"%PDF-", b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise InputError(f"{path} is named as text, but is another kind of file.")
        decoded = decode(path, content, encoding or _declared_encoding(suffix, content))
        if decoded.text.rstrip("\0").count("\0") > 1 + len(decoded.text) // 1000:
            raise InputError(f"{path} is named as text, but is another kind of file.")
        yield from _read_text(name, path, decoded.text)
        if decoded.note:
            yield Problem(name, decoded.note, failed=False)


def _declared_encoding(suffix: str, content: bytes) -> str | None:
    if suffix not in (*files.HTML, *files.TIMEML):
        return None
    from timeloom.text.html import declared_encoding

    return declared_encoding(content)


def _read_text(name: str, path: Path, text: str) -> Iterator[Source | Problem]:
    suffix = format_of(path)
    if suffix in files.PLAIN:
        yield Source(name, text)
    elif suffix in files.TIMEML:
        from timeloom.corpora.timeml import parse_timeml

        marked = parse_timeml(path, text)
        yield Source(name, marked.text, marked.creation_time, marked.title)
    elif suffix in files.HTML:
        from timeloom.text.html import read_html

        yield read_html(name, text)
    elif suffix in files.MARKDOWN:
        from timeloom.text.markdown import read_markdown

        yield read_markdown(name, text)
    else:
        from timeloom.text.records import read_records

        yield from read_records(name, path, text)


def _articles(source: Source) -> list[Source]:
    """Each article of an archive's export has a date of its own, so each is a document."""
    texts = [
        text for text in _END_OF_ARTICLE.split(source.text) if len(text.split(maxsplit=11)) > 10
    ]
    if len(texts) < 2:
        return [source]
    return [Source(f"{source.name}#{n}", text.strip()) for n, text in enumerate(texts, 1)]


def _checked(source: Source) -> Iterator[Source | Problem]:
    name = storable(source.name)
    if not re.search(r"\w", source.text):
        yield Problem(name, "is empty.")
    elif cause := limits.excess_length(source.text):
        yield Problem(name, cause)
    elif language := foreign_language(source.text):
        yield Problem(name, f"is not English (it looks like '{language}'), and was not parsed.")
    else:
        text = with_whole_words(re.sub(r"\r(?!\n)", "\n", storable(source.text)))
        title = " ".join(storable(source.title or _heading(text)).split())
        declared, foreign = source.declared and storable(source.declared), foreign_paragraphs(text)
        yield Source(name, text, declared, title or None, source.margin, tuple(foreign))
        if foreign:
            cause = f"has paragraphs that are not English, which were not parsed: {len(foreign)}."
            yield Problem(name, cause, failed=False)


def _heading(text: str) -> str:
    """A mail's subject, or a first line that is no sentence, field or date."""
    if headline := _ARCHIVED_HEADLINE.search(text[:2000]):
        return headline[1] or headline[2]
    opening = re.sub(r"(?i)\A(?:\s*(?:page \d+(?: of \d+)?|[_=*-]{3,})\s*\n)+", "", text[:2000])
    first, *rest = [line.strip(" \r") for line in opening.strip().split("\n")]
    if re.match(r"(?i)(from|to|date|sent|subject):", first):
        subjects = (re.match(r"(?i)subject:(.*)", line) for line in (first, *rest))
        return next((subject[1] for subject in subjects if subject), "")
    stands_apart = rest and (not rest[0] or len(first) < 0.7 * max(map(len, rest)))
    is_other = re.search(r"[.,:-]$|\t|^\W*(\w+\W+){0,3}\d{4}", first)
    return (
        first if stands_apart and not is_other and len(first.split()) <= _WORDS_IN_A_TITLE else ""
    )
