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
class Trial:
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

    def varied(self, variant: str, **changes: Any) -> "Trial":
        """To be tested against this one, which it is if nothing changes."""
        settings = config.DocTime(**self.settings.model_dump() | changes)
        if settings == self.settings:
            return self
        return Trial(self.corpus, settings, variant, reference=self.name)


def graph_corpora(settings: Settings) -> list[str]:
    return ["tdg", *["tdt"] * bool(settings.tdt_sentences), *["brat"] * bool(settings.brat)]


def headlines(settings: Settings) -> list[Trial]:
    """The configured parser on every corpus, and beside it the paper's on TDG."""
    defaults = [Trial(corpus, settings.doctime) for corpus in graph_corpora(settings)]
    return _distinct([*defaults, _paper(defaults[0])])


def studies(settings: Settings) -> list[Trial]:
    """Seeds, baselines and the paper's architecture on every corpus, and ablations on TDG."""
    chosen, trials = settings.studies, []
    for corpus in graph_corpora(settings):
        default = Trial(corpus, settings.doctime)
        trials += [_paper(default), *_repeats(default, chosen.parser_seeds)]
        trials += [
            default.varied("default", network=name, **_NO_PARTS | _NO_ADDITIONS | _BASELINES[name])
            for name in chosen.parser_baselines
            if name != default.system
        ]
    default = Trial("tdg", settings.doctime)
    ablations = _ablations(default)
    trials += _repeats(_paper(default), chosen.parser_seeds)
    trials += [ablations[name] for name in chosen.parser_ablations]
    built = {trial.name for trial in headlines(settings)}
    return [trial for trial in _distinct(trials) if trial.name not in built]


def _paper(default: Trial) -> Trial:
    return default.varied(PAPER, **_PAPER_PARTS, **_NO_ADDITIONS)


def _repeats(trial: Trial, seeds: int) -> list[Trial]:
    return [replace(trial, repeat=repeat, reference=None) for repeat in range(1, seeds)]


def _ablations(default: Trial) -> dict[str, Trial]:
    """The paper's take a part from its architecture. Ours take an addition from the default."""
    graphs, cues = get_args(config.WordGraph), default.settings.cues
    of_paper: dict[str, dict[str, Any]] = {
        "no_unet": {"unet": False},
        **{f"no_{name}": {"graphs": [g for g in graphs if g != name]} for name in graphs},
        **{f"{name}_loss": {"loss": name} for name in ("whole_graph", "pairwise")},
    }
    of_default: dict[str, dict[str, Any]] = {
        f"no_{name}": {"cues": [cue for cue in cues if cue != name]}
        for name in ("paragraphs", "grammar", "dates", "likeness")
    }
    of_default |= {
        "no_node_context": {"node_context": False},
        "one_member": {"members": 1},
        "one_member_with_paper_parts": {"members": 1, **_PAPER_PARTS},
    }
    bases = ((_paper(default), of_paper), (default, of_default))
    return {name: base.varied(name, **own) for base, all_ in bases for name, own in all_.items()}


def _distinct(trials: list[Trial]) -> list[Trial]:
    return list({trial.name: trial for trial in trials}.values())
