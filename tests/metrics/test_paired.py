import pytest

from timeloom.metrics.paired import paired_t_test


def test_students_sleep_data_gives_the_published_result():
    """Student (1908): t = -4.06 with 9 degrees of freedom."""
    first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
    second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
    difference, p = paired_t_test(first, second)
    assert difference == pytest.approx((-1.58, -2.4599, -0.7001, 10), abs=1e-4)
    assert p == pytest.approx(0.002833, abs=1e-6)


def test_without_variance_it_is_the_sign_test():
    assert paired_t_test([1, 0, 1], [1, 0, 1]).p == 1
    assert paired_t_test([1], [0]).p == 1
    assert paired_t_test([1, 1, 1], [0, 0, 0]).p == 2 / 8
