"""Time every step from a document's words to its graph, at one length and at many times that."""

import resource
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from timeloom.config.doctime import Encoder
from timeloom.config.studies import Benchmarks
from timeloom.nlp.annotations import NODES
from timeloom.nlp.documents import read_documents
from timeloom.storage.files import write_json
from timeloom.training.progress import peak_gigabytes
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.parsing import long_document, median_seconds, write_unparsed
from timeloom.workflow.steps.doctime import annotate, encode_documents, parse_graphs, parse_syntax
from timeloom.workflow.steps.doctime.files import AnnotationLayers, EncodedCorpus

_SHORTEST_SECONDS = 0.01
_REPEATS = 3
_LAYER_NAMES = {"srl": "SRL", "rst": "RST", "coref": "coreference"}


def main(
    documents: Path,
    nodes: Path,
    pipeline: Path,
    encoder: Path,
    heads: dict[str, Path],
    parsers: dict[str, Path],
    encoding: Encoder,
    settings: Benchmarks,
    figures: Path,
    sentence_encoder: Path | None = None,
) -> None:
    """`heads` are keyed by their annotation layer, and `parsers` by their variant.

    The time for a document of one sentence is taken off: loading the models would flatter a ratio.
    """
    corpus, corpus_nodes = read_documents(documents), NODES.read(nodes)
    figures.parent.mkdir(parents=True, exist_ok=True)

    def measure(length: int, repeats: int) -> dict[str, Any]:
        document, document_nodes = long_document(corpus, corpus_nodes, length)
        with tempfile.TemporaryDirectory(dir=figures.parent) as scratch:
            folder = Path(scratch)
            files = EncodedCorpus(folder / "words", folder / "syntax", folder / "features")
            layers = AnnotationLayers(folder / "srl", folder / "rst", folder / "coref")
            node_table, gold = folder / "nodes", folder / "gold"
            write_unparsed(document, document_nodes, files.documents, node_table, gold)
            steps: dict[str, Callable[[], None]] = {
                "syntax": partial(parse_syntax.main, files.documents, pipeline, files.syntax),
                "encoder": partial(
                    encode_documents.main,
                    documents=files.documents,
                    encoder=encoder,
                    settings=encoding,
                    features=files.features,
                    sentence_encoder=sentence_encoder,
                ),
            }
            for layer, name in _LAYER_NAMES.items():
                steps[name] = partial(annotate.main, files, heads[layer], getattr(layers, layer))
            for variant, parser in parsers.items():
                steps[f"parser, {variant.replace('_', ' ')}"] = partial(
                    parse_graphs.main,
                    corpus=files,
                    nodes=node_table,
                    gold=gold,
                    model=parser,
                    predictions={"test": folder / "predicted"},
                    edges=folder / "edges",
                    layers=layers,
                )
            seconds = {name: median_seconds(step, repeats) for name, step in steps.items()}
        return {"words": len(document.words), "nodes": len(document_nodes), "seconds": seconds}

    loading = measure(1, _REPEATS)["seconds"]
    sizes = {
        "small": measure(settings.document_words, _REPEATS),
        "large": measure(settings.scale * settings.document_words, 1),
    }
    for size in sizes.values():
        size["seconds"] = {
            name: max(seconds - loading[name], _SHORTEST_SECONDS)
            for name, seconds in size["seconds"].items()
        }
    peak = peak_gigabytes(resource.getrusage(resource.RUSAGE_SELF))
    write_json(figures, {**sizes, "gigabytes": peak, "hardware": hardware()})
