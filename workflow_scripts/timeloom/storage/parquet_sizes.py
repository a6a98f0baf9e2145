"""What a user's Parquet file unpacks to, measured without holding it in memory."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from timeloom.storage import limits

# The least that a value takes in memory, however short it is.
_VALUE_BYTES = 8
_BATCH_ROWS = 65_536


def check_parquet_size(path: Path) -> None:
    metadata, packed, unpacked = pq.read_metadata(path), path.stat().st_size, 0
    limits.check_rows(path, metadata.num_rows, limits.TABLE_ROWS)
    for size in _sizes(path, metadata):
        unpacked += size
        limits.check_unpacked_size(path, packed, unpacked, limits.TABLE_FILE)


def _sizes(path: Path, metadata: pq.FileMetaData) -> Iterator[int]:
    """Yield the sizes that the footer states, then those of the text with its repeats."""
    groups = [metadata.row_group(number) for number in range(metadata.num_row_groups)]
    text_columns = {}
    for number, leaf in enumerate(metadata.schema):
        chunks = [group.column(number) for group in groups]
        values = sum(chunk.num_values for chunk in chunks)
        stated = sum(chunk.total_uncompressed_size for chunk in chunks)
        yield max(stated, values * max(_VALUE_BYTES, leaf.length))
        if leaf.physical_type == "BYTE_ARRAY" and chunks:
            text_columns[leaf.path] = chunks
    for name, chunks in text_columns.items():
        if any("DELTA" in encoding for chunk in chunks for encoding in chunk.encodings):
            # These can't be read as a dictionary, and any value may be as long as its chunk.
            longest = max(chunk.total_uncompressed_size for chunk in chunks)
            file, rows = pq.ParquetFile(path), max(1, 5 * limits.ANY_RATIO_BELOW // longest)
        else:
            file, rows = pq.ParquetFile(path, read_dictionary=[name]), _BATCH_ROWS
        for batch in file.iter_batches(rows, columns=[name]):
            yield sum(map(_text_bytes, batch.columns))


def _text_bytes(values: pa.Array) -> int:
    if pa.types.is_dictionary(values.type):
        return int(pc.sum(pc.binary_length(values.dictionary).take(values.indices)).as_py() or 0)
    if pa.types.is_struct(values.type):
        return sum(map(_text_bytes, values.flatten()))
    return _text_bytes(values.values) if pa.types.is_nested(values.type) else int(values.nbytes)
