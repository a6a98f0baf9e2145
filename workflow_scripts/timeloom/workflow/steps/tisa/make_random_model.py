"""Make a tiny model with random weights, in place of a pretrained one."""

from pathlib import Path

from timeloom.storage.files import atomic
from timeloom.storage.pretrained import write_receipt
from timeloom.tisa.random_models import write_random_model


def main(architecture: str, folder: Path, receipt: Path) -> None:
    with atomic(folder) as partial:
        write_random_model(architecture, partial)
    write_receipt(receipt, f"random-{architecture}", str(folder.resolve()))
