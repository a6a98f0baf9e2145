"""Temporal dependency graphs as BRAT standoff, with the relations of DocTime's ContractTDG.

An arc reads "Arg1 RELATION Arg2" and points from the parent to the child. No arc means ROOT.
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

_CREATION = "dct"
_KINDS = {_CREATION: TIMEX, "timex": TIMEX, "timex3": TIMEX, "event": EVENT}
# The child's label under an arc from its parent, and under one to its parent.
_FROM_PARENT = {
    "before": "after",
    "after": "before",
    "overlaps": "overlap",
    "includes": "included",
    "anchors": DEPENDS,
}
_TO_PARENT = {"before": "before", "after": "after", "overlaps": "overlap"}
_RELATIONS = {label: relation for relation, label in _FROM_PARENT.items()}
# ContractTDG's shares.
_DEV_SHARE, _TEST_SHARE = 0.1, 0.2


def corpus_splits(folder: Path) -> dict[str, str]:
    """Each document's split, by its name: its path in `folder`, less the suffix."""
    files = standoff_files(folder)
    names = sorted({file.relative_to(folder).with_suffix("").as_posix() for file in files})
    for name in names:
        for has, lacks in ((".txt", ".ann"), (".ann", ".txt")):
            if not (folder / f"{name}{lacks}").is_file():
                raise InputError(f"{folder / name}{has} has no {lacks} file beside it.")
    places = {name: name.partition("/")[0].lower() if "/" in name else "" for name in names}
    if set(places.values()) & set(SPLITS):
        if stray := [name for name, place in places.items() if place not in SPLITS]:
            raise InputError(f"{folder / stray[0]}.ann is in none of train/, dev/ and test/.")
        if absent := [split for split in SPLITS if split not in places.values()]:
            raise InputError(f"{folder} has no documents in {absent[0]}/. Each split needs some.")
        return places
    if len(names) < len(SPLITS):
        raise InputError(f"{folder} has {len(names)} annotated documents, and training needs 3.")
    dev, test = (max(1, round(share * len(names))) for share in (_DEV_SHARE, _TEST_SHARE))
    drawn = sorted(names, key=lambda name: hashlib.sha256(name.encode()).digest())
    held_out = dict(zip(drawn, ["dev"] * dev + ["test"] * test, strict=False))
    return {name: held_out.get(name, "train") for name in names}


def read_graph(
    folder: Path, name: str, split: str
) -> tuple[Document, list[Node], list[Edge], Page]:
    path = folder / f"{name}.ann"
    standoff = read_standoff(path)
    entities = standoff.entities
    for entity in entities:
        if entity.kind.lower() not in _KINDS:
            raise InputError(
                f"{path}, line {entity.line}: {entity.kind} is not DCT, Timex or Event."
            )
    if (dates := sum(entity.kind.lower() == _CREATION for entity in entities)) != 1:
        raise InputError(
            f"{path} has {dates} entities of the type DCT. Mark the document's date, once."
        )
    # A selection often takes in a space.
    spans = [entity_over("", standoff.text, *entity.span).span for entity in entities]
    first_line: dict[tuple[int, int], int] = {}
    for span, entity in zip(spans, entities, strict=True):
        if first_line.setdefault(span, entity.line) != entity.line:
            raise InputError(f"{path}, lines {first_line[span]} and {entity.line}: the same words.")
    document, page = segment(name, split, standoff.text, spans)
    starts = [start for start, _ in page.words]
    order = sorted(
        range(len(spans)), key=lambda i: (entities[i].kind.lower() != _CREATION, spans[i])
    )
    nodes = []
    for index in order:
        start, end = (bisect_left(starts, edge) for edge in spans[index])
        nodes.append(Node(start, end, _KINDS[entities[index].kind.lower()]))
    positions = {entity: position for position, entity in enumerate(order)}
    return document, nodes, _edges(path, standoff, nodes, positions), page


def write_graph(stem: Path, page: Page, nodes: Sequence[Node], edges: Sequence[Edge]) -> None:
    entities = [
        entity_over(
            "DCT" if position == CREATION_TIME else node.kind.title(),
            *(page.text, page.words[node.start][0], page.words[node.end - 1][1]),
        )
        for position, node in enumerate(nodes)
    ]
    arcs = [Arc(_RELATIONS[e.label], e.parent, e.child) for e in edges if e.parent != ROOT]
    stem.parent.mkdir(parents=True, exist_ok=True)
    Path(f"{stem}.txt").write_text(page.text, "utf-8")
    Path(f"{stem}.ann").write_text(format_standoff(entities, arcs), "utf-8")


def _edges(
    path: Path, standoff: Standoff, nodes: Sequence[Node], positions: dict[int, int]
) -> list[Edge]:
    """Reference times, then reference events, as TDG lists them."""
    found: dict[tuple[int, str], tuple[Edge, int]] = {}
    for arc in standoff.arcs:
        try:
            edge = _edge(arc.kind.lower(), positions[arc.first], positions[arc.second], nodes)
        except ValueError as error:
            raise InputError(f"{path}, line {arc.line}: {error}") from None
        kind = nodes[edge.parent].kind
        earlier, line = found.setdefault((edge.child, kind), (edge, arc.line))
        if earlier != edge:
            named = next(e for i, e in enumerate(standoff.entities) if positions[i] == edge.child)
            raise InputError(
                f"{path}, lines {line} and {arc.line}: {named.text!r} has two reference"
                f" {'events' if kind == EVENT else 'times'}. An arc points from the reference to"
                " what depends on it."
            )
    edges = []
    for kind in (TIMEX, EVENT):
        for child, node in enumerate(nodes):
            if (child, kind) in found:
                edges.append(found[child, kind][0])
            elif node.kind == kind:
                edges.append(Edge(child, ROOT, DEPENDS))
    return edges


def _edge(relation: str, first: int, second: int, nodes: Sequence[Node]) -> Edge:
    """An arc that is drawn to the creation time, or from an event to a time, is turned round."""
    kinds = nodes[first].kind, nodes[second].kind
    if relation not in _FROM_PARENT:
        raise ValueError(f"{relation} is not one of {', '.join(_FROM_PARENT)}.")
    if first == second:
        raise ValueError("an arc joins an entity to itself.")
    if relation == "anchors" and EVENT in kinds:
        raise ValueError("anchors joins two times, not an event.")
    if second != CREATION_TIME and kinds != (EVENT, TIMEX):
        return Edge(second, first, _FROM_PARENT[relation])
    if relation not in _TO_PARENT:
        raise ValueError(
            f"nothing {relation} its own reference time. Turn the arc, or use overlaps."
        )
    return Edge(first, second, _TO_PARENT[relation])
