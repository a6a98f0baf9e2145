"""Tables of terms of office, employment and membership.

A row is a state from the person to the organisation, and its relation is the role as written. If
the table has no role, the relation follows from the headings. If it has no organisation, the role
is the object of "position held", as in Wikidata.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from timeloom.config.settings import Role
from timeloom.errors import InputError
from timeloom.kg.headings import (
    FACT_HEADINGS,
    WHEN,
    Candidates,
    column_list,
    find_candidates,
    free_columns,
    heading_keys,
    matching,
    named,
    one_column_each,
    spaced_words,
)
from timeloom.kg.layout import Layout, Part, column_cells, column_parts
from timeloom.kg.term_dates import dates_by_content, holds_spans, span_parts
from timeloom.storage.delimited import Row

_WORKS_AT, _POSITION_HELD = "works at", "position held"


def _qualified(nouns: str) -> str:
    """Allow any word before a noun, as in "Current role", unless it points away from this term."""
    return f"(?!prev|prior|former|past|next|later|parent|other|home|birth).+({nouns})(name)?"


def _dated(words: str) -> str:
    """Allow a date's other headings: "Hired", "Date hired", "Hire year" and "Date of hire"."""
    unit = f"({WHEN}|year|yr|month|season|in)"
    return f"({unit}(of)?)?({_TERM}(of)?)?({words})(of)?{_TERM}?{unit}?"


_TERM = (
    "(term|tenure|office|inoffice|termofoffice|post|role|position|job|employment|service|reign"
    "|mandate|membership|appointment|contract|spell|stint|served|active|held|club|company|board)"
)
_STAFF = "employee|staff(member)?|worker|officer|executive|official|appointee|professor|researcher"
_PLAYERS = "player|athlete|footballer|cricketer|driver|rider"
_STUDENTS = "student|alumnus|alumni|graduate|pupil"
PEOPLE = (
    f"{_STAFF}|{_PLAYERS}|{_STUDENTS}|person|people|individual|(board)?member|politician|musician"
    "|(office|post|position|title)?holder|incumbent|legislator|human|who"
)
# A column of people may be headed by the post that they all held.
_POSTS = (
    "(vice|deputy|acting|assistant|chief|head|general|managing|executive|prime|first|lord)*"
    "(president|minister|premier|chancellor|governor|mayor|monarch|king|queen|emperor|pope|bishop"
    "|senator|mp|mep|councill?or|speaker|secretary|ambassador|commissioner|judge|justice|leader"
    "|c[efot]o|chiefexecutive(officer)?|chair(man|woman|person)?|director|trustee|treasurer|partner"
    "|manager|coach|captain|editor(inchief)?|conductor|dean|rector|principal|provost|commander"
    "|headof(state|government)|headteacher|owner)"
)
_ROLES = (
    named("(job|officer|board|staff)?(role|position|post)(held|title)?|jobtitle|officeheld"),
    named("job|designation|appointment|(official|business|office)title"),
    named("title"),
    named("office|portfolio"),
    named("function|capacity|rank|occupation|profession"),
    _qualified("role|position|jobtitle"),
)
_TEAMS = "club|team|franchise|squad"
_GROUPS = "committee|board|council|band|group|association|society|union|chamber|house|parliament"
_SCHOOLS = "university|school|college|almamater|educatedat"
_SEATS = "constituency|district|ward|seat|riding|electorate"
_PARTIES = "(political)?party"
ORGANISATIONS = (
    named(
        "(employing)?(organi[sz]ation|org|company)|companies|employer|firm|corporation|business"
        "|institution|workplace|legalentity"
    ),
    named("club|franchise|bank|charity|agency|hospital|museum|orchestra|newspaper|studio|issuer"),
    named(f"{_SCHOOLS}|institute|lab(oratory)?|entity|body|of|at"),
    named(f"ministry|department|dept|faculty|court|{_GROUPS}"),
    named("team|squad|division|unit|branch|affiliation"),
    named(_SEATS),
    _qualified("company|employer|organi[sz]ation|institution|club|team|department|committee"),
)
# A place is what a role is "of", if there is no organisation: the mayor of Oslo.
PLACES = tuple(
    map(
        named,
        ("city|town|municipality|diocese", "state|province|county", "(host)?country|jurisdiction"),
    )
)
# The dates choose first, since `Appointment` is a role only beside another start.
_TERM_HEADINGS: Mapping[Role, Sequence[str]] = {
    "start": (
        *FACT_HEADINGS["start"],
        _dated("start(ed|ing|s)?|beg[ia]n(ning|s)?|from|since|(took|assumed|entered)(up)?"),
        _dated("join(ed|ing)?|hired?|appointed|appointment|commence(d|ment)|entry|arriv(ed|al)"),
        _dated("inaugurat(ed|ion)|swornin|accession|acceded|enrol+(ed|ment)|signed|first(day)?"),
        _dated("elected|effective"),
    ),
    "end": (
        *FACT_HEADINGS["end"],
        _dated("end(ed|ing|s)?|finish(ed)?|to|until|till|left|leav(e|ing)|vacated|steppeddown"),
        _dated("resign(ed|ation)|terminat(ed|ion)|depart(ed|ure)|exit(ed)?|ceased|cessation"),
        _dated("separat(ed|ion)|retire(d|ment)|released|dismissed|graduat(ed|ion)|last(day)?"),
        _dated("expir(y|ed|es|ation)"),
    ),
    "subject": (
        FACT_HEADINGS["subject"][0],
        "(full|display|legal)?name",
        named(PEOPLE),
        named(_POSTS),
        "item|actor|candidate|(emp|exec)(full)?name",
        _qualified("person|employee|officer|holder|fullname"),
    ),
    "relation": _ROLES,
    "object": (FACT_HEADINGS["object"][0], *ORGANISATIONS),
}
_SPANS = (
    f"(years|dates|period|time)(of|in|at)?{_TERM}?|{_TERM}(years|dates|period)|fromto",
    "term(ofoffice|inoffice)?|tenure|reign|inoffice|served|spell|stint",
)
_FIRST_NAMES, _LAST_NAMES = "(first|given|fore)names?|first", "(last|family|sur)name|last"
_IN_OFFICE = re.compile(r"office|reign|inaugurat|sworn|elected")
_ID = re.compile(r"[A-Za-z]{0,3}-?\d+|<?https?://\S+|wd:\w+")
_HONORIFIC = re.compile(r"(?:mrs?|ms|miss|mx|dr|prof|sir|dame|lord|lady|rev|hon)\.?", re.IGNORECASE)


