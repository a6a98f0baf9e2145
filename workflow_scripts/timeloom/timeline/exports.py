"""A timeline as TimeML, BRAT standoff and CSV."""

import csv
import hashlib
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import pyarrow as pa

from timeloom.corpora.brat import write_graph
from timeloom.corpora.tdg import CREATION_TIME, EVENT, TIMEX
from timeloom.locations import resource_path
from timeloom.nlp.annotations import Edge, Node
from timeloom.nlp.segmentation import Page
from timeloom.timeline.tables import Tables, by_document

Row = dict[str, Any]

CSV_TABLES = ("events", "key_dates")

# The label "overlap" is not exported, because TimeML has no relation for it.
_RELATIONS = {"before": "BEFORE", "after": "AFTER", "included": "IS_INCLUDED"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+@＝＋＠－-]|[\t\r]")  # noqa: RUF001
_DATE_BC = re.compile(r"BC[\dX]+(?:-[\dX]{2}){0,2}")
_WEEKS_AND_DAYS = re.compile(r"([\d.]+)W(?:([\d.]+)D)?")
_LONGEST_NAME = 60


class Annotations:
    """Writes one file in `timeml/` and a pair in `brat/` for each document."""

    def __init__(self, folder: Path) -> None:
        self._timeml, self._brat = folder / "timeml", folder / "brat"
        self._timeml.mkdir()
        self._brat.mkdir()
        configuration = resource_path("sample/brat/annotation.conf")
        shutil.copyfile(configuration, self._brat / "annotation.conf")
        self._prefixes: list[str] = []

    def add(self, tables: Tables) -> None:
        """The documents must come in the order of their names."""
        timexes, events, edges = (
            by_document(tables[name]) for name in ("timexes", "events", "edges")
        )
        for document in tables["documents"].to_pylist():
            name = document["document"]
            nodes = sorted(timexes[name] + events[name], key=lambda row: row["node"])
            links = [Edge(row["child"], row["parent"], row["label"]) for row in edges[name]]
            timeml = self._timeml / f"{export_name(self._stem(name))}.tml"
            timeml.write_text(_timeml(document, nodes, links), "utf-8")
            _write_brat(self._brat / export_name(name), document, nodes, links)

    def _stem(self, name: str) -> str:
        """X.tml keeps its name, unless a document X needs it, which came earlier."""
        self._prefixes = [*filter(name.startswith, self._prefixes), name]
        return name if name.removesuffix(".tml") in self._prefixes else name.removesuffix(".tml")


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


@contextmanager
def csv_sheet(path: Path, columns: Sequence[str]) -> Iterator[Callable[[pa.Table], None]]:
    """Yields a function that adds rows to a new CSV file for spreadsheets.

    The file has a byte order mark, and an apostrophe before any formula.
    """

    def append(table: pa.Table) -> None:
        cells = (map(_escape_formula, column.to_pylist()) for column in table.columns)
        sheet.writerows(zip(*cells, strict=True))

    with path.open("w", encoding="utf-8-sig", newline="") as file:
        # Every cell is quoted, since some spreadsheets would also split at a semicolon.
        sheet = csv.writer(file, quoting=csv.QUOTE_ALL)
        sheet.writerow(columns)
        yield append


def _escape_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
