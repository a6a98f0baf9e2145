"""The models behind a timeline: loading them, running them, and packing them after training."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import cast

import torch

from timeloom.arguments import PathLike
from timeloom.config.doctime import Encoder
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.encoder import encode_words, load_word_encoder, sentence_means
from timeloom.doctime.annotators.head import load_head
from timeloom.doctime.annotators.srl import SrlHead
from timeloom.doctime.parser import Parser
from timeloom.errors import InputError
from timeloom.nlp.documents import Document
from timeloom.nlp.syntax import load_pipeline, syntax_of
from timeloom.storage.digests import file_digest
from timeloom.storage.files import atomic, read_json, write_json
from timeloom.storage.pretrained import pinned_encoder, spacy_location
from timeloom.storage.tensors import read_model, write_model
from timeloom.timeline.bundle import DESCRIPTION, Locations
from timeloom.timeline.capitals import in_ordinary_case
from timeloom.training.device import lower_frozen


class Models:
    """The trigger, coreference, SRL and parser heads over one frozen encoder.

    `locations` may be just the folder of the heads. Threads may share one instance.
    """

    uses_torch = True
    batch_words = 1500

    def __init__(self, locations: Locations | PathLike | None = None) -> None:
        if not isinstance(locations, Locations):
            locations = Locations(models=locations)
        description, folder = locations.description(), locations.folder
        self.settings = Encoder(**description["encoder"])
        base = pinned_encoder(
            self.settings.model, description["encoder_sha256"], locations.encoder_folder
        )
        self.tokenizer, self.encoder = load_word_encoder(str(base), self.settings)
        lower_frozen(self.encoder.requires_grad_(False), self.settings.mixed_precision)
        self._piece_ranks = self.tokenizer.get_vocab()
        self._spacy_lock = threading.Lock()
        self._pipeline = load_pipeline(spacy_location(locations.spacy_name))
        self.triggers, self.coref = load_head(folder / "triggers"), load_head(folder / "coref")
        self.srl = cast(SrlHead, load_head(folder / "srl"))
        self.parser = Parser.load(folder / "parser")

    def ordinary_case(self, text: str) -> str:
        """Returns `text` with its passages in capitals rewritten in ordinary case."""
        with self._spacy_lock:
            return in_ordinary_case(text, self._piece_ranks, self._pipeline)

    @torch.no_grad()
    def encoded(self, document: Document) -> Text:
        """Returns the document with the syntax and the vectors that every head reads."""
        words = encode_words(self.tokenizer, self.encoder, document.words, self.settings)
        sentences = sentence_means(words, document)
        with self._spacy_lock:
            tokens = syntax_of(self._pipeline, document)
        return Text(document, tokens, words.flatten(1).half(), sentences.half())


def pack_models(
    parts: Mapping[str, Path], encoder: Encoder, base: Path, preset: str, folder: Path
) -> None:
    """Writes the trained heads in `parts` to `folder`, in half precision, for `Models` to load."""
    parser = read_json(parts["parser"] / "model.json")["settings"]
    needs_more = parser["graphs"] or parser["tuned_layers"] or "annotations" in parser["cues"]
    if needs_more or encoder.sentence_model:
        raise InputError(
            "A timeline has one frozen encoder and no RST. Train its parser without doctime.graphs,"
            " doctime.tuned_layers, the annotations cue or encoder.sentence_model."
        )
    with atomic(folder) as partial:
        for name, source in parts.items():
            weights, description = read_model(source)
            halved = {
                key: tensor.half() if tensor.is_floating_point() else tensor
                for key, tensor in weights.items()
            }
            write_model(partial / name, halved, description)
        description = {
            "preset": preset,
            "encoder": encoder.model_dump(),
            "encoder_sha256": file_digest(base / "model.safetensors"),
        }
        write_json(partial / DESCRIPTION, description)