def term_candidates(names: Sequence[str], requested: Mapping[Role, str]) -> Candidates:
    """Return the columns that could be the person, the role, the organisation and the dates."""
    candidates = find_candidates(names, requested, _TERM_HEADINGS)
    free = free_columns(names, candidates)
    if candidates["relation"] or _heads(names, candidates["subject"], named(_POSTS)):
        candidates["object"] = candidates["object"] or matching(free, PLACES)
    else:
        candidates["object"] = candidates["object"] or matching(free, [named(_PARTIES)])
    if not candidates.get("start") and "date" not in requested:
        candidates["start"] = matching(free, _SPANS)
        if not candidates["start"]:
            candidates["date"] = matching(free, FACT_HEADINGS["date"])
    return candidates


def terms_layout(
    path: Path, names: list[str], rows: list[Row], requested: Mapping[Role, str]
) -> Layout | None:
    """Return the layout of a table of terms, or None for any other table."""
    candidates, full_name = _candidates_by_content(names, rows, requested)
    by_dates = dates_by_content(names, rows, candidates)
    candidates |= by_dates
    is_dated = candidates.get("start") or (candidates.get("date") and candidates["relation"])
    if not (candidates["subject"] or full_name) or not is_dated:
        return None
    # With a column such as `Action` and no role, the rows name their own relations.
    if not candidates["relation"] and matching(heading_keys(names), FACT_HEADINGS["relation"]):
        return None
    if not candidates["relation"] and not candidates["object"] and not full_name:
        candidates["object"] = _only_other_names(names, rows, candidates)
    columns = one_column_each(path, names, candidates, requested)
    all_keys = heading_keys(names)
    keys = {role: all_keys.get(position, "") for role, position in columns.items()}
    parts = column_parts(names, columns)
    if full_name:
        parts["subject"] = full_name
    if "date" in parts:
        if "object" not in parts:
            return None
        heading = parts["date"].heading
        raise InputError(
            f"{path} seems to list terms of office, but has only one date, {heading!r}. If the"
            f" terms began then, set `columns` to start={heading}."
        )
    if not _complete_triple(path, names, parts, keys):
        return None
    notes = [
        f"{parts[role].heading!r} is taken as the {role}, by its dates."
        for role in by_dates
        if role in parts
    ]
    if "end" not in parts:
        is_span = matching({0: keys["start"]}, _SPANS) or holds_spans(rows, columns["start"])
        parts |= span_parts(parts["start"]) if is_span else {"end": Part.fixed("")}
    return Layout("terms", names, rows, parts, notes=notes, start_may_be_unknown=True)


