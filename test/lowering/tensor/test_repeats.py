"""A Jacobian runs its function once. Its values are compared with finite differences."""

import math

import numpy as np
import pytest

import cotan
import cotan.numpy as cnp
from cotan import passes
from cotan._frontends.python.compiler import module_at
from cotan.dialects.structured import Structured, nested_ops

X = np.linspace(0.2, 1.4, 7)
TABLE = np.cos(np.arange(35.0)).reshape(5, 7)
PICKS = np.array([4, 0, 4, 2, 1])


def stepped(x):
    return cotan.scan(lambda y, row: (np.exp(-y * y * row * row) + 0.5 * y[::-1], y.sum()), x, TABLE)[0]


def branched(x):
    return cotan.cond(x[0] > 0, lambda: np.exp(np.exp(x)), lambda: x * x)


FUNCTIONS = {
    "products": lambda x: np.exp(np.exp(0.1 * TABLE @ x) @ TABLE * 0.1) * x.max(),
    "layout": lambda x: np.exp(np.concatenate([x[1:], np.cumsum(x)]).reshape(1, 13).T[::2, 0] * 0.1),
    "indices": lambda x: np.exp(cnp.zeros(5).at[PICKS].add(x[PICKS] ** 2)),
    "solve": lambda x: np.exp(np.linalg.solve((TABLE * x) @ TABLE.T + np.eye(5), x[:5])),
    "cholesky": lambda x: np.exp(np.linalg.cholesky((TABLE * x) @ TABLE.T + np.eye(5))[4]),
    "fft": lambda x: np.exp(0.1 * np.fft.fft(x).real),
    "scan": stepped,
    "cond": branched,
}


def most_iterations_with_exp(function):
    module = module_at("differentiated", function.lower(X)._runner.program, 0)
    passes.run(module, "fuse-tensors")
    nests = [Structured(op.parent) for op in nested_ops(module.operation) if op.name == "math.exp"]
    return max(math.prod(nest.extents()) for nest in nests)


@pytest.mark.parametrize("transform", [cotan.jacfwd, cotan.jacrev])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_jacobians_compute_each_exponential_for_one_direction(name, transform):
    f = FUNCTIONS[name]
    jacobian, once = cotan.jit(transform(f)), cotan.jit(f)
    differences = [(once(X + step) - once(X - step)) / 2e-6 for step in 1e-6 * np.eye(7)]
    np.testing.assert_allclose(jacobian(X), np.transpose(differences), rtol=1e-6, atol=1e-7)
    assert 0 < most_iterations_with_exp(jacobian) <= 7


def test_a_hessian_runs_the_gradient_once():
    gradient = cotan.jit(cotan.grad(lambda x: stepped(x).sum()))
    hessian = cotan.jit(cotan.hessian(lambda x: stepped(x).sum()))
    differences = [(gradient(X + step) - gradient(X - step)) / 2e-6 for step in 1e-6 * np.eye(7)]
    np.testing.assert_allclose(hessian(X), differences, rtol=1e-6, atol=1e-6)
    assert 0 < most_iterations_with_exp(hessian) <= 7
