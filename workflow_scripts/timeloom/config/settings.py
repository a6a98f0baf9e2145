"""The top-level settings. Each section is defined in a file beside this one.

Defaults are the `cpu` preset's values.
"""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    PositiveInt,
)

from timeloom.config.ask import Ask, RelationEncoder
from timeloom.config.base import (
    DateOrder,
    EncoderCopy,
    Encoding,
    File,
    FileOrFolder,
    Folder,
    OptionalDay,
    Preset,
    Section,
    SystemName,
)
from timeloom.config.cluster import Cluster
from timeloom.config.distilled import Distillation
from timeloom.config.doctime import (
    Coref,
    DocTime,
    Encoder,
    GraphCorpus,
    GraphSet,
    Rst,
    Srl,
    Triggers,
)
from timeloom.config.multitq import (
    AnswerSet,
    GraphName,
    Linker,
    MultiQA,
    QuestionEncoder,
    Questions,
    TComplEx,
)
from timeloom.config.studies import Benchmarks, Studies
from timeloom.config.timeline import Dates, Timeline, TimelineReading
from timeloom.config.tisa import Downstream, Extractive, Fid, Nli

Role = Literal["subject", "relation", "object", "date", "start", "end", "kind"]


def _split_pairs(value: Any) -> Any:
    """`subject=actor1,object=actor2`, as typed on a command line, becomes a mapping."""
    if not isinstance(value, str):
        return value
    pairs = [pair.partition("=") for pair in value.split(",") if pair.strip()]
    if not all(name.strip() for _, _, name in pairs):
        raise ValueError("write it as subject=COLUMN,object=COLUMN")
    return {role.strip(): name.strip() for role, _, name in pairs}


class FactReading(Section):
    """How to read a fact table where the file itself doesn't say."""

    columns: Annotated[dict[Role, str], BeforeValidator(_split_pairs)] = {}
    date_order: DateOrder | None = None
    encoding: Encoding | None = None
    sheet: str | None = None
    bad_rows: Literal["stop", "skip"] = "stop"
    blank_end: Literal["unknown", "ongoing"] = "unknown"


class Settings(FactReading):
    preset: Preset = "sample"
    results: Path
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    threads: PositiveInt = 8
    mirror: Folder | None = None
    graph: GraphName | None = None
    facts: FileOrFolder | None = None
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
    timeline_encoder: EncoderCopy | None = None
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
    distillation: Distillation = Distillation()
    likely_dates: Dates = Dates()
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
