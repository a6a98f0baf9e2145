"""The small model's network: one encoder under copies of the large heads, and one head more."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, cast

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel

from timeloom.config import doctime as config
from timeloom.distilled.pieces import PADDING, PIECE, SHAPE, SHAPES, WORD, Splitter
from timeloom.distilled.reader import AGE, MODALITY, POLARITY, Reader
from timeloom.doctime.annotators.coref import CorefHead
from timeloom.doctime.annotators.layers import WordEncoder, feed_forward, on_arrays
from timeloom.doctime.annotators.srl import SrlHead
from timeloom.doctime.annotators.triggers import TriggerHead
from timeloom.doctime.inputs import Shape
from timeloom.doctime.model import DocTime
from timeloom.doctime.parser import Parser
from timeloom.doctime.scheme import Scheme
from timeloom.doctime.timex_ages import Age
from timeloom.storage.files import atomic
from timeloom.storage.models import TOKENIZER, WEIGHTS, write_description
from timeloom.storage.tensors import read_model, write_tensors
from timeloom.training.device import job_device

_EVENT_HIDDEN, _EVENT_DROPOUT = 128, 0.1


class WordVectors(nn.Module):
    def __init__(self, transformer: Any) -> None:
        super().__init__()
        self.transformer = transformer
        self.shapes = nn.Embedding(SHAPES, transformer.get_input_embeddings().embedding_dim)
        nn.init.zeros_(self.shapes.weight)

    def forward(self, windows: Tensor) -> Tensor:
        """[windows, pieces, 3] → [windows, pieces, width], whose row n is the mean of word n."""
        words = windows[..., WORD]
        embedded = self.transformer.get_input_embeddings()(windows[..., PIECE])
        # A window by itself has no padding, and the exported network reads one at a time.
        mask = None if len(windows) == 1 else words != PADDING
        states = self.transformer(
            inputs_embeds=embedded + self.shapes(windows[..., SHAPE]), attention_mask=mask
        ).last_hidden_state
        places = torch.arange(windows.shape[1], device=windows.device)
        pooling = (places[:, None] == words[:, None, :]).float()
        means: Tensor = (pooling @ states) / pooling.sum(2, keepdim=True).clamp(min=1)
        return means


class EventHead(nn.Module):
    """Scores any word, taken as an event, for its modality, its polarity and its date's age."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.words = WordEncoder(width, _EVENT_HIDDEN, _EVENT_DROPOUT)
        outputs = AGE.start + len(Age)
        self.score = feed_forward(_EVENT_HIDDEN, _EVENT_HIDDEN, outputs, _EVENT_DROPOUT)

    def forward(self, features: Tensor, labels: Tensor) -> Tensor:
        """[words, width], [words, 2] → [words, columns] of log-probabilities."""
        logits = self.score(self.words(features, labels))
        groups = [logits[:, columns].log_softmax(1) for columns in (MODALITY, POLARITY, AGE)]
        return torch.cat(groups, dim=1)


class SmallModel(nn.Module):
    """`description` has the `transformer`'s configuration, the `window` and each of the `heads`."""

    def __init__(self, description: Mapping[str, Any], tokenizer: Tokenizer) -> None:
        super().__init__()
        self.description = dict(description)
        self.splitter = Splitter(tokenizer, description["window"])
        # On a processor, the fused attention's backward pass doubles the time of a bfloat16 step.
        transformer = AutoModel.from_config(
            AutoConfig.for_model(**description["transformer"]), attn_implementation="eager"
        )
        transformer.pooler = None
        self.encoder = WordVectors(transformer)
        width, heads = transformer.config.hidden_size, description["heads"]
        labels = {name: heads[name].get("labels") for name in heads}
        settings = {name: heads[name]["settings"] for name in heads}
        self.triggers = TriggerHead(
            width, labels["triggers"], config.Triggers(**settings["triggers"])
        )
        self.srl = SrlHead(width, labels["srl"], config.Srl(**settings["srl"]))
        self.coref = CorefHead(width, labels["coref"], config.Coref(**settings["coref"]))
        shape = Shape(width, width, [], Scheme(**heads["parser"]["shape"]["scheme"]))
        self.parser = Parser(shape, config.DocTime(**settings["parser"]))
        self.events = EventHead(width)

    def networks(self) -> dict[str, Callable[..., Any]]:
        """The functions of tensors that a Reader calls. Each is exported as one ONNX file."""
        return {
            "encoder": self.encoder,
            "triggers": self.triggers.score_sentence,
            "predicates": self.srl.score_predicates,
            "roles": self.srl.score_roles,
            "mentions": self.coref.find_mentions,
            "antecedents": self.coref.find_antecedents,
            "graph": self._score_edges,
            "events": self.events,
        }

    def reader(self, batch_pieces: int) -> Reader:
        networks = {name: on_arrays(method, self) for name, method in self.networks().items()}
        return Reader(self.description, self.splitter, networks, batch_pieces)

    def _score_edges(
        self,
        node_features: Tensor,
        head_labels: Tensor,
        node_cues: Tensor,
        pair_cues: Tensor,
        children: Tensor,
        parents: Tensor,
        links: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """Returns the links' logits, [pairs], and the labels' log-probabilities."""
        member_logits = []
        for member in cast(list[DocTime], self.parser.members):
            nodes = member.words(node_features, head_labels) + member.node_cues(node_cues)
            states = member.context(nodes[None])[0]
            member_logits.append(member.parents.score(states, children, parents, pair_cues))
        logits = torch.stack(member_logits).mean(0)
        labels = logits[:, 1:].masked_fill(~self.parser.legal_labels[links], -torch.inf)
        return logits[:, 0], labels.log_softmax(1)

    def save(self, folder: Path) -> None:
        """Writes the weights in half precision."""
        with atomic(folder) as partial:
            weights = {name: tensor.half() for name, tensor in self.state_dict().items()}
            write_tensors(partial / WEIGHTS, weights)
            self.splitter.tokenizer.save(str(partial / TOKENIZER), pretty=False)
            write_description(partial, self.description)

    @classmethod
    def load(cls, folder: Path) -> "SmallModel":
        weights, description = read_model(folder)
        model = cls(description, Tokenizer.from_file(str(folder / TOKENIZER)))
        model.load_state_dict(weights)
        return model.to(job_device()).eval()
