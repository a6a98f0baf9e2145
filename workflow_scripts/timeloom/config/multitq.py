"""Settings of question generation, the embeddings and MultiQA."""

from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from timeloom.config.base import Dropout, Section, Training

GraphName = Literal["icews05-15", "icews14", "icews-raw", "yago11k"]
Embedding = Literal["tcomplex", "tntcomplex", "complex"]
Architecture = Literal["multiqa", "cronkgqa", "embedkgqa", "projection"]
LinkingMethod = Literal["words", "ner"]
AnswerSet = Literal["dev", "test", "official"]


class Questions(Section):
    """The generated benchmark."""

    count: Annotated[int, Field(ge=10)] = 500_000
    """The number of questions in all splits, rounded up in each category."""
    max_answers: PositiveInt = 20
    """The most answers that a query may have."""
    max_rewordings: PositiveInt = 3
    """The most questions for one query, once a split runs out of new queries."""


# The full softmax and dense Adagrad, with the settings that Lacroix et al. publish for ICEWS05-15.
_TEXTBOOK = {
    "epochs": 50,
    "patience": 2,
    "batch_size": 1000,
    "learning_rate": 0.1,
    "schedule": "constant",
    "mixed_precision": False,
    "negatives": "all",
    "trend_steps": None,
    "n3": 1e-3,
    "time_smoothness": 1.0,
}


class TComplEx(Training):
    """The graph embeddings: TComplEx, TNTComplEx and ComplEx."""

    trainer: Literal["fast", "textbook"] = "fast"
    """`fast`, or `textbook`, which changes this section's other defaults."""
    epochs: PositiveInt = 8
    batch_size: PositiveInt = 2000
    """The queries in a step. On little data it is lowered, to give about 100 steps an epoch."""
    learning_rate: PositiveFloat = 0.14
    optimizer: Literal["adam", "adagrad"] = "adagrad"
    max_gradient_norm: PositiveFloat | None = None
    mixed_precision: bool = True
    rank: Annotated[int, Field(gt=0, multiple_of=2)] = 128
    """The number of complex dimensions."""
    n3: NonNegativeFloat | Literal["auto"] = "auto"
    """The weight of the N3 regulariser. `auto` chooses it by the graph's density."""
    time_smoothness: NonNegativeFloat = 0.01
    """The weight of the penalty on the change between consecutive time steps."""
    negatives: PositiveInt | Literal["all"] = 400
    """The entities sampled for each batch's softmax, or `all`."""
    trend_steps: Annotated[int, Field(ge=2)] | None = 16
    """The time steps between the knots of the time vectors' trend, or null for no trend."""
    dev_facts: PositiveInt = 5000
    """The most dev facts that are ranked after each epoch. A larger set is sampled."""
    scored_facts: PositiveInt = 50_000
    """The most facts of a split that are ranked for its metrics. A larger set is sampled."""

    @model_validator(mode="before")
    @classmethod
    def _defaults_of_the_trainer(cls, given: Any) -> Any:
        textbook = isinstance(given, dict) and given.get("trainer") == "textbook"
        return _TEXTBOOK | given if textbook else given


class QuestionEncoder(Section):
    """The frozen language model that reads each question."""

    model: str = "sentence-transformers/all-MiniLM-L6-v2"
    """A Hugging Face name or a folder."""
    pooling: Literal["mean", "cls"] = "mean"
    """`mean` of the word pieces, or the `cls` piece."""
    mask_mentions: bool = True
    """Whether placeholders replace a question's names and date."""


class Linker(Section):
    """How a question's entities are found."""

    method: LinkingMethod = "words"
    """`words` is our linker, and `ner` is the paper's."""
    ner_model: str = "dslim/bert-base-NER"
    """The BIO token classifier that `ner` uses."""


class MultiQA(Training):
    """MultiQA and its baselines, which share these settings."""

    epochs: PositiveInt = 3
    batch_size: PositiveInt = 512
    """The questions in a step. On little data it is lowered, to give about 100 steps an epoch."""
    learning_rate: PositiveFloat = 2e-3
    mixed_precision: bool = True
    layers: PositiveInt = 2
    """The layers of each transformer that aggregates time."""
    heads: Annotated[Literal[1, 2, 4], BeforeValidator(lambda value: int(str(value)))] = 4
    """The attention heads in each of those layers."""
    dropout: Dropout = 0.1
    """The dropout in the time aggregation and in the question layers."""
    dev_questions: PositiveInt = 10_000
    """The dev questions that are scored after each epoch."""
