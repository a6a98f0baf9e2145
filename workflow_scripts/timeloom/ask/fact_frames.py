"""Reading a DataFrame of facts, by the same reader as a file."""

import json
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from timeloom.ask.prepared import FactsInMemory
from timeloom.config.settings import FactReading
from timeloom.errors import InputError
from timeloom.kg.grids import FEWEST_COLUMNS
from timeloom.kg.reading import read_fact_file
from timeloom.storage.decoding import storable

# numpy's codes for booleans, integers, floats and timestamps.
_PLAIN_KINDS = "biufM"


def read_fact_frame(frame: pd.DataFrame, reading: FactReading) -> FactsInMemory:
    """Returns the facts of `frame`. Their `source` is `DataFrame:1` for the first row."""
    if frame.empty:
        raise InputError("The DataFrame is empty. Pass one with a row for each fact.")
    frame = with_index_as_columns(frame)
    names = [str(label) for label in frame.columns]
    if len(names) < FEWEST_COLUMNS:
        raise InputError(
            "The DataFrame must have a subject, a relation, an object and a date. Its columns:"
            f" {', '.join(names)}."
        )
    # pandas numbers the columns of a file that it read with header=None.
    if not reading.columns and pd.api.types.is_integer_dtype(frame.columns):
        names = [""] * len(names)
    table = pa.table([_arrow_column(column) for _, column in frame.items()], names=names)
    with tempfile.TemporaryDirectory(prefix="timeloom-") as private_folder:
        path = Path(private_folder, "DataFrame.parquet")
        # Unpacked, a repetitive table isn't taken for a file that would flood the memory.
        pq.write_table(table, path, compression="none", use_dictionary=False)
        try:
            facts = read_fact_file(path, reading)
        except InputError as error:
            raise InputError(str(error).replace(str(path), "The DataFrame")) from None
    sources = pc.replace_substring(facts.table["source"], f"{path.name}:", "DataFrame:")
    position = facts.table.column_names.index("source")
    table = facts.table.set_column(position, "source", sources)
    return FactsInMemory(table, len(facts.skipped), headers=facts.headers)


def with_index_as_columns(frame: pd.DataFrame) -> pd.DataFrame:
    """Adds a column for each named level of the index. An unnamed index of dates is `date`."""
    frame = frame.copy(deep=False)
    for position, name in enumerate(frame.index.names):
        level = frame.index.get_level_values(position)
        if name is None and isinstance(level, pd.DatetimeIndex | pd.PeriodIndex):
            name = "date"
        if name is not None and name not in frame.columns:
            frame[name] = level
    return frame


def _arrow_column(column: pd.Series) -> pa.Array:
    """Columns of objects become text, since Arrow would move their timestamps to one time zone."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        categories = _arrow_column(column.cat.categories.to_series())
        codes = column.cat.codes.to_numpy()
        return categories.take(pa.array(codes, mask=codes < 0))
    dtype = column.dtype
    is_plain = dtype.kind in _PLAIN_KINDS and not isinstance(dtype, pd.SparseDtype)
    if is_plain or isinstance(dtype, pd.PeriodDtype):
        return pa.array(column, from_pandas=True)
    cells = zip(column.tolist(), column.isna().tolist(), strict=True)
    return pa.array([None if missing else _cell_text(cell) for cell, missing in cells], pa.string())


def _cell_text(cell: object) -> str:
    if isinstance(cell, str):
        return storable(cell)
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, list | tuple | set | np.ndarray):
        return storable(json.dumps(list(cell), ensure_ascii=False, default=str))
    return storable(str(cell))
