"""Which systems are trained on which subsets downstream, and the files that each one reads."""

from pathlib import Path
from typing import Any, NamedTuple

from timeloom.config.settings import Settings
from timeloom.config.tisa import READINGS, Reading
from timeloom.metrics.table import Evaluation

RANDOM = "random-"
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


class Contest(NamedTuple):
    """The systems of one reader on one subset. `repeat` is added to the seed."""

    subset: str
    reader: str
    repeat: int = 0

    @property
    def name(self) -> str:
        return f"{self.subset}/{self.reader}-{self.repeat}"


class Plan:
    """Methods that take `job` are for the rules, and read the wildcards of a Contest's system."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.folder = settings, settings.results / "downstream"
        studies, modes = settings.studies, settings.downstream.timeqa_modes
        self.headline = [Contest("tbdense", "nli"), *(Contest(m, "extractive") for m in modes)]
        self.studied = [
            *(Contest(own, "nli") for own in studies.nli_subsets if own != "tbdense"),
            *(Contest("tbdense", "nli", repeat) for repeat in range(1, studies.nli_seeds)),
            *(Contest(m, "extractive", n) for m in modes for n in range(1, studies.timeqa_seeds)),
            *(Contest(mode, "fid") for mode in modes if studies.fid),
        ]
        self.subsets = list(dict.fromkeys(own.subset for own in self.headline + self.studied))
        readers = {own.reader for own in self.headline + self.studied}
        self.models = {name: getattr(settings, name).model for name in READINGS if name in readers}

    def sources(self, contests: list[Contest]) -> dict[str, Path]:
        """By the name that the report gives each."""
        names = dict.fromkeys(name for own in contests for name in _SOURCES[_corpus(own.subset)])
        found = {name: self.settings.results / "sources" / name for name in names}
        if self.settings.timeqa_files and "timeqa" in found:
            found["timeqa"] = self.settings.timeqa_files
        return {self.settings.dataset(name): path for name, path in found.items()}

    def dataset(self, subset: str) -> str:
        if _corpus(subset) != "timeqa":
            return self.settings.dataset(subset)
        if self.settings.timeqa_files:
            return f"timeqa-{subset}"
        return self.settings.dataset(f"timeqa-human-{subset}")

    def metrics(self, contests: list[Contest]) -> list[Path]:
        return [self.folder / own.name / "metrics.parquet" for own in contests]

    def statistics(self, contests: list[Contest]) -> dict[str, Path]:
        return {
            self.dataset(c.subset): self.folder / c.subset / "statistics.json" for c in contests
        }

    def receipt(self, reader: str) -> Path:
        model = getattr(self.settings, reader).model
        if model.startswith(RANDOM):
            return self.settings.results / f"random/{model.removeprefix(RANDOM)}.json"
        return self.settings.results / f"pretrained/{reader}.json"

    def corpus_examples(self, job: Any) -> list[Path]:
        subsets = (own for own in self.subsets if _corpus(own) == job.corpus)
        return [self.folder / own / "examples.parquet" for own in subsets]

    def reader_inputs(self, job: Any) -> dict[str, Path]:
        inputs = {"examples": self.folder / job.subset / "examples.parquet"}
        if job.system in _GRAPH_SYSTEMS:
            inputs["graphs"] = self.folder / f"graphs/{_corpus(job.subset)}.parquet"
        return inputs | {"pretrained": self.receipt(job.reader)}

    def reading(self, job: Any) -> Reading:
        settings: Reading = getattr(self.settings, job.reader)
        if job.reader == "nli" and job.subset != "tbdense" and self.settings.studies.nli_epochs:
            return settings.model_copy(update={"epochs": self.settings.studies.nli_epochs})
        return settings

    def model(self, job: Any) -> Path:
        contest = Contest(self._trained_on(job.subset), job.reader, job.repeat)
        return self.folder / contest.name / job.system / "model"

    def predictions(self, job: Any) -> list[Path]:
        folder = self.folder / Contest(job.subset, job.reader, job.repeat).name
        return [folder / system / "predictions.jsonl" for system in self._systems(job.reader)]

    def evaluations(self, job: Any) -> list[Evaluation]:
        task, variant = "nli" if job.reader == "nli" else "timeqa", "default"
        if job.reader == "fid":
            variant = "fid"
        elif self._trained_on(job.subset) != job.subset:
            variant = "trained_on_tbdense"
        dataset, seed = self.dataset(job.subset), self.settings.seed + int(job.repeat)
        return [Evaluation(task, dataset, "", s, seed, variant) for s in self._systems(job.reader)]

    def _systems(self, reader: str) -> tuple[str, ...]:
        downstream = self.settings.downstream
        return downstream.nli_systems if reader == "nli" else downstream.timeqa_systems

    def _trained_on(self, subset: str) -> str:
        """RED's training part is the LDC's."""
        return "tbdense" if subset == "red" and not self.settings.red_train else subset


def _corpus(subset: str) -> str:
    return _CORPORA.get(subset, subset)
