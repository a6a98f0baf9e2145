"""From a preset and the user's overrides to validated settings."""

import difflib
import functools
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from timeloom.config.base import Preset
from timeloom.config.doctime import GraphSet, Network
from timeloom.config.multitq import Architecture
from timeloom.config.settings import Settings
from timeloom.errors import InputError
from timeloom.locations import resource_path

Model = TypeVar("Model", bound=BaseModel)
# These paths reach their steps as options, which Snakemake doesn't read.
_OPTION_PATHS = ("brat", "dates", "documents", "mirror")


def load_settings(*layers: Mapping[str, Any]) -> Settings:
    """The preset that `layers` name, with each on top in turn. A null top-level key is unset."""
    overrides: dict[str, Any] = functools.reduce(_merged, layers, {})
    given = {
        key: value
        for key, value in _with_nulls(overrides).items()
        if value is not None or key not in Settings.model_fields
    }
    preset = given.get("preset", "sample")
    if preset not in get_args(Preset):
        choices = ", ".join(get_args(Preset))
        raise InputError(f"Bad configuration:\n  preset: {preset!r} is not one of {choices}")
    values = yaml.safe_load((resource_path("presets") / f"{preset}.yaml").read_text("utf-8"))
    values["results"] = f"results/{preset}"
    if preset != "sample" and os.environ.get("TIMELOOM_MIRROR"):
        values["mirror"] = os.environ["TIMELOOM_MIRROR"]
    settings = validate(Settings, _merged(values, given))
    if conflicts := "".join(f"\n  {conflict}" for conflict in _conflicts(settings)):
        raise InputError(f"Bad configuration:{conflicts}")
    return settings


def _with_nulls(value: Any) -> Any:
    """`--config` and the reader of config.yaml pass YAML's null on as a word."""
    if isinstance(value, Mapping):
        return {key: _with_nulls(inner) for key, inner in value.items()}
    return None if value in ("null", "Null", "NULL", "~", "") else value


def _conflicts(settings: Settings) -> Iterator[str]:
    """What is wrong with keys that are each valid alone."""
    for key, value in settings:
        if isinstance(value, Path) and key not in _OPTION_PATHS and "{" in str(value):
            yield f"{key}: Snakemake takes braces for wildcards; choose a name without them"
    if settings.graph and settings.facts:
        yield "graph: it and `facts` each name the graph; keep one"
    elif settings.graph and settings.preset == "sample":
        yield "graph: the sample preset downloads no graph; add preset=cpu"
    for key in ("official_questions", "official_train"):
        if getattr(settings, key) and settings.preset == "sample" and not settings.facts:
            yield (
                f"{key}: the sample's fictional graph can't answer them; add preset=cpu, or your"
                " own facts"
            )
    if bool(settings.official_train) != bool(settings.official_dev):
        yield "official_train: it and `official_dev` go together; give both"
    official = [settings.official_train, settings.official_dev, settings.official_questions]
    files = [file.resolve() for file in official if file]
    if len(set(files)) < len(files):
        yield "official_train: it, `official_dev` and `official_questions` must be different files"
    yield from _document_conflicts(settings)
    taken = {"ask", *get_args(Architecture)} - {"projection"}
    for key, names in (
        ("studies.language_models", settings.studies.language_models),
        ("predictions", settings.predictions),
    ):
        for name in names:
            if name.lower() in taken:
                yield f"{key}.{name}: another system has that name; choose another"
            taken.add(name.lower())
    for name, sets in settings.predictions.items():
        if "official" in sets and not settings.official_questions:
            yield f"predictions.{name}.official: set `official_questions` to score them against"


def _document_conflicts(settings: Settings) -> Iterator[str]:
    if settings.tdt_sentences and settings.preset == "sample":
        yield "tdt_sentences: the sample preset doesn't download TDT's trees; add preset=cpu"
    results = settings.results.resolve()
    for key in ("brat", "documents"):
        if (folder := getattr(settings, key)) and folder.resolve().is_relative_to(results):
            yield f"{key}: a run overwrites its results, and your work with them; copy it out"
        elif folder and results.is_relative_to(folder.resolve()):
            yield f"{key}: the results would lie in that folder, and be read as part of the corpus"
    for key in ("date", "dates"):
        if getattr(settings, key) and not settings.documents:
            yield f"{key}: set `documents` to the folder that it is for"
    for corpus, key in (("tdt", "tdt_sentences"), ("brat", "brat")):
        uses = [f"annotations.{corpus}"] if corpus in settings.annotations else []
        for name, sets in settings.predictions.items():
            uses += [f"predictions.{name}.{split}" for split in sets if split.startswith(corpus)]
        if uses and not getattr(settings, key):
            yield f"{uses[0]}: set `{key}` to give that corpus"
    for name, sets in settings.predictions.items():
        if name.lower() in get_args(Network) and set(sets) & set(get_args(GraphSet)):
            yield f"predictions.{name}: another parser has that name; choose another"


def validate(model: type[Model], values: Mapping[str, Any]) -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        problems = "".join(f"\n  {_describe(model, problem)}" for problem in error.errors())
        raise InputError(f"Bad configuration:{problems}") from None


def _merged(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in overrides.items():
        both_sections = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], value) if both_sections else value
    return merged


def _describe(model: Any, problem: ErrorDetails) -> str:
    *sections, key = (str(part) for part in problem["loc"])
    name = ".".join([*sections, key])
    if problem["type"] != "extra_forbidden":
        reason = problem["msg"].removeprefix("Value error, ")
        return f"{name}: {reason} (got {problem['input']!r})"
    for section in sections:
        annotation = model.model_fields[section].annotation
        model = next(iter(get_args(annotation)), annotation)
    near = difflib.get_close_matches(key, model.model_fields, n=1)
    return f"{name}: unknown key" + (f"; did you mean {near[0]}?" if near else "")
