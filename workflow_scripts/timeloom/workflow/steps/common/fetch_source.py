"""Provide one corpus, verified against its digest."""

from pathlib import Path

from timeloom.storage.sources import Source, provide


def main(source: Source, mirror: Path | None, folder: Path) -> None:
    provide(source, mirror, folder)
