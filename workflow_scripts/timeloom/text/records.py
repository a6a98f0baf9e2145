"""Files with an article in each record: CSV, JSON and JSON Lines, as APIs save them."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import Any

from timeloom.errors import InputError
from timeloom.storage import limits
from timeloom.storage.decoding import lines_of
from timeloom.storage.delimited import delimited_rows
from timeloom.text.files import JSON, TABLES, format_of
from timeloom.text.html import read_html
from timeloom.text.markdown import escaping_bare_tags
from timeloom.text.source import Problem, Source

# Keys match whatever their case and punctuation. In each list, the first that is filled counts.
_TEXT_KEYS = (
    *("text", "body", "content", "fulltext", "bodytext", "articlebody", "articletext", "maintext"),
    *("contenttext", "contenthtml", "bodyhtml", "article", "story", "html", "message", "selftext"),
    *("leadparagraph", "description", "summary", "abstract"),
)
_DATE_KEYS = (
    *("date", "published", "publishedat", "dct", "datepublished", "publisheddate", "publishdate"),
    *("publicationdate", "webpublicationdate", "pubdate", "publishedon", "datepublish", "issued"),
    *("publishedtime", "publishtime", "postdate", "postedat", "posted", "datetime", "timestamp"),
    *("createdat", "createdutc", "created", "sent", "time"),
)
_TITLE_KEYS = ("title", "headline", "webtitle", "subject")
# People save either kind of JSON under the other's suffix.
_LIST, _TWO_LINES = re.compile(r"\s*\[\s*\{"), re.compile(r"\s*\{.*\}\s*\n\s*\{")
_MARKUP = re.compile(r"</[a-z][a-z0-9]*>|<br\s*/?>|^\s*<p[\s>]", re.IGNORECASE)
_BLOCK = re.compile(r"<(?:p|div|br|li|tr)\b", re.IGNORECASE)

Record = tuple[str, int, Any]


def read_records(name: str, path: Path, text: str) -> Iterator[Source | Problem]:
    """Each is named `file#id`, or by its line or its place in the list."""
    suffix = format_of(path)
    if suffix in TABLES:
        records: Sequence[Record | Problem] = _table_records(name, path, text)
    elif _LIST.match(text) or (suffix in JSON and not _TWO_LINES.match(text)):
        records = _json_records(path, text)
    else:
        records = list(_line_records(name, text))
    if not records:
        yield Problem(name, "is empty.")
    names = set()
    for record in records:
        if isinstance(record, Problem):
            yield record
            continue
        unit, number, content = record
        fields = _fields(content)
        label, declared = _first(fields, ("id",)), _first(fields, _DATE_KEYS)
        document = f"{name}#{number if label is None else label}"
        if not isinstance(body := _first(fields, _TEXT_KEYS), str):
            yield Problem(name, f"{unit} {number} has no `text`.")
        elif document in names:
            yield Problem(name, f"{unit} {number} has the id of an earlier {unit}.")
        else:
            names.add(document)
            body, title = _plain(body), _plain(str(_first(fields, _TITLE_KEYS) or ""))
            headed = body if body.startswith(title) else f"{title}\n\n{body}"
            yield Source(document, headed, declared and str(declared), title or None)


def _table_records(name: str, path: Path, text: str) -> list[Record | Problem]:
    rows = list(delimited_rows(path, text, 2, limits.DOCUMENT_CHARACTERS))
    below_title = list(dropwhile(lambda row: not set(map(_key, row[1])) & set(_TEXT_KEYS), rows))
    if not below_title:
        columns = rows[0][1] if rows else []
        if {"file", "date"} <= set(map(_key, columns)):
            return [Problem(name, "lists dates. Name it with --dates to use it.", failed=False)]
        raise InputError(
            f"{path} has no column `text`, `body` or `content`. Its columns:"
            f" {', '.join(columns)[:200]}."
        )
    (_, header), *rows = below_title
    return [
        Problem(name, f"row {number} has more cells than the header. Put its text in quotes.")
        if any(cells[len(header) :])
        else ("row", number, dict(zip(header, cells, strict=False)))
        for number, cells in rows
        if any(map(str.strip, cells)) and cells != header
    ]


def _json_records(path: Path, text: str) -> list[Record]:
    try:
        articles = _articles_in(json.loads(text))
    except ValueError as error:
        raise InputError(f"{path} is not JSON: {error}.") from None
    if not articles:
        raise InputError(f"{path} has no articles: no object has `text`, `body` or `content`.")
    return [("entry", number, article) for number, article in enumerate(articles, 1)]


def _articles_in(value: Any) -> list[Any]:
    """An API wraps its list of articles in an object or two."""
    if isinstance(value, list):
        return value if any(_first(_fields(item), _TEXT_KEYS) for item in value) else []
    if not isinstance(value, dict):
        return []
    if any(_key(key) in _TEXT_KEYS[:3] and isinstance(own, str) for key, own in value.items()):
        return [value]
    inner = [article for own in value.values() for article in _articles_in(own)]
    # One article may keep its text a level down, as a feed may have a description of its own.
    is_article = isinstance(_first(_fields(value), _TEXT_KEYS[:-3]), str)
    return [value] if is_article and len(inner) < 2 else inner


def _line_records(name: str, text: str) -> Iterator[Record | Problem]:
    for number, line in enumerate(lines_of(text), 1):
        try:
            yield from [("line", number, json.loads(line))] if line.strip() else []
        except (ValueError, RecursionError) as error:
            yield Problem(name, f"line {number} is not JSON: {getattr(error, 'msg', error)}.")


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _fields(record: Any) -> dict[str, Any]:
    """With those of the objects that APIs keep an article's own fields in."""
    if not isinstance(record, dict):
        return {}
    fields = {_key(key): value for key, value in record.items()}
    for wrapper in ("fields", "attributes", "source", "data", "metadata", "meta", "article"):
        if isinstance(fields.get(wrapper), dict):
            inner = _fields(fields.pop(wrapper))
            # A `source` is Elasticsearch's article, or else the publisher.
            fields = (inner if wrapper != "source" or "_source" in record else {}) | fields
    return fields


def _first(fields: dict[str, Any], keys: Sequence[str]) -> Any:
    values = (_unwrapped(fields.get(key)) for key in keys)
    return next((value for value in values if value not in (None, "")), None)


def _unwrapped(value: Any) -> Any:
    """As in WordPress's {"rendered": ...} and MongoDB's {"$date": ...}, or a list of paragraphs."""
    if isinstance(value, dict):
        return _first(
            _fields(value), ("rendered", "date", "numberlong", "main", "value", "text", "html")
        )
    if isinstance(value, list):
        return "\n\n".join(own for own in map(_unwrapped, value) if isinstance(own, str))
    return value


def _plain(text: str) -> str:
    if not _MARKUP.search(text):
        # Only whole entities: in "R&D&copy" there is none.
        return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    markup = escaping_bare_tags(text)
    return read_html("", markup if _BLOCK.search(text) else markup.replace("\n", "<br>")).text
