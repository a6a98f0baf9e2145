"""A question with passages of its document, as the sequences that a reader takes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from timeloom.errors import InputError
from timeloom.nlp.text_graphs import Mention
from timeloom.tisa.examples import Example
from timeloom.tisa.masks import NO_NODE, Alignment
from timeloom.tisa.reader import Graphs, Pieces, TransformerReader, nodes_under
from timeloom.tisa.timeqa.dates import stated_dates


class Window(NamedTuple):
    """`spans` has the characters of each piece that is of the text, by its position."""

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
    """The text is the passages with a space between them. Every window starts with the query."""
    (whole,) = reader.tokenizer([query], [" ".join(passages)], verbose=False).encodings
    text = [place for place, part in enumerate(whole.sequence_ids) if part == 1]
    room = size - (len(whole) - len(text))
    if room <= overlap:
        raise InputError(f"The question {query!r} leaves no room in a window of {size} pieces.")
    parts = [int(part == 0) for part in whole.sequence_ids]
    if reader.reads_graphs:
        asked, in_text = stated_dates(query), _laid_end_to_end(passages, graphs)
        relations = reader.relations([graphs[passage] for passage in passages], asked)
        of_query = nodes_under(whole.offsets, dict(enumerate(asked, len(in_text))))
        of_text = nodes_under(whole.offsets, dict(enumerate(in_text)))
        nodes = [
            NO_NODE if part is None else (of_query, of_text)[part][place]
            for place, part in enumerate(whole.sequence_ids)
        ]
    ids, types, offsets = whole.ids, whole.type_ids, whole.offsets
    windows = []
    for start in range(0, max(1, len(text) - overlap), room - overlap):
        shown = text[start : start + room]
        places = [*range(text[0]), *shown, *range(text[-1] + 1, len(whole))]
        alignment = None
        if reader.reads_graphs:
            alignment = Alignment(relations, [nodes[p] for p in places], [parts[p] for p in places])
        pieces = Pieces([ids[p] for p in places], [types[p] for p in places], alignment)
        windows.append(Window(pieces, {n: offsets[p] for n, p in enumerate(shown, text[0])}))
    return windows


def _laid_end_to_end(passages: Sequence[str], graphs: Graphs) -> list[Mention]:
    nodes, offset = [], 0
    for passage in passages:
        nodes += [Mention(own.start + offset, own.end + offset) for own in graphs[passage].nodes]
        offset += len(passage) + 1
    return nodes
