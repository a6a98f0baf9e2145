"""Finding the time expressions of a text."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from timeloom.time.grammar import ranges, rules  # noqa: F401
from timeloom.time.grammar.forms import Expression
from timeloom.time.grammar.lookalikes import certainty
from timeloom.time.grammar.lookalikes.accidents import is_accident
from timeloom.time.grammar.parser import Chart, parse
from timeloom.time.grammar.phrases import Certainty, Phrase, fullest_phrases
from timeloom.time.grammar.tokens import Tokens, tokenise
from timeloom.time.grammar.unread_words import has_unread_modifier

Span = tuple[int, int]
Scanner = Callable[[str], tuple[Tokens, Chart]]


def scan(text: str) -> tuple[Tokens, Chart]:
    """Matches the grammar's rules, which is most of the work. Nothing changes the result later."""
    tokens = tokenise(text)
    return tokens, parse(tokens)


def find_expressions(
    text: str, tagged: Sequence[Span] | None = None, scanner: Scanner = scan
) -> list[Expression]:
    """The expressions of running text, in order.

    `tagged` has the spans, in order, that a tagger took for times. It decides where the words
    leave a doubt. Without it, the expressions that are likely to be times are kept. A caller that
    reads a text twice passes a cached `scan` as the `scanner`.
    """
    chart, phrases = _candidates(*scanner(text), is_accident)
    phrases = _with_members(chart, ranges.with_pairs_of_years(phrases))

    def is_kept(phrase: Phrase) -> bool:
        if tagged is not None and phrase.certainty in (Certainty.DOUBTFUL, Certainty.LIKELY):
            return _overlaps(tagged, *phrase.tokens.characters(phrase.start, phrase.end))
        return phrase.certainty >= Certainty.LIKELY

    return _expressions(chart, list(filter(is_kept, phrases)))


def find_question_expressions(question: str) -> list[Expression]:
    """Everything in a question that could be a time, for a caller that knows the names in it.

    Here 2011-12 is always a month, as it is in a table. Words such as "early" and "the start of"
    are left to the caller.
    """
    chart, phrases = _candidates(
        *scan(question), lambda phrase: bool(phrase.form.mod) or is_accident(phrase)
    )
    return _expressions(chart, _with_members(chart, phrases))


def _candidates(
    tokens: Tokens, chart: Chart, is_barred: Callable[[Phrase], bool]
) -> tuple[Chart, list[Phrase]]:
    phrases = fullest_phrases(tokens, chart, is_barred)
    for phrase in phrases:
        phrase.certainty = certainty(phrase)
        if phrase.is_whole_text and phrase.certainty == Certainty.DOUBTFUL and phrase.has_letters:
            phrase.certainty = Certainty.LIKELY
    return chart, [phrase for phrase in phrases if phrase.certainty > Certainty.NO]


def _with_members(chart: Chart, phrases: list[Phrase]) -> list[Phrase]:
    phrases = ranges.with_short_members(chart, phrases)
    ranges.vouch_for_each_other(chart, phrases)
    return phrases


def _expressions(chart: Chart, phrases: list[Phrase]) -> list[Expression]:
    unread = {phrase.start for phrase in phrases if has_unread_modifier(phrase)}
    ranges.share_parts(chart, phrases)
    return [
        Expression(
            *phrase.tokens.characters(phrase.start, phrase.end),
            phrase.form,
            sure=phrase.certainty == Certainty.SURE,
            understood=phrase.start not in unread,
        )
        for phrase in phrases
        if phrase.certainty > Certainty.DOUBTFUL or phrase.start not in unread
    ]


def _overlaps(spans: Sequence[Span], start: int, end: int) -> bool:
    after = bisect_left(spans, (end, 0))
    return after > 0 and spans[after - 1][1] > start
