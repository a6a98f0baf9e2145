"""The dates that a question or a passage states."""

from timeloom.nlp.text_graphs import Mention
from timeloom.time.timex.grammar import find_expressions
from timeloom.time.timex.normaliser import Setting, normalise
from timeloom.time.timex.values import extent


def stated_dates(text: str) -> list[Mention]:
    """Return the time expressions whose first day is known without a document date."""
    timexes = normalise(text, find_expressions(text), Setting())
    dates = (Mention(timex.start, timex.end, None, *extent(timex.value).days) for timex in timexes)
    return [date for date in dates if date.first is not None]
