"""Read the graph, describe it, and split its facts for completion."""

import logging
from pathlib import Path

from timeloom.config.settings import FactReading
from timeloom.kg.facts import FACTS, facts_of, joined_tables
from timeloom.kg.graph_files import graph_files
from timeloom.kg.reading import read_fact_file
from timeloom.kg.statistics import graph_statistics
from timeloom.multitq.splits import COMPLETION_SPLIT, split_facts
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
    """`source` is a table, or a folder of three that keeps its own split."""
    paths = graph_files(source)
    files = {
        part: read_fact_file(path, settings, needs_starts=True) for part, path in paths.items()
    }
    table = joined_tables([file.table for file in files.values()])
    rows = facts_of(table)
    if "all" in files:
        parts = split_facts(rows, seed)
    else:
        parts = [part for part, file in files.items() for _ in range(len(file.table))]
    bad_rows = [
        f"{paths[part].name}, {row}" for part, file in files.items() for row in file.skipped
    ]
    if bad_rows:
        logger.warning("skipped %d bad rows: see %s", len(bad_rows), skipped)
    FACTS.write(facts, table)
    COMPLETION_SPLIT.write(split, [(part,) for part in parts])
    write_text(skipped, "".join(f"{row}\n" for row in bad_rows))
    write_json(statistics, {**graph_statistics(rows), "skipped": len(bad_rows)})
