"""`timeloom.Timeline`: the tables of a timeline, held in memory."""

import functools
import logging
import os
import tempfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from timeloom.api.texts import Day, Days, Document, Texts, as_day, read_texts
from timeloom.arguments import (
    PathLike,
    as_optional_path,
    as_output_folder,
    as_path,
    as_paths,
    described,
)
from timeloom.ask.answers import Answer
from timeloom.ask.asker import Asker
from timeloom.ask.prepared import FactsInMemory, is_finished_timeline
from timeloom.config.base import DateOrder
from timeloom.config.loading import validate
from timeloom.config.timeline import TimelineReading
from timeloom.errors import DamagedFileError, InputError
from timeloom.storage.decoding import storable
from timeloom.storage.digests import file_state
from timeloom.storage.timelines import TIMELINE_FILE
from timeloom.text.files import READABLE_SUFFIXES, format_of
from timeloom.timeline.building import parse_shards
from timeloom.timeline.bundle import Locations
from timeloom.timeline.folder import claim_folder, write_timeline
from timeloom.timeline.joining import join_in_memory
from timeloom.timeline.shards import Shard, plan_documents, plan_shards
from timeloom.timeline.tables import TABLES, Tables, document_column, read_table

_NO_FACTS = "No facts were found in the documents. The timeline's `events` may still help."
_PROBLEMS_SHOWN = 3
# A missing path with this many words is more likely a sentence.
_WORDS_IN_A_SENTENCE = 4

logger = logging.getLogger(__name__)


