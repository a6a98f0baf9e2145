"""The one definition of every setting. Defaults are the `cpu` preset's values."""

import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from timeloom.config.encodings import known_encoding

Preset = Literal["sample", "cpu", "paper"]
GraphName = Literal["icews05-15", "icews14", "icews-raw", "yago11k"]
Embedding = Literal["tcomplex", "tntcomplex", "complex"]
Architecture = Literal["multiqa", "cronkgqa", "embedkgqa", "projection"]
LinkingMethod = Literal["words", "ner"]
Baseline = Literal["majority", "logistic", "bilstm", "bert"]
Network = Literal["doctime", Baseline]
GraphCorpus = Literal["tdg", "tdt", "brat"]
AnswerSet = Literal["dev", "test", "official"]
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
Geometry = Literal["euclidean", "hyperbolic"]
QaSystem = Literal["base", Geometry, "shuffled"]
System = Literal["majority", "bag_of_words", "hypothesis_only", QaSystem]
NliSubset = Literal["tbdense", "tempeval3", "red", "uds_order", "uds_duration"]
QaMode = Literal["easy", "hard"]
WordGraph = Literal["structural", "syntactic", "semantic"]
Cue = Literal["distances", "paragraphs", "grammar", "dates", "likeness", "annotations"]
DateOrder = Literal["day_first", "month_first"]
Role = Literal["subject", "relation", "object", "date", "start", "end", "kind"]
Fraction = Annotated[float, Field(ge=0, le=1)]
Dropout = Annotated[float, Field(ge=0, lt=1)]
SystemName = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_+-]*$")]
Hops = Annotated[int, Field(ge=1, le=15)]
Width = Annotated[int, Field(gt=0, multiple_of=4)]


def _split_pairs(value: Any) -> Any:
    """`subject=actor1,object=actor2`, as typed on a command line, becomes a mapping."""
    if not isinstance(value, str):
        return value
    pairs = [pair.partition("=") for pair in value.split(",") if pair.strip()]
    if not all(name.strip() for _, _, name in pairs):
        raise ValueError("write it as subject=COLUMN,object=COLUMN")
    return {role.strip(): name.strip() for role, _, name in pairs}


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


def _existing_graph(path: Path) -> Path:
    return path.expanduser() if path.expanduser().is_dir() else _existing_file(path)


Encoding = Annotated[str, AfterValidator(known_encoding)]
OptionalDay = Annotated[datetime.date | None, BeforeValidator(_iso_day)]
File = Annotated[Path, AfterValidator(_existing_file)]
Folder = Annotated[Path, AfterValidator(_existing_folder)]


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


class FactReading(Section):
    """How to read a fact table where the file itself doesn't say."""

    columns: Annotated[dict[Role, str], BeforeValidator(_split_pairs)] = {}
    date_order: DateOrder | None = None
    encoding: Encoding | None = None
    sheet: str | None = None
    bad_rows: Literal["stop", "skip"] = "stop"


class Questions(Section):
    count: Annotated[int, Field(ge=10)] = 500_000
    max_answers: PositiveInt = 20
    max_rewordings: PositiveInt = 3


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


class RelationEncoder(Training):
    """An epoch is `steps` batches of new examples, each of `batch_size` meanings."""

    epochs: PositiveInt = 10
    steps: PositiveInt = 300
    batch_size: Annotated[int, Field(ge=2, le=256)] = 48
    learning_rate: PositiveFloat = 2e-3
    max_gradient_norm: PositiveFloat | None = 1.0
    rank: PositiveInt = 32
    pretrained_weight: NonNegativeFloat = 1.5


class Ask(Section):
    """`encoder` is the pretrained model that the adapter was, or is to be, trained over."""

    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    adapter: Folder | None = None
    questions_per_wording: PositiveInt = 3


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


class Timeline(Section):
    """`link_threshold` is the least probability of a link along which a date is carried."""

    link_threshold: Fraction = 0.8
    shard_files: PositiveInt = 32


class TimelineReading(Timeline):
    date: OptionalDay = None
    date_order: DateOrder | None = None
    encoding: Encoding | None = None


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


class Cluster(Section):
    """Where SLURM runs a job. The factors multiply what each rule needed under `cpu`."""

    partition: str | None = None
    gpu_partition: str | None = None
    account: str | None = None
    gpus: bool = True
    memory_factor: PositiveFloat = 1.5
    time_factor: PositiveFloat = 2
    most_gigabytes: PositiveInt = 128
    most_minutes: PositiveInt = 24 * 60


class Settings(FactReading):
    preset: Preset = "sample"
    results: Path
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    threads: PositiveInt = 8
    mirror: Folder | None = None
    graph: GraphName | None = None
    facts: Annotated[Path, AfterValidator(_existing_graph)] | None = None
    aliases: File | None = None
    official_questions: File | None = None
    official_train: File | None = None
    official_dev: File | None = None
    predictions: dict[SystemName, dict[Literal[AnswerSet, GraphSet], File]] = {}
    tdt_sentences: File | None = None
    brat: Folder | None = None
    annotations: dict[GraphCorpus, dict[Literal["srl", "rst", "coref"], File]] = {}
    documents: Folder | None = None
    date: OptionalDay = None
    dates: File | None = None
    timeline_models: Folder | None = None
    timeline_encoder: Folder | None = None
    timeqa_files: Folder | None = None
    red_train: File | None = None
    spacy_model: str | None = None
    questions: Questions = Questions()
    tcomplex: TComplEx = TComplEx()
    linker: Linker = Linker()
    question_encoder: QuestionEncoder = QuestionEncoder()
    multiqa: MultiQA = MultiQA()
    ask: Ask = Ask()
    relation_encoder: RelationEncoder = RelationEncoder()
    studies: Studies = Studies()
    benchmarks: Benchmarks = Benchmarks()
    encoder: Encoder = Encoder()
    srl: Srl = Srl()
    rst: Rst = Rst()
    coref: Coref = Coref()
    triggers: Triggers = Triggers()
    doctime: DocTime = DocTime()
    timeline: Timeline = Timeline()
    downstream: Downstream = Downstream()
    nli: Nli = Nli()
    extractive: Extractive = Extractive()
    fid: Fid = Fid()
    cluster: Cluster = Cluster()

    @property
    def timeline_reading(self) -> TimelineReading:
        return TimelineReading(
            **dict(self.timeline),
            date=self.date,
            date_order=self.date_order,
            encoding=self.encoding,
        )

    @property
    def fact_reading(self) -> FactReading:
        given = {key: getattr(self, key) for key in FactReading.model_fields}
        if self.graph == "yago11k":
            # Its reversed intervals and masked years are known, and not the user's to mend.
            given["bad_rows"] = "skip"
        return FactReading(**given)

    def dataset(self, name: str) -> str:
        """What the metrics call a corpus: its stand-in never goes by the real name."""
        return f"sample-{name}" if self.preset == "sample" and name != "brat" else name

    @property
    def graph_name(self) -> str:
        if self.facts:
            return self.facts.resolve().name if self.facts.is_dir() else self.facts.stem
        return "sample-graph" if self.preset == "sample" else self.graph or "icews05-15"
