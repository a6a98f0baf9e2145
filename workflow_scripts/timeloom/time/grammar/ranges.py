"""Ranges and lists, whose members share parts: "12-13 April", "March to May 2020", "1914-18"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from timeloom.time.grammar.conditions import ends_phrase, is_joined
from timeloom.time.grammar.forms import (
    Clock,
    Form,
    Length,
    Occurrence,
    Part,
    Repeat,
    Year,
    stated_month,
)
from timeloom.time.grammar.lookalikes import is_labelled
from timeloom.time.grammar.parser import Chart, lexicon
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.tokens import Tokens
from timeloom.time.grammar.vocabulary import word_set

RANGE, LIST = "range", "list"

lexicon("LINK", {"-|--|to|through|thru|until|till|through to|up to": RANGE})
lexicon("LINK", {"[,] {and|or|&} [in|on]|,|/": LIST})

# How many tokens a member that is only a number, with its link, may take up.
_LONGEST_MEMBER = 8
_SPANS_TWO_YEARS = word_set("season school academic financial fiscal tax year winter session")


def link_between(chart: Chart, left: Phrase, right: Phrase) -> str | None:
    """RANGE or LIST, if nothing but a word such as "to" or "and" stands between two phrases."""
    return chart.get(left.end, {}).get("LINK", {}).get(right.start)


def with_short_members(chart: Chart, phrases: list[Phrase], iso_months: bool) -> list[Phrase]:
    """Adds the members that are no dates by themselves, such as the 12 of "12-13 April"."""
    members: list[Phrase] = []
    for phrase in phrases:
        if members and phrase.start < members[-1].end:
            continue
        phrase = phrase if iso_months else _first_of_two_years(phrase) or phrase
        earlier = list(_members_before(chart, phrase))[::-1]
        # A member replaces a lesser reading of its words, such as "Saturday 6" with no month.
        while earlier and members and members[-1].end > earlier[0].start:
            if members[-1].start >= earlier[0].start and _is_bare(members[-1]):
                members.pop()
            else:
                earlier.pop(0)
        members += [*earlier, phrase, *_members_after(chart, phrase)]
        if earlier and isinstance(phrase.form, Length):
            phrase.form = replace(phrase.form, countable=False)
    return members


def _is_bare(phrase: Phrase) -> bool:
    form = phrase.form
    return not form.base and not (isinstance(form, Year) and form.number >= 1000) and not isinstance(form, Length | Clock)


def _first_of_two_years(phrase: Phrase) -> Phrase | None:
    """ "The 2011-12 season" is not in December."""
    words = phrase.words
    if len(words) != 3 or not (words[0].isdigit() and words[2].isdigit() and len(words[0]) == 4):
        return None
    has_noun = phrase.before() == "the" or _SPANS_TWO_YEARS & {phrase.before(), phrase.after()}
    is_later = int(words[2]) > int(words[0]) % 100
    if is_later and (has_noun or int(words[2]) == int(words[0]) % 100 + 1):
        return Phrase(phrase.tokens, phrase.start, phrase.start + 1, Year(int(words[0])), phrase.certainty)
    return None


def _members_before(chart: Chart, phrase: Phrase) -> Iterator[Phrase]:
    """From the nearest to the furthest."""
    while member := _member_before(chart, phrase):
        yield member
        if isinstance(member.form, Length | Clock):
            return
        phrase = member


def _member_before(chart: Chart, phrase: Phrase) -> Phrase | None:
    tokens = phrase.tokens
    if not any(phrase.start in chart.get(phrase.start - size, {}).get("LINK", ()) for size in (1, 2, 3)):
        return None
    for start in range(max(0, phrase.start - _LONGEST_MEMBER), phrase.start):
        for category in ("LISTED_DAY", "COUNT", "ORDINAL", "HOUR"):
            for end, meaning in chart.get(start, {}).get(category, {}).items():
                link = chart.get(end, {}).get("LINK", {}).get(phrase.start)
                form = link and _earlier_form(category, meaning, phrase, tokens.word(end))
                if form and not is_labelled(member := Phrase(tokens, start, end, form, phrase.certainty)):
                    is_amount = member.before() in ("$", "£", "€") or (member.before() == "by" and tokens.word(end) == "to")
                    return None if is_amount else member
    return None


def _earlier_form(category: str, meaning: object, phrase: Phrase, link: str) -> Form | None:
    """The form of a number before a link, as a smaller one of the same kind as `phrase`."""
    first_word = next(word for word in phrase.words if word != "the")
    match category, meaning, phrase.form:
        case "LISTED_DAY", (int(day), None), Part("day", later, base=Form() as month) if day < later:
            if _starts_with_day(phrase) or phrase.words[0].endswith("day"):
                return Part("day", day, base=month)
        case "COUNT", float(count) | int(count), Length(amounts=[(float(most) | int(most), unit)]):
            is_pair = link in ("to", "-", "or") or phrase.before(3) == "between"
            if is_pair and count < most <= 10 * count and not phrase.form.mod and first_word != "a":
                return replace(Length.of(count, unit), countable=False)
        case "COUNT", float(count), Year(number, "year", has_era=True) if link != "," and not count % 1:
            year = int(count) if number > 0 else 1 - int(count)
            return Year(year, has_era=True) if 0 < number - year < 1000 else None
        case "ORDINAL", int(nth), Year(number, "century") if "centur" in "".join(phrase.words):
            return replace(phrase.form, number=(100 * nth - 50) * (1 if number > 0 else -1), mod=None)
        case "HOUR", str(hour), Clock(clock=later) if ":" in later and link != "," and first_word[0].isdigit():
            afternoon = f"T{int(hour[1:3]) + 12}{hour[3:]}"
            return Clock(clock=afternoon if afternoon < later else hour)
    return None


def _starts_with_day(phrase: Phrase) -> bool:
    """Whether a date has its day before its month."""
    assert isinstance(phrase.form, Part)
    first = next(word for word in phrase.words if word != "the")
    return first.isdigit() or first.endswith(("th", "first", "second", "third", "ty"))


def _members_after(chart: Chart, phrase: Phrase) -> Iterator[Phrase]:
    while member := _day_after(chart, phrase) or _year_after(phrase):
        yield member
        phrase = member


def _day_after(chart: Chart, phrase: Phrase) -> Phrase | None:
    """The 13 of "April 12-13"."""
    form, tokens = phrase.form, phrase.tokens
    if not (isinstance(form, Part) and form.unit == "day" and form.base and form.cycle):
        return None
    if not phrase.words[-1].endswith(("st", "nd", "rd", "th", *"0123456789")) or phrase.words[-1] == "august":
        return None
    for start in chart.get(phrase.end, {}).get("LINK", ()):
        phrases = chart.get(start, {})
        if not (days := phrases.get("LISTED_DAY")):
            continue
        end = max(days)
        day, year = days[end]
        has_own_month = any(other.base and stop >= end for stop, other in phrases.get("DAY", {}).items())
        is_counted = any(stop > end for stop in phrases.get("EXPRESSION", ()))
        is_dashed = is_joined(tokens, phrase.end) and phrase.after() == "-"
        is_alone = year or is_dashed or ends_phrase(tokens, end) or not tokens.word(end - 1).isdigit()
        goes_on = phrase.after() != "," or start > phrase.end + 1 or tokens.word(end) in (",", "and", "or", "&")
        if day > form.nth and is_alone and goes_on and not (has_own_month or is_counted):
            member = Part("day", day, base=form.base)
            return Phrase(tokens, start, end, member.inside(year) if year else member, phrase.certainty)
    return None


def _year_after(phrase: Phrase) -> Phrase | None:
    """The 18 of "1914-18"."""
    form, tokens, digits = phrase.form, phrase.tokens, phrase.after(2)
    *_, year = form.chain()
    if not (isinstance(year, Year) and year.unit == "year" and phrase.words[-1] == str(year.number)):
        return None
    if phrase.after() not in ("-", "/") or not is_joined(tokens, phrase.end + 1):
        return None
    if not (digits.isdigit() and len(digits) <= 2) or form.grain in ("day", "month"):
        return None
    step = 10 ** len(digits)
    later = year.number - year.number % step + int(digits)
    if later < year.number and year.number % 100 > 90:
        later += step
    if later <= year.number:
        return None
    return Phrase(tokens, phrase.end + 1, phrase.end + 2, Year(later, fiscal=year.fiscal), phrase.certainty)


def share_parts(chart: Chart, phrases: list[Phrase]) -> None:
    """Gives a member that lacks its month or year the one that its neighbour implies."""
    links = [(left, right, link_between(chart, left, right)) for left, right in pairwise(phrases)]
    for left, right, link in reversed(links):
        if link and _can_take_from(left.form, right.form) and not right.form.cycle:
            left.form = _beside(left.form, right.form, -1)
    for left, right, link in links:
        if link and isinstance(left.form, Repeat) and left.form.every.grain == right.form.grain:
            right.form = Repeat(right.form) if right.form.cycle else right.form
        elif link and _can_take_from(right.form, left.form) and (link == RANGE or not left.form.cycle):
            right.form = _beside(right.form, left.form, 1)


def _can_take_from(form: Form, neighbour: Form) -> bool:
    if form.cycle == "year" and stated_month(form):
        return stated_month(neighbour) is not None
    is_same_kind = type(form) is type(neighbour.of if isinstance(neighbour, Occurrence) else neighbour)
    return bool(form.cycle) and form.grain == neighbour.grain and is_same_kind


def _beside(form: Form, neighbour: Form, steps: int) -> Form:
    """The nearest such time on one side: "December to March 2020" begins in 2019."""
    floating, base = replace(form, clock="", mod=None), replace(neighbour, clock="", mod=None)
    return Occurrence(floating, steps, inclusive=True, base=base, clock=form.clock, mod=form.mod)
