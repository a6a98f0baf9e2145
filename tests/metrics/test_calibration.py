import numpy as np
import pytest

from timeloom.metrics.calibration import calibration_error


def test_the_error_weighs_each_bins_gap_by_its_size():
    # Three at .9, of which two are right, and one at .3 that is wrong.
    confidences, is_right = np.array([0.9, 0.9, 0.9, 0.3]), np.array([True, True, False, False])
    assert calibration_error(confidences, is_right) == pytest.approx(0.75 * (0.9 - 2 / 3) + 0.075)
