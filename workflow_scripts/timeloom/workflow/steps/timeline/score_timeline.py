"""Score the timeline's models from raw text, on TimeML and on TDG."""

from collections.abc import Iterator
from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.corpora.tdg import EVENT, TIMEX, parse_block, read_blocks, split_file
from timeloom.corpora.timeml import read_tempeval
from timeloom.metrics.overlap import Overlap
from timeloom.metrics.table import METRICS, Evaluation
from timeloom.nlp.segmentation import lay_out
from timeloom.storage.pretrained import model_location
from timeloom.text.source import Source
from timeloom.time.grammar.values import exact_day
from timeloom.timeline.analysis import analyse
from timeloom.timeline.bundle import Locations
from timeloom.timeline.models import Models
from timeloom.timeline.scoring import graph_overlaps, score_raw_graphs, score_timeml
from timeloom.timeline.times import DocumentDate, find_document_date


def main(
    timeml: Path,
    tdg: Path,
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
    corpus, rows = list(read_tempeval(timeml)), []
    for split in ("dev", "test"):
        pairs = []
        for name, its_split, gold in corpus:
            if its_split == split:
                document_date = DocumentDate(exact_day(gold.creation_time or ""))
                pairs.append(
                    (gold, analyse(loaded, Source(name, gold.text), document_date, settings))
                )
        rows += score_timeml(
            pairs, Evaluation("timex", datasets["timeml"], split, "timeline", seed)
        )
        graphs = list(_graph_overlaps(loaded, split_file(tdg, split), settings))
        rows += score_raw_graphs(
            graphs, Evaluation("raw_tdg", datasets["tdg"], split, "timeline", seed)
        )
    METRICS.write(metrics, rows)


def _graph_overlaps(
    models: Models, path: Path, settings: TimelineReading
) -> Iterator[dict[str, Overlap]]:
    """TDG's first line is the document's date, and its text is split into words already."""
    for block in read_blocks(path):
        document, nodes, edges = parse_block(block, "")
        page = lay_out(document)
        spans = [(page.words[node.start][0], page.words[node.end - 1][1]) for node in nodes]
        first, last = spans[0]
        document_date = find_document_date(page.text[first:last], False, None)
        text = page.text[:first] + " " * (last - first) + page.text[last:]
        timexes, events = (
            {n: spans[n] for n in range(1, len(nodes)) if nodes[n].kind == kind}
            for kind in (TIMEX, EVENT)
        )
        # Within a paragraph, the sentences are left for the segmenter to find.
        text = "\n\n".join(part.replace("\n", " ") for part in text.split("\n\n"))
        yield graph_overlaps(
            timexes,
            events,
            edges,
            analyse(models, Source(block.name, text), document_date, settings),
        )
