"""The folder that a timeline is written to, which may hold the user's own files too."""

import operator
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from timeloom.errors import InputError
from timeloom.storage.files import read_json, scratch_beside, write_json
from timeloom.storage.shared_folders import (
    LISTING,
    check_no_user_edits,
    read_listing,
    replacing_our_files,
    sole_writer,
    write_listing,
)
from timeloom.storage.timelines import TIMELINE_FILE, TIMELINE_OUTPUTS
from timeloom.text.source import Problem
from timeloom.timeline.exports import CSV_TABLES, Annotations, csv_sheet
from timeloom.timeline.joining import in_document_order
from timeloom.timeline.migration import list_written_files
from timeloom.timeline.tables import TABLES, Tables
from timeloom.timeline.viewer import PageWriter


class Summary(NamedTuple):
    documents: int
    undated_documents: int
    events: int
    dated_events: int
    facts: int
    problems: list[Problem]


@contextmanager
def claim_folder(folder: Path) -> Iterator[None]:
    """Locks the folder against other runs. Refuses it if the user's work would be overwritten."""
    if (folder / TIMELINE_FILE).is_file():
        read_json(folder / TIMELINE_FILE)  # refuses a later format
    elif not (folder / LISTING).is_file():
        for name in sorted(TIMELINE_OUTPUTS):
            if (folder / name).exists():
                raise InputError(
                    f"{folder} holds no timeline, but has {name}. Name another folder."
                )
    with sole_writer(folder):
        if not (folder / LISTING).is_file():
            write_listing(folder, list_written_files(folder))
        check_no_user_edits(folder, read_listing(folder))
        if not (folder / TIMELINE_FILE).is_file():
            write_json(folder / TIMELINE_FILE, {})
        yield


def write_timeline(shards: Iterable[Tables], folder: Path) -> Summary:
    """Writes the tables, the exports and the page. Call it within `claim_folder`."""
    with replacing_our_files(folder, summary=TIMELINE_FILE) as staged:
        with scratch_beside(folder / "sorting") as scratch:
            summary = _write_outputs(in_document_order(shards, scratch), staged)
        write_json(staged / TIMELINE_FILE, summary._asdict())
    return summary


def _write_outputs(steps: Iterator[Tables], folder: Path) -> Summary:
    """Each step has all the rows of a few documents, and is written to every output."""
    first = next(steps)
    summary = Summary(0, 0, 0, 0, 0, [])
    with ExitStack() as files:
        appenders = []
        for name, table in first.items():
            parquet = TABLES[name].appending(folder / f"{name}.parquet", table.schema)
            appenders.append((name, files.enter_context(parquet)))
        for name in CSV_TABLES:
            sheet = csv_sheet(folder / f"{name}.csv", first[name].column_names)
            appenders.append((name, files.enter_context(sheet)))
        annotations = Annotations(folder)
        page = PageWriter(files.enter_context((folder / "index.html").open("w", encoding="utf-8")))
        for tables in chain([first], steps):
            for name, append in appenders:
                append(tables[name])
            annotations.add(tables)
            page.add(tables)
            summary = Summary(*map(operator.iadd, summary, _summarise(tables)))
        page.finish()
    return summary


def _summarise(tables: Tables) -> Summary:
    documents, events = tables["documents"], tables["events"]
    return Summary(
        len(documents),
        documents["date"].null_count,
        len(events),
        len(events["date"].drop_null()),
        len(tables["facts"]),
        [Problem(**row) for row in tables["problems"].to_pylist()],
    )
