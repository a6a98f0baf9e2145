"""Documents of any length for timing the parser, made by joining a corpus's own."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from timeloom.text.annotations import Node
from timeloom.text.documents import Document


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
