"""Finding the time expressions of a text."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from timeloom.time.timex.forms import Calendar, Clock, Expression, Length, Named, Numeric, Shift
from timeloom.time.timex.offsets import OF_SOMETHING_ELSE
from timeloom.time.timex.patterns import DAY, MONTH, PATTERNS, YEAR, compiled
from timeloom.time.timex.readers import Parts, calendar, clock_of

Span = tuple[int, int]

_REACH = 40
_LINK = r"(?:~[-–—&]~|,? (?:to|through|thru|until|till|and|or) )"
_LINKED = compiled(rf"{_LINK}(?:the )?|~,~")
_DAY_BEFORE = compiled(rf"(?<![\w.,:/$-])(?:the )?(?P<day>{DAY})(?:{_LINK}|, )$")
_DAY_AFTER = compiled(
    rf"(?:{_LINK}|, (?={DAY}(?:,| and| or)))(?P<date>(?:the )?(?P<day>{DAY})(?! (?:of )?{MONTH})"
    rf"(?:,? (?P<year>{YEAR})|(?<=\D)|(?=~[.,;:)]|~$| (?:in|at|and|or|to|for|with|the)\b)))"
)
_SHORT_YEAR_AFTER = compiled(r"[-–/](?P<date>(?:\d\d)?\d\d)(?![-/.]?\w)")
_MODIFIERS = {
    "START": r"(?:the )?(?:early|earlier(?: in)?|(?:beginning|start) of)",
    "MID": r"(?:the )?(?:mid|middle of)",
    "END": r"(?:the )?(?:late|later(?: in)?|end of)",
    "APPROX": r"about|around|approximately|roughly|nearly|almost|some",
    "MORE_THAN": r"(?<!no\s)(?<!not\s)more than",
    "LESS_THAN": r"(?<!no\s)(?<!not\s)less than",
}
_MODIFIER = compiled(
    rf"\b(?:{'|'.join(f'(?P<{mod}>{words})' for mod, words in _MODIFIERS.items())})[-\s]+$"
)
_TIME_WORD = compiled(
    r"\b(?:in|on|at|since|until|till|from|during|before|after|by|through|between|dated|as of"
    r"|(?:early|late|mid|end of|start of|beginning of))[-\s]+$"
)
_LENGTH_WORD = compiled(r"\b(?:for|within|after|than|nearly|almost|about) $")
_NAME_OR_AMOUNT_AFTER = re.compile(r" [A-Z][a-z]| (?!(?:was|is|as|has|his|its|this)\b)[a-z]+s\b")
_REFERENCE_BEFORE = compiled(
    r"\b(?:act of|code of|suite|box|room|no\.|number|order|section|article|clause|exhibit|schedule"
    r"|rule|form|page|version|flight|windows|iso)\W{0,2}$"
)
_REFERENCE_AFTER = re.compile(
    r"\s+(?:Act\b|(?:[A-Z]\w*\.?\s+){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Drive|Blvd|Boulevard|Way"
    r"|Place|Parkway|Terrace|Lane|Court)\b)"
)
_AGE = compiled(r"[-\s]+(?:olds?|of age)\b")
_NAMED_DAY = re.compile(r"(?:USA|Black|Good|Cyber|Super|Bloody|Psychology|News)\s$")
_NAMED_AFTER = re.compile(r"\s(?:Times|Telegraph|Mirror|Express|Night Live|Show)\b")


def find_expressions(text: str, tagged: Sequence[Span] = ()) -> list[Expression]:
    """In order. `tagged` has the spans, in order, that a tagger took for time expressions."""
    found = _sharing_parts(text, _with_lists(text, _longest(text)))
    kept = [own for own in found if own.sure or _overlaps(tagged, own)]
    return _with_modifiers(text, _joining_clocks(text, kept))


def _overlaps(spans: Sequence[Span], expression: Expression) -> bool:
    after = bisect_left(spans, (expression.end, 0))
    return after > 0 and spans[after - 1][1] > expression.start


def _parts(match: re.Match[str]) -> Parts:
    return {name: words for name, words in match.groupdict().items() if words is not None}


def _before(text: str, start: int) -> str:
    return text[max(0, start - _REACH) : start]


def _candidates(text: str) -> Iterator[Expression]:
    for regex, read, sure in PATTERNS:
        for match in regex.finditer(text):
            parts = _parts(match)
            try:
                own = Expression(*match.span(), read(parts), sure, clock_of(parts))
            except (ValueError, KeyError, OverflowError):
                continue
            if not _is_something_else(text, own):
                yield replace(own, sure=_is_sure(text, own, parts))


def _is_something_else(text: str, own: Expression) -> bool:
    """An age, a name, an address or a reference."""
    before, words = _before(text, own.start), text[own.start : own.end]
    match own.form:
        case Named():
            return bool(OF_SOMETHING_ELSE.match(text, own.end))
        case Length():
            is_share = re.search(r"(?:three|one|a)[-\s]quarters?$", words) and text.startswith(
                " of", own.end
            )
            is_name = re.fullmatch(r"Day|Week|(?:[Tt]he |[Aa] )?(?:first |last )?second", words)
            return bool(is_share or is_name or _AGE.match(text, own.end))
        case Calendar(year=int(), month=None, part=None) | Numeric():
            joined = re.search(r"\d-$", before) and not re.search(r"\b(?:1\d|20)\d\d-$", before)
            cited = _REFERENCE_BEFORE.search(before) or _REFERENCE_AFTER.match(text, own.end)
            return bool(cited or (joined and not isinstance(own.form, Numeric)))
        case Calendar(year=None, month=int()):
            is_verb = re.search(r"\b(?:may|march|mar|MAY)\b", words)
            return bool(is_verb and "of" not in words.lower().split())
        case Calendar(weekday=int()) | Shift(unit="day"):
            named = _NAMED_DAY.search(before) or _NAMED_AFTER.match(text, own.end)
            return bool(named and words[0].isupper())
    return False


def _is_sure(text: str, own: Expression, parts: Parts) -> bool:
    """After "in" or "since", a bare month, year or time needs no second opinion."""
    if own.sure:
        return True
    if isinstance(own.form, Length):
        counted = re.fullmatch(r"(?i)an?\s.*|\w+s", text[own.start : own.end])
        return bool(counted and _LENGTH_WORD.search(_before(text, own.start)))
    plain = parts.keys() & {"month", "year", "hour", "holiday"}
    unusual = "year" in parts and isinstance(own.form, Calendar) and (own.form.year or 0) < 1500
    if not plain or unusual or not _TIME_WORD.search(_before(text, own.start)):
        return False
    return "hour" in parts or not _NAME_OR_AMOUNT_AFTER.match(text, own.end)


def _longest(text: str) -> list[Expression]:
    """Of expressions that overlap the longest stays, and of equals the earlier pattern's."""
    taken, chosen = bytearray(len(text)), []
    for own in sorted(_candidates(text), key=lambda own: own.start - own.end):
        if not any(taken[own.start : own.end]):
            taken[own.start : own.end] = b"\1" * (own.end - own.start)
            chosen.append(own)
    return sorted(chosen, key=lambda own: own.start)


