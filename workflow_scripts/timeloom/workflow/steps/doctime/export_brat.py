"""Write predicted graphs as a folder that BRAT opens, and that `brat` reads once corrected."""

import re
from pathlib import Path

from timeloom.corpora.brat import read_graph, write_graph
from timeloom.locations import resource_path
from timeloom.nlp.annotations import EDGES, NODES
from timeloom.nlp.documents import read_documents
from timeloom.nlp.segmentation import lay_out
from timeloom.storage.files import write_json, write_text
from timeloom.storage.shared_folders import replacing_our_files

_LONGEST_STEM = 60


def main(
    documents: Path, nodes: Path, edges: Path, receipt: Path, source: Path | None = None
) -> None:
    """The files go into the receipt's folder, where the user may correct them.

    A corpus that came from the BRAT folder `source` keeps its text and its files' names.
    """
    nodes_of, predicted = NODES.read(nodes), EDGES.read(edges)
    parsed = [document for document in read_documents(documents) if document.name in predicted]
    configuration = resource_path("sample/brat/annotation.conf").read_text("utf-8")
    with replacing_our_files(receipt.parent) as partial:
        write_text(partial / "annotation.conf", configuration)
        for number, document in enumerate(parsed, 1):
            name = document.name
            if source:
                stem, page = name, read_graph(source, name, document.split)[3]
            else:
                stem, page = f"{document.split}-{number:03}-{_slug(name)}", lay_out(document)
            write_graph(partial / stem, page, nodes_of[name], predicted[name])
    write_json(receipt, {})


def _slug(name: str) -> str:
    title = re.search(r'title="([^"]*)"', name)
    return "_".join(re.findall(r"[A-Za-z0-9]+", title[1] if title else name))[:_LONGEST_STEM]
