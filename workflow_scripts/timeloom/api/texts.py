"""The texts that a program passes, in any container, with their names, dates and titles."""

import datetime
import os
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from timeloom.arguments import described, wrong_argument
from timeloom.ask.fact_frames import with_index_as_columns
from timeloom.config.base import DateOrder
from timeloom.errors import InputError
from timeloom.text.files import READABLE_SUFFIXES, format_of
from timeloom.timeline.given_dates import day_reader

Texts: TypeAlias = str | Iterable[str] | Mapping[Any, str] | pd.Series | pd.DataFrame
Day: TypeAlias = str | datetime.date | np.datetime64 | pd.Period
Days: TypeAlias = Day | Iterable[Day | None] | Mapping[Any, Day | None]

# A DataFrame's column for each role is the first of these that it has, whatever their case.
_COLUMN_NAMES = {
    "text": ("text", "body", "content"),
    "date": ("date", "published"),
    "name": ("document", "id", "name"),
    "title": ("title", "headline"),
}
_NAME_OF_A_DATE = re.compile(r"(?i)(?<![a-z])date|date$|timestamp|publish(?!er)|created|posted")
_ENDS_IN_A_SUFFIX = re.compile(r"[^\n]{1,1000}\.\w{2,8}")


class Document(NamedTuple):
    """`label` is the text's key, index label or position. `date` is one given for it alone."""

    label: Hashable
    text: str
    date: datetime.date | None = None
    title: str | None = None


def read_texts(
    texts: object, date: object, order: DateOrder | None, columns: object = None
) -> tuple[list[Document], datetime.date | None]:
    """Returns the documents, and the date for those that have none of their own."""
    if isinstance(texts, pd.Series) and isinstance(texts.index, pd.DatetimeIndex) and date is None:
        texts = texts.to_frame("text")
    if isinstance(texts, pd.DataFrame):
        cells = _frame_cells(texts, columns, has_date=date is not None)
    elif columns is not None:
        raise InputError(f"`columns` is for a DataFrame, but `texts` is {described(texts)}.")
    else:
        cells = _container_cells(texts)
    labels = cells["name"]
    if not labels:
        raise InputError("`texts` is empty. Pass at least one text.")
    shared_date = None
    if isinstance(date, str | bytes | set) or not isinstance(date, Iterable):
        shared_date = as_day(date, order)
    else:
        cells["date"] = _date_cells(date, texts, labels)
    blanks = [None] * len(labels)
    days = _read_days(cells["date"], labels, order) if "date" in cells else blanks
    titles = [None if _is_missing(title) else str(title) for title in cells.get("title", blanks)]
    documents = [
        Document(label, _checked_text(text, label), day, title)
        for label, text, day, title in zip(labels, cells["text"], days, titles, strict=True)
    ]
    return documents, shared_date


def as_day(value: object, order: DateOrder | None) -> datetime.date | None:
    """Returns the day of a date, a timestamp or a string. A time zone is never converted."""
    if _is_missing(value):
        return None
    return _checked_day(value, day_reader([str(value)], order), "`date`")


def _checked_day(
    value: object, read_day: Callable[[str], datetime.date], place: str
) -> datetime.date:
    try:
        return read_day(str(value))
    except ValueError as error:
        # That advice offers months and years too, which will do for a fact but not for a text.
        cause = "" if str(error).startswith("write it like") else f": {error}"
        raise InputError(
            f"{place} is {described(value)}, which can't be read as a day{cause}. Give one such as"
            ' "2021-03-13".'
        ) from None


def _is_missing(value: object) -> bool:
    return value is None or (pd.api.types.is_scalar(value) and pd.isna(value))


def _container_cells(texts: object) -> dict[str, list[Any]]:
    if isinstance(texts, str | os.PathLike):
        return {"name": [0], "text": [texts]}
    if isinstance(texts, pd.Series):
        return {"name": texts.index.tolist(), "text": texts.tolist()}
    if isinstance(texts, Mapping):
        if {"text", "date"} <= texts.keys():
            raise InputError(
                "`texts` has the keys text and date, but a mapping goes from names to texts. Pass"
                " a DataFrame of it."
            )
        return {"name": list(texts), "text": list(texts.values())}
    if hasattr(texts, "read"):
        raise InputError("`texts` is an open file. Pass its text, which `.read()` returns.")
    if isinstance(texts, bytes) or hasattr(texts, "columns") or not isinstance(texts, Iterable):
        expected = "a string, a list, Series or mapping of strings, or a pandas DataFrame"
        raise wrong_argument("texts", expected, texts)
    strings = list(texts)
    return {"name": list(range(len(strings))), "text": strings}


