"""`check_finite` stops at the first op whose derivative is not finite, and names its line."""

import inspect

import numpy as np
import pytest

import cotan
from cotan.errors import RuntimeFault


def loss(x):
    shifted = x - 1
    root = np.sqrt(shifted)
    return np.sum(np.sin(root) * x)


AT_ROOT = rf"test_check_finite.py:{inspect.getsourcelines(loss)[1] + 2}:\d+: error: the derivative of .* is not finite"
SMOOTH, SINGULAR = np.array([2.0, 3.0]), np.array([2.0, 1.0])
TRANSFORMS = {
    "grad": lambda x, **options: cotan.grad(loss, **options)(x),
    "jvp": lambda x, **options: cotan.jvp(loss, [x], [np.ones(2)], **options)[1],
    "hessian": lambda x, **options: cotan.jit(cotan.hessian(loss, **options))(x),
}


@pytest.mark.parametrize("name", TRANSFORMS)
def test_names_the_line_and_changes_no_finite_result(name):
    with pytest.raises(RuntimeFault, match=AT_ROOT):
        TRANSFORMS[name](SINGULAR, check_finite=True)
    np.testing.assert_allclose(TRANSFORMS[name](SMOOTH, check_finite=True), TRANSFORMS[name](SMOOTH), rtol=1e-13)


def test_a_side_that_is_not_taken_does_not_count():
    def guarded(x):
        return np.sum(np.where(x > 0, np.sqrt(x), 0))

    x = np.array([0.0, 4.0])
    np.testing.assert_array_equal(cotan.grad(guarded, check_finite=True)(x), [0, 0.25])
    assert cotan.jvp(guarded, [x], [np.ones(2)], check_finite=True)[1] == 0.25


def test_names_the_line_of_a_loaded_function(tmp_path):
    source = "#include <math.h>\ndouble norm(const double *x) {\n  return sqrt(x[0] * x[0] + x[1] * x[1]);\n}\n"
    (tmp_path / "norm.c").write_text(source)
    gradient = cotan.grad(cotan.load(tmp_path / "norm.c")["norm"], check_finite=True)
    np.testing.assert_allclose(gradient(np.array([3.0, 4.0])), [0.6, 0.8])
    with pytest.raises(RuntimeFault, match=r"norm.c:3:10: error: the derivative of"):
        gradient(np.zeros(2))
