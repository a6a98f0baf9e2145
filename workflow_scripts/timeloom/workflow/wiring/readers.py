"""Which systems are trained on which subsets of NLI and TimeQA, and the files that each reads."""

from pathlib import Path
from typing import Any, NamedTuple

from timeloom.config.settings import Settings
from timeloom.config.tisa import READINGS, Reading
from timeloom.metrics.table import Evaluation
from timeloom.workflow.job_format import group

RANDOM_MODEL_PREFIX = "random-"
_GRAPH_SYSTEMS = ("euclidean", "hyperbolic", "shuffled")
# Subsets that share their texts are parsed together.
_CORPORA = {"uds_order": "uds", "uds_duration": "uds", "easy": "timeqa", "hard": "timeqa"}
_SOURCES = {
    "tbdense": ("temporal_nli", "timeml", "tbdense"),
    "tempeval3": ("temporal_nli", "timeml"),
    "red": ("temporal_nli",),
    "uds": ("uds", "uds_text"),
    "timeqa": ("timeqa",),
}


class ReaderExperiment(NamedTuple):
    """The systems of one reader, compared on one subset. `repeat` is added to the seed."""

    subset: str
    reader: str
    repeat: int = 0

    @property
    def name(self) -> str:
        return f"{self.subset}/{self.reader}-{self.repeat}"


class Readers:
    """The downstream experiments of a run. Methods that take `wildcards` serve the rules."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.folder = settings.results / "downstream"
        self.nli = [ReaderExperiment("tbdense", "nli")]
        self.timeqa = [
            ReaderExperiment(mode, "extractive") for mode in settings.downstream.timeqa_modes
        ]
        self.headline = self.nli + self.timeqa
        self.studied = _studies(settings)
        experiments = self.headline + self.studied
        self.subsets = list(dict.fromkeys(experiment.subset for experiment in experiments))
        readers = {experiment.reader for experiment in experiments}
        self.models = {name: getattr(settings, name).model for name in READINGS if name in readers}

    def sources(self, experiments: list[ReaderExperiment]) -> dict[str, Path]:
        """The corpora behind these experiments, by the name that the report gives each."""
        folders = {}
        for experiment in experiments:
            for name in _SOURCES[_corpus(experiment.subset)]:
                folders[name] = self.settings.results / "sources" / name
        if self.settings.timeqa_files and "timeqa" in folders:
            folders["timeqa"] = self.settings.timeqa_files
        return {self.settings.dataset(name): folder for name, folder in folders.items()}

    def dataset(self, subset: str) -> str:
        """What the metrics call a subset."""
        if _corpus(subset) != "timeqa":
            return self.settings.dataset(subset)
        if self.settings.timeqa_files:
            return f"timeqa-{subset}"
        return self.settings.dataset(f"timeqa-human-{subset}")

    def metrics(self, experiments: list[ReaderExperiment]) -> list[Path]:
        return [self.folder / experiment.name / "metrics.parquet" for experiment in experiments]

    def statistics(self, experiments: list[ReaderExperiment]) -> dict[str, Path]:
        subsets = [experiment.subset for experiment in experiments]
        return {self.dataset(name): self.folder / name / "statistics.json" for name in subsets}

    def receipt(self, reader: str) -> Path:
        """The file that says where a reader's pretrained model is."""
        model = getattr(self.settings, reader).model
        if model.startswith(RANDOM_MODEL_PREFIX):
            return self.settings.results / f"random/{model.removeprefix(RANDOM_MODEL_PREFIX)}.json"
        return self.settings.results / f"pretrained/{reader}.json"

    def corpus_examples(self, wildcards: Any) -> list[Path]:
        subsets = [subset for subset in self.subsets if _corpus(subset) == wildcards.corpus]
        return [self.folder / subset / "examples.parquet" for subset in subsets]

    def reader_inputs(self, wildcards: Any) -> dict[str, Path]:
        inputs = {"examples": self.folder / wildcards.subset / "examples.parquet"}
        if wildcards.system in _GRAPH_SYSTEMS:
            inputs["graphs"] = self.folder / f"graphs/{_corpus(wildcards.subset)}.parquet"
        return inputs | {"pretrained": self.receipt(wildcards.reader)}

    def reader_settings(self, wildcards: Any) -> Reading:
        settings: Reading = getattr(self.settings, wildcards.reader)
        is_nli_study = wildcards.reader == "nli" and wildcards.subset != "tbdense"
        if is_nli_study and self.settings.studies.nli_epochs:
            return settings.model_copy(update={"epochs": self.settings.studies.nli_epochs})
        return settings

    def model(self, wildcards: Any) -> Path:
        subset = self._trained_on(wildcards.subset)
        experiment = ReaderExperiment(subset, wildcards.reader, wildcards.repeat)
        return self.folder / experiment.name / wildcards.system / "model"

    def predictions(self, wildcards: Any) -> dict[str, Path]:
        experiment = ReaderExperiment(wildcards.subset, wildcards.reader, wildcards.repeat)
        files = {
            system: self.folder / experiment.name / system / "predictions.jsonl"
            for system in self._systems(wildcards.reader)
        }
        return group("predictions", files)

    def evaluation(self, wildcards: Any) -> Evaluation:
        """The step fills in each split and each system."""
        if wildcards.reader == "fid":
            variant = "fid"
        elif self._trained_on(wildcards.subset) != wildcards.subset:
            variant = "trained_on_tbdense"
        else:
            variant = "default"
        return Evaluation(
            task="nli" if wildcards.reader == "nli" else "timeqa",
            dataset=self.dataset(wildcards.subset),
            split="",
            system="",
            seed=self.settings.seed + int(wildcards.repeat),
            variant=variant,
        )

    def _systems(self, reader: str) -> tuple[str, ...]:
        downstream = self.settings.downstream
        return downstream.nli_systems if reader == "nli" else downstream.timeqa_systems

    def _trained_on(self, subset: str) -> str:
        """RED's training part needs a licence from the LDC, so TimeBank-Dense stands in for it."""
        return "tbdense" if subset == "red" and not self.settings.red_train else subset


def _studies(settings: Settings) -> list[ReaderExperiment]:
    """The other NLI subsets, further seeds, and Fusion-in-Decoder."""
    studies, modes = settings.studies, settings.downstream.timeqa_modes
    experiments = [
        ReaderExperiment(subset, "nli") for subset in studies.nli_subsets if subset != "tbdense"
    ]
    for repeat in range(1, studies.nli_seeds):
        experiments.append(ReaderExperiment("tbdense", "nli", repeat))
    for mode in modes:
        for repeat in range(1, studies.timeqa_seeds):
            experiments.append(ReaderExperiment(mode, "extractive", repeat))
    if studies.fid:
        experiments += [ReaderExperiment(mode, "fid") for mode in modes]
    return experiments


def _corpus(subset: str) -> str:
    return _CORPORA.get(subset, subset)
