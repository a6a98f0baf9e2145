"""Writing into a folder that may also hold a user's files, or their edits to ours."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from timeloom.errors import InputError
from timeloom.storage.digests import file_digest
from timeloom.storage.files import files_under, flush, scratch_beside, write_json, write_text

# The listing is in `sha256sum`'s format. A file has two lines if a run stopped while replacing it.
LISTING = ".written.sha256"
_NAMED_FILES = 5

Digests = Mapping[str, set[str]]


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Lock the folder for the block, or raise InputError if another run is writing to it."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another run is writing to {folder}.") from None
    with lock:
        yield


def read_listing(folder: Path) -> Digests:
    """Return the digests of the files that timeloom wrote, by their paths in `folder`."""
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


def check_no_user_edits(folder: Path, ours: Digests) -> None:
    """Raise InputError if one of these files exists with content that timeloom didn't write."""
    present = (name for name in sorted(ours) if (folder / name).exists())
    foreign = [
        str(folder / name)
        for name in present
        if not (folder / name).is_file() or file_digest(folder / name) not in ours[name]
    ]
    if foreign:
        named = ", ".join(foreign[:_NAMED_FILES])
        if len(foreign) > _NAMED_FILES:
            named += f" and {len(foreign) - _NAMED_FILES:,} more files"
        raise InputError(
            f"{named} would be lost: each"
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
        old_and_new = {name: old.get(name, set()) | new.get(name, set()) for name in {*old, *new}}
        check_no_user_edits(folder, old_and_new)
        write_listing(folder, old_and_new)
        if summary:
            write_json(folder / summary, {})
        for name in old.keys() - new.keys():
            (folder / name).unlink(missing_ok=True)
        for name in [*new, summary] if summary else new:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).replace(folder / name)
        write_listing(folder, new)
