"""Parse a corpus's held-out documents, and write the graphs as a table and in TDG's format."""

from dataclasses import replace
from pathlib import Path

from timeloom.corpora.tdg import edge_rows, format_blocks, read_blocks
from timeloom.doctime.annotated import read_annotated
from timeloom.doctime.parser import Parser
from timeloom.nlp.annotations import EDGES
from timeloom.storage.files import write_text
from timeloom.workflow.steps.doctime.files import AnnotationLayers, EncodedCorpus


def main(
    corpus: EncodedCorpus,
    nodes: Path,
    gold: Path,
    model: Path,
    predictions: dict[str, Path],
    edges: Path,
    layers: AnnotationLayers | None = None,
) -> None:
    """`predictions` has a file for each split. Of `gold`, only the text and the nodes are used."""
    parser, graphs = Parser.load(model), {}
    annotated = read_annotated(corpus, nodes, layers or ())
    documents = {document.text.document.name: document for document in annotated}
    for split, path in predictions.items():
        parsed = []
        for block in read_blocks(gold / f"{split}.txt"):
            document = documents[block.name]
            graphs[block.name] = parser.parse(document)
            rows = edge_rows(document.text.document, document.nodes, graphs[block.name])
            # Some TDT documents don't list their creation time.
            listed = {row[0] for row in block.rows}
            parsed.append(replace(block, rows=[row for row in rows if row[0] in listed]))
        write_text(path, format_blocks(parsed))
    EDGES.write(edges, graphs)
