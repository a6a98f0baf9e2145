"""`timeloom.find_dates`: the time expressions of a text, by the grammar alone."""

from collections.abc import Sequence
from typing import Any, get_args

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.internals import create_dataframe_from_blocks

from timeloom.api.texts import Days, Texts, read_texts
from timeloom.arguments import wrong_argument
from timeloom.config.base import DateOrder
from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.timexes import Timex

_STRING = pd.StringDtype("pyarrow", na_value=np.nan)
_COLUMNS = pd.Index(
    ["text", "start_char", "end_char", "type", "value", "mod", "ambiguous", "earliest", "latest"]
)


def find_dates(
    text: Texts,
    date: Days | None = None,
    *,
    date_order: DateOrder | None = None,
    columns: dict[str, Any] | None = None,
) -> pd.DataFrame:
    """Returns a row for each time expression of one text or of many. It needs no model.

    `date` is the day on which the text was written, from which "yesterday" is counted. Without it,
    such a value is XXXX-XX-XX: today's date is never assumed. Many texts are passed as to
    `Timeline.from_texts`, and add the column `document`, which holds each text's label.

    `type`, `value` and `mod` are TimeML's. `earliest` and `latest` are the first and the last day
    that the expression covers, or NaT if it has none, as a duration doesn't.
    """
    if date_order not in (None, *get_args(DateOrder)):
        raise wrong_argument("date_order", '"day_first" or "month_first"', date_order)
    documents, shared_date = read_texts(text, date, date_order, columns)
    timexes, words, positions = [], [], []
    for position, document in enumerate(documents):
        setting = Setting(document.date or shared_date, date_order)
        for timex in find_timexes(document.text, setting):
            timexes.append(timex)
            words.append(document.text[timex.start : timex.end])
            positions.append(position)
    frame = _timex_frame(timexes, words)
    if not isinstance(text, str):
        labels = pd.Series([document.label for document in documents])
        frame.insert(0, "document", labels.array.take(positions))
    return frame


def _timex_frame(timexes: list[Timex], words: list[str]) -> pd.DataFrame:
    """Builds the frame from blocks: `pd.DataFrame` takes longer than reading a short text does."""
    offsets = [[timex.start for timex in timexes], [timex.end for timex in timexes]]
    days = np.array([timex.bounds.days for timex in timexes], "datetime64[D]").reshape(-1, 2)
    # Each block is paired with the positions of its columns.
    blocks = [
        (_strings(words), np.array([0])),
        (np.array(offsets, np.int64), np.array([1, 2])),
        (_strings([timex.type for timex in timexes]), np.array([3])),
        (_strings([timex.value for timex in timexes]), np.array([4])),
        (_strings([timex.mod for timex in timexes]), np.array([5])),
        (np.array([[timex.ambiguous for timex in timexes]], bool), np.array([6])),
        (days.T.astype("datetime64[s]"), np.array([7, 8])),
    ]
    return create_dataframe_from_blocks(blocks, pd.RangeIndex(len(timexes)), _COLUMNS.view())


def _strings(values: Sequence[str | None]) -> pd.api.extensions.ExtensionArray:
    return pd.arrays.ArrowStringArray(pa.array(values, pa.large_string()), dtype=_STRING)