def _frame_cells(frame: pd.DataFrame, columns: object, has_date: bool) -> dict[str, list[Any]]:
    frame = with_index_as_columns(frame)
    labels = _column_labels(list(frame.columns), columns)
    if "date" not in labels and not has_date:
        # Passing over the dates in silence would leave every "yesterday" unresolved.
        for label, dtype in frame.dtypes.items():
            is_free = label not in labels.values()
            if is_free and (dtype.kind == "M" or _NAME_OF_A_DATE.search(str(label))):
                raise InputError(
                    f"The DataFrame has no column `date`, but {label!r} may hold the texts' dates."
                    f' Pass columns={{"date": {label!r}}} if so, or else drop that column.'
                )
    cells = {role: frame[label].tolist() for role, label in labels.items()}
    is_indexed_by_date = isinstance(frame.index, pd.DatetimeIndex | pd.PeriodIndex)
    cells.setdefault("name", list(range(len(frame)) if is_indexed_by_date else frame.index))
    return cells


def _column_labels(present: list[Any], columns: object) -> dict[str, Any]:
    """Returns the label of the column that fills each role. `columns` has the user's choices."""
    if columns is None:
        columns = {}
    if not isinstance(columns, Mapping) or not columns.keys() <= _COLUMN_NAMES.keys():
        raise wrong_argument("columns", "a mapping from text, date, name or title", columns)
    listing = f"Its columns: {', '.join(map(str, present)) or 'none'}."
    labels = dict(columns)
    by_name = {str(label).strip().lower(): label for label in present}
    for role, names in _COLUMN_NAMES.items():
        candidates = [by_name[name] for name in names if name in by_name]
        unclaimed = [label for label in candidates if label not in columns.values()]
        if unclaimed:
            labels.setdefault(role, unclaimed[0])
    if "text" not in labels:
        raise InputError(
            f'The DataFrame has no column `text`. {listing} Name one with columns={{"text": ...}}.'
        )
    for role, label in labels.items():
        if present.count(label) != 1:
            raise InputError(
                f"The DataFrame must have one column {label!r} for the {role}, and has"
                f" {present.count(label)}. {listing}"
            )
    return labels


def _date_cells(dates: Iterable[Any], texts: object, labels: Sequence[Hashable]) -> list[Any]:
    """Returns a date for each text: from a mapping by name, and otherwise in order."""
    if isinstance(dates, Mapping):
        if unknown := dates.keys() - set(labels):
            raise InputError(
                f"`date` has the key {unknown.pop()!r}, which names no text. A name is like"
                f" {labels[0]!r}."
            )
        return [dates.get(label) for label in labels]
    both_indexed = isinstance(dates, pd.Series) and isinstance(texts, pd.Series | pd.DataFrame)
    if both_indexed and not dates.index.equals(texts.index):  # type: ignore[attr-defined]
        raise InputError("`date` and `texts` have different indexes. Take both from one DataFrame.")
    cells = list(dates)
    if len(cells) != len(labels):
        raise InputError(
            f"`date` has {len(cells):,} values and `texts` has {len(labels):,}. Give one date for"
            " all the texts, or one for each."
        )
    return cells


def _read_days(
    cells: Sequence[Any], labels: Sequence[Hashable], order: DateOrder | None
) -> list[datetime.date | None]:
    """As in a file, one date such as 25/03/2021 settles the order of day and month for all."""
    written = [None if _is_missing(cell) else str(cell).strip() for cell in cells]
    label_of = {text: label for text, label in zip(written, labels, strict=True) if text}
    read_day = day_reader(label_of, order)
    days = {
        text: _checked_day(text, read_day, f"The date of text {label!r}")
        for text, label in label_of.items()
    }
    return [days[text] if text else None for text in written]


def _checked_text(text: object, label: Hashable) -> str:
    """A missing text counts as an empty one."""
    if isinstance(text, os.PathLike) or (isinstance(text, str) and _names_a_document(text)):
        raise InputError(
            f"{str(text)!r} is a path, and not a text. Pass the file's text, or read files with"
            " Timeline.from_files."
        )
    if isinstance(text, str):
        return text
    if _is_missing(text):
        return ""
    raise InputError(f"Text {label!r} must be a string, but is {described(text)}.")


def _names_a_document(text: str) -> bool:
    is_like_a_file = (
        _ENDS_IN_A_SUFFIX.fullmatch(text) and format_of(Path(text)) in READABLE_SUFFIXES
    )
    return bool(is_like_a_file) and os.path.isfile(text)  # noqa: PTH113 - raises on no long name
