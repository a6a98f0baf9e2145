"""Write a model's embeddings as tables of names and vectors."""

from pathlib import Path

import pyarrow as pa
from torch import Tensor

from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.storage.files import atomic
from timeloom.storage.tables import TableFormat

_VECTOR = pa.list_(pa.float32())
EMBEDDINGS = TableFormat("embeddings", {"name": pa.string(), "real": _VECTOR, "imaginary": _VECTOR})


def main(model: Path, folder: Path) -> None:
    trained = TComplEx.load(model)
    names = trained.vocabulary
    tables: dict[str, tuple[list[str], Tensor]] = {
        "entities": (names.entities, trained.entities),
        "times": ([step.iso() for step in names.steps], trained.steps),
    }
    for prefix, vectors in (("", trained.relations), ("timeless_", trained.timeless_relations)):
        if vectors is not None:
            for kind, half in zip(
                ("relations", "inverse_relations"), vectors.chunk(2), strict=True
            ):
                tables[prefix + kind] = names.relations, half
    with atomic(folder) as partial:
        for table, (labels, rows) in tables.items():
            real, imaginary = (part.numpy() for part in rows.detach().chunk(2, dim=1))
            EMBEDDINGS.write(
                partial / f"{table}.parquet", zip(labels, real, imaginary, strict=True)
            )
