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

# TimeML has no word for a mere overlap.
_RELATIONS = {"before": "BEFORE", "after": "AFTER", "included": "IS_INCLUDED"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+@＝＋＠－-]|[\t\r]")  # noqa: RUF001
_LONGEST_NAME = 60


def write_annotations(shards: Sequence[Path], names: Collection[str], folder: Path) -> None:
    """One file in `timeml/` and a pair in `brat/` for each document. `names` has them all."""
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
    """A record's id may hold anything. A name that had to change gets a hash, to stay its own."""
    safe = re.sub(r"^\.|[^\w.,()&#+ -]", "_", name)[:_LONGEST_NAME]
    return safe if safe == name else f"{safe}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _write_brat(stem: Path, document: Row, nodes: Sequence[Row], links: Sequence[Edge]) -> None:
    """BRAT needs words for the document's date, so the text gets a first line."""
    day = str(document["date"] or "Undated")
    shift = len(day) + 2
    spans = [(0, len(day)), *((n["start_char"] + shift, n["end_char"] + shift) for n in nodes)]
    kinds = [TIMEX, *(TIMEX if "value" in node else EVENT for node in nodes)]
    own = [Node(place, place + 1, kind) for place, kind in enumerate(kinds)]
    write_graph(stem, Page(f"{day}\n\n{document['text']}", spans), own, links)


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
    events = set()
    for node, following in zip(in_order, starts[1:], strict=True):
        number = node["node"]
        if "value" in node:
            known = {key: node[key] for key in ("type", "value", "mod") if node[key]}
            tag = SubElement(body, "TIMEX3", {"tid": f"t{number}"} | known)
        else:
            events.add(number)
            tag = SubElement(body, "EVENT", {"eid": f"e{number}", "class": node["class"].upper()})
            instance = {"eventID": f"e{number}", "eiid": f"ei{number}"}
            instance |= {key: node[key] for key in ("pos", "tense", "aspect")}
            instance["polarity"] = node["polarity"][:3].upper()
            if node["modality"] != "actual":
                instance["modality"] = node["modality"]
            SubElement(root, "MAKEINSTANCE", instance)
        tag.text = text[node["start_char"] : node["end_char"]]
        tag.tail = text[node["end_char"] : following]
    for number, (child, parent, label) in enumerate(links, 1):
        if child in events and parent >= CREATION_TIME and label in _RELATIONS:
            link = {"lid": f"l{number}", "relType": _RELATIONS[label]}
            link["eventInstanceID"] = f"ei{child}"
            if parent in events:
                link["relatedToEventInstance"] = f"ei{parent}"
            else:
                link["relatedToTime"] = f"t{parent}"
            SubElement(root, "TLINK", link)
    root.text = "\n"
    for element in root:
        element.tail = "\n"
    # A parser would drop a bare carriage return, and shift every offset.
    written = tostring(root, encoding="unicode").replace("\r", "&#13;")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{written}\n'


def write_csv(path: Path, table: pa.Table) -> None:
    """For spreadsheets: with a byte order mark, and an apostrophe before any formula."""
    with atomic(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        # Every cell is quoted, since some spreadsheets would also split at a semicolon.
        sheet = csv.writer(file, quoting=csv.QUOTE_ALL)
        sheet.writerow(table.column_names)
        for batch in table.to_batches():
            sheet.writerows(
                [
                    f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
                    for cell in row.values()
                ]
                for row in batch.to_pylist()
            )