def _with_lists(text: str, found: list[Expression]) -> list[Expression]:
    """Adds the bare numbers of "12th - 13th April", "April 12 and 13" and "1999-00"."""
    listed: list[Expression] = []
    for own in found:
        floor = listed[-1].end if listed else 0
        if own.start < floor:
            continue
        match own.form:
            case Calendar(day=int()) if re.search(
                r"(?i)[a-z]{3}\.?\s*(the\s+)?\d\d?(st|nd|rd|th)?$", text[own.start : own.end]
            ):
                listed += [own, *_days_after(text, own)]
            case Calendar(day=int()) if re.match(r"(?i)(the\s+)?\d", text[own.start : own.end]):
                listed += [*reversed([*_days_before(text, own, floor)]), own]
            case Calendar(year=int(year), month=None, part=None) if (
                short := _SHORT_YEAR_AFTER.match(text, own.end)
            ):
                later = int(str(year)[: -len(short["date"])] + short["date"])
                later += 100 * (later < year and year % 100 > 90)
                listed.append(own)
                if year < later <= year + 100:
                    listed.append(Expression(*short.span("date"), Calendar(later), own.sure))
            case _:
                listed.append(own)
    return listed


def _days_before(text: str, own: Expression, floor: int) -> Iterator[Expression]:
    while match := _DAY_BEFORE.search(text, max(floor, own.start - _REACH), own.start):
        form = calendar(_parts(match))
        in_order = isinstance(own.form, Calendar) and (form.day or 0) < (own.form.day or 0)
        # "Rose by 3 to 12 May" and "Section 3, 12 May" are no ranges.
        if not in_order or _REFERENCE_BEFORE.search(_before(text, match.start())):
            return
        own = Expression(match.start(), match.end("day"), form, sure=True)
        yield own