def _candidates_by_content(
    names: list[str], rows: list[Row], requested: Mapping[Role, str]
) -> tuple[Candidates, Part | None]:
    """Return the candidates, and the person's name if it is split over two columns.

    Blank columns, and those of ids or of titles such as "Dr", give way to any other candidate.
    """
    misleading = {
        position
        for position in range(len(names))
        if all(_HONORIFIC.fullmatch(cell) for cell in column_cells(rows, position))
    }
    candidates = term_candidates(names, requested)
    parties: list[Role] = [
        role for role in ("subject", "relation", "object") if role not in requested
    ]
    claimed = {position for role in parties for position in candidates[role]}
    ids = {
        position
        for position in claimed
        if all(_ID.fullmatch(cell) for cell in column_cells(rows, position))
    }
    hidden = (misleading & claimed) | ids
    others = term_candidates(
        ["" if position in hidden else name for position, name in enumerate(names)], requested
    )
    for role in parties:
        if others[role] or (role != "subject" and misleading.issuperset(candidates[role])):
            candidates[role] = others[role]
    keys = free_columns(names, candidates)
    first, last = matching(keys, [_FIRST_NAMES]), matching(keys, [_LAST_NAMES])
    subject = candidates["subject"]
    if not first and _heads(names, subject, "name"):
        first, subject = subject, []
    # Beside a first and a last name, "Manager" is somebody else.
    is_named = subject and not (ids.issuperset(subject) or _heads(names, subject, named(_POSTS)))
    if "subject" in requested or is_named or not (first and last):
        return candidates, None
    heading = f"{names[first[0]]} + {names[last[0]]}"
    part = Part(heading, (first[0], last[0]), lambda cells: f"{cells[first[0]]} {cells[last[0]]}")
    return candidates | {"subject": []}, part


def _only_other_names(names: list[str], rows: list[Row], candidates: Candidates) -> list[int]:
    """Return the column that is left, such as `Spouse`, if there is just one and it holds names."""
    free = [
        position
        for position in free_columns(names, candidates)
        if not all(_ID.fullmatch(cell) for cell in column_cells(rows, position))
    ]
    is_complete = _heads(names, candidates["subject"], named(_POSTS))
    return free if len(free) == 1 and not is_complete else []


def _heads(names: Sequence[str], positions: Sequence[int], pattern: str) -> bool:
    keys = heading_keys(names)
    return any(re.fullmatch(pattern, keys.get(position, "")) for position in positions)


def _complete_triple(
    path: Path, names: list[str], parts: dict[Role, Part], keys: Mapping[Role, str]
) -> bool:
    """Put into `parts` the relation or object that the table lacks. Tell whether that worked."""
    person, target = keys.get("subject", ""), keys.get("object")
    if re.fullmatch(named(_PLAYERS), person) and re.fullmatch(named(_TEAMS), target or ""):
        # A player's position is a place on the field, so it stays an ordinary column.
        if keys.get("relation") == "position":
            del parts["relation"]
    elif "relation" not in parts and re.fullmatch(named(_POSTS), person):
        parts["relation"] = Part.fixed(_as_label(parts["subject"].heading))
        if target is None:
            parts["object"], parts["relation"] = parts["relation"], Part.fixed(_POSITION_HELD)
        return True
    if target is None:
        if not matching({0: keys.get("relation", "")}, _ROLES):
            return False
        parts["object"], parts["relation"] = parts["relation"], Part.fixed(_POSITION_HELD)
        return True
    if "relation" in parts:
        role = parts["relation"]
        parts["relation"] = role._replace(read=lambda cells: role.read(cells).strip() or _WORKS_AT)
    elif target.isdigit() or matching({0: target}, FACT_HEADINGS["object"]):
        return False
    elif _IN_OFFICE.search(keys["start"]) and not matching({0: target}, (*_ROLES, *ORGANISATIONS)):
        raise InputError(
            f"{path} lists terms of office, but no column says which office. Add one headed"
            f" `position`, or head the names by the office, as in `Mayor`. {column_list(names)}"
        )
    else:
        implied = _relation_to(person, target, names) or _as_label(parts["object"].heading).lower()
        parts["relation"] = Part.fixed(implied)
    return True


def _as_label(heading: str) -> str:
    return re.sub(r"(?i)^name of (the )?| (name|label)$", "", spaced_words(heading))


def _relation_to(person: str, target: str, names: Sequence[str]) -> str | None:
    """Return the relation that two headings imply, or None if the second is not understood."""

    def either(people: str, targets: str) -> bool:
        return bool(re.fullmatch(named(people), person) or re.fullmatch(named(targets), target))

    if matching({0: target}, _ROLES):
        return _POSITION_HELD
    if not matching({0: target}, [*ORGANISATIONS, named(_PARTIES)]):
        return None
    if re.fullmatch(named(_SEATS), target):
        return "represents"
    if re.fullmatch(named(_STAFF), person):
        return _WORKS_AT
    if re.fullmatch(named(_STUDENTS), person) or matching(heading_keys(names), ["degree"]):
        return "attended"
    if either("(board)?member", f"{_GROUPS}|{_PARTIES}"):
        return "member of"
    if either(_PLAYERS, _TEAMS):
        return "plays for"
    # A person at a university may have studied or taught there.
    return "affiliated with" if re.fullmatch(named(_SCHOOLS), target) else _WORKS_AT
