"""A question with passages of its document, as the sequences that a reader takes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from timeloom.errors import InputError
from timeloom.nlp.text_graphs import Mention
from timeloom.tisa.examples import Example
from timeloom.tisa.masks import NO_NODE, Alignment
from timeloom.tisa.reader import Graphs, Pieces, TransformerReader, nodes_under
from timeloom.tisa.timeqa.dates import stated_dates

# The tokenizer's sequence ids for the query and the text. A special piece has None.
_QUERY, _TEXT = 0, 1


class Window(NamedTuple):
    """One sequence. `spans` maps the position of each piece of the text to its characters."""

    pieces: Pieces
    spans: dict[int, tuple[int, int]]


class Question(NamedTuple):
    example: Example
    windows: list[Window]


def windows_over(
    reader: TransformerReader[Any],
    query: str,
    passages: Sequence[str],
    graphs: Graphs,
    size: int,
    overlap: int,
) -> list[Window]:
    """Cut the passages, joined by spaces, into overlapping windows that start with the query."""
    (encoding,) = reader.tokenizer([query], [" ".join(passages)], verbose=False).encodings
    text_pieces = [
        piece for piece, sequence in enumerate(encoding.sequence_ids) if sequence == _TEXT
    ]
    room = size - (len(encoding) - len(text_pieces))
    if room <= overlap:
        raise InputError(f"The question {query!r} leaves no room in a window of {size} pieces.")
    parts = [1 if sequence == _QUERY else 0 for sequence in encoding.sequence_ids]
    if reader.reads_graphs:
        asked, text_nodes = stated_dates(query), _nodes_in_joined_text(passages, graphs)
        relations = reader.relations([graphs[passage] for passage in passages], asked)
        nodes_by_sequence = {
            _QUERY: nodes_under(encoding.offsets, dict(enumerate(asked, len(text_nodes)))),
            _TEXT: nodes_under(encoding.offsets, dict(enumerate(text_nodes))),
        }
        nodes = [
            NO_NODE if sequence is None else nodes_by_sequence[sequence][piece]
            for piece, sequence in enumerate(encoding.sequence_ids)
        ]
    ids, types, offsets = encoding.ids, encoding.type_ids, encoding.offsets
    windows = []
    for start in range(0, max(1, len(text_pieces) - overlap), room - overlap):
        shown = text_pieces[start : start + room]
        window_pieces = [*range(text_pieces[0]), *shown, *range(text_pieces[-1] + 1, len(encoding))]
        alignment = None
        if reader.reads_graphs:
            alignment = Alignment(
                relations,
                [nodes[piece] for piece in window_pieces],
                [parts[piece] for piece in window_pieces],
            )
        pieces = Pieces(
            [ids[piece] for piece in window_pieces],
            [types[piece] for piece in window_pieces],
            alignment,
        )
        spans = {position: offsets[piece] for position, piece in enumerate(shown, text_pieces[0])}
        windows.append(Window(pieces, spans))
    return windows


def _nodes_in_joined_text(passages: Sequence[str], graphs: Graphs) -> list[Mention]:
    """Return the nodes of all the passages, with their offsets in the passages joined by spaces."""
    nodes, offset = [], 0
    for passage in passages:
        nodes += [Mention(node.start + offset, node.end + offset) for node in graphs[passage].nodes]
        offset += len(passage) + 1
    return nodes
