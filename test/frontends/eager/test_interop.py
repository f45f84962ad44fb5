"""cotan's derivatives inside SciPy and PyTorch."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan.interop import Objective, jax_function, torch_function


def test_minimize_takes_gradients_and_hessian_products():
    optimize = pytest.importorskip("scipy.optimize")
    objective = Objective(lambda x, a: np.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (a - x[:-1]) ** 2))
    for method in ("trust-krylov", "trust-constr"):
        found = optimize.minimize(objective.fun, np.zeros(4), (1.0,), method, objective.jac, hessp=objective.hessp)
        assert_allclose(found.x, np.ones(4), atol=1e-4)


def test_least_squares_takes_the_jacobian_of_a_function_that_branches():
    optimize = pytest.importorskip("scipy.optimize")
    times = np.linspace(0, 1, 8)
    objective = Objective(lambda p: p[0] * np.exp(p[1] * times) - 2 * np.exp(-times) if p[0] > 0 else times, jit=False)
    assert_allclose(optimize.least_squares(objective.fun, [1.0, 0.0], objective.jac).x, [2, -1], atol=1e-6)


def test_pytorch_differentiates_a_wrapped_function_twice():
    torch = pytest.importorskip("torch")
    f = torch_function(lambda pair, index, power: {"y": pair[0][index] ** power * pair[1], "largest": pair[0].argmax()})
    x, scale = (torch.tensor(value, dtype=torch.float64, requires_grad=True) for value in ([0.5, -1.0, 2.0], 3.0))
    index = torch.tensor([2, 2, 0])
    assert f((x, scale), index, power=3)["largest"].item() == 2
    assert torch.autograd.gradcheck(lambda *pair: f(pair, index, power=3)["y"], (x, scale))
    assert torch.autograd.gradgradcheck(lambda *pair: f(pair, index, power=3)["y"], (x, scale))


def test_pytorch_shares_memory_through_dlpack():
    torch = pytest.importorskip("torch")
    ours, theirs = cotan.tensor([1.0, 2.0]), torch.zeros(2)
    torch.from_dlpack(ours)[0] = 5
    cotan.from_dlpack(theirs)[1] = 7
    assert (ours.tolist(), theirs.tolist()) == ([5, 2], [0, 7])


def test_jax_compiles_maps_and_differentiates_a_wrapped_function():
    jax = pytest.importorskip("jax")

    def plain(pair, index, power):
        return {"y": (pair[0][index] ** power * pair[1]).sum(), "largest": pair[0].argmax()}

    x, index = jax.numpy.array([[0.5, -1.0, 2.0], [1.0, 3.0, 2.0]]), jax.numpy.array([2, 2, 0])
    found, expected = (
        jax.jit(jax.vmap(jax.hessian(lambda x, f=f: f((x, x[1]), index, power=3)["y"])))(x)
        for f in (jax_function(plain), plain)
    )
    assert_allclose(found, expected, rtol=1e-5)
    z = jax.numpy.array(1 + 2j)
    assert_allclose(jax.grad(lambda z: jax_function(lambda z: z * z)(z).real)(z), 2 * z)
