"""Expanding a relation's wordings into question templates, and filling those in."""

import functools
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

import yaml

from timeloom.kg.names.spoken import Alias
from timeloom.kg.query import Asked, Constraint, Order, Query
from timeloom.kg.wordings import PREPOSITIONS, Wording
from timeloom.locations import resource_path
from timeloom.time.period import Granularity
from timeloom.time.spelling import spellings


class Shape(NamedTuple):
    """The parts of a query that decide its wording, apart from the relation."""

    asked: Asked
    constraint: Constraint | None
    anchored: bool
    order: Order | None
    granularity: Granularity

    @classmethod
    def of(cls, query: Query) -> "Shape":
        granularity = query.period.granularity if query.period else query.granularity
        return cls(
            query.asked, query.constraint, query.anchor is not None, query.order, granularity
        )


class _PartialFields(dict[str, str]):
    """Leaves a field that it has no value for in place, for a later pass."""

    def __missing__(self, key: str) -> str:
        return f"{{{key}}}"


@functools.cache
def _frames() -> dict[str, Any]:
    frames: dict[str, Any] = yaml.safe_load(resource_path("templates/frames.yaml").read_bytes())
    return frames


@functools.cache
def expand(wording: Wording, shape: Shape) -> list[str]:
    """Return a wording's templates for one shape of query.

    Their fields are s, o, anchor, date, who, whom, was_s and was_o.
    """
    agent, patient = ("s", "o") if "{o}" in wording.text else ("o", "s")
    if shape.asked == "time":
        slot = "time"
    else:
        asked_field = "s" if shape.asked == "subject" else "o"
        slot = "agent" if asked_field == agent else "patient"
    frames = _frames()["clauses"][wording.voice].get(slot, {})
    fields = _wording_fields(wording, patient)
    fields |= {"agent": f"{{{agent}}}", "was": f"{{was_{agent}}}", "order": shape.order or ""}
    when_words = _frames()["when"][shape.granularity] if slot == "time" else [""]
    clauses = []
    for frame in frames.get("ordered" if shape.order else "plain", []):
        if "{bare}" not in frame or "bare" in fields:
            clauses += [frame.format_map(_PartialFields(fields, when=when)) for when in when_words]
    if shape.constraint is None:
        return clauses
    constraints = list(_constraints(shape, as_agent=(wording.voice, slot) == ("active", "agent")))
    templates = []
    for clause, constraint in product(clauses, constraints):
        templates += [f"{clause} {constraint}", f"{constraint}, {clause}"]
    # "Who did X lay the blame on on 3 May?" is English, but nobody writes it.
    return [template for template in templates if not re.search(r"\b(\w+) \1\b", template)]


def _wording_fields(wording: Wording, patient: str) -> dict[str, str]:
    gap = f" {{{patient}}}"
    fields = {"base": wording.text, "base_gap": wording.text.replace(gap, "")}
    if wording.voice == "active":
        fields |= {"past": wording.past, "past_gap": wording.past.replace(gap, "")}
    bare, _, preposition = fields["base_gap"].rpartition(" ")
    if wording.text.endswith(gap) and preposition in PREPOSITIONS - {"as", "of"}:
        fields |= {"bare": bare, "preposition": preposition}
    return fields


def _constraints(shape: Shape, as_agent: bool) -> Iterator[str]:
    on_a_day = shape.constraint == "in" and shape.granularity == "day"
    values = _PartialFields(
        link="on" if on_a_day else str(shape.constraint), unit=shape.granularity
    )
    if not shape.anchored:
        kinds = ["date"]
    elif shape.constraint == "in":
        kinds = ["same"]
    else:
        kinds = ["anchor", "anchor_as_agent"] if as_agent else ["anchor"]
    for kind in kinds:
        yield from (frame.format_map(values) for frame in _frames()["constraints"][kind])


class Writer:
    """Puts queries into words."""

    def __init__(
        self, wordings: Mapping[str, Sequence[Wording]], aliases: Mapping[str, Sequence[Alias]]
    ) -> None:
        self._wordings, self._aliases = wordings, aliases
        self.templates = functools.cache(self._templates)

    def _templates(self, relation: str, shape: Shape) -> list[list[str]]:
        """Group the templates by wording, so that every wording is equally likely."""
        return [
            templates
            for wording in self._wordings[relation]
            if (templates := expand(wording, shape))
        ]

    def write(self, query: Query, who: str, rng: random.Random) -> str:
        template = rng.choice(rng.choice(self.templates(query.relation, Shape.of(query))))
        values = {"who": who, "whom": re.sub(r"^who\b", "whom", who)}
        for field, name in (("s", query.subject), ("o", query.object), ("anchor", query.anchor)):
            if name is not None:
                values[field], plural = rng.choice(self._aliases[name])
                values[f"was_{field}"] = "were" if plural else "was"
        if query.period:
            values["date"] = rng.choice(spellings(query.period))
        text = template.format_map(values)
        return f"{text[0].upper()}{text[1:]}?"
