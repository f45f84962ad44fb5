"""Eager tensors share memory just where NumPy's arrays do."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan

CUBE = np.arange(27.0).reshape(3, 3, 3) / 10
OPERANDS = [CUBE, np.asfortranarray(CUBE), CUBE.transpose(1, 2, 0).copy().transpose(2, 0, 1)]
CALLS = """
x * 2.0; x * x[0]; x[::-1].T * 2.0; x.sum(1); x[:, [0, 2]]; x[..., [0, 2]][0]; x @ x[0].T; np.concatenate([x, x])
x.copy(); np.copy(x); np.copy(x, order="F"); x.astype("f4"); x.astype(float, copy=False); x.conj(); np.zeros_like(x)
np.einsum("iij->ji", x); np.einsum("ijk,k->ji", x, x[0, 0]); np.rollaxis(x, 2); np.linalg.diagonal(x); np.diff(x, 0)
np.broadcast_arrays(x, x[0])[0]; np.atleast_2d(x[0, 0], x)[0]; np.meshgrid(x[0, 0], x[1, 1], copy=False)[0]
x.ravel("K"); x.reshape(9, 3, order="A"); x.flatten("K"); x[x[:, 0, 0].argmax()]; x[1, 1, 1, ...]
"""


@pytest.mark.parametrize("call", [call.strip() for line in CALLS.strip().splitlines() for call in line.split(";")])
def test_results_are_laid_out_and_shared_as_in_numpy(call):
    def facts(result, operand):
        steps = [stride for stride, extent in zip(result.strides, result.shape, strict=True) if extent > 1]
        return result.shape, steps, np.shares_memory(result, operand)

    for array in OPERANDS:
        tensor, wanted = cotan.tensor(array), eval(call, {"np": np, "x": array})
        for _ in range(2):
            found = eval(call, {"np": np, "x": tensor}).numpy()
            assert_allclose(found, wanted)
            assert facts(found, tensor.numpy()) == facts(wanted, array)
            del found


def after_changes(x):
    """A change in place must keep the layout, on which the views depend."""
    a = x.T.copy("F")
    flat, copied, square = a.T.reshape(-1), a.reshape(-1), a * a
    a += x
    flat[1] *= 3.0
    copied[2] = 0.0
    a.reshape(-1)[0] = 7.0
    return (a * square).sum() + (flat * copied).sum()


def with_scalars(x):
    a = x[0] * 1.0
    a[0], a[1] = a[1], a[0]
    total = before = a.sum()
    element, cell = a[2], a[2, ...]
    total += element
    element *= 2.0
    cell += 1.0
    before.reshape(1)[0] = 0.0
    blank = same = np.zeros_like(total)
    blank += total
    return total * before + element * a[2] + a[0] * a[1] * a[1] + same


@pytest.mark.parametrize("f", [after_changes, with_scalars])
def test_values_and_gradients_are_numpys(f):
    x, step = CUBE[1], 1e-6 * np.cos(CUBE[2])
    (value := f(leaf := cotan.tensor(x, requires_grad=True))).backward()
    assert_allclose([value.item(), f(cotan.tensor(x)).item()], f(x))
    assert_allclose(np.vdot(leaf.grad.numpy(), step), (f(x + step) - f(x - step)) / 2, rtol=1e-6)


def test_transforms_see_a_tensors_layout():
    def f(x, other=None):
        a = x * 2.0 if other is None else other * x[0, 0]
        a.reshape(-1)[0] = 0.0
        return a.sum()

    compiled, closed = cotan.jit(f), cotan.jit(lambda x: f(x, tensor))
    for array in (CUBE[1], CUBE[1].T):
        tensor = cotan.tensor(array)
        assert_allclose([compiled(tensor).item(), closed(array).item()], [f(array), f(array, array)])
        assert_allclose(cotan.grad(f)(tensor), cotan.grad(f)(array))


def test_pytorchs_changes_reach_elements_and_leaves_of_rank_0():
    x, rate = cotan.tensor([1.0, 2.0, 3.0]), (cotan.tensor(1.0) * 2.0).requires_grad_()
    x[0].zero_()
    x[1].add_(5.0)
    x[2].data = 4.0
    with cotan.no_grad():
        for parameter in [rate]:
            parameter -= 0.5
    assert (x.tolist(), rate.item()) == ([0, 7, 4], 1.5)
