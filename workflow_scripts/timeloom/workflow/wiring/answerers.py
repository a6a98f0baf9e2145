"""Which question answerers a run trains and scores, and which each is tested against."""

from dataclasses import dataclass, replace
from pathlib import Path

from timeloom.config import multitq as config
from timeloom.config.settings import Settings

HEADLINE = "multiqa"
DEFAULT_ENCODER = "questions"


@dataclass(frozen=True)
class AnswererExperiment:
    """One row of the results. `train`, `dev` and `scored` name sets of questions.

    It answers with the model of the experiment `model_of`, which by default is itself.
    """

    system: str
    architecture: config.Architecture
    settings: config.MultiQA
    linker: config.LinkingMethod
    train: str
    dev: str
    scored: tuple[str, ...]
    variant: str = "default"
    encoder: str = DEFAULT_ENCODER
    share: float = 1
    per_granularity: bool = False
    reference: str | None = None
    model_of: str | None = None

    @property
    def name(self) -> str:
        return self.system if self.variant == "default" else f"{self.system}.{self.variant}"

    @property
    def embedding(self) -> config.Embedding:
        return "complex" if self.architecture == "embedkgqa" else "tcomplex"

    @property
    def generated_test(self) -> str:
        return next(name for name in self.scored if name.endswith("test"))


def question_files(settings: Settings, folder: Path) -> dict[str, Path]:
    """Every set of questions by name. `folder` has the generated ones."""
    names = [f"{kind}{fold}" for kind in ("", "subsample_") for fold in ("train", "dev", "test")]
    files = {name: folder / f"{name}.json" for name in names}
    official = {
        "official": settings.official_questions,
        "official_train": settings.official_train,
        "official_dev": settings.official_dev,
    }
    return files | {name: file for name, file in official.items() if file}


def headline(settings: Settings) -> AnswererExperiment:
    train, dev = ("official_train", "official_dev") if settings.official_train else ("train", "dev")
    scored = ("dev", "test", "official") if settings.official_questions else ("dev", "test")
    return AnswererExperiment(
        HEADLINE, "multiqa", settings.multiqa, settings.linker.method, train, dev, scored
    )


def studies(settings: Settings) -> list[AnswererExperiment]:
    """Everything but the headline. Systems that are compared get the same questions and links."""
    studies, main = settings.studies, headline(settings)
    test_sets = tuple(name for name in main.scored if name != "dev")
    full = replace(main, scored=test_sets, reference=HEADLINE)
    experiments = _graph_baselines(full)
    for share in studies.train_shares:
        experiments.append(replace(full, variant=f"train_{share:g}", share=share))

    # The large language models are slow, so their comparison may use a subsample.
    compared = replace(full, reference=None)
    if studies.subsample:
        compared = replace(
            compared,
            variant="subsample",
            settings=main.settings.model_copy(update={"epochs": studies.subsample.epochs}),
            train="subsample_train",
            dev="subsample_dev",
            scored=tuple("subsample_test" if name == "test" else name for name in test_sets),
        )
        experiments += [compared, *_graph_baselines(compared)]
    language_models = [
        replace(
            compared,
            system=name,
            architecture="projection",
            encoder=f"baseline_{name}",
            reference=compared.name,
        )
        for name in studies.language_models
    ]
    experiments += language_models

    by_unit = replace(compared, variant="per_granularity", per_granularity=True)
    experiments += [by_unit, *_graph_baselines(by_unit)]
    if language_models:
        experiments.append(
            replace(
                language_models[-1],
                variant=by_unit.variant,
                per_granularity=True,
                reference=by_unit.name,
            )
        )
    if studies.compare_linkers:
        experiments += [
            replace(
                full,
                variant=f"{method}_linker",
                linker=method,
                scored=compared.scored,
                model_of=HEADLINE,
                reference=None if method == main.linker else HEADLINE,
            )
            for method in ("words", "ner")
        ]
    return experiments


def _graph_baselines(multiqa: AnswererExperiment) -> list[AnswererExperiment]:
    """The baselines that read graph embeddings, each trained as this MultiQA is."""
    names: tuple[config.Architecture, ...] = ("cronkgqa", "embedkgqa")
    return [
        replace(multiqa, system=name, architecture=name, reference=multiqa.name) for name in names
    ]
