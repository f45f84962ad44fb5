"""gradcheck accepts right derivatives and rejects wrong ones, of loaded and of Python functions."""

import numpy as np
import pytest

import cotan
from support.loading import load_text

X = np.array([0.7, -1.3, 2.1])

# The derivative of `leaks` in x is too small by a part in 100,000.
MLIR = """
func.func private @hidden(%x: f64) -> f64 attributes {cotan.inactive} { return %x : f64 }
func.func @leaks(%a: f64, %x: f64) -> f64 {
  %small = arith.constant 1.0e-5 : f64
  %lost = func.call @hidden(%x) : (f64) -> f64
  %part = arith.mulf %lost, %small : f64
  %sum = arith.addf %x, %part : f64
  %y = arith.mulf %sum, %a : f64
  return %y : f64
}
"""


def test_a_loaded_function_that_writes_its_argument():
    source = "float f(float *x, int n, float k) { for (int i = 1; i < n; i++) x[i] *= k * x[i - 1]; return x[n - 1]; }"
    x = X.astype(np.float32)
    assert cotan.gradcheck(load_text(source, ".c")["f"], (x, 3, 1.5))
    np.testing.assert_array_equal(x, X.astype(np.float32))


@pytest.mark.parametrize("mode", ["forward", "reverse"])
def test_a_slightly_wrong_derivative_is_rejected(mode):
    f = load_text(MLIR)["leaks"]
    assert cotan.gradcheck(f, (2.0, 3.0), argnums=0, modes=[mode])
    with pytest.raises(AssertionError, match=f"{mode} mode disagrees with differences along argument 1"):
        cotan.gradcheck(f, (2.0, 3.0), modes=[mode])


def test_a_python_function_of_nested_arguments_to_second_order():
    def f(parameters, power):
        return {"y": np.sin(parameters["w"]) ** power * parameters["b"]}

    assert cotan.gradcheck(f, ({"w": X, "b": 0.5}, 2), order=2)


def test_the_step_shrinks_to_stay_in_the_domain():
    assert cotan.gradcheck(lambda x: np.log(x - 1), (np.array([1.001, 3.0]),))


def test_a_dropped_derivative_in_python_is_rejected():
    with pytest.raises(AssertionError, match="disagrees"):
        cotan.gradcheck(lambda x: x * cotan.stop_gradient(x), (X,))


def test_there_must_be_something_to_check():
    with pytest.raises(TypeError, match="no floating-point argument"):
        cotan.gradcheck(lambda n: n * 1.0, (3,))
