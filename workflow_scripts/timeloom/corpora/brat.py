"""Temporal dependency graphs as BRAT standoff, with the relations of DocTime's ContractTDG.

An arc reads "Arg1 RELATION Arg2" and points from the parent to the child. No arc means ROOT,
except that an event without a reference time gets no edge for one.
"""

import hashlib
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path

from timeloom.corpora.standoff import (
    Arc,
    Standoff,
    entity_over,
    format_standoff,
    read_standoff,
    standoff_files,
)
from timeloom.corpora.tdg import CREATION_TIME, DEPENDS, EVENT, TIMEX
from timeloom.errors import InputError
from timeloom.nlp.annotations import ROOT, Edge, Node
from timeloom.nlp.documents import SPLITS, Document
from timeloom.nlp.segmentation import Page, segment

_DCT = "dct"
_NODE_KINDS = {_DCT: TIMEX, "timex": TIMEX, "timex3": TIMEX, "event": EVENT}
# The edge label for each relation, if the arc points from the parent or to the parent.
_LABEL_IF_FROM_PARENT = {
    "before": "after",
    "after": "before",
    "overlaps": "overlap",
    "includes": "included",
    "anchors": DEPENDS,
}
_LABEL_IF_TO_PARENT = {"before": "before", "after": "after", "overlaps": "overlap"}
_RELATION_OF_LABEL = {label: relation for relation, label in _LABEL_IF_FROM_PARENT.items()}
# ContractTDG holds out these shares of its documents.
_DEV_SHARE, _TEST_SHARE = 0.1, 0.2


def corpus_splits(folder: Path) -> dict[str, str]:
    """Return each document's split by its name, which is its path in `folder` without the suffix.

    Subfolders named train, dev and test decide. Without them, a hash of the name does.
    """
    files = standoff_files(folder)
    names = sorted({file.relative_to(folder).with_suffix("").as_posix() for file in files})
    for name in names:
        for suffix, other_suffix in ((".txt", ".ann"), (".ann", ".txt")):
            if not (folder / f"{name}{other_suffix}").is_file():
                raise InputError(f"{folder / name}{suffix} has no {other_suffix} file beside it.")
    subfolders = {name: name.partition("/")[0].lower() if "/" in name else "" for name in names}
    if set(subfolders.values()) & set(SPLITS):
        if stray := [name for name, subfolder in subfolders.items() if subfolder not in SPLITS]:
            raise InputError(f"{folder / stray[0]}.ann is in none of train/, dev/ and test/.")
        if absent := [split for split in SPLITS if split not in subfolders.values()]:
            raise InputError(f"{folder} has no documents in {absent[0]}/. Each split needs some.")
        return subfolders
    if len(names) < len(SPLITS):
        raise InputError(f"{folder} has {len(names)} annotated documents, and training needs 3.")
    dev_size, test_size = (max(1, round(share * len(names))) for share in (_DEV_SHARE, _TEST_SHARE))
    shuffled = sorted(names, key=lambda name: hashlib.sha256(name.encode()).digest())
    held_out = dict(zip(shuffled, ["dev"] * dev_size + ["test"] * test_size, strict=False))
    return {name: held_out.get(name, "train") for name in names}


def read_graph(
    folder: Path, name: str, split: str
) -> tuple[Document, list[Node], list[Edge], Page]:
    """Read one annotated document. Its nodes come in text order, after the creation time."""
    path = folder / f"{name}.ann"
    standoff = read_standoff(path)
    entities = standoff.entities
    for entity in entities:
        if entity.kind.lower() not in _NODE_KINDS:
            raise InputError(
                f"{path}, line {entity.line}: {entity.kind} is not DCT, Timex or Event."
            )
    if (dct_count := sum(entity.kind.lower() == _DCT for entity in entities)) != 1:
        raise InputError(
            f"{path} has {dct_count} entities of the type DCT. Mark the document's date, once."
        )
    # Trim the spans, since a selection with the mouse often includes a space.
    spans = [entity_over("", standoff.text, *entity.span).span for entity in entities]
    first_line: dict[tuple[int, int], int] = {}
    for span, entity in zip(spans, entities, strict=True):
        if first_line.setdefault(span, entity.line) != entity.line:
            raise InputError(f"{path}, lines {first_line[span]} and {entity.line}: the same words.")
    document, page = segment(name, split, standoff.text, spans)
    word_starts = [start for start, _ in page.words]
    order = sorted(
        range(len(spans)), key=lambda index: (entities[index].kind.lower() != _DCT, spans[index])
    )
    nodes = []
    for index in order:
        start, end = (bisect_left(word_starts, offset) for offset in spans[index])
        nodes.append(Node(start, end, _NODE_KINDS[entities[index].kind.lower()]))
    positions = {index: position for position, index in enumerate(order)}
    return document, nodes, _edges(path, standoff, nodes, positions), page


