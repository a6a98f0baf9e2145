"""Settings of the document encoder, the annotators and the temporal dependency parser."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from timeloom.config.base import Dropout, Fraction, Section, Training, Width

Baseline = Literal["majority", "logistic", "bilstm", "bert"]
Network = Literal["doctime", Baseline]
GraphCorpus = Literal["tdg", "tdt", "brat"]
GraphSet = Literal["tdg_dev", "tdg_test", "tdt_dev", "tdt_test", "brat_dev", "brat_test"]
PaperAblation = Literal[
    "no_unet",
    "no_structural",
    "no_syntactic",
    "no_semantic",
    "whole_graph_loss",
    "pairwise_loss",
]
OurAblation = Literal[
    "no_paragraphs",
    "no_grammar",
    "no_dates",
    "no_likeness",
    "no_node_context",
    "one_member",
    "one_member_with_paper_parts",
]
Ablation = Literal[PaperAblation, OurAblation]
WordGraph = Literal["structural", "syntactic", "semantic"]
Cue = Literal["distances", "paragraphs", "grammar", "dates", "likeness", "annotations"]


class Encoder(Section):
    """The frozen encoder whose word vectors the annotators and the parsers read."""

    model: str = "FacebookAI/roberta-base"
    """A BERT-like model with safetensors weights."""
    layers: Annotated[tuple[NonNegativeInt, ...], Field(min_length=1)] = (8, 11)
    """The hidden layers whose vectors are kept."""
    window: Annotated[int, Field(ge=8)] = 256
    """The word pieces in one window of a long text."""
    overlap: NonNegativeInt = 32
    """The word pieces by which windows overlap."""
    sentence_model: str | None = None
    """A SentenceBERT model. Without one, a sentence's vector is the mean of its words'."""
    mixed_precision: bool = True
    """Whether to use bfloat16 where the GPU or the processor supports it."""

    @model_validator(mode="after")
    def _windows_advance(self) -> Self:
        if 2 * self.overlap > self.window:
            raise ValueError("overlap may be at most half of window")
        return self


class Annotator(Training):
    """A head over frozen word features."""

    learning_rate: PositiveFloat = 2e-3
    hidden: Width = 256
    """The network's width."""
    dropout: Dropout = 0.2
    """The network's dropout."""


class Srl(Annotator):
    """The head that labels semantic roles."""

    epochs: PositiveInt = 5
    batch_size: PositiveInt = 32


class Rst(Annotator):
    """The head that finds discourse units and their tree."""

    epochs: PositiveInt = 8
    batch_size: PositiveInt = 1
    learning_rate: PositiveFloat = 1e-3
    window: PositiveInt = 40
    """How many units on each side may be a unit's parent."""


class Coref(Annotator):
    """The head that finds coreference."""

    epochs: PositiveInt = 8
    batch_size: PositiveInt = 1
    learning_rate: PositiveFloat = 1e-3
    window: PositiveInt = 200
    """How many earlier mentions are scored coarsely."""
    antecedents: PositiveInt = 30
    """How many of the best of those are scored finely."""


class Triggers(Annotator):
    """The head that tags events and timexes."""

    epochs: PositiveInt = 8
    batch_size: PositiveInt = 16
    learning_rate: PositiveFloat = 1e-3
    feature_dropout: Dropout = 0.3
    """The dropout on the encoder's vectors."""
    event_threshold: Fraction = 0.4
    """The lowest probability that counts as an event."""


class DocTime(Training):
    """The temporal dependency parser, from which its variants and baselines are derived."""

    network: Network = "doctime"
    """`doctime`, or the baseline `majority`, `logistic`, `bilstm` or `bert`."""
    members: PositiveInt = 5
    """The number of networks in the ensemble."""
    cues: tuple[Cue, ...] = ("distances", "paragraphs", "grammar", "dates", "likeness")
    """The groups of features: distances, paragraphs, grammar, dates, likeness, annotations."""
    graphs: tuple[WordGraph, ...] = ()
    """Any of the paper's graphs over words: `structural`, `syntactic`, `semantic`."""
    node_context: bool = True
    """Whether a BiLSTM runs over the timexes and events."""
    graph_learning: bool = False
    """Whether to use the paper's iterative graph learning."""
    unet: bool = False
    """Whether the paper's Graph U-net follows the graph learning."""
    loss: Literal["path", "pairwise", "whole_graph"] = "pairwise"
    """`pairwise`, `path` or `whole_graph`."""
    tuned_layers: NonNegativeInt | Literal["all"] = 0
    """How many of the encoder's top layers are trained, or `all`."""
    encoder_learning_rate: PositiveFloat = 2e-5
    """The learning rate of those layers."""
    epochs: PositiveInt = 8
    batch_size: PositiveInt = 2
    learning_rate: PositiveFloat = 1.5e-3
    weight_decay: NonNegativeFloat = 0.1
    hidden: Width = 128
    """The network's width."""
    dropout: Dropout = 0.3
    """The network's dropout."""
    feature_dropout: Dropout = 0.4
    """The dropout on the encoder's vectors."""
    structural_layers: PositiveInt = 2
    """The depth of the structural graph's network."""
    syntactic_layers: PositiveInt = 2
    """The depth of the syntactic graph's network."""
    semantic_layers: PositiveInt = 2
    """The depth of the semantic graph's network."""
    window: PositiveInt = 12
    """How many timexes and events on each side may be a node's parent."""
    graph_iterations: PositiveInt = 2
    """The rounds of graph learning."""
    graph_epsilon: Fraction = 0.1
    """The lowest similarity that makes an edge in the learned graph."""
    graph_smoothness: NonNegativeFloat = 0.5
    """The weight of graph learning's smoothness regulariser."""
    graph_sparsity: NonNegativeFloat = 0.5
    """The weight of its sparsity regulariser."""
    graph_connectivity: NonNegativeFloat = 0.5
    """The weight of its connectivity regulariser."""
    graph_loss_weight: NonNegativeFloat = 0.1
    """The weight of those three regularisers' sum."""
    link_weight: Fraction = 0.5
    """The paper's λ, which weighs the link loss against the relation loss."""
    path_weight: NonNegativeFloat = 0.1
    """The weight of the path loss."""
    path_hops: PositiveInt = 3
    """The edges in the longest path of the path loss."""

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if self.unet and not self.graph_learning:
            raise ValueError("unet works on the learned graph, so it needs graph_learning")
        if self.tuned_layers and self.network not in ("doctime", "bert"):
            raise ValueError(f"the {self.network} network has no encoder for tuned_layers")
        return self
