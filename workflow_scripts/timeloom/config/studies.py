"""Settings of the `studies` and `benchmarks` targets."""

from typing import Annotated, get_args

from pydantic import (
    Field,
    PositiveInt,
)

from timeloom.config.base import Section, SystemName
from timeloom.config.doctime import Ablation, Baseline
from timeloom.config.tisa import NliSubset


class Subsample(Section):
    train: PositiveInt = 8000
    dev: PositiveInt = 500
    test: PositiveInt = 2000
    epochs: PositiveInt = 8


class Studies(Section):
    language_models: dict[SystemName, str] = {
        "bert": "google-bert/bert-base-uncased",
        "distilbert": "distilbert/distilbert-base-uncased",
        "albert": "albert/albert-base-v2",
    }
    subsample: Subsample | None = Subsample()
    train_shares: tuple[Annotated[float, Field(gt=0, lt=1)], ...] = (0.03, 0.1, 0.3)
    compare_linkers: bool = True
    parser_seeds: PositiveInt = 3
    parser_baselines: tuple[Baseline, ...] = get_args(Baseline)
    parser_ablations: tuple[Ablation, ...] = get_args(Ablation)
    nli_subsets: tuple[NliSubset, ...] = get_args(NliSubset)
    nli_epochs: PositiveInt | None = 1
    nli_seeds: PositiveInt = 2
    timeqa_seeds: PositiveInt = 1
    fid: bool = True


class Benchmarks(Section):
    question_batches: PositiveInt = 3
    reader_steps: PositiveInt = 10
    scale: Annotated[int, Field(ge=2)] = 10
    document_words: Annotated[int, Field(ge=100)] = 5000
