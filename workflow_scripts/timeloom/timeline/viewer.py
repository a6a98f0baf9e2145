"""The page on which a timeline is read: one file, with its data, style and script inside."""

import base64
import hashlib
import json
from collections.abc import Mapping
from itertools import accumulate, takewhile
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from jinja2 import Environment

from timeloom.locations import resource_path
from timeloom.timeline.tables import by_document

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
        "basis",
        "sentence_start",
        "sentence_end",
    ),
    "edges": ("child", "parent", "label", "score"),
    "key_dates": ("name", "date", "start_char", "end_char", "basis"),
}


def render_page(tables: Mapping[str, pa.Table]) -> str:
    folder = resource_path("timeline/viewer")
    page, style = ((folder / name).read_text("utf-8") for name in ("page.html", "style.css"))
    script = "\n".join(file.read_text("utf-8") for file in sorted(folder.glob("*.js")))
    # With no "<" left in it, no document can close the element that holds it.
    data = json.dumps(_content(tables), default=str, separators=(",", ":")).replace("<", "\\u003c")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    template = Environment(autoescape=False).from_string(page)
    return template.render(style=style, script=script, script_digest=digest, data=data)


def _content(tables: Mapping[str, pa.Table]) -> dict[str, Any]:
    lengths = accumulate(pc.utf8_length(tables["documents"]["text"]).to_pylist())
    shown = tables["documents"][: sum(1 for _ in takewhile(MOST_CHARACTERS.__ge__, lengths))]
    names = pa.array(shown["document"].to_pylist(), pa.string())
    rows = {
        name: by_document(tables[name].filter(pc.field("document").isin(names))) for name in _SHOWN
    }
    documents = shown.to_pylist()
    for document in documents:
        own = {name: rows[name][document["document"]] for name in _SHOWN}
        for edge in own["edges"]:
            edge["score"] = round(edge["score"], 2)
        document |= {
            name: [[row[key] for key in _SHOWN[name]] for row in own[name]] for name in own
        }
    left_out = len(tables["documents"]) - len(documents)
    problems = tables["problems"].to_pylist()
    return {"columns": _SHOWN, "documents": documents, "problems": problems, "left_out": left_out}
