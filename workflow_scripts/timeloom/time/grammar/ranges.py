"""Ranges and lists, whose members share parts: "12-13 April", "March to May 2020", "1914-18"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from timeloom.time.grammar.conditions import ends_phrase, is_joined
from timeloom.time.grammar.forms import (
    Clock,
    Form,
    Length,
    Numeric,
    Occurrence,
    Part,
    Repeat,
    Year,
    stated_month,
    stated_year,
)
from timeloom.time.grammar.lookalikes.references import CURRENCIES, is_labelled
from timeloom.time.grammar.parser import Chart
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.rules.links import RANGE
from timeloom.time.grammar.rules.relative_dates import WIDEST_RATIO
from timeloom.time.grammar.vocabulary import is_plural_noun, word_set

# How many tokens a link may take up, and a short member with its link.
_LONGEST_LINK, _LONGEST_MEMBER = 3, 8
_LONGEST_RANGE_OF_YEARS = 150
# Further members of a long list are counted from its anchor, so that the work stays linear.
_LONGEST_CHAIN = 14
_SPAN_TWO_YEARS = word_set("the season school academic financial fiscal tax year winter session")


def _links_from(chart: Chart, position: int) -> dict[int, str]:
    return chart.get(position, {}).get("LINK", {})


def _linked_pairs(chart: Chart, phrases: list[Phrase]) -> list[tuple[Phrase, Phrase, str]]:
    """The neighbours that only a word such as "to" or "and" parts, with RANGE or LIST."""
    pairs = (
        (one, other, _links_from(chart, one.end).get(other.start))
        for one, other in pairwise(phrases)
    )
    return [(one, other, link) for one, other, link in pairs if link]


def with_pairs_of_years(phrases: list[Phrase]) -> list[Phrase]:
    """Rereads months such as 2007-08 as the first of two years, where the text shows that they are.

    It does by a noun, as in "the 2003-05 drought", by a mark that ISO 8601 doesn't use, or by
    spelling its other months out.
    """
    spells_months = any(stated_month(phrase.form) and phrase.has_letters for phrase in phrases)
    return [
        replace(phrase, end=phrase.start + 1, form=Year(int(phrase.words[0])))
        if _is_pair_of_years(phrase, spells_months)
        else phrase
        for phrase in phrases
    ]


def _is_pair_of_years(phrase: Phrase, spells_months: bool) -> bool:
    if phrase.form.grain != "month" or not re.fullmatch(r"\d{4} [-/] \d\d", " ".join(phrase.words)):
        return False
    years_on = int(phrase.words[2]) - int(phrase.words[0]) % 100
    is_described = not _SPAN_TWO_YEARS.isdisjoint((phrase.before(), phrase.after()))
    is_iso = phrase.tokens.written(phrase.start + 1) == "-"
    return (years_on > 0 and is_described) or (years_on == 1 and (spells_months or not is_iso))


def with_short_members(chart: Chart, phrases: list[Phrase]) -> list[Phrase]:
    """Adds the members that are no dates by themselves, such as the 12 of "12-13 April"."""
    members: list[Phrase] = []
    for phrase in phrases:
        if members and phrase.start < members[-1].end:
            continue
        earlier = []
        for member in _members_before(chart, phrase):
            # A member replaces a lesser reading of its own words, such as "the 12th" by itself.
            if members and members[-1].start >= member.start and _says_little(members[-1].form):
                members.pop()
            if members and members[-1].end > member.start:
                break
            earlier.append(member)
        if earlier and isinstance(phrase.form, Length):
            phrase.form = replace(phrase.form, countable=False)
        members += [*reversed(earlier), phrase, *_members_after(chart, phrase)]
    return members


def _says_little(form: Form) -> bool:
    if isinstance(form, Year):
        return form.number < 1000 and not form.has_era
    return isinstance(form, Part) and not form.base


def _members_before(chart: Chart, phrase: Phrase) -> Iterator[Phrase]:
    """From the nearest to the furthest. Only days come in longer lists than two."""
    while member := _member_before(chart, phrase):
        yield member
        if member.form.grain != "day":
            return
        phrase = member


def _member_before(chart: Chart, phrase: Phrase) -> Phrase | None:
    ends = range(phrase.start - _LONGEST_LINK, phrase.start)
    ends_at_link = [end for end in ends if phrase.start in _links_from(chart, end)]
    for start in range(phrase.start - _LONGEST_MEMBER, phrase.start):
        for end in ends_at_link:
            meanings = {
                name: by_end[end] for name, by_end in chart.get(start, {}).items() if end in by_end
            }
            if form := _smaller_form(meanings, phrase.tokens.word(end), phrase):
                member = replace(phrase, start=start, end=end, form=form)
                # "Rose by 3 to 12 May" and "Section 3, 12 May" are no ranges.
                is_amount = member.before() in CURRENCIES or (member.before(), member.after()) == (
                    "by",
                    "to",
                )
                return None if is_amount or is_labelled(member) else member
    return None


def _smaller_form(meanings: dict[str, object], link: str, phrase: Phrase) -> Form | None:
    """What a number before a link means, as an earlier or shorter one of the kind of `phrase`."""
    opening = next(word for word in phrase.words if word != "the")
    match meanings, phrase.form:
        case {"LISTED_DAY": (int(day), None)}, Part("day", later, base=Form() as month):
            starts_with_day = opening.isdigit() or opening.endswith(("day", "th", "st", "nd", "rd"))
            if day < later and starts_with_day and opening != "august":
                return Part("day", day, base=month)
        case {"COUNT": float() | int() as count}, Length([(float() | int() as most, unit)]):
            is_range = link in ("to", "-", "or") or phrase.before(3) == "between"
            if is_range and count < most <= WIDEST_RATIO * count and not phrase.form.mod:
                return replace(Length.of(count, unit), countable=False)
        case {"DIGITS": str(digits)}, Year(later, "year", has_era=True) if link != ",":
            year = int(digits) if later > 0 else 1 - int(digits)
            return Year(year, has_era=True) if 0 < later - year < 1000 else None
        case {"ORDINAL": int(nth)}, Year(later, "century") if "s" not in phrase.words:
            return Year.century(nth, is_bc=later < 0)
        case {"HOUR": str(hour)}, Form(clock=later) if link != "," and _opens_with_time(phrase):
            afternoon = f"T{int(hour[1:3]) + 12}{hour[3:]}"
            return Clock(clock=afternoon if afternoon < later else hour)
    return None


def _opens_with_time(phrase: Phrase) -> bool:
    """As in "3 pm" and "3 pm tomorrow"."""
    is_time_first = phrase.words[0][0].isdigit() and not isinstance(phrase.form, Part | Numeric)
    return ":" in phrase.form.clock and (isinstance(phrase.form, Clock) or is_time_first)


def _members_after(chart: Chart, phrase: Phrase) -> Iterator[Phrase]:
    while member := _day_after(chart, phrase) or _year_after(phrase):
        yield member
        phrase = member


def _day_after(chart: Chart, phrase: Phrase) -> Phrase | None:
    """The 13 of "April 12-13"."""
    day, tokens = phrase.form, phrase.tokens
    ends_with_day = phrase.words[-1].isdigit() or phrase.words[-1] in ("st", "nd", "rd", "th")
    if not (isinstance(day, Part) and day.cycle == "year" and day.unit == "day" and ends_with_day):
        return None
    for start in _links_from(chart, phrase.end):
        found = chart.get(start, {})
        if "LISTED_DAY" not in found:
            continue
        end, (number, year) = max(found["LISTED_DAY"].items(), key=lambda listed: listed[0])
        begins_something_else = max(found.get("EXPRESSION", [0])) > end
        is_dashed = phrase.after() == "-" and is_joined(tokens, start)
        is_no_amount = year or is_dashed or ends_phrase(tokens, end)
        # After a comma alone, as in "On March 3, 15 were hurt", only more of a list makes it a day.
        follows_comma = tokens.words[phrase.end : start] == [","]
        is_listed = not follows_comma or tokens.word(end) in (",", "and", "or", "&")
        if number > day.nth and is_no_amount and is_listed and not begins_something_else:
            form = Part("day", number, base=day.base)
            return replace(phrase, start=start, end=end, form=form.inside(year) if year else form)
    return None


def _year_after(phrase: Phrase) -> Phrase | None:
    """The 18 of "1914-18"."""
    year, digits = stated_year(phrase.form), phrase.after(2)
    if not year or phrase.words[-1] != str(year.number) or stated_month(phrase.form):
        return None
    is_dashed = phrase.after() in ("-", "/") and is_joined(phrase.tokens, phrase.end + 1)
    if not (is_dashed and digits.isdecimal() and len(digits) <= 2):
        return None
    span = 10 ** len(digits)
    later = year.number - year.number % span + int(digits)
    if later < year.number and year.number % 100 > 90:
        later += span
    if later <= year.number:
        return None
    form = Year(later, fiscal=year.fiscal)
    return replace(phrase, start=phrase.end + 1, end=phrase.end + 2, form=form)


def vouch_for_each_other(chart: Chart, phrases: list[Phrase]) -> None:
    """In "from April to May", that the first is a month shows that the second is one."""
    pairs = [(one, other) for one, other, _ in _linked_pairs(chart, phrases)]
    for one, other in (*pairs, *(pair[::-1] for pair in reversed(pairs))):
        if _are_alike(one, other):
            other.certainty = max(one.certainty, other.certainty)


def _are_alike(one: Phrase, other: Phrase) -> bool:
    match one.form, other.form:
        case Year(first), Year(second):
            is_near = abs(first - second) <= _LONGEST_RANGE_OF_YEARS
            return is_near and not is_plural_noun(other.after())
        case Clock(), Clock(clock=clock):
            return ":" in clock
    if not (other.stands_alone or other.end <= one.start) or not other.form.cycle:
        return False
    have_months = bool(stated_month(one.form) and stated_month(other.form))
    return have_months or one.form.grain == other.form.grain


def share_parts(chart: Chart, phrases: list[Phrase]) -> None:
    """Gives a member that lacks its month or year the one that its neighbour implies."""
    pairs = _linked_pairs(chart, phrases)
    for one, other, _ in reversed(pairs):
        if _can_take_from(one.form, other.form) and not other.form.cycle:
            one.form = _beside(one.form, other.form, -1)
    for one, other, link in pairs:
        if isinstance(one.form, Repeat) and _can_take_from(other.form, one.form.every):
            other.form = Repeat(other.form)
        elif _can_take_from(other.form, one.form) and (link == RANGE or not one.form.cycle):
            other.form = _beside(other.form, one.form, 1)


def _can_take_from(form: Form, neighbour: Form) -> bool:
    if form.cycle == "year" and stated_month(form):
        return stated_month(neighbour) is not None
    if isinstance(neighbour, Occurrence):
        neighbour = neighbour.of
    return bool(form.cycle) and type(form) is type(neighbour) and form.grain == neighbour.grain


def _beside(form: Form, neighbour: Form, steps: int) -> Form:
    """The nearest such time on one side: "December to March 2020" begins in 2019."""
    if len(list(neighbour.chain())) > _LONGEST_CHAIN:
        neighbour = next(part for part in neighbour.chain() if not isinstance(part, Occurrence))
    floating, base = replace(form, clock="", mod=None), replace(neighbour, clock="", mod=None)
    return Occurrence(floating, steps, inclusive=True, base=base, clock=form.clock, mod=form.mod)
