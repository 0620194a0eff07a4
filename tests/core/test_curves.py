import numpy as np
import pytest

from solvers.core.curves import Curve, curves_in
from solvers.manor.evaluate import calibration

VALUES = np.array([0, 0.001, 0.2, 0.5, 0.9, 0.999, 1])


@pytest.mark.parametrize("rivals", [1, 4])
def test_a_curve_can_leave_the_values_as_they_are(rivals):
    assert Curve({"rivals": -1, "edge": 1}, 0).chances(VALUES, rivals) == pytest.approx(VALUES)


def test_a_sure_result_stays_sure_on_a_flat_curve():
    assert Curve({"base": np.log(3)}, 0).chances(VALUES) == pytest.approx([0, *[0.75] * 5, 1])


def test_the_shipped_curves_rise():
    assert all((np.diff(curve.chances(VALUES)) > 0).all() for curve in curves_in(calibration.CURVES_FILE).values())
