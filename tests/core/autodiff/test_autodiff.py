import mpmath as mp
import numpy as np
import pytest

from cupcast.core import autodiff
from cupcast.core.autodiff import Dual, variables
from tests.core.families.oracle import with_derivatives

WIDE = [-30, -2, -0.021, -0.019, -1e-9, 1e-12, 0.019, 0.021, 1.5, 5]
FUNCTIONS = {
    "exp": (mp.exp, WIDE),
    "expm1": (mp.expm1, WIDE),
    "log": (mp.log, [1e-9, 0.5, 40]),
    "log1p": (mp.log1p, [-0.9, 1e-12, 40]),
    "sqrt": (mp.sqrt, [1e-9, 2]),
    "sinh": (mp.sinh, WIDE),
    "cosh": (mp.cosh, WIDE),
    "tanh": (mp.tanh, WIDE),
    "arcsinh": (mp.asinh, WIDE),
    "expit": (mp.sigmoid, [-30, -2, 1.5, 30]),
    "softplus": (lambda x: mp.log1p(mp.exp(x)), [*WIDE, 30]),
    "log_softplus": (lambda x: mp.log(mp.log1p(mp.exp(x))), [-900, *WIDE, 900]),
    "log_softplus_inverse": (lambda x: mp.log(mp.expm1(mp.exp(x))), [-900, *WIDE, 20]),
    "exprel": (lambda x: mp.expm1(x) / x if x else mp.mpf(1), [0, *WIDE]),
    "log1prel": (lambda x: mp.log1p(x) / x if x else mp.mpf(1), [-0.9, 0, *WIDE[2:], 1e9]),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_functions_and_their_derivatives(name):
    exact, points = FUNCTIONS[name]
    with np.errstate(all="ignore"):
        dual = getattr(autodiff, name)(variables(np.array([points], float), 2)[0])
    with mp.workdps(100):
        expected = np.array(
            [[np.ravel(part)[0] for part in with_derivatives(lambda x: exact(*x), [p])] for p in points]
        )
    np.testing.assert_allclose(
        [dual.value, dual.first[0], dual.second[0, 0]], expected.T, rtol=1e-11, atol=1e-15
    )


def test_arithmetic_in_three_variables():
    point = [0.7, -1.2, 2.0]
    x, y, z = variables(np.array(point)[:, None], 2)
    dual = (2 - x * y) / (z + x * x) + autodiff.logaddexp(x * z, y) - 3 / z

    def exact(values):
        x, y, z = values
        return (2 - x * y) / (z + x * x) + mp.log(mp.exp(x * z) + mp.exp(y)) - 3 / z

    with mp.workdps(80):
        value, gradient, hessian = with_derivatives(exact, point)
    assert dual.value == pytest.approx(value)
    assert [dual.first[i][0] for i in range(3)] == pytest.approx(gradient)
    assert {key: part[0] for key, part in dual.second.items()} == pytest.approx(
        {(i, j): hessian[i, j] for i in range(3) for j in range(i, 3)}
    )


def test_first_order_duals_skip_second_derivatives():
    x, y = variables(np.ones((2, 3)), 1)
    assert not autodiff.exp(x * y).second


def test_where_ignores_the_branch_not_taken():
    (x,) = variables(np.array([[4.0, -1.0]]), 2)
    with np.errstate(invalid="ignore"):
        dual = autodiff.where(x.value > 0, autodiff.sqrt(x), Dual(0.0))
    np.testing.assert_array_equal(
        [dual.value, dual.first[0], dual.second[0, 0]], [[2, 0], [0.25, 0], [-1 / 32, 0]]
    )
