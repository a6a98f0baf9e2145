"""Time `ask` as a user runs it, beside an earlier release if there is a checkout of one."""

import tempfile
from pathlib import Path
from typing import Any

from timeloom.ask.bulk import read_questions
from timeloom.kg.facts import read_facts, write_fact_table
from timeloom.locations import SOURCE_ROOT
from timeloom.storage.files import write_json
from timeloom.storage.pretrained import model_location
from timeloom.workflow.benchmarks.asking import Checkout, composed_questions, questions_on_copies
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.scale import write_copies

_SMALL_TABLE = 1000
_COLD_STARTS = 5


def main(
    facts: Path,
    questions: Path,
    encoder: Path,
    figures: Path,
    scale: int,
    release: Path | None = None,
    adapter: Path | None = None,
) -> None:
    """The large table has `scale` renamed copies of the graph."""
    graph = read_facts(facts)
    asked = [entry.question for entry in read_questions(questions)]
    composed, on_copies = composed_questions(graph), questions_on_copies(graph)
    models = {"encoder": model_location(encoder)}
    with tempfile.TemporaryDirectory() as scratch:
        whole, small, large = (Path(scratch, f"{name}.tsv") for name in ("whole", "small", "large"))
        write_fact_table(whole, graph)
        write_fact_table(small, graph[:_SMALL_TABLE])
        write_copies(large, graph, scale)

        def measure(checkout: Checkout) -> dict[str, Any]:
            preparing = [checkout.ask(table, "--", asked[0])[0] for table in (small, whole, large)]
            out = Path(scratch, "answers.jsonl")
            seconds, gigabytes = checkout.ask(whole, "--questions", questions, "--out", out)
            return {
                "preparing_small_seconds": preparing[0],
                "preparing_seconds": preparing[1],
                "preparing_large_seconds": preparing[2],
                "cold_start_seconds": checkout.cold_start(whole, asked[:_COLD_STARTS]),
                "cold_start_large_seconds": checkout.cold_start(large, on_copies),
                "questions_per_second": len(asked) / seconds,
                "gigabytes": gigabytes,
                "composed": checkout.one_by_one(whole, composed),
            }

        our_models = models | {"adapter": str(adapter)} if adapter else models
        content = {
            "facts": len(graph),
            "small_facts": len(graph[:_SMALL_TABLE]),
            "large_facts": scale * len(graph),
            "questions": len(asked),
            **measure(Checkout(SOURCE_ROOT, Path(scratch, "cache"), our_models)),
        }
        if release:
            source = release / "workflow_scripts"
            content["release"] = measure(Checkout(source, Path(scratch, "release"), models))
    write_json(figures, content | {"hardware": hardware()})
