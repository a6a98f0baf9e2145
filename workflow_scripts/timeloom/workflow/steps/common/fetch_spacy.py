"""Download spaCy's English pipeline, unless the user names their own."""

from pathlib import Path

from timeloom.storage.pretrained import spacy_location, write_receipt


def main(name: str | None, receipt: Path) -> None:
    write_receipt(receipt, name or "en_core_web_sm", spacy_location(name))
