"""Download spaCy's English pipeline, unless the user names their own."""

from importlib.util import find_spec
from pathlib import Path

from timeloom.errors import InputError
from timeloom.storage.pretrained import fetch_spacy_model, write_receipt


def main(name: str | None, receipt: Path) -> None:
    if name is None:
        write_receipt(receipt, "en_core_web_sm", str(fetch_spacy_model()))
    elif Path(name).is_dir():
        write_receipt(receipt, name, str(Path(name).resolve()))
    elif name.isidentifier() and find_spec(name):
        write_receipt(receipt, name, name)
    else:
        raise InputError(f"spacy_model: {name} is neither a folder nor an installed model.")
