"""Settings of Time-Transformer, Temporal NLI and TimeQA."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt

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
    """The starting checkpoint: a Hugging Face name, a folder, `random-bert` or `random-t5`."""
    tuned_layers: PositiveInt | Literal["all"] = "all"
    """How many top layers are tuned and get TISA, or `all`."""
    rank: PositiveInt | None = 16
    """The adapters' rank, or null to tune the layers themselves, with a learning_rate near 2e-5."""
    hops: Hops = 4
    """The paper's K: how many edges apart two nodes may be and still attend. At most 15."""
    temporal_learning_rate: PositiveFloat = 1e-3
    """The learning rate of TISA's parameters."""
    graph_dropout: Dropout = 0.0
    """The share of training sequences whose graph's edges are dropped."""
    attention_dropout: Dropout = 0.0
    """The model's attention dropout, except in T5. Any value above 0 slows a CPU."""
    max_gradient_norm: PositiveFloat | None = 1.0
    mixed_precision: bool = True
    """Whether to use bfloat16 throughout, on a GPU or a processor that supports it."""


class Nli(Reading):
    """The classifier for Temporal NLI."""

    model: str = "FacebookAI/roberta-base"
    tuned_layers: PositiveInt | Literal["all"] = 8
    hypotheses: PositiveInt = 16
    """The hypotheses that share a pass over their premise. Only with 1 can it attend to them."""
    graph_dropout: Dropout = 0.5
    epochs: PositiveInt = 2
    batch_size: PositiveInt = 2
    """The sequences in a step, each a premise with up to `hypotheses` hypotheses."""
    learning_rate: PositiveFloat = 7e-4
    head_learning_rate: PositiveFloat = 1e-3
    """The classifier's learning rate."""


class Extractive(Reading):
    """The extractive reader for TimeQA."""

    model: str = "deepset/tinyroberta-squad2"
    hops: Hops = 2
    window: Annotated[int, Field(ge=32)] = 512
    """The word pieces in a sequence, including the question."""
    overlap: NonNegativeInt = 64
    """The word pieces by which an article's sequences overlap."""
    epochs: PositiveInt = 1
    batch_size: PositiveInt = 2
    learning_rate: PositiveFloat = 4e-4


class Fid(Reading):
    """The Fusion-in-Decoder reader for TimeQA."""

    model: str = "google/flan-t5-small"
    hops: Hops = 2
    window: Annotated[int, Field(ge=32)] = 256
    """The word pieces in a sequence, including the question."""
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
    """Which systems are trained on which data, for Temporal NLI and TimeQA."""

    nli_systems: Annotated[tuple[System, ...], AfterValidator(_with_base)] = get_args(System)
    """The systems to train for NLI, which must include `base`."""
    timeqa_systems: Annotated[tuple[QaSystem, ...], AfterValidator(_with_base)] = (
        "base",
        *get_args(Geometry),
    )
    """The systems to train for TimeQA, which must include `base`."""
    timeqa_modes: Annotated[tuple[QaMode, ...], Field(min_length=1)] = get_args(QaMode)
    """`easy`, `hard` or both."""
    pairs: NliSizes | None = NliSizes()
    """The most NLI pairs in each split, or null for all."""
    questions: QaSizes | None = QaSizes()
    """The most TimeQA questions in each split, or null for all."""
    passage_words: PositiveInt | None = 200
    """The words of its article that come with a question, or null for all."""
