"""The documents that the small model learns from, each with the labels that its corpus has."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import torch

from timeloom.corpora.event_labels import EVENT_LABELS
from timeloom.distilled.training import Lesson
from timeloom.doctime.annotators.corpus import Text, read_texts
from timeloom.nlp.annotations import COREF, EDGES, NODES, SRL, SYNTAX, TRIGGERS, Layer
from timeloom.nlp.documents import read_documents
from timeloom.training.device import job_device

_HEAD_LAYERS: dict[str, Layer[Any]] = {"triggers": TRIGGERS, "srl": SRL, "coref": COREF}


def read_lessons(corpus: str, files: Mapping[str, Path]) -> Iterator[Lesson]:
    """`files` has `documents`, `syntax` and `events`, and perhaps `features` and gold layers."""
    imitated = "features" in files
    if imitated:
        texts = read_texts(files["documents"], files["syntax"], files["features"])
    else:
        tokens, nothing = SYNTAX.read(files["syntax"]), torch.empty(0, device=job_device())
        documents = read_documents(files["documents"])
        texts = [Text(document, tokens[document.name], nothing, nothing) for document in documents]
    layers = {
        name: layer.read(files[name]) for name, layer in _HEAD_LAYERS.items() if name in files
    }
    graphs = (NODES.read(files["nodes"]), EDGES.read(files["edges"])) if "edges" in files else None
    events = EVENT_LABELS.read(files["events"])
    for text in texts:
        name = text.document.name
        gold = {head: rows[name] for head, rows in layers.items()}
        graph = (graphs[0][name], graphs[1][name]) if graphs else None
        yield Lesson(corpus, text, imitated, gold, graph, events[name])
