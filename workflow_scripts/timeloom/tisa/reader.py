"""The interface of every system for the two tasks, and what those over a transformer share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoTokenizer

from timeloom.config.tisa import Geometry, Reading, System
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.tisa.examples import Example, stable_hash
from timeloom.tisa.masks import NO_NODE, Alignment, Masks
from timeloom.tisa.relations import Relations, relate
from timeloom.tisa.wrapper import TimeTransformer
from timeloom.training.device import job_device, lower_frozen
from timeloom.training.low_rank import adapt
from timeloom.training.pretrained import layer_stack

Item = TypeVar("Item")
Graphs = Mapping[str, TextGraph]

# Lengths are padded to a multiple of this, since kernels are compiled anew for each shape.
_LENGTH_STEP = 16
_GEOMETRY: dict[System, Geometry] = {
    "euclidean": "euclidean",
    "hyperbolic": "hyperbolic",
    "shuffled": "hyperbolic",
}


class Reader(nn.Module, ABC, Generic[Item]):
    """A system that answers examples.

    It first turns them into items, the units that a batch counts. An item is a question, or a
    premise with some of its hypotheses.
    """

    @abstractmethod
    def items(self, examples: Sequence[Example], graphs: Graphs) -> list[Item]: ...

    def length(self, item: Item) -> int:
        """Return an item's length. Items of similar length are batched together."""
        return 0

    @abstractmethod
    def loss(self, batch: Sequence[Item]) -> Tensor: ...

    @abstractmethod
    def answers(self, batch: Sequence[Item]) -> dict[str, str]:
        """Return the answers by the examples' ids."""


class Pieces(NamedTuple):
    """The word pieces of one sequence. `alignment` is None for a system that reads no graph."""

    ids: list[int]
    types: list[int]
    alignment: Alignment | None


class TransformerReader(Reader[Item]):
    """A reader over a pretrained transformer, with TISA if its system reads graphs."""

    def __init__(self, auto_class: Any, location: str, system: System, settings: Reading) -> None:
        """`auto_class` is one of transformers' Auto classes, such as AutoModel."""
        super().__init__()
        self.system, self.hops, self.graph_dropout = system, settings.hops, settings.graph_dropout
        self.tokenizer = AutoTokenizer.from_pretrained(location)
        config = AutoConfig.from_pretrained(location)
        for name in ("attention_probs_dropout_prob", "attention_dropout"):
            if hasattr(config, name):
                setattr(config, name, settings.attention_dropout)
        pretrained = auto_class.from_pretrained(location, config=config, dtype=torch.float32)
        layers = None if settings.tuned_layers == "all" else settings.tuned_layers
        _select_trainable(pretrained, layers, settings)
        self.network = TimeTransformer(pretrained, _GEOMETRY.get(system), settings.hops, layers)

    @property
    def reads_graphs(self) -> bool:
        return self.system in _GEOMETRY

    def relations(self, graphs: Sequence[TextGraph], asked: Sequence[Mention] = ()) -> Relations:
        """Relate the nodes. The control system `shuffled` gets them in a random order."""
        relations = relate(graphs, self.hops, asked)
        if self.system != "shuffled":
            return relations
        nodes = [*(node for graph in graphs for node in graph.nodes), *asked]
        in_words = [index for index, node in enumerate(nodes) if node.start < node.end]
        # The seed is made from the nodes' repr, so renaming their class would change the results.
        return relations.shuffled(in_words, np.random.default_rng(stable_hash(nodes)))

    def inputs(self, batch: Sequence[Pieces], apart: bool = False) -> dict[str, Any]:
        """Pad a batch into the arguments of `network`. `apart` is passed on to `Masks.of`."""
        config = self.network.pretrained.config
        longest = max(len(pieces.ids) for pieces in batch)
        length = max(_minimum_length(config), math.ceil(longest / _LENGTH_STEP) * _LENGTH_STEP)
        inputs: dict[str, Any] = {
            "input_ids": padded(
                [pieces.ids for pieces in batch], self.tokenizer.pad_token_id, length
            ),
            "attention_mask": padded([[1] * len(pieces.ids) for pieces in batch], 0, length),
            "masks": None,
        }
        if getattr(config, "type_vocab_size", 1) > 1 and config.model_type != "big_bird":
            inputs["token_type_ids"] = padded([pieces.types for pieces in batch], 0, length)
        if alignments := [pieces.alignment for pieces in batch if pieces.alignment]:
            masks = Masks.of(alignments, job_device(), apart)
            inputs["masks"] = masks.dropped(self.graph_dropout) if self.training else masks
        return inputs


def padded(rows: Sequence[Sequence[int]], filler: int, min_length: int = 0) -> Tensor:
    """Stack the rows on the job's device, padded to the longest of them and to `min_length`."""
    length = max(min_length, *map(len, rows))
    filled = [[*row, *[filler] * (length - len(row))] for row in rows]
    return torch.tensor(filled, device=job_device())


def nodes_under(offsets: Sequence[tuple[int, int]], nodes: Mapping[int, Mention]) -> list[int]:
    """Return, for each piece's character offsets, the node of its last character or NO_NODE."""
    node_at = {}
    for index, node in nodes.items():
        node_at.update(dict.fromkeys(range(node.start, node.end), index))
    return [node_at.get(end - 1, NO_NODE) if start < end else NO_NODE for start, end in offsets]


def _select_trainable(pretrained: Any, layers: int | None, settings: Reading) -> None:
    """Train only the top `layers` of the encoder and of any decoder, or adapters in them.

    A head on top of the model, such as the one that predicts spans, stays trainable.
    """
    parts = [pretrained]
    if pretrained.config.is_encoder_decoder:
        parts = [pretrained.get_encoder(), pretrained.get_decoder()]
    if layers or settings.rank:
        pretrained.base_model.requires_grad_(False)
    for stack in map(layer_stack, parts):
        top = stack[-layers:] if layers else stack
        if settings.rank:
            adapt(top, settings.rank)
        else:
            top.requires_grad_(True)
        lower_frozen(stack, settings.mixed_precision)


def _minimum_length(config: Any) -> int:
    """Return the shortest length at which BigBird keeps its sparse attention, or 0 for others.

    After one shorter sequence, BigBird would use full attention for all that follow.
    """
    if getattr(config, "attention_type", None) != "block_sparse":
        return 0
    return int((6 + 2 * config.num_random_blocks) * config.block_size)
