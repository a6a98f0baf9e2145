"""Read the graph, describe it, and split its facts for completion."""

import logging
from pathlib import Path

import pyarrow as pa

from timeloom.config.settings import FactReading
from timeloom.kg.facts import FACTS, facts_of
from timeloom.kg.reading import read_fact_file
from timeloom.kg.splits import COMPLETION_SPLIT, ICEWS_FILES, split_facts
from timeloom.kg.statistics import graph_statistics
from timeloom.storage.files import write_json, write_text

logger = logging.getLogger(__name__)


def main(
    source: Path,
    settings: FactReading,
    seed: int,
    facts: Path,
    split: Path,
    skipped: Path,
    statistics: Path,
) -> None:
    """`source` is the user's table, or the folder of ICEWS05-15 with its standard split."""
    if source.is_dir():
        files = {part: read_fact_file(source / file) for part, file in ICEWS_FILES.items()}
    else:
        files = {"all": read_fact_file(source, settings)}
    table = pa.concat_tables(file.table for file in files.values())
    rows = facts_of(table)
    standard = [part for part, file in files.items() for _ in range(len(file.table))]
    bad = [row for file in files.values() for row in file.skipped]
    if bad:
        logger.warning("skipped %d bad rows: see %s", len(bad), skipped)
    FACTS.write(facts, table)
    COMPLETION_SPLIT.write(split, zip(standard if source.is_dir() else split_facts(rows, seed)))
    write_text(skipped, "".join(f"{row}\n" for row in bad))
    write_json(statistics, {**graph_statistics(rows), "skipped": len(bad)})
