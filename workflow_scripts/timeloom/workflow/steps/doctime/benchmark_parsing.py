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

_SHORTEST_SECONDS = 0.01
_REPEATS = 3


def main(
    documents: Path,
    nodes: Path,
    pipeline: Path,
    encoder: Path,
    heads: list[Path],
    parsers: list[Path],
    variants: list[str],
    encoding: Encoder,
    settings: Benchmarks,
    figures: Path,
    sentence_encoder: Path | None = None,
) -> None:
    """`heads` are for SRL, RST and coreference; `variants` names the `parsers`.

    The time for a document of one sentence is taken off: loading the models would flatter a ratio.
    """
    corpus, corpus_nodes = read_documents(documents), NODES.read(nodes)
    figures.parent.mkdir(parents=True, exist_ok=True)

    def measure(length: int, repeats: int) -> dict[str, Any]:
        document, own = long_document(corpus, corpus_nodes, length)
        with tempfile.TemporaryDirectory(dir=figures.parent) as scratch:
            folder = Path(scratch)
            words, syntax, features = files = [folder / f for f in ("words", "syntax", "features")]
            layers = [folder / layer for layer in ("SRL", "RST", "coreference")]
            given = folder / "nodes", folder / "gold"
            write_unparsed(document, own, words, *given)
            steps: dict[str, Callable[[], None]] = {
                "syntax": partial(parse_syntax.main, words, pipeline, syntax),
                "encoder": partial(
                    encode_documents.main, words, encoder, encoding, features, sentence_encoder
                ),
            }
            for layer, head in zip(layers, heads, strict=True):
                steps[layer.name] = partial(annotate.main, files, head, layer)
            outputs = [folder / "predicted"], folder / "edges"
            for variant, parser in zip(variants, parsers, strict=True):
                steps[f"parser, {variant.replace('_', ' ')}"] = partial(
                    parse_graphs.main, files, *given, parser, ["test"], *outputs, layers
                )
            seconds = {name: median_seconds(step, repeats) for name, step in steps.items()}
        return {"words": len(document.words), "nodes": len(own), "seconds": seconds}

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