class Timeline:
    """The dated events, time expressions and facts of some documents.

    Make one with `from_texts`, `from_files` or `open`. It is held in memory and never changes: each
    table is a new DataFrame whenever you read it. Offsets count the characters of `documents.text`.
    """

    def __init__(self, tables: Mapping[str, pa.Table]) -> None:
        if not isinstance(tables, Mapping) or tables.keys() != TABLES.keys():
            raise InputError("Make a Timeline with Timeline.from_texts, .from_files or .open.")
        self._tables = _in_numeric_order(dict(tables))

    @classmethod
    def from_texts(
        cls,
        texts: Texts,
        date: Days | None = None,
        *,
        date_order: DateOrder | None = None,
        columns: dict[str, Any] | None = None,
        models: PathLike | None = None,
        encoder: PathLike | None = None,
        spacy_model: PathLike | None = None,
    ) -> Self:
        """Reads a string, a list, Series or mapping of strings, or a DataFrame.

        A DataFrame has the column `text`, and may have `date`, `id` and `title`; `columns` names
        others, as in {"text": "story"}. A document is named by its id, key, index label or
        position. `date` is the day on which the texts were written, or one such day for each.
        `models`, `encoder` and `spacy_model` are the options of `timeloom timeline`.
        """
        settings = validate(TimelineReading, {"date_order": date_order, "encoding": "utf-8"})
        documents, shared_date = read_texts(texts, date, date_order, columns)
        settings = settings.model_copy(update={"date": shared_date})
        _refuse_paths(documents)
        by_name = _by_name(documents)
        dates = {name: document.date for name, document in by_name.items() if document.date}
        with _private_folder() as folder:
            files = {name: folder / f"{number}.txt" for number, name in enumerate(by_name)}
            for name, file in files.items():
                file.write_bytes(storable(_headed_text(by_name[name])).encode())
            shards = plan_shards(files, dates, settings.shard_files)
            tables = _parse(shards.values(), settings, Locations(models, encoder, spacy_model))
        return cls(tables | {"documents": _with_titles(tables["documents"], by_name)})

    @classmethod
    def from_files(
        cls,
        paths: PathLike | Iterable[PathLike],
        date: Day | None = None,
        *,
        dates: PathLike | None = None,
        date_order: DateOrder | None = None,
        encoding: str | None = None,
        models: PathLike | None = None,
        encoder: PathLike | None = None,
        spacy_model: PathLike | None = None,
    ) -> Self:
        """Reads files and folders as `timeloom timeline` does, with the same options.

        A file that can't be read is listed in `problems`. If none can, InputError is raised.
        """
        settings = validate(TimelineReading, {"date_order": date_order, "encoding": encoding})
        settings = settings.model_copy(update={"date": as_day(date, date_order)})
        files = as_paths(paths, "paths")
        _explain_missing(files)
        shards = plan_documents(files, as_optional_path(dates, "dates"), settings)
        return cls(_parse(shards.values(), settings, Locations(models, encoder, spacy_model)))

    @classmethod
    def open(cls, folder: PathLike) -> Self:
        """Reads a folder that `save`, `timeloom timeline` or the workflow wrote."""
        folder = as_path(folder, "folder")
        if not folder.exists():
            raise InputError(f"{folder}: there is no such folder.")
        if not is_finished_timeline(folder):
            raise InputError(
                f"{folder} is not a folder with a {TIMELINE_FILE}. Name one that `save` or"
                " `timeloom timeline` wrote, or read documents with Timeline.from_files."
            )
        state = file_state(folder / TIMELINE_FILE)
        try:
            tables = {name: read_table(folder, name) for name in TABLES}
        except FileNotFoundError as error:
            raise DamagedFileError(folder, error) from None
        if not is_finished_timeline(folder) or file_state(folder / TIMELINE_FILE) != state:
            raise InputError(f"{folder} changed while it was being read. Open it again.")
        return cls(tables)

    def save(self, folder: PathLike) -> None:
        """Writes the tables, the page and the exports, as `timeloom timeline` does.

        An earlier timeline in `folder` is replaced. If a file of yours, or an export that you have
        edited, would be lost, InputError is raised and nothing is changed.
        """
        folder = as_output_folder(folder, "folder")
        with claim_folder(folder):
            write_timeline([self._tables], folder)

    def ask(self, question: str) -> Answer:
        """Answers from the facts. The evidence has each fact's sentence and document."""
        if isinstance(question, str) and not len(self._tables["facts"]):
            return Answer(question, cause="no_facts", reason=_NO_FACTS)
        return self.asker.ask(question)

    @functools.cached_property
    def asker(self) -> Asker:
        """The `Asker` over the facts, for many questions and for answers as DataFrames."""
        if not len(self._tables["facts"]):
            raise InputError(_NO_FACTS)
        return Asker(FactsInMemory(self._tables["facts"], entities=self._tables["entities"]))

    @property
    def documents(self) -> pd.DataFrame:
        """A row for each document, with its text, its date and where that date is from."""
        return self._frame("documents")

    @property
    def events(self) -> pd.DataFrame:
        """A row for each event, with its sentence and its earliest and latest day."""
        return self._frame("events")

    @property
    def timexes(self) -> pd.DataFrame:
        """A row for each time expression, with its TimeML value and the days that it covers."""
        return self._frame("timexes")

    @property
    def facts(self) -> pd.DataFrame:
        """A row for each subject, verb and object that a document states as having happened."""
        return self._frame("facts")

    @property
    def entities(self) -> pd.DataFrame:
        """A row for each mention of an entity, with its fullest name across the documents."""
        return self._frame("entities")

    @property
    def edges(self) -> pd.DataFrame:
        """A row for each link of the temporal dependency graph: child, label, parent."""
        return self._frame("edges")

    @property
    def key_dates(self) -> pd.DataFrame:
        """A row for each date that a contract defines, such as its effective date."""
        return self._frame("key_dates")

    @property
    def problems(self) -> pd.DataFrame:
        """A row for each document that was not read, or not wholly, with the cause."""
        return self._frame("problems")

    def __repr__(self) -> str:
        counts = {
            name: len(self._tables[name]) for name in ("documents", "events", "timexes", "facts")
        }
        if len(self._tables["problems"]):
            counts["problems"] = len(self._tables["problems"])
        parts = [f"{name}={count:,}" for name, count in counts.items()]
        dated = self._tables["events"].select(["earliest", "latest"]).drop_null()
        if len(dated):
            parts.append(f"from {pc.min(dated['earliest'])} to {pc.max(dated['latest'])}")
        return f"<Timeline: {' '.join(parts)}>"

    def __reduce__(self) -> tuple[type[Self], tuple[Tables]]:
        """A copy, or another process, gets the tables without the asker and its model."""
        return type(self), (self._tables,)

    def _frame(self, name: str) -> pd.DataFrame:
        """Days become datetime64[s], which compares with "2021-03" and holds any year."""
        table = self._tables[name]
        fields = [
            field.with_type(pa.timestamp("s")) if pa.types.is_date(field.type) else field
            for field in table.schema
        ]
        return table.cast(pa.schema(fields)).to_pandas()


