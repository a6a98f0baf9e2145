"""The folder that a timeline is written to, which may hold the user's own files too."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from timeloom.errors import InputError
from timeloom.storage.files import atomic, read_json, tree_digest, write_json, write_text
from timeloom.storage.timelines import TIMELINE_FILE, TIMELINE_OUTPUTS
from timeloom.text.sources import Problem
from timeloom.timeline.exports import write_annotations, write_csv
from timeloom.timeline.tables import merged, write_tables
from timeloom.timeline.viewer import render_page

_EXPORTS = ("timeml", "brat")
_AS_WRITTEN = ".digest"


class Summary(NamedTuple):
    documents: int
    undated_documents: int
    events: int
    dated_events: int
    facts: int
    problems: list[Problem]


def claim_folder(folder: Path) -> None:
    """Refuses one in which the user's own work would be overwritten."""
    if (folder / TIMELINE_FILE).is_file():
        read_json(folder / TIMELINE_FILE)  # refuses a later format
    else:
        if taken := sorted(name for name in TIMELINE_OUTPUTS if (folder / name).exists()):
            raise InputError(
                f"{folder} holds no timeline, but has {taken[0]}. Name another folder."
            )
        write_json(folder / TIMELINE_FILE, {})
    for export in (folder / name for name in _EXPORTS if (folder / name).exists()):
        recorded = export / _AS_WRITTEN
        if not recorded.is_file() or recorded.read_text("utf-8") != _digest(export):
            raise InputError(
                f"{export} was edited since it was written. Move it elsewhere, or delete it."
            )


def _digest(export: Path) -> str:
    return tree_digest(export, (f for f in export.rglob("[!.]*") if f.is_file()))


def write_timeline(shards: Sequence[Path], folder: Path) -> Summary:
    claim_folder(folder)
    tables = merged(shards)
    # Until the last line, the folder mixes two runs' files and must not pass for a timeline.
    write_json(folder / TIMELINE_FILE, {})
    write_tables(folder, tables)
    for name in ("events", "key_dates"):
        write_csv(folder / f"{name}.csv", tables[name])
    with atomic(folder / _EXPORTS[0]) as timeml, atomic(folder / _EXPORTS[1]) as brat:
        write_annotations(shards, timeml, brat)
        for export in (timeml, brat):
            write_text(export / _AS_WRITTEN, _digest(export))
    write_text(folder / "index.html", render_page(tables))
    documents, events = tables["documents"], tables["events"]
    summary = Summary(
        len(documents),
        documents["date"].null_count,
        len(events),
        len(events.select(["earliest", "latest"]).drop_null()),
        len(tables["facts"]),
        [Problem(**row) for row in tables["problems"].to_pylist()],
    )
    write_json(folder / TIMELINE_FILE, summary._asdict())
    return summary
