"""The corpora, from their pinned commits or from a mirror, verified either way."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import yaml
from filelock import FileLock
from pydantic import BaseModel

from timeloom.errors import InputError
from timeloom.locations import cache_folder, resource_path
from timeloom.storage.digests import tree_digest
from timeloom.storage.files import atomic


class Source(BaseModel):
    """One entry of `resources/sources.yaml`."""

    name: str
    repository: str
    commit: str
    paths: list[str]
    exclude: list[str] = []
    digest: str
    licence: str
    citation: str
    host: str = "https://github.com"

    @property
    def mirror_path(self) -> str:
        return f"{self.repository}@{self.commit[:12]}"

    def files(self, root: Path) -> list[Path]:
        wanted = {path for pattern in self.paths for path in root.glob(pattern)}
        return sorted(wanted - {path for pattern in self.exclude for path in root.glob(pattern)})


def known_sources() -> dict[str, Source]:
    table = yaml.safe_load(resource_path("sources.yaml").read_text("utf-8"))
    return {name: Source(name=name, **entry) for name, entry in table.items()}


def provide(source: Source, mirror: Path | None, destination: Path) -> None:
    """Put a verified copy of the source's files in `destination`."""
    if mirror:
        root = mirror / source.mirror_path
        if not root.is_dir():
            raise InputError(f"Source {source.name}: `mirror` has no folder {root}.")
        _copy_verified(source, root, destination, "Replace that copy, or unset `mirror`.")
        return
    cached = cache_folder() / "sources" / f"{source.name}-{source.digest[:12]}"
    cached.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{cached}.lock"):
        if not cached.is_dir():
            with tempfile.TemporaryDirectory(dir=cached.parent) as checkout:
                _check_out(source, Path(checkout))
                advice = "The download differs from resources/sources.yaml; nothing was kept."
                _copy_verified(source, Path(checkout), cached, advice)
    _copy_verified(source, cached, destination, "Delete that folder to download it again.")


def _copy_verified(source: Source, root: Path, destination: Path, advice: str) -> None:
    files = source.files(root)
    digest = tree_digest(root, files)
    if digest != source.digest:
        raise InputError(
            f"Source {source.name}: the {len(files)} files in {root} have the digest"
            f" {digest[:12]}, not {source.digest[:12]}. {advice}"
        )
    with atomic(destination) as partial:
        for file in files:
            copy = partial / file.relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)


def _check_out(source: Source, folder: Path) -> None:
    """Download only the commit's wanted files: some of the repositories hold gigabytes."""
    url = f"{source.host}/{source.repository}"
    commands = [
        ["init", "--quiet"],
        ["remote", "add", "origin", url],
        ["sparse-checkout", "set", "--no-cone", *(f"/{pattern}" for pattern in source.paths)],
        ["fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", source.commit],
        ["-c", "core.autocrlf=false", "checkout", "--quiet", source.commit],
    ]
    environment = {**os.environ, "GIT_TERMINAL_PROMPT": "0"}
    try:
        for command in commands:
            subprocess.run(
                ["git", *command],
                cwd=folder,
                env=environment,
                check=True,
                capture_output=True,
                text=True,
            )
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        cause = getattr(error, "stderr", "git is not installed").strip()
        raise InputError(
            f"Source {source.name}: could not fetch {url} ({cause}). To work without a network,"
            f" set the config key `mirror` to a folder that holds {source.mirror_path}/."
        ) from error
