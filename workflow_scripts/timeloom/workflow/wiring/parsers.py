"""Which temporal dependency parsers a run trains and scores, and which each is tested against."""

from dataclasses import dataclass, replace
from typing import Any, get_args

from timeloom.config import doctime as config
from timeloom.config.settings import Settings

PAPER = "paper_architecture"

_PAPER_PARTS = {
    "network": "doctime",
    "graphs": get_args(config.WordGraph),
    "graph_learning": True,
    "unet": True,
    "loss": "path",
}
_NO_ADDITIONS = {"members": 1, "cues": ("distances",), "node_context": False}
_NO_PARTS = {"graphs": (), "graph_learning": False, "unet": False, "loss": "pairwise"}
# Without a transformer, a preset's settings for tuning one don't apply.
_FROM_SCRATCH = {"tuned_layers": 0, "schedule": "linear", "batch_size": 2}
_BASELINES: dict[config.Baseline, dict[str, Any]] = {
    "majority": _FROM_SCRATCH,
    "logistic": _FROM_SCRATCH | {"cues": ("distances", "grammar"), "learning_rate": 0.03},
    "bilstm": _FROM_SCRATCH | {"learning_rate": 0.003},
    "bert": {},
}


@dataclass(frozen=True)
class ParserExperiment:
    """One parser on one corpus. `repeat` counts the seeds after the run's own."""

    corpus: str
    settings: config.DocTime
    variant: str = "default"
    repeat: int = 0
    reference: str | None = None

    @property
    def system(self) -> str:
        return self.settings.network

    @property
    def name(self) -> str:
        """The configured parser goes by its corpus alone, whatever its network."""
        label = self.system if self.reference and self.variant == "default" else self.variant
        parts = [self.corpus, label, f"repeat{self.repeat}"]
        return ".".join(part for part in parts if part not in ("default", "repeat0"))

    @property
    def reads_annotations(self) -> bool:
        graphs, cues = self.settings.graphs, self.settings.cues
        return "syntactic" in graphs or "semantic" in graphs or "annotations" in cues

    def varied(self, variant: str, **changes: Any) -> "ParserExperiment":
        """A variant that is tested against this parser, or this parser if nothing changes."""
        settings = config.DocTime(**self.settings.model_dump() | changes)
        if settings == self.settings:
            return self
        return ParserExperiment(self.corpus, settings, variant, reference=self.name)


def graph_corpora(settings: Settings) -> list[str]:
    corpora = ["tdg"]
    if settings.tdt_sentences:
        corpora.append("tdt")
    if settings.brat:
        corpora.append("brat")
    return corpora


def headlines(settings: Settings) -> list[ParserExperiment]:
    """The configured parser on every corpus, and beside it the paper's on TDG."""
    defaults = [ParserExperiment(corpus, settings.doctime) for corpus in graph_corpora(settings)]
    return _distinct([*defaults, _paper(defaults[0])])


def studies(settings: Settings) -> list[ParserExperiment]:
    """Seeds, baselines and the paper's architecture on every corpus, and ablations on TDG."""
    studies, experiments = settings.studies, []
    for corpus in graph_corpora(settings):
        default = ParserExperiment(corpus, settings.doctime)
        experiments += [_paper(default), *_repeats(default, studies.parser_seeds)]
        experiments += [
            default.varied("default", network=name, **_NO_PARTS | _NO_ADDITIONS | _BASELINES[name])
            for name in studies.parser_baselines
            if name != default.system
        ]
    default = ParserExperiment("tdg", settings.doctime)
    ablations = _ablations(default)
    experiments += _repeats(_paper(default), studies.parser_seeds)
    experiments += [ablations[name] for name in studies.parser_ablations]
    built = {experiment.name for experiment in headlines(settings)}
    return [experiment for experiment in _distinct(experiments) if experiment.name not in built]


def _paper(default: ParserExperiment) -> ParserExperiment:
    return default.varied(PAPER, **_PAPER_PARTS, **_NO_ADDITIONS)


def _repeats(experiment: ParserExperiment, seeds: int) -> list[ParserExperiment]:
    return [replace(experiment, repeat=repeat, reference=None) for repeat in range(1, seeds)]


def _ablations(default: ParserExperiment) -> dict[str, ParserExperiment]:
    """Each removes one part from the paper's architecture, or one addition from our default."""
    graphs, cues = get_args(config.WordGraph), default.settings.cues
    of_paper: dict[str, dict[str, Any]] = {
        "no_unet": {"unet": False},
        "whole_graph_loss": {"loss": "whole_graph"},
        "pairwise_loss": {"loss": "pairwise"},
    }
    for removed in graphs:
        of_paper[f"no_{removed}"] = {"graphs": [graph for graph in graphs if graph != removed]}
    of_default: dict[str, dict[str, Any]] = {
        f"no_{name}": {"cues": [cue for cue in cues if cue != name]}
        for name in ("paragraphs", "grammar", "dates", "likeness")
    }
    of_default |= {
        "no_node_context": {"node_context": False},
        "one_member": {"members": 1},
        "one_member_with_paper_parts": {"members": 1, **_PAPER_PARTS},
    }
    paper = _paper(default)
    ablations = {name: paper.varied(name, **changes) for name, changes in of_paper.items()}
    ablations |= {name: default.varied(name, **changes) for name, changes in of_default.items()}
    return ablations


def _distinct(experiments: list[ParserExperiment]) -> list[ParserExperiment]:
    return list({experiment.name: experiment for experiment in experiments}.values())
