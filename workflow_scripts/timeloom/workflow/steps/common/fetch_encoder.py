"""Download one pretrained encoder."""

from pathlib import Path

from timeloom.storage.pretrained import fetch_encoder, write_receipt


def main(name: str, receipt: Path, any_form: bool = False) -> None:
    write_receipt(receipt, name, str(fetch_encoder(name, any_form=any_form)))
