"""Parse one split of the TDG corpus, and write the graphs in the corpus's own format."""

from dataclasses import replace
from pathlib import Path

from timeloom.doctime.annotated import read_annotated
from timeloom.doctime.model import DocTime
from timeloom.doctime.parsing import parse
from timeloom.storage.files import write_text
from timeloom.text.tdg import edge_rows, format_blocks, read_blocks, split_file


def main(
    source: Path,
    split: str,
    corpus: list[Path],
    nodes: Path,
    layers: list[Path],
    model: Path,
    predictions: Path,
) -> None:
    parser = DocTime.load(model)
    documents = {d.text.document.name: d for d in read_annotated(corpus, nodes, layers)}
    parsed = []
    for block in read_blocks(split_file(source, split)):
        document = documents[block.name]
        rows = edge_rows(document.text.document, document.nodes, parse(parser, document))
        parsed.append(replace(block, rows=rows))
    write_text(predictions, format_blocks(parsed))
