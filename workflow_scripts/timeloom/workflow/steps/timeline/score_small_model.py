"""Score the small model's roles, coreference, graphs and stances, as it is packed."""

from pathlib import Path

from timeloom.corpora.event_labels import EVENT_LABELS
from timeloom.corpora.factuality import read_factuality
from timeloom.distilled import scoring
from timeloom.distilled.runtime import open_reader
from timeloom.metrics.table import METRICS, Evaluation
from timeloom.nlp.annotations import COREF, EDGES, NODES, SRL, SYNTAX
from timeloom.nlp.documents import read_documents
from timeloom.nlp.parsed import Parsed
from timeloom.nlp.syntax import parse_syntax
from timeloom.storage.pretrained import model_location
from timeloom.timeline.bundle import Locations


def main(
    propbank: dict[str, Path],
    gum: dict[str, Path],
    tdg: dict[str, Path],
    uds: Path,
    treebank: Path,
    pipeline: Path,
    datasets: dict[str, str],
    seed: int,
    metrics: Path,
    models: Path | None = None,
) -> None:
    """`datasets` has the metrics' name for each corpus."""
    reader, rows = open_reader(Locations(models).small_folder), []

    def read(corpus: dict[str, Path], split: str) -> list[scoring.Read]:
        tokens = SYNTAX.read(corpus["syntax"])
        documents = [one for one in read_documents(corpus["documents"]) if one.split == split]
        return scoring.read_all(reader, [Parsed(one, tokens[one.name]) for one in documents])

    for split in ("dev", "test"):
        news = read(tdg, split)
        scored = [pair for pair in read_factuality(uds, treebank, split) if pair[1]]
        syntax = parse_syntax([document for document, _ in scored], model_location(pipeline))
        web = scoring.read_all(reader, [Parsed(one, syntax[one.name]) for one, _ in scored])
        by_corpus = {
            "propbank": scoring.score_roles(
                reader, read(propbank, split), SRL.read(propbank["srl"])
            ),
            "gum": scoring.score_coreference(reader, read(gum, split), COREF.read(gum["coref"])),
            "tdg": scoring.score_graphs(
                reader, news, NODES.read(tdg["nodes"]), EDGES.read(tdg["edges"])
            )
            | scoring.score_stances(reader, news, EVENT_LABELS.read(tdg["events"])),
            "uds_factuality": scoring.score_factuality(
                reader, web, {document.name: scores for document, scores in scored}
            ),
        }
        for corpus, estimates in by_corpus.items():
            evaluation = Evaluation("small_model", datasets[corpus], split, "timeline", seed)
            rows += [evaluation.row(name, estimate) for name, estimate in estimates.items()]
    METRICS.write(metrics, rows)
