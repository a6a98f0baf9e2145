"""Files with an article in each record: CSV, JSON and JSON Lines, as APIs save them."""

import functools
import html
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import Any, NamedTuple

from timeloom.errors import InputError
from timeloom.storage import limits
from timeloom.storage.decoding import lines_of, storable
from timeloom.storage.delimited import delimited_rows
from timeloom.text.html import parse_html
from timeloom.text.markdown import escaping_bare_tags
from timeloom.text.source import File, Problem, Source, Survey
from timeloom.time.reading import order_clues

# Keys match whatever their case and punctuation. In each list, the first that is filled counts.
_USUAL_TEXT_KEYS = ("text", "body", "content")
_FULL_TEXT_KEYS = (
    *_USUAL_TEXT_KEYS,
    *("fulltext", "bodytext", "articlebody", "articletext", "maintext", "contenttext"),
    *("contenthtml", "bodyhtml", "article", "story", "html", "message", "selftext"),
    "leadparagraph",
)
_TEXT_KEYS = (*_FULL_TEXT_KEYS, "description", "summary", "abstract")
_DATE_KEYS = (
    *("date", "published", "publishedat", "dct", "datepublished", "publisheddate", "publishdate"),
    *("publicationdate", "webpublicationdate", "pubdate", "publishedon", "datepublish", "issued"),
    *("publishedtime", "publishtime", "postdate", "postedat", "posted", "datetime", "timestamp"),
    *("createdat", "createdutc", "created", "sent", "time"),
)
_TITLE_KEYS = ("title", "headline", "webtitle", "subject")
# People save either kind of JSON under the other's suffix.
_LIST, _TWO_LINES = re.compile(r"\s*\[\s*\{"), re.compile(r"\s*\{.*\}\s*\n\s*\{")
OBJECT_START = re.compile(rb"(?m)^[ \t]*\{")
_MARKUP = re.compile(r"</[a-z][a-z0-9]*>|<br\s*/?>|^\s*<p[\s>]", re.IGNORECASE)
_BLOCK = re.compile(r"<(?:p|div|br|li|tr)\b", re.IGNORECASE)


class _Record(NamedTuple):
    """`unit` and `number` locate it for a message, as in "row 3" or "line 7"."""

    unit: str
    number: int
    content: Any


class _Article(NamedTuple):
    """`document` is `file#id`, or has the record's number if that has no id."""

    document: str
    body: str
    title: str
    declared: str | None


def read_csv(file: File) -> Iterator[Source | Problem]:
    return _documents(file, _table_records(file.name, file.path, file.decode()))


def read_json(file: File) -> Iterator[Source | Problem]:
    text = file.decode()
    if file.survey or _TWO_LINES.match(text):
        return _line_documents(file, text)
    return _documents(file, _json_records(file.path, text))


def read_json_lines(file: File) -> Iterator[Source | Problem]:
    text = file.decode()
    if _LIST.match(text):
        return _documents(file, _json_records(file.path, text))
    return _line_documents(file, text)


def survey_json(name: str, parts: Iterable[bytes]) -> list[Survey]:
    return _survey_lines(name, parts, _TWO_LINES.match)


def survey_json_lines(name: str, parts: Iterable[bytes]) -> list[Survey]:
    return _survey_lines(name, parts, lambda opening: not _LIST.match(opening))


def _survey_lines(
    name: str, parts: Iterable[bytes], has_lines: Callable[[str], object]
) -> list[Survey]:
    """Only UTF-8 is divided, since any other encoding is guessed from the whole file."""
    parts = iter(parts)
    opening = list(islice(parts, 2))
    if not has_lines(b"".join(opening).decode("utf-8-sig", "replace")):
        return []
    surveys, first = [], 1
    names: set[str] = set()
    clues: tuple[str, ...] = ()
    for part in chain(opening, parts):
        try:
            text = part.decode("utf-8-sig")
        except UnicodeDecodeError:
            return []
        if "\0" in text:
            return []
        survey, lines, dates = Survey(first, [], []), lines_of(text), []
        for record in _line_records(name, lines, first):
            if isinstance(record, Problem) or not (article := _article(name, record)):
                continue
            if article.document in names:
                survey.repeats.append(record.number)
            else:
                names.add(article.document)
                survey.documents.append(storable(article.document))
                dates.append(article.declared or "")
        surveys.append(survey)
        first += len(lines) - 1
        clues = order_clues([*clues, *dates])
    return [survey._replace(order_clues=clues) for survey in surveys]


def _line_documents(file: File, text: str) -> Iterator[Source | Problem]:
    first = file.survey.first if file.survey else 1
    return _documents(file, _line_records(file.name, lines_of(text), first))


def _documents(file: File, records: Sequence[_Record | Problem]) -> Iterator[Source | Problem]:
    name, repeats = file.name, set(file.survey.repeats if file.survey else ())
    if not records and not file.survey:
        yield Problem(name, "is empty.")
    names = set()
    readings: list[_Article | Problem] = []
    for record in records:
        if isinstance(record, Problem):
            readings.append(record)
            continue
        unit, number, _ = record
        if not (article := _article(name, record)):
            readings.append(Problem(name, f"{unit} {number} has no `text`."))
        elif article.document in names or number in repeats:
            readings.append(Problem(name, f"{unit} {number} has the id of an earlier {unit}."))
        else:
            names.add(article.document)
            readings.append(article)
    dates = (reading.declared or "" for reading in readings if isinstance(reading, _Article))
    clues = file.survey.order_clues if file.survey else order_clues(dates)
    for reading in readings:
        yield reading if isinstance(reading, Problem) else _source(reading, clues)


