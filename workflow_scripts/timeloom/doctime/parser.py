"""The parser: an ensemble of networks that score candidate edges, and the decoder.

It reads one document at a time, so no graph depends on the other documents in its batch.
"""

import math
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from timeloom.config import doctime as config
from timeloom.doctime import baselines
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.decoder import decode
from timeloom.doctime.inputs import Inputs, Shape
from timeloom.doctime.model import DocTime
from timeloom.doctime.scheme import Scheme
from timeloom.errors import InputError
from timeloom.nlp.annotations import Edge
from timeloom.storage.files import atomic
from timeloom.storage.models import WEIGHTS, write_description
from timeloom.storage.tensors import read_model, write_tensors
from timeloom.training.device import job_device
from timeloom.training.loop import History
from timeloom.training.segments import log_softmax_by

_NETWORKS: dict[config.Network, type[nn.Module]] = {
    "doctime": DocTime,
    "majority": baselines.Majority,
    "logistic": baselines.LogisticRanker,
    "bilstm": baselines.BiLstmRanker,
    "bert": baselines.BertRanker,
}


class Pretrained(NamedTuple):
    """The location and settings of the pretrained encoder that a parser tunes."""

    location: str
    settings: config.Encoder


class Scores(NamedTuple):
    """One network's log-probabilities, and the value of its regulariser.

    `links` is [pairs]. `labels` is [pairs, LABELS], for each label given the link.
    """

    links: Tensor
    labels: Tensor
    penalty: Tensor | float


class Parser(nn.Module):
    """Parses annotated documents. Use `Parser.load`, and then `parse` or `scored_parse`."""

    legal_labels: Tensor

    def __init__(
        self, shape: Shape, settings: config.DocTime, pretrained: Pretrained | None = None
    ) -> None:
        super().__init__()
        self.shape, self.settings = shape, settings
        network = _NETWORKS[settings.network]
        self.members = nn.ModuleList(network(shape, settings) for _ in range(settings.members))
        self.encoder = None
        if settings.tuned_layers:
            # Imported here, so that other parsers need not wait for transformers.
            from timeloom.doctime.tuning import TunedEncoder

            if not pretrained:
                raise InputError("This parser tunes its encoder, and needs the pretrained one.")
            self.encoder = TunedEncoder(*pretrained, settings.tuned_layers)
        legal = shape.scheme.legal_labels
        self.register_buffer("legal_labels", torch.tensor(legal), persistent=False)

    def save(self, folder: Path, history: History) -> None:
        shape = self.shape._asdict() | {"scheme": asdict(self.shape.scheme)}
        description = {"settings": self.settings.model_dump(), "shape": shape, "history": history}
        if self.encoder:
            description["encoder"] = self.encoder.settings.model_dump()
        with atomic(folder) as partial:
            write_tensors(partial / WEIGHTS, self.members.state_dict())
            if self.encoder:
                self.encoder.save(partial / "encoder")
            write_description(partial, description)

    @classmethod
    def load(cls, folder: Path) -> "Parser":
        weights, description = read_model(folder)
        shape = description["shape"] | {"scheme": Scheme(**description["shape"]["scheme"])}
        encoder_settings = description.get("encoder")
        pretrained = (
            Pretrained(str(folder / "encoder"), config.Encoder(**encoder_settings))
            if encoder_settings
            else None
        )
        parser = cls(Shape(**shape), config.DocTime(**description["settings"]), pretrained)
        parser.members.load_state_dict(weights)
        return parser.to(job_device()).eval()

    def forward(self, inputs: Inputs) -> list[Scores]:
        """Return the scores of each member of the ensemble."""
        features = self.encoder(inputs.text) if self.encoder else inputs.text.features
        illegal, scores = ~self.legal_labels[inputs.candidates.links], []
        for member in self.members:
            pairs, penalty = member(inputs, features)
            if self.settings.loss == "whole_graph":
                links = nn.functional.logsigmoid(pairs[:, 0])
            else:
                links = log_softmax_by(pairs[:, 0], inputs.candidates.slots)
            labels = pairs[:, 1:].masked_fill(illegal, -torch.inf).log_softmax(1)
            scores.append(Scores(links, labels, penalty))
        return scores

    def parse(self, document: Annotated) -> list[Edge]:
        return self.best_graph(Inputs.of(document, self.shape, self.settings))

    def scored_parse(self, document: Annotated) -> list[tuple[Edge, float]]:
        """Return each edge of the best graph with its probability."""
        scored_edges = self._decode(Inputs.of(document, self.shape, self.settings))
        return [(edge, math.exp(score)) for edge, score in scored_edges]

    def best_graph(self, inputs: Inputs) -> list[Edge]:
        return [edge for edge, _ in self._decode(inputs)]

    def _decode(self, inputs: Inputs) -> list[tuple[Edge, float]]:
        return decode(inputs.candidates, self.log_probabilities(inputs).cpu().numpy())

    @torch.no_grad()
    def log_probabilities(self, inputs: Inputs) -> Tensor:
        """[pairs, LABELS]: the log of the members' mean probability for each labelled edge."""
        member_scores = torch.stack([links[:, None] + labels for links, labels, _ in self(inputs)])
        return member_scores.logsumexp(0) - math.log(len(member_scores))
