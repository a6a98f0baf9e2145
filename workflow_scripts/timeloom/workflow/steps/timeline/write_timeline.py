"""Join the shards into one timeline, with its page and its exports."""

from pathlib import Path

from timeloom.storage.files import write_json
from timeloom.timeline.folder import claim_folder, write_timeline
from timeloom.timeline.joining import named_alike


def main(shards: list[Path], receipt: Path) -> None:
    """The timeline goes into the receipt's folder, which Snakemake would empty if it knew of it."""
    with claim_folder(receipt.parent):
        write_timeline(named_alike(shards), receipt.parent)
    write_json(receipt, {})