def _article(name: str, record: _Record) -> _Article | None:
    fields = _fields(record.content)
    identifier, body = _first_filled(fields, ("id",)), _first_filled(fields, _TEXT_KEYS)
    if not isinstance(body, str):
        return None
    document = f"{name}#{record.number if identifier is None else identifier}"
    title, declared = _first_filled(fields, _TITLE_KEYS), _first_filled(fields, _DATE_KEYS)
    return _Article(document, body, str(title or ""), str(declared) if declared else None)


def _source(article: _Article, clues: tuple[str, ...]) -> Source:
    body, title = _plain_text(article.body), _plain_text(article.title)
    text = body if body.startswith(title) else f"{title}\n\n{body}"
    return Source(article.document, text, article.declared, title or None, order_clues=clues)


def _table_records(name: str, path: Path, text: str) -> list[_Record | Problem]:
    rows = list(delimited_rows(path, text, 2, limits.DOCUMENT_CHARACTERS))
    from_header = list(
        dropwhile(lambda row: not set(map(_plain_key, row[1])) & set(_TEXT_KEYS), rows)
    )
    if not from_header:
        columns = rows[0][1] if rows else []
        if {"file", "date"} <= set(map(_plain_key, columns)):
            return [Problem(name, "lists dates. Name it with --dates to use it.", failed=False)]
        raise InputError(
            f"{path} has no column `text`, `body` or `content`. Its columns:"
            f" {', '.join(columns)[:200]}."
        )
    (_, header), *rows = from_header
    records: list[_Record | Problem] = []
    for number, cells in rows:
        if cells == header or not any(map(str.strip, cells)):
            continue
        if any(cells[len(header) :]):
            cause = f"row {number} has more cells than the header. Put its text in quotes."
            records.append(Problem(name, cause))
        else:
            records.append(_Record("row", number, dict(zip(header, cells, strict=False))))
    return records


def _json_records(path: Path, text: str) -> list[_Record]:
    try:
        articles = _articles_in(json.loads(text))
    except ValueError as error:
        raise InputError(f"{path} is not JSON: {error}.") from None
    if not articles:
        raise InputError(f"{path} has no articles: no object has `text`, `body` or `content`.")
    return [_Record("entry", number, article) for number, article in enumerate(articles, 1)]


def _articles_in(value: Any) -> list[Any]:
    """Finds the articles in a JSON value. An API wraps its list of them in an object or two."""
    if isinstance(value, list):
        return value if any(_first_filled(_fields(item), _TEXT_KEYS) for item in value) else []
    if not isinstance(value, dict):
        return []
    for key, member in value.items():
        if _plain_key(key) in _USUAL_TEXT_KEYS and isinstance(member, str):
            return [value]
    nested = [article for member in value.values() for article in _articles_in(member)]
    # One article may keep its text a level down. A description may be that of a whole feed.
    is_article = isinstance(_first_filled(_fields(value), _FULL_TEXT_KEYS), str)
    return [value] if is_article and len(nested) < 2 else nested


def _line_records(name: str, lines: Sequence[str], first: int) -> list[_Record | Problem]:
    records: list[_Record | Problem] = []
    for number, line in enumerate(lines, first):
        if not line.strip():
            continue
        try:
            # Files that were joined with `cat` keep their byte order marks.
            records.append(_Record("line", number, json.loads(line.removeprefix("\ufeff"))))
        except (ValueError, RecursionError) as error:
            cause = f"line {number} is not JSON: {getattr(error, 'msg', error)}."
            records.append(Problem(name, cause))
    return records


@functools.lru_cache(maxsize=1024)
def _plain_key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _fields(record: Any) -> dict[str, Any]:
    """Returns a record's fields by plain key, with those of the objects that APIs nest them in."""
    if not isinstance(record, dict):
        return {}
    fields = {_plain_key(key): value for key, value in record.items()}
    for wrapper in ("fields", "attributes", "source", "data", "metadata", "meta", "article"):
        if isinstance(fields.get(wrapper), dict):
            inner = _fields(fields.pop(wrapper))
            # A `source` is Elasticsearch's article, or else the publisher.
            if wrapper != "source" or "_source" in record:
                fields = inner | fields
    return fields


def _first_filled(fields: dict[str, Any], keys: Sequence[str]) -> Any:
    values = (_unwrapped(fields[key]) for key in keys if key in fields)
    return next((value for value in values if value not in (None, "")), None)


def _unwrapped(value: Any) -> Any:
    """Unwraps WordPress's {"rendered": ...}, MongoDB's {"$date": ...} and lists of paragraphs."""
    if isinstance(value, dict):
        return _first_filled(
            _fields(value), ("rendered", "date", "numberlong", "main", "value", "text", "html")
        )
    if isinstance(value, list):
        return "\n\n".join(
            paragraph for paragraph in map(_unwrapped, value) if isinstance(paragraph, str)
        )
    return value


def _plain_text(text: str) -> str:
    if not _MARKUP.search(text):
        # Only entities with a semicolon are replaced, so "R&D&copy" stays as it is.
        return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    markup = escaping_bare_tags(text)
    return parse_html("", markup if _BLOCK.search(text) else markup.replace("\n", "<br>")).text
