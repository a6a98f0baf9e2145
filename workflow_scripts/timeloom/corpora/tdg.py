"""The temporal dependency graph corpus format (Yao et al., 2020), which TDT shares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from timeloom.errors import InputError
from timeloom.nlp.annotations import ROOT, Edge, Node
from timeloom.nlp.documents import Document
from timeloom.storage.decoding import lines_of, read_user_text

TIMEX, EVENT = "timex", "event"
DEPENDS = "Depend-on"
LABELS = (DEPENDS, "before", "after", "overlap", "included")
ROOT_ID = "-1_-1_-1"
# The index of the document creation time among a document's nodes.
CREATION_TIME = 0

# A node is named SENTENCE_FIRSTWORD_LASTWORD.
_NODE_ID = re.compile(r"\d+_\d+_\d+")
_PARAGRAPHS = re.compile(r"<paragraph:(\d+(?:_\d+)*)>")
_TREEBANK_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "``": '"',
    "''": '"',
    "`": "'",
}


@dataclass(frozen=True)
class Block:
    """One document as the file has it. A row is child, kind, parent, label."""

    name: str
    lines: list[str]
    rows: list[list[str]]


def split_file(corpus: Path, split: str) -> Path:
    return corpus / "tdg_data" / f"{split}.txt"


def read_blocks(path: Path, encoding: str | None = None) -> list[Block]:
    blocks: list[Block] = []
    in_edges = False
    for number, line in enumerate(lines_of(read_user_text(path, encoding=encoding)), 1):
        if line.startswith("filename:"):
            blocks.append(
                Block(line.strip().removeprefix("filename:").removesuffix(":SNT_LIST"), [], [])
            )
            in_edges = False
        elif not line.strip():
            continue
        elif not blocks:
            raise InputError(f"{path}, line {number}: a document must start with `filename:`.")
        elif line.rstrip() == "EDGE_LIST":
            in_edges = True
        elif not in_edges:
            blocks[-1].lines.append(line)
        elif _is_edge_row(row := line.split()):
            blocks[-1].rows.append(row)
        else:
            raise InputError(
                f"{path}, line {number}: expected child, kind, parent and one of"
                f" {', '.join(LABELS)}, but found {line!r}."
            )
    return blocks


def format_blocks(blocks: Sequence[Block]) -> str:
    lines = []
    for block in blocks:
        lines.append(f"filename:{block.name}:SNT_LIST")
        for line in block.lines:
            # A space keeps a sentence from being read as a marker.
            lines.append(f" {line}" if line.startswith(("filename:", "EDGE_LIST")) else line)
        lines.append("EDGE_LIST")
        lines += [*map("\t".join, block.rows), ""]
    return "".join(f"{line}\n" for line in lines)


def parse_block(
    block: Block, split: str, creation_id: str | None = None
) -> tuple[Document, list[Node], list[Edge]]:
    """Return a block's document, nodes and edges.

    The first node is the creation time, and the others follow in text order. The creation time is
    the node `creation_id`, or by default the child of the first row.
    """
    sentences = [
        [_TREEBANK_ESCAPES.get(word, word) for word in line.split()] for line in block.lines
    ]
    paragraphs = _PARAGRAPHS.search(block.name)
    breaks = {int(sentence) for sentence in paragraphs[1].split("_")} if paragraphs else set()
    document = Document(block.name, split, sentences, sorted(breaks - {0}))
    nodes = {child: _node(document, child, kind) for child, kind, _, _ in block.rows}
    if creation_id:
        nodes[creation_id] = _node(document, creation_id, TIMEX)
    if not nodes or (creation_time := nodes[creation_id or block.rows[0][0]]).kind != TIMEX:
        raise InputError(f"{block.name}: the first row must be the document's creation time.")
    order = sorted(nodes, key=lambda name: (nodes[name] != creation_time, nodes[name]))
    positions = {ROOT_ID: ROOT} | {name: position for position, name in enumerate(order)}
    if unknown := {parent for _, _, parent, _ in block.rows} - set(positions):
        raise InputError(f"{block.name}: the parent {min(unknown)} has no row of its own.")
    edges = [
        Edge(positions[child], positions[parent], label) for child, _, parent, label in block.rows
    ]
    return document, [nodes[name] for name in order], edges


def edge_rows(document: Document, nodes: Sequence[Node], edges: Sequence[Edge]) -> list[list[str]]:
    """Return the edges as rows of the file format. This is the inverse of `parse_block`."""

    def node_id(position: int) -> str:
        if position == ROOT:
            return ROOT_ID
        start, end, _ = nodes[position]
        sentence = document.sentence_of[start]
        offset = document.sentence_spans[sentence][0]
        return f"{sentence}_{start - offset}_{end - 1 - offset}"

    return [
        [node_id(child), nodes[child].kind.title(), node_id(parent), label]
        for child, parent, label in edges
    ]


def _is_edge_row(row: list[str]) -> bool:
    return (
        len(row) == 4
        and bool(_NODE_ID.fullmatch(row[0]))
        and (row[2] == ROOT_ID or bool(_NODE_ID.fullmatch(row[2])))
        and row[3] in LABELS
    )


def _node(document: Document, node_id: str, kind: str) -> Node:
    sentence, first, last = map(int, node_id.split("_"))
    if sentence >= len(document.sentences) or not first <= last < len(document.sentences[sentence]):
        raise InputError(f"{document.name}: the node {node_id} lies outside the text.")
    offset = document.sentence_spans[sentence][0]
    return Node(offset + first, offset + last + 1, TIMEX if kind.lower() == TIMEX else EVENT)
