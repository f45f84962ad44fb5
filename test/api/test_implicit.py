"""Fixed points and roots, against closed forms."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan.errors import ConvergenceError, ShapeError


def heron(a, start=1.0):
    return cotan.fixed_point(lambda x: 0.7 * x + 0.3 * a / x, start)


def newton(a, start=1.0):
    return cotan.root(lambda x, a: x * x - a, start, a)


def bisect(residual, start, *parameters):
    low, high = 0.0, 10.0
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if residual(middle, *parameters) < 0 else (low, middle)
    return low


def bisected(a, start=1.0):
    return cotan.root(lambda x, one: x * x - a * one, start, 1.0, solver=bisect)


@pytest.mark.parametrize("square_root", [heron, newton, bisected])
def test_both_orders_are_right_from_any_start(square_root):
    @cotan.jit
    def derivatives(a, start):
        value, slope = cotan.jvp(lambda a: square_root(a, start), (a,), (1.0,))
        return value, slope, *cotan.jvp(cotan.grad(lambda a: square_root(a, start)), (a,), (1.0,))

    for start in (1.0, 2.0):
        assert_allclose(derivatives(4.0, start), [2, 1 / 4, 1 / 4, -1 / 32], rtol=1e-9)


def test_a_nest_of_unknowns_has_the_gradient_of_the_linear_solve():
    matrix, b = np.array([[0.1, 0.5], [-0.3, 0.2]]), np.array([1.0, 2.0])

    def loss(matrix, b):
        found = cotan.fixed_point(
            lambda s, m: {"x": m @ s["x"] + b, "y": s["x"][0]}, {"x": np.zeros(2), "y": 0}, matrix
        )
        return found["y"]

    inverse = np.linalg.inv(np.eye(2) - matrix)
    by_matrix, by_b = cotan.grad(loss, (0, 1))(matrix, b)
    assert_allclose(by_matrix, np.outer(inverse[0], inverse @ b), rtol=1e-9)
    assert_allclose(by_b, inverse[0], rtol=1e-9)


def test_a_large_root_is_found_with_sparse_solves():
    pytest.importorskip("scipy")
    n = 1500

    def residual(u, source):
        return 3 * u + u**3 - np.roll(u, 1) - source

    value, gradient = cotan.value_and_grad(lambda s: cotan.root(residual, np.zeros(n), s)[9])(np.full(n, 3.0))
    assert_allclose([value, *gradient[7:11]], [1, 6.0**-3, 6.0**-2, 1 / 6, 0], atol=1e-12)


def test_failures_are_errors():
    slope = cotan.jit(cotan.grad(lambda a, start: cotan.fixed_point(lambda x: 2 * x - a, start, max_steps=50) ** 2))
    with pytest.raises(ConvergenceError, match="the fixed-point iteration did not converge in 50 steps"):
        slope(1.0, 3.0)
    with pytest.raises(ConvergenceError, match="the derivative of the fixed point did not converge"):
        slope(1.0, 1.0)
    with pytest.raises(ConvergenceError, match="Newton's method did not converge"):
        cotan.root(lambda x: np.exp(x) + 1e-300, 0.0, max_steps=20)
    with pytest.raises(ConvergenceError, match="the solver did not converge"):
        cotan.root(lambda x: x - 20, 0.0, solver=bisect)
    with pytest.raises(ZeroDivisionError):
        cotan.root(lambda x: x - 20, 0.0, solver=lambda residual, start: 1 // 0)
    with pytest.raises(ShapeError, match=r"the step gives float64 of shape \(2,\)"):
        cotan.fixed_point(lambda x: x * np.ones(2), 0.0)


def test_each_example_of_a_batch_has_its_own_iteration():
    assert_allclose(cotan.vmap(cotan.grad(heron))(np.array([4.0, 9.0])), [1 / 4, 1 / 6])
