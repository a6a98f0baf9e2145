"""Timelines of the first release, which kept no list of the files that it wrote."""

from pathlib import Path

from timeloom.errors import InputError
from timeloom.storage.digests import file_digest, tree_digest
from timeloom.storage.files import scratch_beside
from timeloom.storage.shared_folders import Listed
from timeloom.storage.tables import read_parquet
from timeloom.timeline.exports import CSV_TABLES, csv_sheet
from timeloom.timeline.tables import TABLES


def list_written_files(folder: Path) -> list[Listed]:
    """Returns the files that are provably as timeloom wrote them.

    `index.html` is always listed, since there is no way to tell whether it was edited.
    """
    page = folder / "index.html"
    written = [page] if page.is_file() else []
    for export in (folder / "timeml", folder / "brat"):
        if not export.is_dir():
            continue
        files = [file for file in export.rglob("[!.]*") if file.is_file()]
        recorded = export / ".digest"
        if not recorded.is_file() or recorded.read_text("utf-8") != tree_digest(export, files):
            raise InputError(
                f"{export} was edited since it was written. Move it elsewhere, or delete it."
            )
        written += [*files, recorded]
    sheets = []
    for name in TABLES:
        path = folder / f"{name}.parquet"
        table = read_parquet(path) if path.is_file() else None
        # pandas and DuckDB drop this mark when they save a table.
        if table is None or b"timeloom.table" not in (table.schema.metadata or {}):
            continue
        written.append(path)
        if name in CSV_TABLES:
            with scratch_beside(path) as scratch:
                with csv_sheet(scratch / "sheet", table.column_names) as append:
                    append(table)
                sheets.append(Listed(f"{name}.csv", file_digest(scratch / "sheet")))
    listed = [Listed(file.relative_to(folder).as_posix(), file_digest(file)) for file in written]
    return sorted(listed + sheets)
