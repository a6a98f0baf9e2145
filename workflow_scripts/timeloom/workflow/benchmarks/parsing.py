"""Timing the parser on documents of any length, made by joining a corpus's own."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from statistics import median
from timeit import repeat

from timeloom.corpora.graph_corpus import write_gold
from timeloom.corpora.tdg import DEPENDS, Block, edge_rows
from timeloom.nlp.annotations import NODES, ROOT, Edge, Node
from timeloom.nlp.documents import Document, write_documents
from timeloom.workflow.benchmarks.hardware import clock


def long_document(
    documents: Sequence[Document], nodes: Mapping[str, list[Node]], words: int
) -> tuple[Document, list[Node]]:
    """The documents end to end, again if need be, up to the sentence that reaches `words`."""
    sentences: list[list[str]] = []
    joined: list[Node] = []
    breaks, length = [], 0
    for document in cycle(documents):
        if length >= words:
            break
        kept = sum(length + start < words for start, _ in document.sentence_spans)
        end = document.sentence_spans[kept - 1][1]
        openings = [0, *document.paragraph_breaks]
        breaks += [len(sentences) + opening for opening in openings if opening < kept]
        joined += [
            Node(length + node.start, length + node.end, node.kind)
            for node in nodes[document.name]
            if node.end <= end
        ]
        sentences += document.sentences[:kept]
        length += end
    return Document("long", "test", sentences, breaks[1:]), joined


def write_unparsed(
    document: Document, document_nodes: list[Node], words: Path, nodes: Path, gold: Path
) -> None:
    """As a corpus whose test split lists every node under ROOT."""
    write_documents(words, [document])
    NODES.write(nodes, {document.name: document_nodes})
    rows = edge_rows(
        document, document_nodes, [Edge(node, ROOT, DEPENDS) for node in range(len(document_nodes))]
    )
    write_gold(gold, {"test": [Block(document.name, [], rows)]})


def median_seconds(step: Callable[[], None], repeats: int) -> float:
    # timeit would turn off the garbage collector, which a real job pays for.
    return median(repeat(step, "import gc; gc.enable()", clock, repeats, number=1))