def _days_after(text: str, own: Expression) -> Iterator[Expression]:
    while isinstance(own.form, Calendar) and (match := _DAY_AFTER.match(text, own.end)):
        form = replace(calendar(_parts(match)), month=own.form.month)
        if (form.day or 0) <= (own.form.day or 0):
            return
        own = Expression(*match.span("date"), form, sure=True)
        yield own


def _sharing_parts(text: str, found: list[Expression]) -> list[Expression]:
    """The dates of a range or a list share their month and year, and vouch for each other."""
    found = list(found)
    pairs = [(left, left + 1) for left in range(len(found) - 1)]
    pairs = [(a, b) for a, b in pairs if _LINKED.fullmatch(text, found[a].end, found[b].start)]
    for taker, giver in (*reversed(pairs), *(pair[::-1] for pair in pairs)):
        own, other = found[taker].form, found[giver].form
        if not (isinstance(own, Calendar) and isinstance(other, Calendar)):
            continue
        if own.weekday is not None or _kind(own) != _kind(other):
            continue
        own = replace(own, month=own.month or (other.month if own.day else None))
        if own.year is None and own.step is None and own.year_step is None:
            # "December to March 2020" begins in 2019.
            side = 1 if taker > giver else -1
            wraps = side * (side * (own.month or 0) < side * (other.month or 0))
            year_step = None if other.year_step is None else other.year_step + wraps
            own = replace(own, year=other.year and other.year + wraps, year_step=year_step)
        found[taker] = replace(found[taker], form=own, sure=found[taker].sure or found[giver].sure)
    return found


def _kind(form: Calendar) -> tuple[bool, bool]:
    return bool(form.month or form.day), bool(form.part)


def _joining_clocks(text: str, found: list[Expression]) -> list[Expression]:
    """ "10 p.m. Wednesday" is one expression. With "on" or "at" between them, there are two."""
    joined: list[Expression] = []
    for own in found:
        if joined and re.fullmatch(r",?[ \t]*\n?[ \t]*", text[joined[-1].end : own.start]):
            day, clock = sorted((joined[-1], own), key=lambda one: isinstance(one.form, Clock))
            if isinstance(clock.form, Clock) and _is_day(day):
                joined[-1] = replace(day, start=joined[-1].start, end=own.end, clock=clock.clock)
                continue
        joined.append(own)
    return joined


def _is_day(own: Expression) -> bool:
    match own.form:
        case Calendar(day=int()) | Calendar(weekday=int()) | Shift(unit="day") | Numeric():
            return True
    return False


def _with_modifiers(text: str, found: list[Expression]) -> list[Expression]:
    modified: list[Expression] = []
    for own in found:
        floor = max(modified[-1].end if modified else 0, own.start - _REACH)
        if match := _MODIFIER.search(text, floor, own.start):
            own = replace(own, start=match.start(), mod=match.lastgroup)
        modified.append(own)
    return modified