@contextmanager
def _private_folder() -> Iterator[Path]:
    """Yields a folder that only its owner can read, and deletes it afterwards."""
    with tempfile.TemporaryDirectory(prefix="timeloom-") as folder:
        yield Path(folder)


def _parse(shards: Collection[Shard], settings: TimelineReading, locations: Locations) -> Tables:
    """Returns the shards' tables, and tells of the documents that could not be read."""
    with _private_folder() as folder:
        tables = join_in_memory(parse_shards(shards, settings, locations, folder), folder)
    problems = tables["problems"].to_pylist()
    if not len(tables["documents"]):
        raise InputError(f"No document could be read. {_first_problems(problems)}")
    if failures := [problem for problem in problems if problem["failed"]]:
        logger.warning("Some text was not read; see `problems`. %s", _first_problems(failures))
    return tables


def _first_problems(problems: list[dict[str, Any]]) -> str:
    sentences = [f"{row['document']!r} {row['cause']}" for row in problems[:_PROBLEMS_SHOWN]]
    if len(problems) > _PROBLEMS_SHOWN:
        sentences.append(f"And {len(problems) - _PROBLEMS_SHOWN:,} more.")
    return " ".join(sentences)


def _refuse_paths(documents: list[Document]) -> None:
    """A lone word that names a folder or a document is meant as a path, even a mistyped one."""
    text = documents[0].text
    is_one_word = len(text.split(maxsplit=1)) == 1
    is_folder = len(documents) == 1 and text.strip("./") and os.path.isdir(text)  # noqa: PTH112
    if is_folder or (
        is_one_word and (text.endswith("/") or format_of(Path(text)) in READABLE_SUFFIXES)
    ):
        raise InputError(
            f"{described(text)} is a path, and not a text. Read files with Timeline.from_files."
        )


def _explain_missing(paths: list[Path]) -> None:
    """Raises InputError for a text or a pattern that stands in the place of a path."""
    for path in paths:
        if path.exists():
            continue
        if "*" in str(path):
            raise InputError(f"{path}: patterns aren't expanded. Pass glob.glob({str(path)!r}).")
        if (
            len(path.name.split()) >= _WORDS_IN_A_SENTENCE
            and format_of(path) not in READABLE_SUFFIXES
        ):
            raise InputError(
                f"{described(str(path))}: there is no such file or folder. If it is a text, read it"
                " with Timeline.from_texts."
            )


def _by_name(documents: list[Document]) -> dict[str, Document]:
    names = [storable(str(document.label)) for document in documents]
    name, count = Counter(names).most_common(1)[0]
    if count > 1:
        raise InputError(
            f"{count:,} texts have the name {name!r}. Give each an id or an index label of its own,"
            " such as with reset_index(drop=True)."
        )
    return dict(zip(names, documents, strict=True))


def _headed_text(document: Document) -> str:
    """A title is read as the first line, as it is in a CSV or JSON file of articles."""
    if not document.title or not document.text or document.text.startswith(document.title):
        return document.text
    return f"{document.title}\n\n{document.text}"


def _with_titles(table: pa.Table, documents: Mapping[str, Document]) -> pa.Table:
    """Puts the given titles in place of those that were guessed from the first lines."""
    titles = table["title"].to_pylist()
    for row, name in enumerate(table["document"].to_pylist()):
        if name in documents and (title := documents[name].title):
            titles[row] = " ".join(storable(title).split())
    position = table.column_names.index("title")
    return table.set_column(position, "title", pa.array(titles, pa.string()))


def _in_numeric_order(tables: Tables) -> Tables:
    """Stored tables are sorted by name, which would put text 10 before text 2."""
    names = tables["documents"]["document"].to_pylist()
    if not all(name.isdecimal() for name in names):
        return tables
    ordered = {}
    for name, table in tables.items():
        lengths = pc.utf8_length(table[document_column(name)])
        # The sort is stable, so names of one length keep their order.
        ordered[name] = table.take(pc.sort_indices(lengths))
    return ordered
