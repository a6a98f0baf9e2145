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
    count: Annotated[int, Field(ge=10)] = 500_000
    max_answers: PositiveInt = 20
    max_rewordings: PositiveInt = 3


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
    trainer: Literal["fast", "textbook"] = "fast"
    epochs: PositiveInt = 8
    batch_size: PositiveInt = 2000
    learning_rate: PositiveFloat = 0.14
    optimizer: Literal["adam", "adagrad"] = "adagrad"
    max_gradient_norm: PositiveFloat | None = None
    mixed_precision: bool = True
    rank: Annotated[int, Field(gt=0, multiple_of=2)] = 128
    n3: NonNegativeFloat | Literal["auto"] = "auto"
    time_smoothness: NonNegativeFloat = 0.01
    negatives: PositiveInt | Literal["all"] = 400
    trend_steps: Annotated[int, Field(ge=2)] | None = 16
    dev_facts: PositiveInt = 5000
    scored_facts: PositiveInt = 50_000

    @model_validator(mode="before")
    @classmethod
    def _defaults_of_the_trainer(cls, given: Any) -> Any:
        textbook = isinstance(given, dict) and given.get("trainer") == "textbook"
        return _TEXTBOOK | given if textbook else given


class QuestionEncoder(Section):
    model: str = "sentence-transformers/all-MiniLM-L6-v2"
    pooling: Literal["mean", "cls"] = "mean"
    mask_mentions: bool = True


class Linker(Section):
    method: LinkingMethod = "words"
    ner_model: str = "dslim/bert-base-NER"


class MultiQA(Training):
    epochs: PositiveInt = 3
    batch_size: PositiveInt = 512
    learning_rate: PositiveFloat = 2e-3
    mixed_precision: bool = True
    layers: PositiveInt = 2
    heads: Annotated[Literal[1, 2, 4], BeforeValidator(lambda value: int(str(value)))] = 4
    dropout: Dropout = 0.1
    dev_questions: PositiveInt = 10_000
