"""Time every step from a document's words to its graph, at one length and at many times that."""

import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from timeloom.benchmarks.hardware import hardware
from timeloom.benchmarks.parsing import long_document
from timeloom.benchmarks.scale import measure_step
from timeloom.config.settings import Benchmarks, Encoder
from timeloom.storage.files import write_json
from timeloom.text.annotations import NODES, ROOT, Edge
from timeloom.text.documents import read_documents, write_documents
from timeloom.text.graph_corpus import write_gold
from timeloom.text.tdg import DEPENDS, Block, edge_rows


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
    """`heads` are for SRL, RST and coreference; `variants` names the `parsers`."""
    corpus, corpus_nodes = read_documents(documents), NODES.read(nodes)
    sizes: dict[str, Any] = {}
    figures.parent.mkdir(parents=True, exist_ok=True)
    for size, times in (("small", 1), ("large", settings.scale)):
        document, own = long_document(corpus, corpus_nodes, times * settings.document_words)
        with tempfile.TemporaryDirectory(dir=figures.parent) as scratch:
            folder = Path(scratch)
            measure = partial(measure_step, log=folder / "parsing.log")
            words, syntax, features = files = [folder / f for f in ("words", "syntax", "features")]
            write_documents(words, [document])
            NODES.write(folder / "nodes", {document.name: own})
            listed = edge_rows(document, own, [Edge(i, ROOT, DEPENDS) for i in range(len(own))])
            write_gold(folder / "gold", {"test": [Block(document.name, [], listed)]})
            steps = {
                "syntax": measure(
                    "parse_syntax", documents=words, pipeline=pipeline, syntax=syntax
                ),
                "encoder": measure(
                    "encode_documents",
                    documents=words,
                    encoder=encoder,
                    sentence_encoder=sentence_encoder,
                    settings=encoding,
                    features=features,
                ),
            }
            layers = [folder / layer for layer in ("SRL", "RST", "coreference")]
            for layer, head in zip(layers, heads, strict=True):
                steps[layer.name] = measure("annotate", corpus=files, model=head, annotations=layer)
            for variant, parser in zip(variants, parsers, strict=True):
                steps[f"parser, {variant.replace('_', ' ')}"] = measure(
                    "parse_graphs",
                    corpus=files,
                    nodes=folder / "nodes",
                    layers=layers,
                    gold=folder / "gold",
                    model=parser,
                    splits=["test"],
                    predictions=[folder / "predicted"],
                    edges=folder / "edges",
                )
        sizes[size] = {"words": len(document.words), "nodes": len(own), "steps": steps}
    write_json(figures, {"scale": settings.scale, **sizes, "hardware": hardware()})
