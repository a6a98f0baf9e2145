"""The exports of the event databases GDELT, ACLED and UCDP, as they are downloaded."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from timeloom.config.settings import Role
from timeloom.kg.cameo import CODE_HEADINGS, with_cameo_labels
from timeloom.kg.headings import (
    Patterns,
    find_candidates,
    heading_keys,
    matching,
    normalised,
    one_column_each,
)
from timeloom.kg.layout import CellReader, Layout, Part, column_parts
from timeloom.storage.delimited import Row

# ICEWS's name for a party that the report doesn't name.
UNSPECIFIED_ACTOR = "Unspecified Actor"

_TYPES_OF_VIOLENCE = {
    "1": "state-based conflict",
    "2": "non-state conflict",
    "3": "one-sided violence",
}
# UCDP and ACLED label events by nouns, and list the two sides of a fight in no telling order.
FIGHTS = ("state-based conflict", "non-state conflict", "Armed clash", "Battles")
EVENT_VERBS = dict.fromkeys(FIGHTS, ("fought", "clashed with")) | {
    "one-sided violence": ("attacked",),
    "Violence against civilians": ("attacked",),
    "Abduction/forced disappearance": ("abducted", "kidnapped"),
    "Arrests": ("arrested",),
}


class _Export(NamedTuple):
    """A table is this export if it has a column for each role in `patterns`."""

    name: str
    patterns: Patterns


_EXPORTS = (
    _Export(
        "GDELT",
        {
            "subject": ("actor1name", "actor1code"),
            "relation": CODE_HEADINGS,
            "object": ("actor2name", "actor2code"),
            "date": ("sqldate", "day|date|eventdate"),
        },
    ),
    _Export(
        "ACLED",
        {
            "subject": ("actor1",),
            "relation": ("subeventtype", "eventtype"),
            "object": ("actor2",),
            "date": ("eventdate",),
        },
    ),
    _Export(
        "UCDP",
        {
            "subject": ("sidea",),
            "relation": ("typeofviolence",),
            "object": ("sideb",),
            "start": ("datestart",),
            "end": ("dateend",),
        },
    ),
)


def _gdelt_columns(version: int) -> list[str]:
    actor = "Code Name CountryCode KnownGroupCode EthnicCode Religion1Code Religion2Code"
    actor += " Type1Code Type2Code Type3Code"
    place = f"Type FullName CountryCode ADM1Code {'ADM2Code' * (version == 2)} Lat Long FeatureID"
    event = "IsRootEvent EventCode EventBaseCode EventRootCode QuadClass GoldsteinScale"
    event += " NumMentions NumSources NumArticles AvgTone"
    return [
        *("GLOBALEVENTID", "SQLDATE", "MonthYear", "Year", "FractionDate"),
        *(f"Actor{number}{name}" for number in (1, 2) for name in actor.split()),
        *event.split(),
        *(f"{of}Geo_{name}" for of in ("Actor1", "Actor2", "Action") for name in place.split()),
        *("DATEADDED", "SOURCEURL"),
    ]


# GDELT 1 has had its last column since April 2013, and joined files have rows of both widths.
_GDELT_HEADERS = {57: _gdelt_columns(1), 58: _gdelt_columns(1), 61: _gdelt_columns(2)}


def gdelt_header(cells: Sequence[str]) -> list[str] | None:
    """Return the header that GDELT's files lack, if this is one of their rows."""
    # A row may end in a stray tab.
    names = _GDELT_HEADERS.get(len(cells)) or _GDELT_HEADERS.get(len(cells) - 1)
    # After its id, a row has one date as a day, as a month and as a year.
    is_gdelt = names and re.fullmatch(r"\d+ ((\d{4})\d\d)\d\d \1 \2", " ".join(cells[:4]))
    return names if is_gdelt else None


def _export_of(names: Sequence[str]) -> _Export | None:
    keys = heading_keys(names)
    for export in _EXPORTS:
        if all(matching(keys, patterns) for patterns in export.patterns.values()):
            return export
    return None


def is_export(names: Sequence[str]) -> bool:
    return _export_of(names) is not None


def export_layout(
    path: Path, names: list[str], rows: list[Row], requested: Mapping[Role, str]
) -> Layout:
    """Return the layout of a table whose headings are those of an export."""
    export = _export_of(names)
    assert export
    candidates = find_candidates(names, requested, export.patterns)
    parts = column_parts(names, one_column_each(path, names, candidates, requested))
    layout = Layout(export.name, names, rows, parts)
    if export.name == "GDELT":
        return with_cameo_labels(path, _as_gdelt(layout))
    return _as_ucdp(layout) if export.name == "UCDP" else layout


def _as_gdelt(layout: Layout) -> Layout:
    actor = layout.parts["subject"]
    subject = actor._replace(read=lambda cells: actor.read(cells).strip() or UNSPECIFIED_ACTOR)
    added: dict[str, CellReader] = {}
    if place := _column(layout, "actiongeofullname"):
        # The codes are FIPS's, which few people know, but a place's name ends in its country.
        added["country"] = lambda cells: place.read(cells).rpartition(",")[2].strip()
    note = f"Where {actor.heading} is blank, the subject is {UNSPECIFIED_ACTOR}."
    return replace(layout, parts=layout.parts | {"subject": subject}, added=added, notes=[note])


def _as_ucdp(layout: Layout) -> Layout:
    parts, added = dict(layout.parts), {}
    kind = parts["relation"]
    if normalised(kind.heading) == "typeofviolence":
        parts["relation"] = kind._replace(
            read=lambda cells: _TYPES_OF_VIOLENCE.get(kind.read(cells).strip(), kind.read(cells))
        )
    parts.setdefault("kind", Part.fixed("event"))
    notes = ["Each event happened at some time between its two dates."]
    if (best := _column(layout, "best(est)?")) and not _column(layout, "fatalities"):
        added["fatalities"] = best.read
        notes.append(
            f"The column fatalities repeats {best.heading!r}, the best estimate of deaths."
        )
    return replace(layout, parts=parts, added=added, notes=notes)


def _column(layout: Layout, pattern: str) -> Part | None:
    positions = matching(heading_keys(layout.names), [pattern])
    return Part.column(layout.names, positions[0]) if positions else None
