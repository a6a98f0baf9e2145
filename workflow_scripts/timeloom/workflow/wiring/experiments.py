"""Which question answerers a run trains and scores, and which each is tested against."""

from dataclasses import dataclass, replace
from pathlib import Path

from timeloom.config import multitq as config
from timeloom.config.settings import Settings

HEADLINE = "multiqa"
DEFAULT_ENCODER = "questions"


@dataclass(frozen=True)
class Experiment:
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
    given = {
        "official": settings.official_questions,
        "official_train": settings.official_train,
        "official_dev": settings.official_dev,
    }
    return files | {name: file for name, file in given.items() if file}


def headline(settings: Settings) -> Experiment:
    train, dev = ("official_train", "official_dev") if settings.official_train else ("train", "dev")
    scored = ("dev", "test", *["official"] * bool(settings.official_questions))
    return Experiment(
        HEADLINE, "multiqa", settings.multiqa, settings.linker.method, train, dev, scored
    )


def studies(settings: Settings) -> list[Experiment]:
    """Everything but the headline. Systems that are compared get the same questions and links."""
    chosen, main = settings.studies, headline(settings)
    full = replace(main, scored=main.scored[1:], reference=HEADLINE)
    experiments = _graph_baselines(full)
    experiments += [replace(full, variant=f"train_{s:g}", share=s) for s in chosen.train_shares]
    compared = replace(full, reference=None)
    if chosen.subsample:
        compared = replace(
            compared,
            variant="subsample",
            settings=main.settings.model_copy(update={"epochs": chosen.subsample.epochs}),
            train="subsample_train",
            dev="subsample_dev",
            scored=("subsample_test", *full.scored[1:]),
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
        for name in chosen.language_models
    ]
    split_up = replace(compared, variant="per_granularity", per_granularity=True)
    experiments += [*language_models, split_up, *_graph_baselines(split_up)]
    experiments += [
        replace(last, variant=split_up.variant, per_granularity=True, reference=split_up.name)
        for last in language_models[-1:]
    ]
    if chosen.compare_linkers:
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


def _graph_baselines(multiqa: Experiment) -> list[Experiment]:
    names: tuple[config.Architecture, ...] = ("cronkgqa", "embedkgqa")
    return [replace(multiqa, system=n, architecture=n, reference=multiqa.name) for n in names]
