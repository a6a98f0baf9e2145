import pytest

from timeloom.metrics.table import mean, proportion


def test_wilson_interval_worked_by_hand():
    assert proportion([True] * 8 + [False] * 2) == pytest.approx((0.8, 0.490, 0.943, 10), abs=1e-3)


def test_the_bootstrap_agrees_with_the_normal_interval():
    assert mean([0, 1] * 200) == pytest.approx((0.5, 0.451, 0.549, 400), abs=0.01)
