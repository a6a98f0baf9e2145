"""The types and base classes from which every section of the settings is built."""

import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
)

from timeloom.config.encodings import known_encoding

Preset = Literal["sample", "cpu", "paper"]
DateOrder = Literal["day_first", "month_first"]
Fraction = Annotated[float, Field(ge=0, le=1)]
Dropout = Annotated[float, Field(ge=0, lt=1)]
SystemName = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_+-]*$")]
Width = Annotated[int, Field(gt=0, multiple_of=4)]


def _iso_day(value: Any) -> Any:
    """Left to itself, pydantic takes a number for seconds since 1970."""
    try:
        return value if value is None else datetime.date.fromisoformat(str(value))
    except ValueError:
        raise ValueError("write a day that exists, as YYYY-MM-DD") from None


def _existing_file(path: Path) -> Path:
    if not path.expanduser().is_file():
        raise ValueError("there is no such file")
    return path.expanduser()


def _existing_folder(path: Path) -> Path:
    if not path.expanduser().is_dir():
        raise ValueError("there is no such folder")
    return path.expanduser()


def _roberta_or_folder(path: Path) -> Path:
    return path if path == Path("FacebookAI/roberta-base") else _existing_folder(path)


def _existing_file_or_folder(path: Path) -> Path:
    return path.expanduser() if path.expanduser().is_dir() else _existing_file(path)


Encoding = Annotated[str, AfterValidator(known_encoding)]
OptionalDay = Annotated[datetime.date | None, BeforeValidator(_iso_day)]
File = Annotated[Path, AfterValidator(_existing_file)]
Folder = Annotated[Path, AfterValidator(_existing_folder)]
EncoderCopy = Annotated[Path, AfterValidator(_roberta_or_folder)]
FileOrFolder = Annotated[Path, AfterValidator(_existing_file_or_folder)]


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


class Training(Section):
    """What the training loop needs for any model."""

    epochs: PositiveInt
    """The passes over the data. The model of the epoch with the best dev score is kept."""
    batch_size: PositiveInt
    """The items in a step: queries, questions, sentences, documents or sequences."""
    learning_rate: PositiveFloat
    """The highest learning rate of the schedule."""
    optimizer: Literal["adam", "adagrad"] = "adam"
    """`adam`, with decoupled weight decay, or `adagrad`."""
    schedule: Literal["constant", "linear"] = "linear"
    """`constant`, or `linear` for a 5% warm-up and then a fall to zero."""
    weight_decay: NonNegativeFloat = 0.0
    """The optimizer's weight decay."""
    max_gradient_norm: PositiveFloat | None = 5.0
    """The norm at which gradients are clipped, or null for no clipping."""
    patience: PositiveInt | None = None
    """Training stops when this many epochs together gain less than .001 on dev."""
    mixed_precision: bool = False
    """Whether to train in bfloat16 on a GPU that supports it. Scores use float32."""
