import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from timeloom.time.period import Period, period_around


@given(st.integers(-1_000_000, 1_000_000), st.sampled_from(["day", "month", "year"]))
def test_periods_agree_with_numpy(day, granularity):
    unit = {"day": "D", "month": "M", "year": "Y"}[granularity]
    around = np.datetime64(day, "D").astype(f"datetime64[{unit}]")
    first, following = (bound.astype("datetime64[D]").astype(int) for bound in (around, around + 1))
    assert period_around(day, granularity) == (first, following - 1, granularity)


def test_iso_shows_only_what_is_known():
    dates = [Period.of(2012), Period.of(2012, 2), Period.of(2012, 2, 29), Period.of(-43, 3)]
    assert [date.iso() for date in dates] == ["2012", "2012-02", "2012-02-29", "-0043-03"]


def test_1900_has_no_leap_day():
    with pytest.raises(ValueError, match="day"):
        Period.of(1900, 2, 29)
