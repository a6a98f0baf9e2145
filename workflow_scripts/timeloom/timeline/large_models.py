"""The heads over a large frozen encoder: loading them, running them, and packing them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import cast

import torch

from timeloom.config.doctime import Encoder
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.coref import CorefHead
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.encoder import encode_words, load_word_encoder, sentence_means
from timeloom.doctime.annotators.head import load_head
from timeloom.doctime.annotators.srl import SrlHead
from timeloom.doctime.annotators.triggers import TriggerHead
from timeloom.doctime.parser import Parser
from timeloom.errors import InputError
from timeloom.nlp.annotations import Edge, Node
from timeloom.nlp.parsed import Parsed
from timeloom.storage.digests import file_digest
from timeloom.storage.files import atomic, read_json, write_json
from timeloom.storage.pretrained import pinned_encoder
from timeloom.storage.tensors import read_model, write_model
from timeloom.timeline.bundle import DESCRIPTION, Locations
from timeloom.training.device import job_device, lower_frozen

# Each layer's states and one layer's temporary tensors, in float32, with room for other threads.
_BYTES_PER_PIECE_AND_DIMENSION = 600
_MOST_PIECES = 2**17


class LargeModels:
    """On a GPU, `batch_pieces` is what fits in the card. On a processor it is 0."""

    def __init__(self, locations: Locations) -> None:
        description, folder = locations.description(), locations.folder
        self._settings = Encoder(**description["encoder"])
        base = pinned_encoder(
            self._settings.model, description["encoder_sha256"], locations.encoder_folder
        )
        self._tokenizer, self._encoder = load_word_encoder(str(base), self._settings)
        lower_frozen(self._encoder.requires_grad_(False), self._settings.mixed_precision)
        self.triggers = cast(TriggerHead, load_head(folder / "triggers"))
        self.srl = cast(SrlHead, load_head(folder / "srl"))
        self.coref = cast(CorefHead, load_head(folder / "coref"))
        self._parser = Parser.load(folder / "parser")
        self.batch_pieces = 0
        if job_device().type == "cuda":
            free, _ = torch.cuda.mem_get_info()
            piece_bytes = _BYTES_PER_PIECE_AND_DIMENSION * self._encoder.config.hidden_size
            self.batch_pieces = min(free // piece_bytes, _MOST_PIECES)

    @torch.no_grad()
    def read(self, documents: Sequence[Parsed]) -> list[Text]:
        words = [parsed.document.words for parsed in documents]
        encoded = encode_words(
            self._tokenizer, self._encoder, words, self._settings, self.batch_pieces
        )
        return [
            Text(
                parsed.document,
                parsed.tokens,
                vectors.flatten(1).half(),
                sentence_means(vectors, parsed.document).half(),
            )
            for parsed, vectors in zip(documents, encoded, strict=True)
        ]

    def graph(self, text: Text, nodes: list[Node]) -> list[tuple[Edge, float]]:
        return self._parser.scored_parse(Annotated(text, nodes))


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
