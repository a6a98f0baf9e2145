"""Settings of Time-Transformer, Temporal NLI and TimeQA."""

from typing import Annotated, Literal, get_args

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from timeloom.config.base import Dropout, Section, Training

Geometry = Literal["euclidean", "hyperbolic"]
QaSystem = Literal["base", Geometry, "shuffled"]
System = Literal["majority", "bag_of_words", "hypothesis_only", QaSystem]
NliSubset = Literal["tbdense", "tempeval3", "red", "uds_order", "uds_duration"]
QaMode = Literal["easy", "hard"]
Hops = Annotated[int, Field(ge=1, le=15)]


class Reading(Training):
    """A pretrained transformer that is tuned, with TISA or without."""

    model: str
    tuned_layers: PositiveInt | Literal["all"] = "all"
    rank: PositiveInt | None = 16
    hops: Hops = 4
    temporal_learning_rate: PositiveFloat = 1e-3
    graph_dropout: Dropout = 0.0
    attention_dropout: Dropout = 0.0
    max_gradient_norm: PositiveFloat | None = 1.0
    mixed_precision: bool = True


class Nli(Reading):
    """`batch_size` counts sequences, each a premise with up to `hypotheses` hypotheses."""

    model: str = "FacebookAI/roberta-base"
    tuned_layers: PositiveInt | Literal["all"] = 8
    hypotheses: PositiveInt = 16
    graph_dropout: Dropout = 0.5
    epochs: PositiveInt = 2
    batch_size: PositiveInt = 2
    learning_rate: PositiveFloat = 7e-4
    head_learning_rate: PositiveFloat = 1e-3


class Extractive(Reading):
    model: str = "deepset/tinyroberta-squad2"
    hops: Hops = 2
    window: Annotated[int, Field(ge=32)] = 512
    overlap: NonNegativeInt = 64
    epochs: PositiveInt = 1
    batch_size: PositiveInt = 2
    learning_rate: PositiveFloat = 4e-4


class Fid(Reading):
    model: str = "google/flan-t5-small"
    hops: Hops = 2
    window: Annotated[int, Field(ge=32)] = 256
    epochs: PositiveInt = 1
    batch_size: PositiveInt = 2
    learning_rate: PositiveFloat = 1e-3


READINGS: dict[str, type[Nli | Extractive | Fid]] = {
    "nli": Nli,
    "extractive": Extractive,
    "fid": Fid,
}


class SplitSizes(Section):
    train: PositiveInt
    dev: PositiveInt
    test: PositiveInt


class NliSizes(SplitSizes):
    train: PositiveInt = 8000
    dev: PositiveInt = 1600
    test: PositiveInt = 3400


class QaSizes(SplitSizes):
    train: PositiveInt = 1000
    dev: PositiveInt = 150
    test: PositiveInt = 500


def _with_base(systems: tuple[str, ...]) -> tuple[str, ...]:
    if "base" not in systems:
        raise ValueError("the others are compared with base, so list it too")
    return tuple(dict.fromkeys(systems))


class Downstream(Section):
    """Which systems meet which data. A size of null takes everything."""

    nli_systems: Annotated[tuple[System, ...], AfterValidator(_with_base)] = get_args(System)
    timeqa_systems: Annotated[tuple[QaSystem, ...], AfterValidator(_with_base)] = (
        "base",
        *get_args(Geometry),
    )
    timeqa_modes: Annotated[tuple[QaMode, ...], Field(min_length=1)] = get_args(QaMode)
    pairs: NliSizes | None = NliSizes()
    questions: QaSizes | None = QaSizes()
    passage_words: PositiveInt | None = 200
