"""Read a user's BRAT folder into documents, nodes and edges."""

from pathlib import Path

from timeloom.corpora.brat import corpus_splits, read_graph
from timeloom.corpora.graph_corpus import write_gold, write_graphs
from timeloom.corpora.tdg import Block, edge_rows
from timeloom.errors import InputError
from timeloom.nlp.annotations import ROOT
from timeloom.nlp.documents import SPLITS


def main(
    folder: Path, documents: Path, nodes: Path, edges: Path, gold: Path, digest: str = ""
) -> None:
    """`digest` reruns the rule when a file changes: as inputs, they'd outgrow a command line."""
    graphs = [read_graph(folder, name, split)[:3] for name, split in corpus_splits(folder).items()]
    splits: dict[str, list[Block]] = {split: [] for split in SPLITS}
    for document, document_nodes, document_edges in graphs:
        if len(document_nodes) > 2 and all(edge.parent == ROOT for edge in document_edges):
            raise InputError(
                f"{folder / document.name}.ann has no arcs, and would teach the parser to draw"
                " none. Finish it, or move it out of the folder."
            )
        lines = [" ".join(sentence) for sentence in document.sentences]
        rows = edge_rows(document, document_nodes, document_edges)
        splits[document.split].append(Block(document.name, lines, rows))
    write_graphs(graphs, documents, nodes, edges)
    write_gold(gold, splits)
