"""The folder that a timeline is written to, which may hold the user's own files too."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from timeloom.errors import InputError
from timeloom.storage.files import read_json, write_json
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
from timeloom.timeline.exports import CSV_TABLES, write_annotations, write_csv
from timeloom.timeline.migration import list_written_files
from timeloom.timeline.tables import merge_shards, write_tables
from timeloom.timeline.viewer import render_page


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


def write_timeline(shards: Sequence[Path], folder: Path) -> Summary:
    """Writes the tables, the exports and the page. Call it within `claim_folder`."""
    tables = merge_shards(shards)
    documents, events = tables["documents"], tables["events"]
    summary = Summary(
        len(documents),
        documents["date"].null_count,
        len(events),
        len(events.select(["earliest", "latest"]).drop_null()),
        len(tables["facts"]),
        [Problem(**row) for row in tables["problems"].to_pylist()],
    )
    with replacing_our_files(folder, summary=TIMELINE_FILE) as staged:
        write_tables(staged, tables)
        for name in CSV_TABLES:
            write_csv(staged / f"{name}.csv", tables[name])
        write_annotations(shards, set(documents["document"].to_pylist()), staged)
        (staged / "index.html").write_text(render_page(tables), "utf-8")
        write_json(staged / TIMELINE_FILE, summary._asdict())
    return summary
