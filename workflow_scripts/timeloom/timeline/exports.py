"""A timeline as TimeML, BRAT standoff and CSV."""

import csv
import hashlib
import re
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import pyarrow as pa

from timeloom.corpora.brat import write_graph
from timeloom.corpora.tdg import CREATION_TIME, EVENT, TIMEX
from timeloom.locations import resource_path
from timeloom.nlp.annotations import Edge, Node
from timeloom.nlp.segmentation import Page
from timeloom.storage.files import atomic
from timeloom.timeline.tables import by_document, read_table

Row = dict[str, Any]

CSV_TABLES = ("events", "key_dates")

# The label "overlap" is not exported, because TimeML has no relation for it.
_RELATIONS = {"before": "BEFORE", "after": "AFTER", "included": "IS_INCLUDED"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+@＝＋＠－-]|[\t\r]")  # noqa: RUF001
_DATE_BC = re.compile(r"BC[\dX]+(?:-[\dX]{2}){0,2}")
_WEEKS_AND_DAYS = re.compile(r"([\d.]+)W(?:([\d.]+)D)?")
_LONGEST_NAME = 60


def write_annotations(shards: Sequence[Path], names: Collection[str], folder: Path) -> None:
    """Writes one file in `timeml/` and a pair in `brat/` for each document of the shards.

    `names` has the names of all these documents.
    """
    timeml, brat = folder / "timeml", folder / "brat"
    timeml.mkdir(parents=True)
    brat.mkdir(parents=True)
    shutil.copyfile(resource_path("sample/brat/annotation.conf"), brat / "annotation.conf")
    for shard in shards:
        _write_shard(shard, names, timeml, brat)


def _write_shard(shard: Path, names: Collection[str], timeml: Path, brat: Path) -> None:
    timexes, events, edges = (
        by_document(read_table(shard, name)) for name in ("timexes", "events", "edges")
    )
    for document in read_table(shard, "documents").to_pylist():
        name = document["document"]
        nodes = sorted(timexes[name] + events[name], key=lambda row: row["node"])
        links = [Edge(row["child"], row["parent"], row["label"]) for row in edges[name]]
        # X.tml keeps its name, unless a document X needs it.
        stem = name if name.removesuffix(".tml") in names else name.removesuffix(".tml")
        (timeml / f"{export_name(stem)}.tml").write_text(_timeml(document, nodes, links), "utf-8")
        _write_brat(brat / export_name(name), document, nodes, links)


def export_name(name: str) -> str:
    """Returns a safe file name for a document, whose name may hold any character of a record's id.

    A name that had to change gets a hash, so that two documents never share a file.
    """
    safe = re.sub(r"^\.|[^\w.,()&#+ -]", "_", name)[:_LONGEST_NAME]
    return safe if safe == name else f"{safe}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _write_brat(stem: Path, document: Row, nodes: Sequence[Row], links: Sequence[Edge]) -> None:
    """BRAT can only annotate text, so the document's date is added as a first line."""
    day = str(document["date"] or "Undated")
    shift = len(day) + 2
    spans = [
        (0, len(day)),
        *((node["start_char"] + shift, node["end_char"] + shift) for node in nodes),
    ]
    kinds = [TIMEX, *(TIMEX if "value" in node else EVENT for node in nodes)]
    graph_nodes = [Node(index, index + 1, kind) for index, kind in enumerate(kinds)]
    write_graph(stem, Page(f"{day}\n\n{document['text']}", spans), graph_nodes, links)


def _in_schema(value: str) -> str:
    """The schema has no seasons or times of day BC, and no weeks beside another unit."""
    if before_christ := _DATE_BC.match(value):
        return before_christ[0]
    if (weeks := _WEEKS_AND_DAYS.search(value)) and value != f"P{weeks[1]}W":
        return value.replace(weeks[0], f"{7 * float(weeks[1]) + float(weeks[2] or 0):g}D")
    return value


def _timeml(document: Row, nodes: Sequence[Row], links: Sequence[Edge]) -> str:
    text, root = _NOT_IN_XML.sub(" ", document["text"]), Element("TimeML")
    SubElement(root, "DOCID").text = _NOT_IN_XML.sub(" ", document["document"])
    day = str(document["date"] or "XXXX-XX-XX")
    creation = {"tid": "t0", "type": "DATE", "value": day, "functionInDocument": "CREATION_TIME"}
    SubElement(SubElement(root, "DCT"), "TIMEX3", creation).text = day
    if document["title"]:
        SubElement(root, "TITLE").text = _NOT_IN_XML.sub(" ", document["title"])
    body = SubElement(root, "TEXT")
    in_order = sorted(nodes, key=lambda node: node["start_char"])
    starts = [*(node["start_char"] for node in in_order), len(text)]
    body.text = text[: starts[0]]
    event_nodes = set()
    for node, next_start in zip(in_order, starts[1:], strict=True):
        number = node["node"]
        if "value" in node:
            attributes = {key: node[key] for key in ("type", "value", "mod") if node[key]}
            attributes["value"] = _in_schema(node["value"])
            tag = SubElement(body, "TIMEX3", {"tid": f"t{number}"} | attributes)
        else:
            event_nodes.add(number)
            tag = SubElement(body, "EVENT", {"eid": f"e{number}", "class": node["class"].upper()})
            instance = {"eventID": f"e{number}", "eiid": f"ei{number}"}
            # Timelines of the first release have none of these three.
            instance |= {key: node[key] for key in ("pos", "tense", "aspect") if node[key]}
            instance["polarity"] = node["polarity"][:3].upper()
            if node["modality"] != "actual":
                instance["modality"] = node["modality"]
            SubElement(root, "MAKEINSTANCE", instance)
        tag.text = text[node["start_char"] : node["end_char"]]
        tag.tail = text[node["end_char"] : next_start]
    for number, (child, parent, label) in enumerate(links, 1):
        if child in event_nodes and parent >= CREATION_TIME and label in _RELATIONS:
            link = {"lid": f"l{number}", "relType": _RELATIONS[label]}
            link["eventInstanceID"] = f"ei{child}"
            if parent in event_nodes:
                link["relatedToEventInstance"] = f"ei{parent}"
            else:
                link["relatedToTime"] = f"t{parent}"
            SubElement(root, "TLINK", link)
    root.text = "\n"
    for element in root:
        element.tail = "\n"
    # A parser would drop a bare carriage return, and shift every offset.
    xml = tostring(root, encoding="unicode").replace("\r", "&#13;")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'


def write_csv(path: Path, table: pa.Table) -> None:
    """Writes CSV for spreadsheets, with a byte order mark and an apostrophe before any formula."""
    with atomic(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        # Every cell is quoted, since some spreadsheets would also split at a semicolon.
        sheet = csv.writer(file, quoting=csv.QUOTE_ALL)
        sheet.writerow(table.column_names)
        for batch in table.to_batches():
            for row in batch.to_pylist():
                sheet.writerow(map(_escape_formula, row.values()))


def _escape_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
