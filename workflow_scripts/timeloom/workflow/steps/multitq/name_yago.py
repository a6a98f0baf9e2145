"""Turn YAGO11k's numbered facts into tables of named intervals."""

import csv
import re
from pathlib import Path

from timeloom.storage.files import atomic


def main(source: Path, folder: Path) -> None:
    def rows(name: str) -> list[list[str]]:
        text = (source / f"yago/{name}.txt").read_text("utf-8")
        return [line.split("\t") for line in text.splitlines()]

    entities, relations = (
        {number: _unescaped(name) for name, number, *_ in rows(f"{kind}2id")}
        for kind in ("entity", "relation")
    )
    with atomic(folder) as partial:
        partial.mkdir()
        for part in ("train", "valid", "test"):
            with (partial / f"{part}.tsv").open("w", encoding="utf-8", newline="") as file:
                table = csv.writer(file, delimiter="\t")
                table.writerow(["subject", "relation", "object", "start", "end"])
                for subject, relation, target, *dates in rows(part):
                    names = entities[subject], relations[relation], entities[target]
                    table.writerow([*names, *dates])


def _unescaped(name: str) -> str:
    return re.sub(r"\\u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), name)