def write_graph(stem: Path, page: Page, nodes: Sequence[Node], edges: Sequence[Edge]) -> None:
    """Write the files STEM.txt and STEM.ann."""
    entities = []
    for position, node in enumerate(nodes):
        kind = "DCT" if position == CREATION_TIME else node.kind.title()
        start, end = page.words[node.start][0], page.words[node.end - 1][1]
        entities.append(entity_over(kind, page.text, start, end))
    arcs = [
        Arc(_RELATION_OF_LABEL[edge.label], edge.parent, edge.child)
        for edge in edges
        if edge.parent != ROOT
    ]
    stem.parent.mkdir(parents=True, exist_ok=True)
    Path(f"{stem}.txt").write_text(page.text, "utf-8")
    Path(f"{stem}.ann").write_text(format_standoff(entities, arcs), "utf-8")


def _edges(
    path: Path, standoff: Standoff, nodes: Sequence[Node], positions: dict[int, int]
) -> list[Edge]:
    """Return the edges to reference times and then those to reference events, as TDG lists them.

    `positions` maps the index of an entity to the index of its node.
    """
    # The edge and its line in the file, by the child and the kind of its parent.
    references: dict[tuple[int, str], tuple[Edge, int]] = {}
    for arc in standoff.arcs:
        try:
            edge = _edge(arc.kind.lower(), positions[arc.first], positions[arc.second], nodes)
        except ValueError as error:
            raise InputError(f"{path}, line {arc.line}: {error}") from None
        kind = nodes[edge.parent].kind
        earlier, line = references.setdefault((edge.child, kind), (edge, arc.line))
        if earlier != edge:
            entity_of = {node: standoff.entities[index] for index, node in positions.items()}
            dependent = entity_of[edge.child]
            raise InputError(
                f"{path}, lines {line} and {arc.line}: {dependent.text!r} has two reference"
                f" {'events' if kind == EVENT else 'times'}. An arc points from the reference to"
                " what depends on it."
            )
    edges = []
    for kind in (TIMEX, EVENT):
        for child, node in enumerate(nodes):
            if (child, kind) in references:
                edges.append(references[child, kind][0])
            elif node.kind == kind:
                edges.append(Edge(child, ROOT, DEPENDS))
    return edges


def _edge(relation: str, first: int, second: int, nodes: Sequence[Node]) -> Edge:
    """Return an arc's edge. An arc to the creation time, or from event to timex, is reversed."""
    kinds = nodes[first].kind, nodes[second].kind
    if relation not in _LABEL_IF_FROM_PARENT:
        raise ValueError(f"{relation} is not one of {', '.join(_LABEL_IF_FROM_PARENT)}.")
    if first == second:
        raise ValueError("an arc joins an entity to itself.")
    if relation == "anchors" and EVENT in kinds:
        raise ValueError("anchors joins two times, not an event.")
    if second != CREATION_TIME and kinds != (EVENT, TIMEX):
        return Edge(second, first, _LABEL_IF_FROM_PARENT[relation])
    if relation not in _LABEL_IF_TO_PARENT:
        raise ValueError(
            f"nothing {relation} its own reference time. Turn the arc, or use overlaps."
        )
    return Edge(first, second, _LABEL_IF_TO_PARENT[relation])
