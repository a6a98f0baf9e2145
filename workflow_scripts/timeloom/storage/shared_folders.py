"""Writing into a folder that also holds the user's own files, and their edits to ours."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from timeloom.errors import InputError
from timeloom.storage.digests import file_digest
from timeloom.storage.files import files_under, flush, scratch_beside, write_json, write_text

# In the format of `sha256sum`. A file has two lines if a run was stopped while it replaced it.
LISTING = ".written.sha256"
_NAMED_FILES = 5

Digests = Mapping[str, set[str]]


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another run is writing to {folder}.") from None
    with lock:
        yield


def read_listing(folder: Path) -> Digests:
    """The contents that timeloom gave each file that it wrote, by the file's path in `folder`."""
    listed = defaultdict(set)
    if (folder / LISTING).is_file():
        for line in (folder / LISTING).read_text("utf-8", "replace").split("\n"):
            digest, _, name = line.partition("  ")
            # Listed files may be deleted, and the folder may have come from someone else.
            if name and not Path(name).is_absolute() and ".." not in Path(name).parts:
                listed[name].add(digest)
    return dict(listed)


def write_listing(folder: Path, digests: Digests) -> None:
    lines = (f"{digest}  {name}\n" for name in sorted(digests) for digest in sorted(digests[name]))
    write_text(folder / LISTING, "".join(lines))


def digests_under(folder: Path, files: list[Path]) -> dict[str, set[str]]:
    return {file.relative_to(folder).as_posix(): {file_digest(file)} for file in files}


def refuse_to_lose(folder: Path, ours: Digests) -> None:
    """Raises InputError if one of these files is there with a content that isn't ours."""
    present = (name for name in sorted(ours) if (folder / name).exists())
    theirs = [
        str(folder / name)
        for name in present
        if not (folder / name).is_file() or file_digest(folder / name) not in ours[name]
    ]
    if theirs:
        named, others = ", ".join(theirs[:_NAMED_FILES]), len(theirs) - _NAMED_FILES
        raise InputError(
            f"{named}{f' and {others:,} more files' if others > 0 else ''} would be lost: each"
            " was edited since it was written, or is your own. Move it elsewhere, or delete it."
        )


@contextmanager
def replacing_our_files(folder: Path, summary: str | None = None) -> Iterator[Path]:
    """Yield a folder to fill. Its files then take the place of those that we wrote last time.

    Any other file in `folder` is left alone. The file `summary` is empty while the folder mixes
    two runs' files.
    """
    with scratch_beside(folder / "files") as scratch:
        staged = scratch / "new"
        staged.mkdir()
        yield staged
        flush(staged)
        old, new = read_listing(folder), digests_under(staged, files_under(staged))
        new.pop(summary or "", None)
        either = {name: old.get(name, set()) | new.get(name, set()) for name in {*old, *new}}
        refuse_to_lose(folder, either)
        write_listing(folder, either)
        if summary:
            write_json(folder / summary, {})
        for name in old.keys() - new.keys():
            (folder / name).unlink(missing_ok=True)
        for name in [*new, *filter(None, [summary])]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).replace(folder / name)
        write_listing(folder, new)
