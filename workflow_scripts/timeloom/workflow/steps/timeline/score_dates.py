"""Score events' likeliest dates from raw text, on every corpus that has gold dates."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.corpora.dated_events import DatedText
from timeloom.corpora.event_labels import EVENT_LABELS
from timeloom.corpora.event_time import read_cheng_anchors, read_event_time
from timeloom.corpora.labelled_dates import articles
from timeloom.corpora.semeval_timeline import read_stories
from timeloom.metrics.table import METRICS, Evaluation, Metric, proportion
from timeloom.nlp.documents import read_documents
from timeloom.storage.pretrained import model_location
from timeloom.text.source import Source
from timeloom.timeline.analysis import analyse
from timeloom.timeline.bundle import Locations
from timeloom.timeline.date_scoring import exact_anchors, match_events, score_dates
from timeloom.timeline.models import Models
from timeloom.timeline.times import DocumentDate


def main(
    trial: Path,
    event_time: Path,
    tdg: dict[str, Path],
    pipeline: Path,
    settings: TimelineReading,
    datasets: dict[str, str],
    seed: int,
    metrics: Path,
    models: Path | None = None,
    encoder: Path | None = None,
) -> None:
    """`datasets` has the metrics' name for each corpus. Only each document's date is given."""
    loaded = Models(
        Locations(models, encoder and model_location(encoder), model_location(pipeline))
    )
    corpora = {
        "timeline_trial": read_stories(trial),
        "event_time": read_event_time(event_time),
        "cheng_anchors": read_cheng_anchors(event_time),
        "tdg": articles(read_documents(tdg["documents"]), EVENT_LABELS.read(tdg["events"])),
    }
    rows: list[Metric] = []
    for name, corpus in corpora.items():
        texts = list(corpus)
        for split in ("dev", "test"):
            evaluation = Evaluation("likely_dates", datasets[name], split, "timeline", seed)
            rows += _score(loaded, (t for t in texts if t.split == split), settings, evaluation)
    METRICS.write(metrics, rows)


def _score(
    models: Models, texts: Iterable[DatedText], settings: TimelineReading, evaluation: Evaluation
) -> Iterator[Metric]:
    matches, exact = [], []
    for text in texts:
        source, written = Source(text.name, text.text), DocumentDate(text.written)
        text_matches = match_events(text, analyse(models, source, written, settings, "dates"))
        matches += text_matches
        exact += exact_anchors(text, text_matches)
    yield from score_dates(matches, evaluation)
    if exact:
        yield evaluation.row("exact_anchors", proportion(exact))
