"""Where a graph of the workflow comes from."""

from pathlib import Path
from typing import NamedTuple

from timeloom.config.settings import FactReading


class GraphSource(NamedTuple):
    """`dataset` is the graph's name in the metrics."""

    dataset: str
    source: Path
    reading: FactReading = FactReading()
