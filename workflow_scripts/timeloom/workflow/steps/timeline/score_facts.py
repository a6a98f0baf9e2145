"""Score the timeline's facts on CaRB."""

from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.corpora.carb import Extraction, read_carb
from timeloom.metrics.table import METRICS, Evaluation
from timeloom.storage.pretrained import model_location
from timeloom.text.source import Source
from timeloom.timeline.analysis import analyse
from timeloom.timeline.bundle import Locations
from timeloom.timeline.document import Analysis
from timeloom.timeline.fact_scoring import as_extraction, credit, score_facts
from timeloom.timeline.models import Models
from timeloom.timeline.times import DocumentDate


def main(
    carb: Path,
    pipeline: Path,
    dataset: str,
    seed: int,
    metrics: Path,
    encoder: Path | None = None,
    models: Path | None = None,
) -> None:
    """Each sentence is read as a document without a date."""
    loaded = Models(
        Locations(models, encoder and model_location(encoder), model_location(pipeline))
    )
    rows = []
    for split in ("dev", "test"):
        credits = []
        for sentence, gold in read_carb(carb, split).items():
            analysis = analyse(loaded, Source(split, sentence), DocumentDate(), TimelineReading())
            credits.append(credit(gold, _extractions(analysis)))
        rows += score_facts(credits, Evaluation("facts", dataset, split, "timeline", seed))
    METRICS.write(metrics, rows)


def _extractions(analysis: Analysis) -> list[Extraction]:
    by_word = [(analysis.events[node].word, triples) for node, triples in analysis.facts.items()]
    return [
        as_extraction(triple, analysis.tree.words[word], analysis.tree.tokens[word].lemma)
        for word, triples in (*by_word, *analysis.standing_facts.items())
        for triple in triples
    ]
