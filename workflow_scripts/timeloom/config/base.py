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


def _existing_file_or_folder(path: Path) -> Path:
    return path.expanduser() if path.expanduser().is_dir() else _existing_file(path)


Encoding = Annotated[str, AfterValidator(known_encoding)]
OptionalDay = Annotated[datetime.date | None, BeforeValidator(_iso_day)]
File = Annotated[Path, AfterValidator(_existing_file)]
Folder = Annotated[Path, AfterValidator(_existing_folder)]
FileOrFolder = Annotated[Path, AfterValidator(_existing_file_or_folder)]


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


class Training(Section):
    """What the training loop needs for any model."""

    epochs: PositiveInt
    batch_size: PositiveInt
    learning_rate: PositiveFloat
    optimizer: Literal["adam", "adagrad"] = "adam"
    schedule: Literal["constant", "linear"] = "linear"
    weight_decay: NonNegativeFloat = 0.0
    max_gradient_norm: PositiveFloat | None = 5.0
    patience: PositiveInt | None = None
    mixed_precision: bool = False
