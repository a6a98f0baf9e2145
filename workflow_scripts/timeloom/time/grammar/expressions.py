"""Finding the time expressions of a text."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from timeloom.time.grammar import rules  # noqa: F401
from timeloom.time.grammar.forms import Clock, Expression, Year, stated_month
from timeloom.time.grammar.lookalikes import certainty
from timeloom.time.grammar.parser import Chart, parse
from timeloom.time.grammar.phrases import Certainty, Phrase, fullest_phrases
from timeloom.time.grammar.ranges import link_between, share_parts, with_short_members
from timeloom.time.grammar.tokens import tokenise
from timeloom.time.grammar.unread_words import has_unread_modifier
from timeloom.time.grammar.vocabulary import FUNCTION_WORDS, is_plural_noun

Span = tuple[int, int]


def find_expressions(
    text: str, tagged: Sequence[Span] | None = None, least: Certainty = Certainty.LIKELY
) -> list[Expression]:
    """The expressions of a text, in order, whose certainty is at `least` so high.

    `tagged` has the spans, in order, that a tagger took for time expressions. Where it is given,
    it decides on those that are likely or doubtful.
    """
    tokens = tokenise(text)
    chart = parse(tokens)
    phrases = fullest_phrases(tokens, chart)
    for phrase in phrases:
        phrase.certainty = certainty(phrase)
    phrases = with_short_members(chart, [phrase for phrase in phrases if phrase.certainty], least == Certainty.NAME)
    _vouch_for_each_other(chart, phrases)

    def is_kept(phrase: Phrase) -> bool:
        level = phrase.certainty
        if tagged is None or level not in (Certainty.DOUBTFUL, Certainty.LIKELY):
            return level >= least
        return _overlaps(tagged, *tokens.characters(phrase.start, phrase.end))

    phrases = list(filter(is_kept, phrases))
    unread = {phrase.start for phrase in phrases if has_unread_modifier(phrase)}
    share_parts(chart, phrases)
    return [
        Expression(
            *tokens.characters(phrase.start, phrase.end),
            phrase.form,
            sure=phrase.certainty == Certainty.SURE,
            understood=phrase.start not in unread,
        )
        for phrase in phrases
    ]


def _vouch_for_each_other(chart: Chart, phrases: list[Phrase]) -> None:
    """In "from April to May", that the first is a month shows that the second is one."""
    pairs = [pair for pair in pairwise(phrases) if link_between(chart, *pair)]
    for one, other in (*pairs, *(pair[::-1] for pair in reversed(pairs))):
        if _are_alike(one, other):
            other.certainty = max(one.certainty, other.certainty)


def _are_alike(one: Phrase, other: Phrase) -> bool:
    if isinstance(one.form, Year) and isinstance(other.form, Year):
        is_near = abs(one.form.number - other.form.number) <= 150
        return is_near and not is_plural_noun(other.after())
    if isinstance(one.form, Clock):
        return isinstance(other.form, Clock) and ":" in other.form.clock
    if other.form.cycle and not other.after()[:1].isalpha() or other.after() in FUNCTION_WORDS:
        has_month = bool(stated_month(one.form) and stated_month(other.form))
        return has_month or bool(one.form.grain and one.form.grain == other.form.grain)
    return False


def _overlaps(spans: Sequence[Span], start: int, end: int) -> bool:
    after = bisect_left(spans, (end, 0))
    return after > 0 and spans[after - 1][1] > start
