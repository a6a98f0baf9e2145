"""Time the `timeloom ask` command as a user runs it, from the start of Python to its end."""

import os
import statistics
import tempfile
from pathlib import Path

from timeloom.ask.bulk import read_questions
from timeloom.kg.facts import read_facts, write_fact_table
from timeloom.storage.files import write_json
from timeloom.storage.pretrained import model_location
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.processes import time_python

_SMALL_TABLE = 1000
_COLD_STARTS = 5


def main(
    facts: Path, questions: Path, encoder: Path, figures: Path, adapter: Path | None = None
) -> None:
    graph, asked = read_facts(facts), read_questions(questions)
    models = ["--encoder", model_location(encoder)]
    if adapter:
        models += ["--adapter", str(adapter)]
    with tempfile.TemporaryDirectory() as scratch:
        whole, small, out = (Path(scratch, name) for name in ("whole.tsv", "small.tsv", "out"))
        write_fact_table(whole, graph)
        write_fact_table(small, graph[:_SMALL_TABLE])
        environment = {**os.environ, "TIMELOOM_CACHE": scratch}

        def ask(table: Path, *arguments: str | Path) -> tuple[float, float]:
            words = ["-m", "timeloom.cli", "ask", "--graph", table, *models, *arguments]
            return time_python([*map(str, words)], "`timeloom ask` failed.", environment)

        preparing = [ask(table, "--", asked[0].question)[0] for table in (small, whole)]
        starts = [ask(whole, "--", entry.question)[0] for entry in asked[:_COLD_STARTS]]
        seconds, gigabytes = ask(whole, "--questions", questions, "--out", out)
    content = {
        "facts": len(graph),
        "small_facts": len(graph[:_SMALL_TABLE]),
        "preparing_small_seconds": preparing[0],
        "preparing_seconds": preparing[1],
        "cold_start_seconds": statistics.median(starts),
        "questions": len(asked),
        "questions_per_second": len(asked) / seconds,
        "gigabytes": gigabytes,
    }
    write_json(figures, content | {"hardware": hardware()})
