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
    model: str = "FacebookAI/roberta-base"
    layers: Annotated[tuple[NonNegativeInt, ...], Field(min_length=1)] = (8, 11)
    window: Annotated[int, Field(ge=8)] = 256
    overlap: NonNegativeInt = 32
    sentence_model: str | None = None
    mixed_precision: bool = True

    @model_validator(mode="after")
    def _windows_advance(self) -> Self:
        if 2 * self.overlap > self.window:
            raise ValueError("overlap may be at most half of window")
        return self


class Annotator(Training):
    """A head over frozen word features."""

    learning_rate: PositiveFloat = 2e-3
    hidden: Width = 256
    dropout: Dropout = 0.2


class Srl(Annotator):
    epochs: PositiveInt = 5
    batch_size: PositiveInt = 32


class Rst(Annotator):
    epochs: PositiveInt = 8
    batch_size: PositiveInt = 1
    learning_rate: PositiveFloat = 1e-3
    window: PositiveInt = 40


class Coref(Annotator):
    epochs: PositiveInt = 8
    batch_size: PositiveInt = 1
    learning_rate: PositiveFloat = 1e-3
    window: PositiveInt = 200
    antecedents: PositiveInt = 30


class Triggers(Annotator):
    epochs: PositiveInt = 8
    batch_size: PositiveInt = 16
    learning_rate: PositiveFloat = 1e-3
    feature_dropout: Dropout = 0.3
    event_threshold: Fraction = 0.4


class DocTime(Training):
    network: Network = "doctime"
    members: PositiveInt = 5
    cues: tuple[Cue, ...] = ("distances", "paragraphs", "grammar", "dates", "likeness")
    graphs: tuple[WordGraph, ...] = ()
    node_context: bool = True
    graph_learning: bool = False
    unet: bool = False
    loss: Literal["path", "pairwise", "whole_graph"] = "pairwise"
    tuned_layers: NonNegativeInt | Literal["all"] = 0
    encoder_learning_rate: PositiveFloat = 2e-5
    epochs: PositiveInt = 8
    batch_size: PositiveInt = 2
    learning_rate: PositiveFloat = 1.5e-3
    weight_decay: NonNegativeFloat = 0.1
    hidden: Width = 128
    dropout: Dropout = 0.3
    feature_dropout: Dropout = 0.4
    structural_layers: PositiveInt = 2
    syntactic_layers: PositiveInt = 2
    semantic_layers: PositiveInt = 2
    window: PositiveInt = 12
    graph_iterations: PositiveInt = 2
    graph_epsilon: Fraction = 0.1
    graph_smoothness: NonNegativeFloat = 0.5
    graph_sparsity: NonNegativeFloat = 0.5
    graph_connectivity: NonNegativeFloat = 0.5
    graph_loss_weight: NonNegativeFloat = 0.1
    link_weight: Fraction = 0.5
    path_weight: NonNegativeFloat = 0.1
    path_hops: PositiveInt = 3

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if self.unet and not self.graph_learning:
            raise ValueError("unet works on the learned graph, so it needs graph_learning")
        if self.tuned_layers and self.network not in ("doctime", "bert"):
            raise ValueError(f"the {self.network} network has no encoder for tuned_layers")
        return self
