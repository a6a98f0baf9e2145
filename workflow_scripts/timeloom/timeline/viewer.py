"""The page on which a timeline is read: one file, with its data, style and script inside."""

import base64
import hashlib
import json
from collections.abc import Iterator
from itertools import islice
from typing import Any, TextIO

import pyarrow.compute as pc
from jinja2 import Environment

from timeloom.locations import resource_path
from timeloom.timeline.tables import Tables, by_document

# About four million words, past which a browser takes too long to open the page.
MOST_CHARACTERS = 25_000_000
_SHOWN = {
    "timexes": ("node", "start_char", "end_char", "value", "ambiguous", "offset", "trigger"),
    "events": (
        "node",
        "start_char",
        "end_char",
        "modality",
        "polarity",
        "earliest",
        "latest",
        "date",
        "confidence",
        "basis",
        "sentence_start",
        "sentence_end",
    ),
    "edges": ("child", "parent", "label", "score"),
    "key_dates": ("name", "date", "start_char", "end_char", "basis"),
}


class PageWriter:
    """Writes the page to `file`, a few documents at a time. Call `finish` after the last."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._problems: list[dict[str, Any]] = []
        self._characters = self._shown = self._left_out = 0
        opening, self._closing = _page_around_data()
        file.write(f'{opening}{{"columns":{_as_json(_SHOWN)},"documents":[')

    def add(self, tables: Tables) -> None:
        self._problems += tables["problems"].to_pylist()
        count = 0
        for length in pc.utf8_length(tables["documents"]["text"]).to_pylist():
            self._characters += length
            count += self._characters <= MOST_CHARACTERS
        self._left_out += len(tables["documents"]) - count
        for document in islice(_documents(tables), count):
            self._file.write(("," if self._shown else "") + _as_json(document))
            self._shown += 1

    def finish(self) -> None:
        problems = _as_json(self._problems)
        self._file.write(f'],"problems":{problems},"left_out":{self._left_out}}}{self._closing}')


def _page_around_data() -> tuple[str, str]:
    folder = resource_path("timeline/viewer")
    page, style = ((folder / name).read_text("utf-8") for name in ("page.html", "style.css"))
    script = "\n".join(file.read_text("utf-8") for file in sorted(folder.glob("*.js")))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    template = Environment(autoescape=False).from_string(page)
    html = template.render(style=style, script=script, script_digest=digest, data="\0")
    opening, closing = html.split("\0")
    return opening, closing


def _as_json(value: object) -> str:
    """With no "<" left in it, no document can close the element that holds it."""
    return json.dumps(value, default=str, separators=(",", ":")).replace("<", "\\u003c")


def _documents(tables: Tables) -> Iterator[dict[str, Any]]:
    rows = {name: by_document(tables[name].select(["document", *_SHOWN[name]])) for name in _SHOWN}
    for document in tables["documents"].to_pylist():
        own = {name: rows[name][document["document"]] for name in _SHOWN}
        for edge in own["edges"]:
            edge["score"] = round(edge["score"], 2)
        yield document | {
            name: [[row[key] for key in _SHOWN[name]] for row in own[name]] for name in own
        }
