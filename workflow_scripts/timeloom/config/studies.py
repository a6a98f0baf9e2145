"""Settings of the `studies` and `benchmarks` targets."""

from typing import Annotated, get_args

from pydantic import Field, PositiveInt

from timeloom.config.base import Folder, Section, SystemName
from timeloom.config.doctime import Ablation, Baseline
from timeloom.config.tisa import NliSubset


class Subsample(Section):
    train: PositiveInt = 8000
    dev: PositiveInt = 500
    test: PositiveInt = 2000
    epochs: PositiveInt = 8


class Studies(Section):
    """The baselines, ablations and further seeds that the `studies` targets add."""

    language_models: dict[SystemName, str] = {
        "bert": "google-bert/bert-base-uncased",
        "distilbert": "distilbert/distilbert-base-uncased",
        "albert": "albert/albert-base-v2",
    }
    """The encoders of the question answering baselines, as {NAME: MODEL}."""
    subsample: Subsample | None = Subsample()
    """The questions and epochs with which those are compared, or null for all questions."""
    train_shares: tuple[Annotated[float, Field(gt=0, lt=1)], ...] = (0.03, 0.1, 0.3)
    """The shares of the training questions in the learning curve."""
    compare_linkers: bool = True
    """Whether to compare our entity linker with the paper's."""
    parser_seeds: PositiveInt = 3
    """The number of seeds for the parsers, counting up from `seed`."""
    parser_baselines: tuple[Baseline, ...] = get_args(Baseline)
    """The baseline parsers to train."""
    parser_ablations: tuple[Ablation, ...] = get_args(Ablation)
    """The ablations to train."""
    nli_subsets: tuple[NliSubset, ...] = get_args(NliSubset)
    """The subsets of Temporal NLI to train on."""
    nli_epochs: PositiveInt | None = 1
    """The epochs on subsets other than TimeBank-Dense, or null for `nli.epochs`."""
    nli_seeds: PositiveInt = 2
    """The number of seeds on TimeBank-Dense."""
    timeqa_seeds: PositiveInt = 1
    """The number of seeds for the extractive reader."""
    fid: bool = True
    """Whether to train the Fusion-in-Decoder reader."""


class Benchmarks(Section):
    """The sizes of the speed benchmarks."""

    question_batches: PositiveInt = 3
    """The batches of MultiQA that are timed."""
    reader_steps: PositiveInt = 10
    """The training steps of Time-Transformer that are timed."""
    scale: Annotated[int, Field(ge=2)] = 10
    """The factor by which the graph and the document are enlarged."""
    document_words: Annotated[int, Field(ge=100)] = 5000
    """The length of the shorter document."""
    timeline_words: Annotated[int, Field(ge=1000, le=150_000)] = 150_000
    """The length of the longest document whose timeline is timed."""
    joined_documents: PositiveInt = 10_000
    """The number of documents in the smaller join of shards."""
    release: Folder | None = None
    """A checkout of an earlier release, whose `timeline` and `ask` are timed too."""
