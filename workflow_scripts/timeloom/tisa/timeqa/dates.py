"""The dates that a question or a passage states."""

from timeloom.nlp.text_graphs import Mention
from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.values import extent


def stated_dates(text: str) -> list[Mention]:
    """Return the time expressions whose first day is known without a document date."""
    timexes = find_timexes(text, Setting())
    dates = (Mention(timex.start, timex.end, None, *extent(timex.value).days) for timex in timexes)
    return [date for date in dates if date.first is not None]
