"""`timeloom.find_dates`: the time expressions of a text, by the grammar alone."""

from typing import Any, get_args

import numpy as np
import pandas as pd

from timeloom.api.texts import Days, Texts, read_texts
from timeloom.arguments import wrong_argument
from timeloom.config.base import DateOrder
from timeloom.time.timex.grammar import find_expressions
from timeloom.time.timex.normaliser import Setting, normalise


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
    timexes, words, labels = [], [], []
    for document in documents:
        setting = Setting(document.date or shared_date, date_order)
        for timex in normalise(document.text, find_expressions(document.text), setting):
            timexes.append(timex)
            words.append(document.text[timex.start : timex.end])
            labels.append(document.label)
    days = np.array([timex.bounds.days for timex in timexes], "datetime64[D]").reshape(-1, 2)
    earliest, latest = days.astype("datetime64[s]").T
    table = {
        "text": pd.array(words, "str"),
        "start_char": np.array([timex.start for timex in timexes], np.int64),
        "end_char": np.array([timex.end for timex in timexes], np.int64),
        "type": pd.array([timex.type for timex in timexes], "str"),
        "value": pd.array([timex.value for timex in timexes], "str"),
        "mod": pd.array([timex.mod for timex in timexes], "str"),
        "ambiguous": np.array([timex.ambiguous for timex in timexes], bool),
        "earliest": earliest,
        "latest": latest,
    }
    if not isinstance(text, str):
        table = {"document": labels} | table
    return pd.DataFrame(table, copy=False)
