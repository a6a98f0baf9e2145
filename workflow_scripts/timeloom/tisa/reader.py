"""What every system of both tasks can do, and what those over a transformer share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoTokenizer

from timeloom.config.tisa import Geometry, Reading, System
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.tisa.examples import Example, drawn
from timeloom.tisa.masks import NO_NODE, Alignment, Masks
from timeloom.tisa.relations import Relations, relate
from timeloom.tisa.wrapper import TimeTransformer
from timeloom.training.device import job_device, lower_frozen
from timeloom.training.low_rank import adapt
from timeloom.training.pretrained import layer_stack

Item = TypeVar("Item")
Graphs = Mapping[str, TextGraph]

# Kernels are compiled for each shape that they meet.
_LENGTH_STEP = 16
_GEOMETRY: dict[System, Geometry] = {
    "euclidean": "euclidean",
    "hyperbolic": "hyperbolic",
    "shuffled": "hyperbolic",
}


class Reader(nn.Module, ABC, Generic[Item]):
    """An item is what a batch counts: a question, or a premise with some of its hypotheses."""

    @abstractmethod
    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Item]: ...

    def length(self, item: Item) -> int:
        """Items of like length are batched together."""
        return 0

    @abstractmethod
    def loss(self, batch: Sequence[Item]) -> Tensor: ...

    @abstractmethod
    def answers(self, batch: Sequence[Item]) -> dict[str, str]:
        """By the examples' ids."""


class Pieces(NamedTuple):
    """One sequence. A system that reads no graph has no alignment."""

    ids: list[int]
    types: list[int]
    alignment: Alignment | None


class TransformerReader(Reader[Item]):
    def __init__(self, kind: Any, location: str, system: System, settings: Reading) -> None:
        """`kind` is one of transformers' Auto classes."""
        super().__init__()
        self.system, self.hops, self.graph_dropout = system, settings.hops, settings.graph_dropout
        self.tokenizer = AutoTokenizer.from_pretrained(location)
        config = AutoConfig.from_pretrained(location)
        for name in ("attention_probs_dropout_prob", "attention_dropout"):
            if hasattr(config, name):
                setattr(config, name, settings.attention_dropout)
        pretrained = kind.from_pretrained(location, config=config, dtype=torch.float32)
        layers = None if settings.tuned_layers == "all" else settings.tuned_layers
        _choose_tuned(pretrained, layers, settings)
        self.network = TimeTransformer(pretrained, _GEOMETRY.get(system), settings.hops, layers)

    @property
    def reads_graphs(self) -> bool:
        return self.system in _GEOMETRY

    def relations(self, graphs: Sequence[TextGraph], asked: Sequence[Mention] = ()) -> Relations:
        relations = relate(graphs, self.hops, asked)
        if self.system != "shuffled":
            return relations
        nodes = [*(node for graph in graphs for node in graph.nodes), *asked]
        in_words = [index for index, node in enumerate(nodes) if node.start < node.end]
        return relations.shuffled(in_words, np.random.default_rng(drawn(nodes)))

    def inputs(self, batch: Sequence[Pieces], apart: bool = False) -> dict[str, Any]:
        """The arguments of `network`."""
        config = self.network.pretrained.config
        longest = max(len(own.ids) for own in batch)
        least = max(_least_pieces(config), longest + -longest % _LENGTH_STEP)
        inputs: dict[str, Any] = {
            "input_ids": padded([own.ids for own in batch], self.tokenizer.pad_token_id, least),
            "attention_mask": padded([[1] * len(own.ids) for own in batch], 0, least),
            "masks": None,
        }
        if getattr(config, "type_vocab_size", 1) > 1 and config.model_type != "big_bird":
            inputs["token_type_ids"] = padded([own.types for own in batch], 0, least)
        if alignments := [own.alignment for own in batch if own.alignment]:
            masks = Masks.of(alignments, job_device(), apart)
            inputs["masks"] = masks.dropped(self.graph_dropout) if self.training else masks
        return inputs


def padded(rows: Sequence[Sequence[int]], filler: int, least: int = 0) -> Tensor:
    length = max(least, *map(len, rows))
    filled = [[*row, *[filler] * (length - len(row))] for row in rows]
    return torch.tensor(filled, device=job_device())


def nodes_under(offsets: Sequence[tuple[int, int]], nodes: Mapping[int, Mention]) -> list[int]:
    """For each piece's characters, the node that its last one lies in."""
    owners = {place: n for n, node in nodes.items() for place in range(node.start, node.end)}
    return [owners.get(end - 1, NO_NODE) if start < end else NO_NODE for start, end in offsets]


def _choose_tuned(pretrained: Any, layers: int | None, settings: Reading) -> None:
    """The top `layers` of the encoder and of any decoder, or their adapters; and a span head."""
    parts = [pretrained]
    if pretrained.config.is_encoder_decoder:
        parts = [pretrained.get_encoder(), pretrained.get_decoder()]
    if layers or settings.rank:
        pretrained.base_model.requires_grad_(False)
    for stack in map(layer_stack, parts):
        top = stack[-(layers or 0) :]
        if settings.rank:
            adapt(top, settings.rank)
        else:
            top.requires_grad_(True)
        lower_frozen(stack, settings.mixed_precision)


def _least_pieces(config: Any) -> int:
    """After one shorter sequence, BigBird would use full attention for all that follow."""
    if getattr(config, "attention_type", None) != "block_sparse":
        return 0
    return int((6 + 2 * config.num_random_blocks) * config.block_size)
