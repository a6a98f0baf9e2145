"""Matching a table's headings to the parts of a fact."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from timeloom.config.settings import Role
from timeloom.errors import InputError

# For each role, patterns of normalised headings. A later one counts only if no earlier one matches.
Patterns = Mapping[Role, Sequence[str]]
Candidates = dict[Role, list[int]]

WHEN = "(date|time|datetime|timestamp|dt|ts|day|at|on)"
_PREFIX = "(term|valid|event|period|effective|contract|tenure|office)?"
_START, _END = "(start|started|begin|began)", "(end|ended|finish|finished|stop)"
# Each role has headings that can mean nothing else, and then weaker ones. Beside a column
# "subject", for example, "source" says where the fact comes from.
FACT_HEADINGS: Patterns = {
    "subject": (
        "subject|subj|head|headentity|sourcename",
        "source|s|actor|sidea",
        "actor1(name)?",
    ),
    "relation": (
        "relation|predicate|rel|eventtext",
        "event|action|verb|property|r|p|typeofviolence",
        "subeventtype",
        "eventtype|relationship|relationtype",
    ),
    "object": ("object|obj|tail|tailentity|targetname", "target|o|sideb", "actor2(name)?"),
    "date": ("date|eventdate|timestamp|datetime", "time|when|day|year|t"),
    "start": (
        f"{_PREFIX}{WHEN}?{_START}{WHEN}?|(valid|effective|date)from|fromdate",
        f"from|since|({_START}|from)year|year({_START}|from)",
    ),
    "end": (
        f"{_PREFIX}{WHEN}?{_END}{WHEN}?|(valid|effective|date)(to|until|thru|through)|(to|until)date",
        f"to|until|till|through|({_END}|to)year|year({_END}|to)",
    ),
}
_FINER_THAN_A_YEAR = re.compile(r"\bdate\b")


def named(nouns: str) -> str:
    """Return the pattern of these nouns' headings: "Company", "Company name", "Name of company"."""
    return f"(nameof(the)?)?({nouns})s?((full)?name)?"


def normalised(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def spaced_words(name: str) -> str:
    return " ".join(re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name).split())


def heading_keys(names: Sequence[str]) -> dict[int, str]:
    """Return what to match for each column: its normalised heading, without a remark in brackets.

    Wikidata gives an id under `person` and its name under `personLabel`. The label then stands for
    the person, and the id is left out.
    """
    keys = [normalised(re.sub(r"\(.*\)|\[.*\]", "", name)) for name in names]
    return {
        position: key.removesuffix("label")
        for position, key in enumerate(keys)
        if f"{key}label" not in keys
    }


def matching(keys: Mapping[int, str], patterns: Sequence[str]) -> list[int]:
    """Return the columns that match the first pattern which any column matches."""
    for pattern in patterns:
        if found := [position for position, key in keys.items() if re.fullmatch(pattern, key)]:
            return found
    return []


def find_candidates(
    names: Sequence[str], requested: Mapping[Role, str], patterns: Patterns
) -> Candidates:
    """Return, for each role, the positions of the headings that could mean it."""
    headings = [normalised(name) for name in names]
    candidates = {
        role: [position for position, name in enumerate(headings) if name == normalised(wanted)]
        for role, wanted in requested.items()
    }
    settled = set(requested)
    if "date" in requested:
        settled |= {"start", "end"}
    if "start" in requested:
        settled.add("date")
    for role in patterns:
        if role not in settled:
            candidates[role] = matching(free_columns(names, candidates), patterns[role])
    return candidates


def free_columns(names: Sequence[str], candidates: Candidates) -> dict[int, str]:
    """Return the keys of the columns that no role has claimed."""
    taken = {position for positions in candidates.values() for position in positions}
    return {position: key for position, key in heading_keys(names).items() if position not in taken}


def one_column_each(
    path: Path, names: Sequence[str], candidates: Candidates, requested: Mapping[Role, str]
) -> dict[Role, int]:
    """Return the column of each role that has one, or raise InputError if a role has several."""
    for role, name in requested.items():
        if not candidates[role]:
            raise InputError(f"{path} has no column {name!r} for the {role}. {column_list(names)}")
    candidates = dict(candidates)
    dates = candidates.get("date", [])
    years = [position for position in dates if normalised(names[position]) == "year"]
    if years and "date" not in requested:
        # A column of years often stands beside the full dates, to sort and filter by.
        if candidates.get("start"):
            candidates["date"] = [position for position in dates if position not in years]
        else:
            candidates["date"] = dates + [
                position
                for position in free_columns(names, candidates)
                if _FINER_THAN_A_YEAR.search(spaced_words(names[position]).casefold())
            ]
    if candidates.get("date") and candidates.get("start"):
        candidates["date"] = candidates["date"] + candidates.pop("start")
    for role, positions in candidates.items():
        if len(positions) > 1:
            rivals = " and ".join(repr(names[position]) for position in positions)
            raise InputError(
                f"{path}: the columns {rivals} could each be the {role}. Choose one with"
                f" `columns`, such as {role}={names[positions[0]]}."
            )
    columns = {role: positions[0] for role, positions in candidates.items() if positions}
    if "date" in columns and "end" in columns:
        columns["start"] = columns.pop("date")
    return columns


def column_list(names: Sequence[str]) -> str:
    return f"Its columns: {', '.join(name for name in names if name)}."
