import datetime
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from timeloom import InputError, find_dates
from timeloom.locations import SOURCE_ROOT

YESTERDAY = "It rained yesterday."


def test_each_expression_has_its_place_its_value_and_its_days():
    text = "😀 Built in May 1604, it shut yesterday for 3 days."
    expected = pd.DataFrame(
        {
            "text": ["May 1604", "yesterday", "3 days"],
            "start_char": [11, 29, 43],
            "end_char": [19, 38, 49],
            "type": ["DATE", "DATE", "DURATION"],
            "value": ["1604-05", "2021-06-15", "P3D"],
            "mod": pd.array([None] * 3, "str"),
            "ambiguous": False,
            "earliest": np.array(["1604-05-01", "2021-06-15", "NaT"], "datetime64[s]"),
            "latest": np.array(["1604-05-31", "2021-06-15", "NaT"], "datetime64[s]"),
        }
    )
    pd.testing.assert_frame_equal(find_dates(text, date="2021-06-16"), expected)
    for dateless in ("No date here.", ""):
        pd.testing.assert_frame_equal(find_dates(dateless), expected[:0])


def test_a_result_can_be_edited_without_changing_the_next():
    dates = find_dates(YESTERDAY)
    dates.columns.name = "mine"
    dates.loc[0, ["value", "start_char", "earliest"]] = ["x", 1, pd.Timestamp("2020")]
    again = find_dates(YESTERDAY)
    assert (again.columns.name, again.value[0]) == (None, "XXXX-XX-XX")


@pytest.mark.parametrize(
    "date",
    [
        "2021-06-16",
        "16 June 2021",
        "2021-06-16T23:30:00-08:00",
        datetime.date(2021, 6, 16),
        datetime.datetime(2021, 6, 16, 8, 5, 1, 17),
        pd.Timestamp("2021-06-16 00:30", tz="Asia/Tokyo"),
        pd.Period("2021-06-16"),
        np.datetime64("2021-06-16T10:00:00.000000001"),
    ],
)
def test_a_day_may_have_any_type(date):
    assert find_dates(YESTERDAY, date).value.tolist() == ["2021-06-15"]


def test_many_texts_keep_their_labels_and_their_dates():
    frame = pd.DataFrame(
        {"Text": [YESTERDAY, None, YESTERDAY, YESTERDAY]},
        index=[7, 8, 9, 4],
    ).assign(date=["25/03/2021", None, "02/03/2021", None])
    dates = find_dates(frame, "2000-01-01")
    assert dates.document.tolist() == [7, 9, 4]
    assert dates.value.tolist() == ["2021-03-24", "2021-03-01", "1999-12-31"]
    pd.testing.assert_frame_equal(find_dates(frame.Text, frame.date), find_dates(frame))
    by_day = pd.Series([YESTERDAY], pd.to_datetime(["2021-06-16"]))
    assert find_dates(by_day).value.tolist() == ["2021-06-15"]
    by_name = find_dates({"a": YESTERDAY, "b": YESTERDAY}, {"b": "2021-06-16"})
    assert by_name.value.tolist() == ["XXXX-XX-XX", "2021-06-15"]


def test_date_order_settles_numeric_dates():
    assert find_dates("On 02/03/2012.").ambiguous.tolist() == [True]
    assert find_dates("On 02/03/2012.", date_order="day_first").value.tolist() == ["2012-03-02"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text": None}, "must be a string, .* but is None"),
        ({"text": b"in 2010"}, "but is the bytes"),
        ({"text": ["a", 3]}, "Text 1 must be a string, but is the int 3"),
        ({"text": SOURCE_ROOT}, "is a path"),
        ({"text": str(SOURCE_ROOT.parent / "README.md")}, "is a path"),
        ({"text": []}, "is empty"),
        ({"text": {"text": "a", "date": "2021-01-01"}}, "Pass a DataFrame"),
        ({"text": pd.DataFrame({"story": ["a"]})}, "no column `text`. Its columns: story"),
        ({"text": pd.DataFrame({"text": ["a"], "pubDate": ["2021-01-01"]})}, "'pubDate' may hold"),
        ({"text": pd.DataFrame({"text": ["a"]}), "columns": {"date": "day"}}, "one column 'day'"),
        ({"text": pd.DataFrame({"text": ["a"]}), "columns": {"day": "text"}}, "`columns` must"),
        ({"text": pd.DataFrame({"text": ["a"], "date": ["soon"]})}, "date of text 0 is 'soon'"),
        ({"text": pd.Series(["a"]), "date": pd.Series([None], [5])}, "different indexes"),
        ({"date": "2021-02-30"}, "no such date"),
        ({"date": 2021}, "it has no day"),
        ({"date": "03/04/2021"}, "date_order"),
        ({"date": ["2021-01-01"] * 2}, "has 2 values"),
        ({"date_order": "dmy"}, "day_first"),
    ],
)
def test_a_wrong_argument_is_explained(arguments, message):
    with pytest.raises(InputError, match=message):
        find_dates(**{"text": YESTERDAY} | arguments)


def test_it_imports_no_model():
    code = "import sys, timeloom; timeloom.find_dates('in 2010'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=SOURCE_ROOT, text=True)
    assert not {"torch", "spacy", "transformers", "huggingface_hub"} & set(modules.split())
