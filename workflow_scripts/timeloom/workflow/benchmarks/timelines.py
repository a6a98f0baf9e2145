"""The inputs of the timeline's benchmarks, and what the command is compared with."""

import re
import shutil
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import torch
from transformers import AutoModel, AutoTokenizer

from timeloom.storage.digests import cache_key
from timeloom.storage.files import read_json, write_json
from timeloom.timeline.bundle import DESCRIPTION
from timeloom.timeline.tables import TABLES, document_column, read_table, write_tables

_WINDOW = 512


def joined_text(texts: Sequence[str], words: int) -> str:
    """Returns one text of exactly so many words, for which the texts are repeated."""
    spaced_words = re.findall(r"\S+\s+", "\n\n".join([*texts, ""]))
    return "".join(islice(cycle(spaced_words), words))


def without_bfloat16(heads: Path, copy: Path) -> Path:
    """Copies the heads over roberta-base, set to run as they would on most users' processors."""
    shutil.copytree(heads, copy)
    description = read_json(copy / DESCRIPTION)
    description["encoder"]["mixed_precision"] = False
    write_json(copy / DESCRIPTION, description)
    return copy


@torch.inference_mode()
def seconds_to_encode(texts: Sequence[str], encoder: str) -> float:
    """Times one pass on the CPU in float32, with no padding or overlap. Loading is left out."""
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    model = AutoModel.from_pretrained(encoder, add_pooling_layer=False, dtype=torch.float32)
    started = time.perf_counter()
    windows = tokenizer(
        list(texts), truncation=True, max_length=_WINDOW, return_overflowing_tokens=True
    )
    for pieces in windows["input_ids"]:
        model(torch.tensor([pieces]))
    return time.perf_counter() - started


def copy_shards(shard: Path, documents: int, shard_size: int, folder: Path) -> list[Path]:
    """Writes shards with so many copies of a shard's documents, under names in no order."""
    tables = {name: read_table(shard, name) for name in TABLES}
    originals = tables["documents"]["document"].to_pylist()
    rows_of = {
        (name, original): table.filter(pc.field(document_column(name)) == original)
        for name, table in tables.items()
        for original in originals
    }
    shards = []
    for start in range(0, documents, shard_size):
        numbers = range(start, min(start + shard_size, documents))
        new_names = {cache_key(number): originals[number % len(originals)] for number in numbers}
        copies = {}
        for name in TABLES:
            rows = [rows_of[name, original] for original in new_names.values()]
            column = [
                new for new, own in zip(new_names, rows, strict=True) for _ in range(len(own))
            ]
            table, key = pa.concat_tables(rows), document_column(name)
            position = table.column_names.index(key)
            copies[name] = table.set_column(position, key, pa.array(column, pa.string()))
        shards.append(folder / str(start))
        write_tables(shards[-1], copies)
    return shards
